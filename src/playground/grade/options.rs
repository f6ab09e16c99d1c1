//! The options of `kata grade` that a report may ask for, as they are typed into the page.

use crate::diagnostic::Diagnostic;
use crate::grading::launch::Flags;
use crate::language::{Language, Message, ToMessage, key, message};
use crate::pattern::PatternError;
use crate::script::arguments::{assignment, seconds, seed};
use crate::text::shortened;
use crate::vm::fault::VALUE;

const WITH_VALUES: [&str; 7] =
    ["--call", "--set", "--seed", "--test", "--timeout", "--answer", "--shrink"];

#[derive(Default)]
pub struct Options {
    pub flags: Flags,
    pub call: Option<String>,
    pub test: Option<String>,
    pub next: bool,
    /// Whether they end in a solution's command, which has it graded whatever it answers.
    pub has_command: bool,
}

type Result<T> = std::result::Result<T, Box<Diagnostic>>;

impl Options {
    /// The text may also be a whole command from a report, with the heading before it.
    pub fn read(text: &str, exam: &str) -> Result<Options> {
        let command = text.split_once("kata grade ").map(|(_, rest)| rest);
        let words = shell_words::split(command.unwrap_or(text));
        let mut words = words.map_err(|_| error(key!(options_unclosed)))?.into_iter().peekable();
        if command.is_some() {
            if let Some(other) = words.next().filter(|name| name != exam) {
                let error = error(message!(options_other_exam, exam = shortened(&other, 40)));
                return Err(error.help(key!(options_other_exam.help)).into());
            }
            words.next_if(|word| word.starts_with("solution."));
        }
        let flags =
            Flags { exam: exam.into(), language: Language::of_reader(), ..Flags::default() };
        let mut options = Options { flags, ..Options::default() };
        while let Some(word) = words.next() {
            let (flag, joined) = word.split_once('=').unzip();
            match flag.unwrap_or(&word) {
                "--" => return Ok(Options { has_command: true, ..options }),
                "--next" => options.next = true,
                // The page has a language of its own.
                "--language" => _ = words.next_if(|_| joined.is_none()),
                flag if WITH_VALUES.contains(&flag) => {
                    let value = joined.map(String::from).or_else(|| words.next());
                    let value = value.filter(|value| !value.trim().is_empty());
                    let value = value.ok_or_else(|| error(message!(options_no_value, flag)))?;
                    options.set(flag, &value).map_err(|help| {
                        let value = shortened(&value, 40);
                        error(message!(options_bad_value, flag, value)).help(help)
                    })?;
                }
                _ => return Err(unknown(&word).into()),
            }
        }
        Ok(options)
    }

    /// An error says what to write instead.
    fn set(&mut self, flag: &str, value: &str) -> std::result::Result<(), Message> {
        let flags = &mut self.flags;
        match flag {
            "--call" => self.call = Some(value.trim().to_owned()),
            "--set" => flags.set.push(assignment(value)?),
            "--seed" => flags.seed = seed(value)?,
            "--test" => self.test = Some(value.to_owned()),
            "--timeout" => flags.timeout = Some(seconds(value)?),
            "--answer" => {
                flags.answer = Some(value.parse().map_err(|it: PatternError| it.to_message())?)
            }
            _ => flags.shrink = Some(value.parse().map_err(|_| key!(options_write_runs))?),
        }
        Ok(())
    }
}

fn error(message: impl Into<Message>) -> Diagnostic {
    Diagnostic::error(VALUE, message)
}

fn unknown(word: &str) -> Diagnostic {
    let flags = Message::all_of(WITH_VALUES.map(|flag| format!("`{flag}`")));
    error(message!(options_unknown, word = shortened(word, 40)))
        .help(message!(options_unknown.help, flags))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_a_report_is_read_as_it_stands() {
        let line = "replay  kata grade ant solution.js --call 'go(grid, steps)' --seed=-1 \
                    --set rule=LR --language es --test 'one step' -- node solution.js {}";
        let Options { flags, call, test, has_command, .. } = Options::read(line, "ant").unwrap();
        assert_eq!((call.unwrap(), test.unwrap()), ("go(grid, steps)".into(), "one step".into()));
        assert_eq!((flags.seed, flags.set), (u64::MAX, vec![("rule".into(), "LR".into())]));
        assert!(has_command);
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, expected) in [
            ("--call 'go(", "never closed"),
            ("--seed", "`--seed` needs a value"),
            ("--timeout soon", "cannot be `soon`"),
            ("go(commands)", "`go(commands)` is not an option"),
            ("kata grade chess", "is for the chess exam"),
        ] {
            let message = Options::read(text, "ant").err().unwrap().message.in_english();
            assert!(message.contains(expected), "{message}");
        }
    }
}
