//! A diagnostic as text for a terminal or a golden file.

use std::fmt::{self, Display, Write};
use std::slice;

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};

use super::excerpt::Excerpt;
use super::{Diagnostic, Severity, Sources};
use crate::text::{printable, shortened};

/// The width that messages wrap at. It ignores the terminal, so that golden files match everywhere.
const WIDTH: usize = 100;
const LONGEST_MESSAGE: usize = 400;
/// How many calls of a long trace are shown at each end.
const TRACE_ENDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Style {
    #[default]
    Plain,
    Coloured,
}

impl Diagnostic {
    pub fn render(&self, sources: &Sources, style: Style) -> String {
        let theme = match style {
            Style::Plain => GraphicalTheme::unicode_nocolor(),
            Style::Coloured => GraphicalTheme::unicode(),
        };
        let handler = GraphicalReportHandler::new_themed(theme).with_width(WIDTH).with_links(false);
        let draw = |part: Part| {
            let mut text = String::new();
            handler.render_report(&mut text, &part).expect("an excerpt holds its own labels");
            text
        };
        // miette draws one source a report, so the parts are drawn apart and their headings dropped.
        let blank = || Part { diagnostic: self, heading: false, excerpt: None, help: None };
        let heading_length = draw(blank()).len();
        let mut text = draw(Part { heading: true, ..blank() }).replacen("\n\n", "\n", 1);
        let quoted = self.quotation.as_deref().into_iter();
        let quoted = quoted.flat_map(|(file, label)| Excerpt::around(slice::from_ref(label), file));
        for excerpt in quoted.chain(Excerpt::around(&self.labels, sources)) {
            text += &draw(Part { excerpt: Some(&excerpt), ..blank() })[heading_length..];
        }
        for line in self.notes.iter().flat_map(|note| note.lines()) {
            let _ = writeln!(text, "  {}", printable(line));
        }
        text += &self.render_trace(sources);
        text += &draw(Part { help: self.help.as_deref(), ..blank() })[heading_length..];
        // Editors strip trailing spaces from golden files.
        text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn render_trace(&self, sources: &Sources) -> String {
        let runs: Vec<_> = self.trace.chunk_by(|inner, outer| inner == outer).collect();
        let hidden = TRACE_ENDS..runs.len().saturating_sub(TRACE_ENDS);
        let mut text = String::new();
        for (index, run) in runs.iter().enumerate() {
            if !hidden.contains(&index) {
                let (name, place) = (shortened(&run[0].text, 80), sources.locate(run[0].span));
                let times =
                    if run.len() > 1 { format!(" ({} times)", run.len()) } else { "".into() };
                let _ = writeln!(text, "  in {name}, called at {place}{times}");
            } else if index == hidden.start {
                let calls: usize = runs[hidden.clone()].iter().map(|run| run.len()).sum();
                let _ = writeln!(text, "  … {calls} more");
            }
        }
        printable(&text)
    }
}

/// One part of a diagnostic, in the shape that miette draws.
struct Part<'a> {
    diagnostic: &'a Diagnostic,
    heading: bool,
    excerpt: Option<&'a Excerpt>,
    help: Option<&'a str>,
}

impl Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = if self.heading { &self.diagnostic.message } else { "" };
        f.write_str(&printable(&shortened(message, LONGEST_MESSAGE)))
    }
}

impl fmt::Debug for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Part<'_> {}

impl miette::Diagnostic for Part<'_> {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        let kind = if self.diagnostic.is_error() { "error" } else { "warning" };
        self.heading.then(|| Box::new(format!("{kind}[{}]", self.diagnostic.code.name)) as _)
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        self.help.map(|help| Box::new(printable(&shortened(help, LONGEST_MESSAGE))) as _)
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt.map(|excerpt| excerpt as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.excerpt.map(|excerpt| Box::new(excerpt.labels.iter().cloned()) as _)
    }
}
