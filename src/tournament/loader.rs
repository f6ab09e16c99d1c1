//! Loads the entries of a tournament: runs scripts, compiles Java and starts programs.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;

use super::entrants::{Entrant, Entrants};
use super::entries::{Entries, refuse_program, split_command};
use super::scripts::Scripts;
use super::{Reporter, top_level};
use crate::compiler::bundled;
use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::engines::rockets::Rules;
use crate::files::{self, Sandbox};
use crate::katas::rockets::{FIELD, RULES, classics_warning};
use crate::language::{Message, key, message};
use crate::outside_bots::{JavaEntry, OutsideBot, PROGRAM};

use crate::vm::fault::{Fault, Result};
use crate::vm::limits::Interrupt;

impl Entries<'_> {
    /// Reports the errors of all entries. It gives `None` if they keep the tournament from starting.
    pub fn load(&self, report: Reporter) -> Result<Option<Entrants>> {
        let entrants = Entrants::new(Scripts::new(&self.settings, self.rules));
        let mut loader = Loader { entries: self, entrants, report };
        if let Some(classics) = bundled("classics").filter(|_| self.classics) {
            loader.attempt("--classics", |loader| Ok(loader.add_script(classics)));
        }
        for path in self.files {
            let paths = match path.is_dir() {
                true => files::find_scripts(std::slice::from_ref(path))?,
                false => vec![path.clone()],
            };
            for path in paths {
                loader.attempt(&path.to_string_lossy(), |loader| loader.add_file(&path));
            }
        }
        for command in self.programs {
            loader.attempt(command, |loader| loader.add_program(command, split_command(command)?));
        }
        Ok(loader.finish())
    }
}

struct Loader<'a> {
    entries: &'a Entries<'a>,
    entrants: Entrants,
    report: Reporter<'a>,
}

impl Loader<'_> {
    /// Loads one entry, and records its name if that fails. `add` gives `false` for a failure
    /// that it has reported itself.
    fn attempt(&mut self, name: &str, add: impl FnOnce(&mut Self) -> Result<bool>) {
        if Interrupt::pending().is_some() {
            return;
        }
        if !add(self).map_err(|fault| self.tell(fault.into())).unwrap_or(false) {
            self.entrants.skipped.push(name.to_owned());
            // What the script took has been freed, so the others may still fit.
            if matches!(Interrupt::pending(), Some(Interrupt::Memory { .. })) {
                Interrupt::reset();
            }
        }
    }

    fn add_file(&mut self, path: &Path) -> Result<bool> {
        let source = files::read_named(path)?;
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("java")) {
            return Ok(self.add_script(refuse_program(source)?));
        }
        let entry =
            JavaEntry::compile(path, &source.text).map_err(|error| error.about(&source.name))?;
        self.add_program(&source.name, entry.command())?;
        self.entrants.java.push(entry);
        Ok(true)
    }

    /// Runs a script's top level and enters the bots that it declares, but not those it imports.
    fn add_script(&mut self, source: Source) -> bool {
        let (name, &Entries { rules, load_time, .. }) = (source.name.clone(), self.entries);
        let mut sandbox = Sandbox::new(self.entries.allow_read, Path::new("."));
        sandbox.include(&source);
        let Entrants { scripts, order, .. } = &mut self.entrants;
        let before = scripts.bots().len();
        let run =
            |session: &mut _| top_level::run(session, source, sandbox, load_time, self.report);
        let Some(wanted) = scripts.add(run) else { return false };
        let after = scripts.bots().len();
        order.extend((before..after).map(Entrant::Script));
        if after == before {
            let warning = Diagnostic::warning(FIELD, message!(entry_without_bots, name));
            self.tell(warning.help(message!(entry_without_bots.help)));
        } else if wanted != rules {
            let (wanted, rules) = (wanted.name(), rules.name());
            let message = message!(entry_sets_rules, name, wanted, rules);
            let help = message!(entry_sets_rules.help, wanted);
            self.tell(Diagnostic::warning(RULES, message).help(help));
        }
        true
    }

    fn add_program(&mut self, label: &str, command: Vec<OsString>) -> Result<bool> {
        let bot = OutsideBot::start(label, command, self.entries.answer_time).map_err(|error| {
            let reason = match error.kind() {
                ErrorKind::NotFound | ErrorKind::InvalidInput => {
                    message!(bot_cannot_start.not_found)
                }
                ErrorKind::PermissionDenied => message!(bot_cannot_start.denied),
                kind => kind.to_string().into(),
            };
            Fault::new(PROGRAM, message!(bot_cannot_start, label, reason))
                .help(message!(bot_cannot_start.help))
        })?;
        self.entrants.order.push(Entrant::Program(self.entrants.programs.len()));
        self.entrants.programs.push(bot);
        Ok(true)
    }

    fn finish(self) -> Option<Entrants> {
        let Entrants { skipped, order, .. } = &self.entrants;
        let names = Message::all_of(skipped.iter().map(|name| format!("`{name}`")));
        if skipped.is_empty() {
            self.warn_about_rules();
        } else if self.entries.skip_broken && Interrupt::pending().is_none() {
            self.tell(Diagnostic::warning(FIELD, message!(broken_entries.skipped, names)));
            self.warn_about_rules();
        } else {
            if order.len() >= 2 && Interrupt::pending().is_none() {
                let error = Diagnostic::error(FIELD, message!(broken_entries.refused, names));
                self.tell(error.help(message!(broken_entries.help)));
            }
            return None;
        }
        Some(self.entrants)
    }

    fn warn_about_rules(&self) {
        let (bots, sources) = (self.entrants.scripts.bots(), self.entrants.scripts.sources());
        let help = key!(java_rules.help);
        if let Some(warning) = classics_warning(&bots, self.entries.rules, sources) {
            self.tell(warning.help(help));
        }
        if self.entries.rules == Rules::Standard && !self.entrants.java.is_empty() {
            let message = message!(java_rules);
            self.tell(Diagnostic::warning(RULES, message).help(help));
        }
    }

    /// Reports a diagnostic that points into no script.
    fn tell(&self, diagnostic: Diagnostic) {
        (self.report)(&diagnostic, &Sources::default());
    }
}
