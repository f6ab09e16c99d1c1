//! The host that an embedding program provides, and its adapter to the machine's own.

use std::io;

use super::{Diagnostic, Run};
use crate::diagnostic::{self, Source, Sources, Style};
use crate::language::{Language, key, message};
use crate::vm::fault::{FILE, Fault, Result};
use crate::vm::host::{Host as VmHost, NullHost};
use crate::vm::limits::{self, Bounded};

/// What a script can reach outside itself. By default it has no files.
///
/// A file's name is passed exactly as the script wrote it, so it may be `../secret` or an absolute path.
/// Check it before you use it as a path.
///
/// ```
/// #[derive(Default)]
/// struct Downloads(Vec<String>);
///
/// impl kata::Host for Downloads {
///     fn write(&mut self, name: &str, _contents: &[u8]) -> std::io::Result<()> {
///         self.0.push(name.to_owned());
///         Ok(())
///     }
/// }
///
/// let mut downloads = Downloads::default();
/// kata::Runner::new().host(&mut downloads).run("save board \"empty.svg\"");
/// assert_eq!(downloads.0, ["empty.svg"]);
/// ```
pub trait Host {
    /// Receives output as it is printed, with its line ends. [`Run::output`] collects it too.
    fn print(&mut self, _text: &str) {}

    /// Reads a file for `import` or `load`.
    fn read(&mut self, _name: &str) -> io::Result<String> {
        Err(io::Error::new(io::ErrorKind::Unsupported, key!(run_has_no_files).in_english()))
    }

    /// Writes a file for `save`.
    fn write(&mut self, _name: &str, _contents: &[u8]) -> io::Result<()> {
        Err(io::Error::new(io::ErrorKind::Unsupported, key!(run_has_no_files).in_english()))
    }
}

/// Collects a [`Run`], and passes files and output on to a [`Host`] if there is one.
pub struct Adapter<'a> {
    pub run: Run,
    pub input: &'a str,
    pub host: Option<&'a mut dyn Host>,
}

impl VmHost for Adapter<'_> {
    fn print(&mut self, text: &str) -> Result<()> {
        let bytes = (self.run.output.len() + text.len()) as u128;
        limits::check_size(Bounded::Output, bytes)?;
        self.run.output += text;
        if let Some(host) = &mut self.host {
            host.print(text);
        }
        Ok(())
    }

    fn report(&mut self, diagnostic: &diagnostic::Diagnostic, sources: &Sources) {
        self.run.diagnostics += &diagnostic.render(sources, Style::Plain, Language::English);
        self.run.reported.push(Diagnostic::new(diagnostic, sources));
    }

    fn input(&mut self) -> Result<String> {
        Ok(self.input.to_owned())
    }

    fn import(&mut self, name: &str, from: &Source) -> Result<Source> {
        self.load(name, from)
    }

    fn load(&mut self, name: &str, from: &Source) -> Result<Source> {
        let Some(host) = &mut self.host else { return NullHost.load(name, from) };
        let text = host.read(name).map_err(|error| failure("read", name, &error))?;
        if text.len() as u64 > limits::MAX_FILE_BYTES {
            let message =
                message!(host_file_too_big, name, mebibytes = limits::MAX_FILE_BYTES >> 20);
            return Err(Fault::new(limits::FILE_SIZE, message));
        }
        Ok(Source::new(name, text.strip_prefix('\u{feff}').unwrap_or(&text)))
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let Some(host) = &mut self.host else { return NullHost.save(name, bytes) };
        host.write(name, bytes).map_err(|error| failure("write", name, &error))
    }
}

fn failure(verb: &str, name: &str, error: &io::Error) -> Fault {
    Fault::new(FILE, message!(file_failure, action = verb, name, reason = error))
}
