//! What the page hears of a script while it runs.

use serde::Serialize;

use super::diagnostic::Report;
use super::replay::Replay;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Event<'a> {
    Output { text: &'a str },
    Picture { text: &'a str, svg: Option<String> },
    Diagnostic { diagnostic: Report },
    Test { name: &'a str, failure: Option<Report> },
    File { name: &'a str, base64: String },
    Progress { progress: Option<Progress> },
    Replay { replay: Replay },
}

#[derive(Serialize)]
pub struct Progress {
    pub done: u64,
    pub total: Option<u64>,
}
