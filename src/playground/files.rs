//! The files that a script can reach in a browser: those that came with it, and those that it saves.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::offsets::BYTE_ORDER_MARK;
use crate::diagnostic::Source;
use crate::language::message;
use crate::text::{closest, shortened};
use crate::vm::fault::{FILE, Fault, Result};
use crate::vm::host::Host;
use crate::vm::limits::{FILE_SIZE, MAX_FILE_BYTES};

#[derive(Deserialize)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

/// What one run has saved, by name.
pub type Saved = BTreeMap<String, Vec<u8>>;

pub struct Files<'a>(pub &'a [TextFile]);

impl Files<'_> {
    /// The browser tells only a dropped file's own name, so any folder before that is ignored.
    pub fn read(&self, name: &str) -> Result<Source> {
        let own_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let named = |wanted: &str| self.0.iter().rfind(|file| file.name == wanted);
        if let Some(file) = named(name).or_else(|| named(own_name)) {
            return source(&file.name, &file.text);
        }
        let help = match closest(own_name, self.0.iter().map(|file| file.name.as_str())) {
            Some(near) => message!(did_you_mean, word = near),
            None => message!(browser_no_file.help),
        };
        Err(Fault::new(FILE, message!(browser_no_file, name = shortened(name, 100))).help(help))
    }
}

impl Host for Files<'_> {
    fn import(&mut self, name: &str, _from: &Source) -> Result<Source> {
        self.read(name)
    }
}

/// A text as the command would read it from a file.
pub fn source(name: &str, text: &str) -> Result<Source> {
    if text.len() as u64 > MAX_FILE_BYTES {
        let fault = Fault::new(FILE_SIZE, message!(file_too_big, name));
        return Err(fault.help(message!(file_too_big.help)));
    }
    Ok(Source::new(name, text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)))
}
