//! One case of a test: what was asked and answered, and the verdict on it.

use std::sync::Arc;

use super::exam::Result;
use super::reply::{Reply, Verdict};
use super::report::{Failure, Picture, excerpt};
use crate::diagnostic::{Code, Diagnostic, Sources};
use crate::language::Language;
use crate::picture;
use crate::text::shortened;
use crate::text::{printable_line, printable_output};
use crate::vm::fault::Fault;
use crate::vm::testing;
use crate::vm::value::Value;

#[derive(Default)]
pub struct Case {
    /// The latest input, and the reply to it.
    pub asked: Option<(String, Arc<Reply>)>,
    /// The actual and the expected answer.
    pub compared: Option<(String, String)>,
    pub message_repeats_them: bool,
    pub exhibits: Vec<(String, Value)>,
    /// What the exam printed.
    pub notes: String,
    /// The verdict, and the exam's own account of the failure.
    judged: Option<(Verdict, Diagnostic)>,
}

impl Case {
    /// Gives the verdict, and a fault whose code stands for it.
    pub fn judge(&mut self, fault: Fault) -> Fault {
        let Some((_, reply)) = &self.asked else { return fault };
        let mut account = Diagnostic::from(fault);
        let found_nothing =
            (self.compared.as_ref()).is_some_and(|(actual, _)| actual.is_empty() || actual == "[]");
        let is_unread = account.code != testing::FAILED;
        let verdict = match reply.ending.fault() {
            Some(verdict) => verdict,
            None if is_unread || found_nothing || reply.stdout.trim().is_empty() => {
                Verdict::NoAnswer
            }
            None => Verdict::WrongAnswer,
        };
        if self.message_repeats_them {
            account.message.clear();
        }
        self.judged = Some((verdict, account));
        Fault::new(Code { name: verdict.words(), meaning: "" }, "")
    }

    /// What to say if the latest answer was right, and the solution then ended badly.
    pub fn warning(&self) -> Option<String> {
        let (input, reply) =
            self.asked.as_ref().filter(|(_, reply)| reply.ending.fault().is_some())?;
        let last_words = reply.stderr.lines().rfind(|line| line.contains(char::is_alphanumeric));
        let last_words =
            last_words.map_or(String::new(), |line| format!(": {}", shortened(line.trim(), 80)));
        let (input, ending) = (shortened(input.trim_end(), 40), &reply.ending);
        Some(printable_line(&format!(
            "after its right answer to {input:?} it {ending}{last_words}"
        )))
    }

    /// A test that fails before it has run the solution is the exam's own fault.
    pub fn failure(&self, cause: &Diagnostic, sources: &Sources) -> Result<(Verdict, Failure)> {
        let Case { asked, compared, exhibits, notes, judged, .. } = self;
        let (Some((input, reply)), Some((verdict, account))) = (asked, judged) else {
            return Err(cause.clone().into());
        };
        let mut failure = Failure::of_run(input, reply);
        if let Some((actual, expected)) = compared {
            failure.compare(actual, expected);
        }
        failure.message = match account.span().map(|span| sources.locate(span)) {
            _ if !reply.ending.is_own() => None,
            Some(place) if account.code != testing::FAILED => {
                Some(format!("the exam could not read it: {} ({place})", account.message))
            }
            _ => Some(account.message.clone()).filter(|message| !message.is_empty()),
        }
        .map(|message| excerpt(&message));
        failure.pictures = exhibits.iter().filter_map(drawn).collect();
        // `explain` draws the world too, and once is enough.
        let undrawn = |notes: String, picture: &Picture| notes.replace(&picture.text, "");
        failure.notes = failure
            .pictures
            .iter()
            .fold(printable_output(notes), undrawn)
            .trim_start_matches('\n')
            .into();
        Ok((*verdict, failure))
    }
}

fn drawn((caption, world): &(String, Value)) -> Option<Picture> {
    let world = world.to().ok()?;
    let text = printable_output(&picture::text(world, Language::English, false));
    Some(Picture {
        caption: printable_line(caption),
        text,
        svg: picture::svg(world, Language::English),
    })
}
