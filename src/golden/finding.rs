//! A diagnostic as data, for other programs.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Label, Sources};

#[derive(Default, Serialize, Deserialize)]
pub struct Finding {
    severity: String,
    code: Option<String>,
    message: String,
    #[serde(flatten)]
    place: Place,
    help: Option<String>,
    replacement: Option<String>,
    related: Vec<Place>,
}

/// Lines and columns count from 1, in characters, and the end is the place after the last one.
#[derive(Default, Serialize, Deserialize)]
struct Place {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    end_line: Option<usize>,
    end_column: Option<usize>,
    label: Option<String>,
}

impl Finding {
    /// A diagnostic that points nowhere is attributed to the script as a whole.
    pub fn new(diagnostic: &Diagnostic, sources: &Sources, script: &str) -> Finding {
        let mut places = diagnostic.labels.iter().map(|label| Place::of(label, sources));
        Finding {
            severity: if diagnostic.is_error() { "error" } else { "warning" }.into(),
            code: Some(diagnostic.code.name.into()),
            message: diagnostic.message.clone(),
            place: places.next().unwrap_or_else(|| Place::whole(script)),
            help: diagnostic.help.clone(),
            replacement: diagnostic.replacement.clone(),
            related: places.collect(),
        }
    }

    /// For a worker that ended without a report.
    pub fn from_crash(stderr: &str, script: &str) -> Finding {
        let (severity, message) = ("error".into(), stderr.trim_end().into());
        Finding { severity, message, place: Place::whole(script), ..Finding::default() }
    }
}

impl Place {
    fn whole(file: &str) -> Place {
        Place { file: file.into(), ..Place::default() }
    }

    fn of(Label { span, text }: &Label, sources: &Sources) -> Place {
        let source = &sources[span.file];
        let (line, column) = Some(source.line_and_column(span.range().start)).unzip();
        let (end_line, end_column) = Some(source.line_and_column(span.range().end)).unzip();
        let label = Some(text.clone()).filter(|text| !text.is_empty());
        Place { file: source.name.clone(), line, column, end_line, end_column, label }
    }
}
