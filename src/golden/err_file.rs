//! Compares diagnostics with a stored `.err` file, in a way that survives better wording.

/// The part of a diagnostic that stays the same from one release to the next.
struct Fingerprint<'a> {
    is_error: bool,
    /// Every syntax error has `syntax` here, because a better parser may classify it anew.
    code: &'a str,
    line: Option<&'a str>,
    /// For a failed test, as much of the message's first line as the script decides.
    failure: &'a str,
    /// The whole message without its spaces, in case another release wraps it elsewhere.
    message: String,
}

/// The diagnostics in a text that `kata test` wrote.
pub struct ErrFile<'a>(Vec<Fingerprint<'a>>);

/// How a run's diagnostics differ from those of a file that they match.
pub enum Drift {
    Wording,
    /// The codes of the warnings that the file lacks.
    NewWarnings(Vec<String>),
}

impl<'a> ErrFile<'a> {
    /// Gives `None` if the text starts with something other than a diagnostic.
    pub fn parse(text: &'a str) -> Option<Self> {
        let lines: Vec<&str> = text.trim_start().lines().map(str::trim_end).collect();
        let diagnostics = lines.chunk_by(|_, next| heading(next).is_none());
        diagnostics.map(Fingerprint::of).collect::<Option<_>>().map(ErrFile)
    }

    pub fn has_only_warnings(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|each| !each.is_error)
    }

    /// Gives `None` unless the run has the same diagnostics, in the same order.
    pub fn matches(&self, actual: &ErrFile) -> Option<Drift> {
        let (known, new) = self.split(actual);
        let mut codes: Vec<String> = new.iter().map(|each| each.code.to_owned()).collect();
        codes.sort();
        codes.dedup();
        let drift = if codes.is_empty() { Drift::Wording } else { Drift::NewWarnings(codes) };
        let mut pairs = self.0.iter().zip(&known);
        (known.len() == self.0.len() && pairs.all(|(old, new)| old.matches(new))).then_some(drift)
    }

    /// Whether the file has every diagnostic of a run that left some tests out.
    pub fn includes(&self, actual: &ErrFile) -> bool {
        let mut stored = self.0.iter();
        self.split(actual).0.iter().all(|new| stored.any(|old| old.matches(new)))
    }

    /// Separates the diagnostics that must match from the warnings whose code the file lacks.
    fn split<'b>(
        &self,
        actual: &'b ErrFile<'b>,
    ) -> (Vec<&'b Fingerprint<'b>>, Vec<&'b Fingerprint<'b>>) {
        let warnings = self.0.iter().filter(|each| !each.is_error);
        let codes: foldhash::HashSet<&str> = warnings.map(|each| each.code).collect();
        actual.0.iter().partition(|each| each.is_error || codes.contains(each.code))
    }
}

impl<'a> Fingerprint<'a> {
    fn of(lines: &[&'a str]) -> Option<Self> {
        let (is_error, code) = heading(lines.first()?)?;
        let message: Vec<&str> = lines[1..]
            .iter()
            .map_while(|line| line.trim_start().strip_prefix(['×', '│']))
            .collect();
        let first = message.first().map_or("", |line| line.trim_start());
        let failure = match first.split_once("\" failed:") {
            _ if code == "test::failed" => first,
            // An error inside a test is worded by kata, so only the test's name counts.
            Some((test, _)) if test.starts_with("test \"") => test,
            _ => "",
        };
        // An excerpt of a file that the script loaded comes before the script's own.
        let places = || lines.iter().filter_map(|line| place(line));
        let in_script = places().find(|(file, _)| file.ends_with(".kata") || file.ends_with('>'));
        let line = in_script.or_else(|| places().next()).map(|(_, line)| line);
        let code = if is_error && code.starts_with("syntax::") { "syntax" } else { code };
        let message = message.iter().flat_map(|line| line.split_whitespace()).collect();
        Some(Fingerprint { is_error, code, line, failure, message })
    }

    fn matches(&self, other: &Fingerprint) -> bool {
        (self.is_error, self.code, self.line) == (other.is_error, other.code, other.line)
            && (self.failure == other.failure || self.message == other.message)
    }
}

/// Reads `error[name::unknown]`, and gives whether it is an error, and the code.
fn heading(line: &str) -> Option<(bool, &str)> {
    let (severity, code) = line.strip_suffix(']')?.split_once('[')?;
    matches!(severity, "error" | "warning").then_some((severity == "error", code))
}

/// Reads `╭─[a.kata:2:8]`, and gives the file and the line.
fn place(line: &str) -> Option<(&str, &str)> {
    let (file_and_line, _column) = line.trim_start().strip_prefix("╭─[")?.rsplit_once(':')?;
    file_and_line.rsplit_once(':')
}
