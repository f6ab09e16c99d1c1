//! Who plays: the bots of scripts, and programs.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use triomphe::Arc;

use super::Arguments;
use crate::cli::{Options, output};
use crate::compiler::{Mode, Names, bundled};
use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::engines::rockets::{Arena, Rules};
use crate::files::{self, Reach};
use crate::katas::rockets::{FIELD, RULES};
use crate::outside_bots::{JavaEntry, OutsideBot, PROGRAM};
use crate::script::{Outcome, Session};
use crate::text::{closest, listed};
use crate::vm::bots::Bot;
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Host;

#[derive(Clone, Copy)]
pub enum Entrant {
    /// By its place among the scripts' bots.
    Script(usize),
    /// By its place among the programs.
    Program(usize),
}

pub struct Entrants {
    /// All the scripts, whose top levels have run.
    pub session: Session,
    pub order: Vec<Entrant>,
    bots: Vec<Arc<Bot>>,
    pub programs: Vec<OutsideBot>,
    /// These come last, because their classes must outlast the programs that run them.
    compiled: Vec<JavaEntry>,
    rules: Rules,
    answer_time: Duration,
}

impl Entrants {
    /// Gives `None` if a script has errors. Those of all scripts have then been reported.
    pub fn gather(arguments: &Arguments, rules: Rules, options: &Options) -> Result<Option<Self>> {
        let mut entrants = Entrants {
            session: Session::new(&options.settings(), Mode::Script),
            order: Vec::new(),
            bots: Vec::new(),
            programs: Vec::new(),
            compiled: Vec::new(),
            rules,
            answer_time: Duration::from_secs_f64(arguments.bot_timeout),
        };
        let mut sound = true;
        if let Some(classics) = bundled("classics").filter(|_| arguments.classics) {
            sound &= entrants.add_script(classics, options);
        }
        for path in &arguments.files {
            if path.is_dir() {
                for script in files::find_scripts(std::slice::from_ref(path))? {
                    sound &= entrants.add_script(files::read_named(&script)?, options);
                }
            } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("java")) {
                entrants.add_java(path)?;
            } else {
                sound &=
                    entrants.add_script(files::read_named(path).and_then(is_no_program)?, options);
            }
        }
        for command in &arguments.programs {
            entrants.add_program(command, words(command)?)?;
        }
        Ok(sound.then_some(entrants))
    }

    /// Runs a script's top level and enters the bots that it declares, but not those it imports.
    fn add_script(&mut self, source: Source, options: &Options) -> bool {
        let (name, mut host) = (source.name.clone(), Backstage(options.reach()));
        host.0.include(&source);
        // No script sees another's names, worlds or chance.
        let session = &mut self.session;
        let globals = std::mem::take(&mut session.state.globals);
        session.state = Session::new(&options.settings(), Mode::Script).state;
        (session.state.globals, session.names) = (globals, Names::default());
        session.state.worlds.replace(Arena::new(self.rules));
        session.state.warned_of_classics = true;

        let compiled = session.compile(source, &mut host);
        compiled.diagnostics.iter().for_each(|found| host.report(found, &session.program.sources));
        if compiled.has_errors() || session.execute(&compiled, &mut host) != Outcome::Success {
            return false;
        }
        let (before, wanted) = (self.bots.len(), session.state.worlds.get::<Arena>().rules());
        let own = session.program.bots.iter().filter(|bot| bot.span.file == compiled.file);
        self.bots.extend(own.cloned());
        self.order.extend((before..self.bots.len()).map(Entrant::Script));
        if self.bots.len() == before {
            let warning = Diagnostic::warning(FIELD, format!("`{name}` declares no bot"));
            output::complain(warning.help("a bot plays if the file that declares it is named"));
        } else if wanted != self.rules {
            let message =
                format!("`{name}` sets `{wanted}` rules, and `{}` are played", self.rules);
            let help = format!("choose a tournament's rules with `--rules {wanted}`");
            output::complain(Diagnostic::warning(RULES, message).help(help));
        }
        true
    }

    fn add_java(&mut self, path: &Path) -> Result<()> {
        let source = files::read_named(path)?;
        let entry =
            JavaEntry::compile(path, &source.text).map_err(|error| error.about(&source.name))?;
        let command = entry.command();
        self.compiled.push(entry);
        self.add_program(&source.name, command)
    }

    fn add_program(&mut self, label: &str, command: Vec<OsString>) -> Result<()> {
        let bot = OutsideBot::start(label, command, self.answer_time).map_err(|error| {
            let reason = match error.kind() {
                ErrorKind::NotFound | ErrorKind::InvalidInput => "there is no such program".into(),
                kind => kind.to_string(),
            };
            Fault::new(PROGRAM, format!("cannot start `{label}`: {reason}"))
                .help("give a program on the PATH and its arguments: --bot 'python3 mybot.py'")
        })?;
        self.order.push(Entrant::Program(self.programs.len()));
        self.programs.push(bot);
        Ok(())
    }

    pub fn script_bots(&self) -> Vec<&Bot> {
        self.bots.iter().map(|bot| &**bot).collect()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |entrant: &Entrant| match *entrant {
            Entrant::Script(place) => self.bots[place].title.clone(),
            Entrant::Program(place) => self.programs[place].name().to_owned(),
        };
        self.order.iter().map(name).collect()
    }

    /// The place of the last entrant with that display name or name, in any letter case.
    pub fn find(&self, wanted: &str) -> Result<usize> {
        let (names, is_it) = (self.names(), |name: &str| name.eq_ignore_ascii_case(wanted));
        let found = self.order.iter().zip(&names).rposition(|(entrant, name)| {
            is_it(name)
                || matches!(*entrant, Entrant::Script(place) if is_it(&self.bots[place].name))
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

/// Keeps a program that was named as a file from being read as a script full of errors.
fn is_no_program(source: Source) -> Result<Source> {
    let runners = [(".py", "python3"), (".js", "node"), (".rb", "ruby"), (".lua", "lua")];
    let name = &source.name;
    match runners.iter().find(|(ending, _)| name.ends_with(ending)) {
        Some((_, runner)) => Err(Fault::new(PROGRAM, format!("`{name}` is not a kata script"))
            .help(format!("enter a program with its command: --bot '{runner} {name}'"))),
        None => Ok(source),
    }
}

fn words(command: &str) -> Result<Vec<OsString>> {
    // A backslash is part of a path on Windows, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    match shell_words::split(&escaped) {
        Ok(words) => Ok(words.into_iter().map(OsString::from).collect()),
        Err(error) => Err(Fault::new(PROGRAM, format!("cannot read `{command}`: {error}"))
            .help("the command is split into words as a shell would split it")),
    }
}

/// The host of a script that is run for its bots alone: it prints, saves and tests nothing.
struct Backstage(Reach);

impl Host for Backstage {
    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        output::report(diagnostic, sources);
    }

    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.0.import(name, from)
    }

    fn load(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.0.load(name, from)
    }

    fn save(&mut self, _name: &str, _bytes: &[u8]) -> Result<()> {
        Ok(())
    }

    fn wants_test(&mut self, _name: &str) -> bool {
        false
    }
}
