//! `--answer PATTERN`, which says what an answer looks like.

use std::fmt;
use std::str::FromStr;

use regex::{Captures, Regex};

use crate::grading::reply::Reply;
use crate::pattern::{PatternError, compile};
use crate::stdlib::exam::reading::uncoloured;

#[derive(Clone, Debug)]
pub struct AnswerPattern {
    text: String,
    regex: Regex,
}

impl AnswerPattern {
    /// A line for each match in the result, or else in what was printed: its groups, or all of it.
    pub fn matches_in(&self, reply: &Reply) -> String {
        let line = |groups: Captures| {
            let parts = groups.iter().skip(usize::from(groups.len() > 1)).flatten();
            parts.map(|part| part.as_str()).collect::<Vec<_>>().join(" ") + "\n"
        };
        let lines = |text: &str| -> String {
            self.regex.captures_iter(&uncoloured(text).replace("\r\n", "\n")).map(line).collect()
        };
        let returned = reply.returned().map(|text| lines(&text)).filter(|lines| !lines.is_empty());
        returned.unwrap_or_else(|| lines(&reply.stdout))
    }
}

impl FromStr for AnswerPattern {
    type Err = PatternError;

    /// `^` and `$` match at the ends of each line.
    fn from_str(text: &str) -> Result<AnswerPattern, PatternError> {
        // An error is to quote the pattern as it was written.
        compile(text)?;
        Ok(AnswerPattern { text: text.to_owned(), regex: compile(&format!("(?m){text}"))? })
    }
}

impl fmt::Display for AnswerPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
