//! What the page in `web` asks of kata. It is not part of the public API.
//!
//! A request and its reply are JSON, in the shapes that `web/worker/protocol.ts` gives. Nothing here
//! knows WebAssembly: all that it needs from outside is a [`Browser`].

mod channel;
mod console;
mod diagnostic;
mod editor;
mod event;
mod fight;
mod files;
mod grade;
mod help;
mod limits;
mod offsets;
mod prompt;
mod replay;
mod script;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use channel::Browser;
pub use limits::limit_memory;

pub use crate::memory::{MeteredAllocator, Shortage};
use crate::picture::page;
use crate::vm::limits::Interrupt;
use channel::Channel;
use script::{Document, Reader, Script};

#[derive(Deserialize)]
struct Envelope {
    reader: Reader,
    request: Request,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Run(script::Run),
    Fight(fight::Fight),
    Duel(fight::Duel),
    Enter(Script),
    Analyse(Document),
    Complete(editor::Cursor),
    Hover(editor::Cursor),
    Format(Document),
    Reference(Reader),
    Search(help::Search),
    Player(Reader),
    Exams {},
    Exam(grade::Choice),
    Grade(grade::Submission),
    Exhausted(limits::Exhausted),
}

/// All that one worker remembers between requests.
pub struct Playground {
    channel: Rc<Channel>,
    prompt: prompt::Conversation,
    fights: fight::Fights,
}

impl Playground {
    /// A thread has one playground at a time.
    pub fn new(browser: Box<dyn Browser>) -> Playground {
        let (prompt, fights) = Default::default();
        Playground { channel: Channel::open(browser), prompt, fights }
    }

    /// Gives the reply to a request, after all its events have been sent. Only a request that does not
    /// follow the protocol is an error.
    pub fn handle(&mut self, request: &str) -> serde_json::Result<String> {
        let channel = &*self.channel;
        Interrupt::reset();
        let Envelope { reader, request } = serde_json::from_str(request)?;
        reader.language.set_for_reader();
        let reply = match request {
            Request::Run(run) => json(run.run(channel)),
            Request::Fight(fight) => json(self.fights.play(&fight, channel)),
            Request::Duel(duel) => json(self.fights.replay(&duel)),
            Request::Enter(entry) => json(self.prompt.enter(entry, channel)),
            Request::Analyse(document) => json(editor::analyse(&document)),
            Request::Complete(cursor) => json(editor::complete(&cursor)),
            Request::Hover(cursor) => json(editor::hover(&cursor)),
            Request::Format(document) => json(editor::format(&document)),
            Request::Reference(reader) => json(help::reference(reader.language)),
            Request::Search(search) => json(search.results()),
            Request::Player(reader) => json(page::player(reader.language)),
            Request::Exams {} => json(grade::titles()),
            Request::Exam(choice) => json(choice.description()),
            Request::Grade(submission) => json(submission.grade()),
            Request::Exhausted(exhausted) => json(exhausted.diagnostic()),
        };
        channel.flush();
        Ok(reply)
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("the protocol's keys are all strings")
}
