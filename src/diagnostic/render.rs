//! A diagnostic as text for a terminal or a golden file.

use std::fmt::{self, Display, Write};
use std::slice;

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};

use super::excerpt::Excerpt;
use super::{Diagnostic, Severity, Sources};
use crate::language::{Language, Message, key, message};
use crate::text::{printable, shortened};

/// The width that messages wrap at. It ignores the terminal, so that golden files match everywhere.
const WIDTH: usize = 100;
const LONGEST_MESSAGE: usize = 400;
const HELP_COLOUR: anstyle::Style = anstyle::AnsiColor::Cyan.on_default();
/// How many calls of a long trace are shown at each end.
const TRACE_ENDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Style {
    #[default]
    Plain,
    Coloured,
}

impl Diagnostic {
    pub fn render(&self, sources: &Sources, style: Style, language: Language) -> String {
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
        let blank = || Part { diagnostic: self, language, heading: false, excerpt: None };
        let heading_length = draw(blank()).len();
        let mut text = draw(Part { heading: true, ..blank() }).replacen("\n\n", "\n", 1);
        let quoted = self.quotation.as_deref().into_iter();
        let quoted = quoted
            .flat_map(|(file, label)| Excerpt::around(slice::from_ref(label), file, language));
        for excerpt in quoted.chain(Excerpt::around(&self.labels, sources, language)) {
            text += &draw(Part { excerpt: Some(&excerpt), ..blank() })[heading_length..];
        }
        for note in &self.notes {
            for line in note.text(language).lines() {
                let _ = writeln!(text, "  {}", printable(line));
            }
        }
        text += &self.render_trace(sources, language);
        if let Some(help) = &self.help {
            text += &render_help(help, style, language);
        }
        // Editors strip trailing spaces from golden files.
        text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn render_trace(&self, sources: &Sources, language: Language) -> String {
        let runs: Vec<_> = self.trace.chunk_by(|inner, outer| inner == outer).collect();
        let hidden = TRACE_ENDS..runs.len().saturating_sub(TRACE_ENDS);
        let mut text = String::new();
        for (index, run) in runs.iter().enumerate() {
            if !hidden.contains(&index) {
                let name = shortened(&run[0].text.text(language), 80);
                let place = sources.locate(run[0].span);
                let call = match run.len() {
                    1 => message!(trace.call, name, place),
                    count => message!(trace.calls, name, place, count),
                };
                let _ = writeln!(text, "  {}", call.text(language));
            } else if index == hidden.start {
                let count: usize = runs[hidden.clone()].iter().map(|run| run.len()).sum();
                let _ = writeln!(text, "  {}", message!(trace.hidden, count).text(language));
            }
        }
        printable(&text)
    }
}

/// As miette draws it, but miette has the word `help` built in.
fn render_help(help: &Message, style: Style, language: Language) -> String {
    let heading = format!("  {}: ", key!(diagnostic.help).text(language));
    let indent = " ".repeat(textwrap::core::display_width(&heading));
    let heading = match style {
        Style::Plain => heading,
        Style::Coloured => format!("{HELP_COLOUR}{heading}{HELP_COLOUR:#}"),
    };
    let options =
        textwrap::Options::new(WIDTH - 2).initial_indent(&heading).subsequent_indent(&indent);
    textwrap::fill(&printable(&shortened(&help.text(language), LONGEST_MESSAGE)), options) + "\n"
}

/// One part of a diagnostic, in the shape that miette draws.
struct Part<'a> {
    diagnostic: &'a Diagnostic,
    language: Language,
    heading: bool,
    excerpt: Option<&'a Excerpt>,
}

impl Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = if self.heading { &self.diagnostic.message } else { &Message::EMPTY };
        f.write_str(&printable(&shortened(&message.text(self.language), LONGEST_MESSAGE)))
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
        let kind = if self.diagnostic.is_error() {
            key!(diagnostic.error)
        } else {
            key!(diagnostic.warning)
        };
        let kind = kind.text(self.language);
        self.heading.then(|| Box::new(format!("{kind}[{}]", self.diagnostic.code.name)) as _)
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt.map(|excerpt| excerpt as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.excerpt.map(|excerpt| Box::new(excerpt.labels.iter().cloned()) as _)
    }
}
