//! Loads the entries of a tournament: runs scripts, compiles Java and starts programs.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::entrants::{Entrant, Entrants};
use super::top_level::{Reporter, TopLevelHost};
use crate::compiler::{Mode, Names, bundled};
use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::engines::rockets::{Arena, Rules};
use crate::files::{self, Reach};
use crate::katas::rockets::{FIELD, RULES, classics_warning};
use crate::outside_bots::{JavaEntry, OutsideBot, PROGRAM};
use crate::script::{Outcome, Session, Settings};
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Host;

/// What is entered in a tournament, and how it is to be loaded.
pub struct Entries<'a> {
    /// Whether the bundled classics play.
    pub classics: bool,
    /// Scripts, folders of scripts, and Java files.
    pub files: &'a [PathBuf],
    /// The command line of each outside bot.
    pub programs: &'a [String],
    pub rules: Rules,
    /// How long a program may take over an answer.
    pub answer_time: Duration,
    pub settings: Settings,
    pub allow_read: &'a [PathBuf],
}

impl Entries<'_> {
    /// Gives `None` if a script has errors, after reporting those of all scripts.
    pub fn load(&self, report: Reporter) -> Result<Option<Entrants>> {
        let entrants = Entrants::new(Session::new(&self.settings, Mode::Script), self.rules);
        let mut loader = Loader { entries: self, entrants, report };
        let mut is_sound = true;
        if let Some(classics) = bundled("classics").filter(|_| self.classics) {
            is_sound &= loader.add_script(classics);
        }
        for path in self.files {
            if path.is_dir() {
                for script in files::find_scripts(std::slice::from_ref(path))? {
                    is_sound &= loader.add_script(files::read_named(&script)?);
                }
            } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("java")) {
                loader.add_java(path)?;
            } else {
                is_sound &= loader.add_script(files::read_named(path).and_then(refuse_program)?);
            }
        }
        for command in self.programs {
            loader.add_program(command, split_command(command)?)?;
        }
        if is_sound {
            loader.warn_about_rules();
        }
        Ok(is_sound.then_some(loader.entrants))
    }
}

struct Loader<'a> {
    entries: &'a Entries<'a>,
    entrants: Entrants,
    report: Reporter<'a>,
}

impl Loader<'_> {
    /// Runs a script's top level and enters the bots that it declares, but not those it imports.
    fn add_script(&mut self, source: Source) -> bool {
        let (name, rules) = (source.name.clone(), self.entries.rules);
        let mut reach = Reach::new(self.entries.allow_read, Path::new("."));
        reach.include(&source);
        let mut host = TopLevelHost { reach, report: self.report };
        // No script sees another's names, worlds or random numbers.
        let Entrants { session, bots, order, .. } = &mut self.entrants;
        let globals = std::mem::take(&mut session.state.globals);
        session.state = Session::new(&self.entries.settings, Mode::Script).state;
        (session.state.globals, session.names) = (globals, Names::default());
        session.state.worlds.replace(Arena::new(rules));
        session.state.warned.push(crate::katas::rockets::RULES);

        let compiled = session.compile(source, &mut host);
        compiled.diagnostics.iter().for_each(|found| host.report(found, &session.program.sources));
        if compiled.has_errors() || session.execute(&compiled, &mut host) != Outcome::Success {
            return false;
        }
        let (before, wanted) = (bots.len(), session.state.worlds.get::<Arena>().rules());
        let own = session.program.bots.iter().filter(|bot| bot.span.file == compiled.file);
        bots.extend(own.cloned());
        order.extend((before..bots.len()).map(Entrant::Script));
        if bots.len() == before {
            let warning = Diagnostic::warning(FIELD, format!("`{name}` declares no bot"));
            self.tell(warning.help("a bot plays if the file that declares it is named"));
        } else if wanted != rules {
            let message = format!("`{name}` sets `{wanted}` rules, and `{rules}` are played");
            let help = format!("choose a tournament's rules with `--rules {wanted}`");
            self.tell(Diagnostic::warning(RULES, message).help(help));
        }
        true
    }

    fn add_java(&mut self, path: &Path) -> Result<()> {
        let source = files::read_named(path)?;
        let entry =
            JavaEntry::compile(path, &source.text).map_err(|error| error.about(&source.name))?;
        let command = entry.command();
        self.entrants.java.push(entry);
        self.add_program(&source.name, command)
    }

    fn add_program(&mut self, label: &str, command: Vec<OsString>) -> Result<()> {
        let bot = OutsideBot::start(label, command, self.entries.answer_time).map_err(|error| {
            let reason = match error.kind() {
                ErrorKind::NotFound | ErrorKind::InvalidInput => "there is no such program".into(),
                kind => kind.to_string(),
            };
            Fault::new(PROGRAM, format!("cannot start `{label}`: {reason}"))
                .help("give a program on the PATH and its arguments: --bot 'python3 mybot.py'")
        })?;
        self.entrants.order.push(Entrant::Program(self.entrants.programs.len()));
        self.entrants.programs.push(bot);
        Ok(())
    }

    fn warn_about_rules(&self) {
        let (bots, sources) = (self.entrants.script_bots(), self.entrants.sources());
        if let Some(warning) = classics_warning(&bots, self.entries.rules, sources) {
            self.tell(warning.help("play them with `--rules contest`"));
        }
    }

    /// Reports a diagnostic that points into no script.
    fn tell(&self, diagnostic: Diagnostic) {
        (self.report)(&diagnostic, &Sources::default());
    }
}

/// Keeps a program that was named as a file from being read as a script full of errors.
fn refuse_program(source: Source) -> Result<Source> {
    let runners = [(".py", "python3"), (".js", "node"), (".rb", "ruby"), (".lua", "lua")];
    let name = &source.name;
    match runners.iter().find(|(ending, _)| name.ends_with(ending)) {
        Some((_, runner)) => Err(Fault::new(PROGRAM, format!("`{name}` is not a kata script"))
            .help(format!("enter a program with its command: --bot '{runner} {name}'"))),
        None => Ok(source),
    }
}

fn split_command(command: &str) -> Result<Vec<OsString>> {
    // A backslash is part of a path on Windows, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    match shell_words::split(&escaped) {
        Ok(words) => Ok(words.into_iter().map(OsString::from).collect()),
        Err(error) => Err(Fault::new(PROGRAM, format!("cannot read `{command}`: {error}"))
            .help("the command is split into words as a shell would split it")),
    }
}
