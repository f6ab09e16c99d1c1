//! A diagnostic as data, for other programs.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Label, Sources};
use crate::language::Language;

#[derive(Default, Serialize, Deserialize)]
pub struct JsonDiagnostic {
    severity: String,
    code: Option<String>,
    message: String,
    #[serde(flatten)]
    place: JsonPlace,
    help: Option<String>,
    replacement: Option<String>,
    related: Vec<JsonPlace>,
}

/// Lines and columns count from 1, in characters, and the end is the place after the last one.
#[derive(Default, Serialize, Deserialize)]
struct JsonPlace {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    end_line: Option<usize>,
    end_column: Option<usize>,
    label: Option<String>,
}

impl JsonDiagnostic {
    /// A diagnostic that points nowhere is attributed to the script as a whole.
    pub fn new(
        diagnostic: &Diagnostic,
        sources: &Sources,
        script: &str,
        language: Language,
    ) -> JsonDiagnostic {
        let mut places =
            diagnostic.labels.iter().map(|label| JsonPlace::of(label, sources, language));
        JsonDiagnostic {
            severity: if diagnostic.is_error() { "error" } else { "warning" }.into(),
            code: Some(diagnostic.code.name.into()),
            message: diagnostic.message.text(language),
            place: places.next().unwrap_or_else(|| JsonPlace::whole(script)),
            help: diagnostic.help.as_ref().map(|help| help.text(language)),
            replacement: diagnostic.replacement.clone(),
            related: places.collect(),
        }
    }

    /// For a worker that ended without a report.
    pub fn from_crash(stderr: &str, script: &str) -> JsonDiagnostic {
        let (severity, message) = ("error".into(), stderr.trim_end().into());
        JsonDiagnostic {
            severity,
            message,
            place: JsonPlace::whole(script),
            ..JsonDiagnostic::default()
        }
    }
}

impl JsonPlace {
    fn whole(file: &str) -> JsonPlace {
        JsonPlace { file: file.into(), ..JsonPlace::default() }
    }

    fn of(Label { span, text }: &Label, sources: &Sources, language: Language) -> JsonPlace {
        let source = &sources[span.file];
        let (line, column) = Some(source.line_and_column(span.range().start)).unzip();
        let (end_line, end_column) = Some(source.line_and_column(span.range().end)).unzip();
        let label = Some(text.text(language)).filter(|text| !text.is_empty());
        JsonPlace { file: source.name.clone(), line, column, end_line, end_column, label }
    }
}
