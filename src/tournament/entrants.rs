//! The bots that play in a tournament, once they are loaded.

use triomphe::Arc;

use crate::diagnostic::Sources;
use crate::engines::rockets::Rules;
use crate::katas::rockets::FIELD;
use crate::outside_bots::{JavaEntry, OutsideBot};
use crate::script::Session;
use crate::text::{closest, listed};
use crate::vm::bytecode::Bot;
use crate::vm::fault::{Fault, Result};

#[derive(Clone, Copy)]
pub enum Entrant {
    /// An index into the scripts' bots.
    Script(usize),
    /// An index into the programs.
    Program(usize),
}

pub struct Entrants {
    /// All the scripts, whose top levels have run.
    pub(super) session: Session,
    pub(super) rules: Rules,
    /// The order of entry.
    pub(super) order: Vec<Entrant>,
    pub(super) bots: Vec<Arc<Bot>>,
    pub(super) programs: Vec<OutsideBot>,
    /// The files and commands that could not be loaded.
    pub skipped: Vec<String>,
    /// This field is dropped last, because the classes must outlast the programs that run them.
    pub(super) java: Vec<JavaEntry>,
}

impl Entrants {
    pub(super) fn new(session: Session, rules: Rules) -> Entrants {
        let (order, bots, programs, skipped, java) = Default::default();
        Entrants { session, rules, order, bots, programs, skipped, java }
    }

    pub fn sources(&self) -> &Sources {
        &self.session.program.sources
    }

    pub fn script_bots(&self) -> Vec<&Bot> {
        self.bots.iter().map(|bot| &**bot).collect()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |entrant: &Entrant| match *entrant {
            Entrant::Script(index) => self.bots[index].title.clone(),
            Entrant::Program(index) => self.programs[index].name().to_owned(),
        };
        self.order.iter().map(name).collect()
    }

    /// The index of the last entrant with that display name or name, in any letter case.
    pub fn find(&self, wanted: &str) -> Result<usize> {
        let (names, is_it) = (self.names(), |name: &str| name.eq_ignore_ascii_case(wanted));
        let found = self.order.iter().zip(&names).rposition(|(entrant, name)| {
            is_it(name)
                || matches!(*entrant, Entrant::Script(index) if is_it(&self.bots[index].name))
        });
        found.ok_or_else(|| {
            let help = match closest(wanted, names.iter().map(String::as_str)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the bots are {}", listed(&names, "and")),
            };
            Fault::new(FIELD, format!("no bot is called `{wanted}`")).help(help)
        })
    }
}
