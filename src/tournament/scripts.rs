//! The scripts of a tournament, and the bots that they declare.

use triomphe::Arc;

use crate::compiler::{Mode, Names};
use crate::diagnostic::{FileId, Sources};
use crate::engines::rockets::{Arena, Rules};
use crate::katas::rockets::RULES;
use crate::script::{Session, Settings};
use crate::vm::bytecode::Bot;

pub struct Scripts {
    /// All the scripts, whose top levels have run.
    pub session: Session,
    pub rules: Rules,
    settings: Settings,
    bots: Vec<Arc<Bot>>,
}

impl Scripts {
    pub fn new(settings: &Settings, rules: Rules) -> Scripts {
        let session = Session::new(settings, Mode::Script);
        Scripts { session, rules, settings: settings.clone(), bots: Vec::new() }
    }

    /// Has `run` add a script and run its top level, and enters the bots that it declares, but not
    /// those it imports. It gives the rules that the script ends with, unless `run` gives no file.
    pub fn add(&mut self, run: impl FnOnce(&mut Session) -> Option<FileId>) -> Option<Rules> {
        // No script sees another's names, worlds or random numbers.
        let session = &mut self.session;
        let fresh = Session::new(&self.settings, Mode::Script).state;
        let earlier = std::mem::replace(&mut session.state, fresh);
        (session.state.globals, session.names) = (earlier.globals.clone(), Names::default());
        session.state.constants = earlier.constants.clone();
        session.state.worlds.replace(Arena::new(self.rules));
        session.state.warned.push(RULES);

        let Some(file) = run(session) else {
            session.state = earlier;
            return None;
        };
        let own = session.program.bots.iter().filter(|bot| bot.span.file == file);
        self.bots.extend(own.cloned());
        Some(session.state.worlds.get::<Arena>().rules())
    }

    /// In the order of entry.
    pub fn bots(&self) -> Vec<&Bot> {
        self.bots.iter().map(|bot| &**bot).collect()
    }

    pub fn sources(&self) -> &Sources {
        &self.session.program.sources
    }
}
