//! How the command ends when memory runs out before the script can be stopped.

use std::io::Write;

use super::{output, shutdown, terminal};
use crate::language::key;
use crate::memory::Shortage;
use crate::script::Outcome;
use crate::vm::limits;

/// There may be no memory left to draw a diagnostic with, so this one is written by hand.
pub fn give_up(shortage: Shortage) -> ! {
    terminal::restore();
    output::try_flush();
    let (code, needed) = (limits::MEMORY.name, shortage.bytes >> 20);
    let help = match shortage.is_refused {
        true => key!(allocation_failed.by_system),
        false => key!(allocation_failed.by_limit),
    };
    let (error, label) = (key!(diagnostic.error), key!(diagnostic.help));
    let (before, after) =
        key!(allocation_failed).for_reader().split_once("NUMBER").unwrap_or_default();
    _ = writeln!(
        std::io::stderr(),
        "{error}[{code}]\n  × {before}{needed}{after}\n  {label}: {help}"
    );
    shutdown::exit(Outcome::Error.into())
}
