//! How the command ends when memory runs out before the script can be stopped.

use std::io::Write;

use super::{output, shutdown, terminal};
use crate::memory::Shortage;
use crate::script::Outcome;
use crate::vm::limits;

/// There may be no memory left to draw a diagnostic with, so this one is written by hand.
pub fn give_up(shortage: Shortage) -> ! {
    terminal::restore();
    output::try_flush();
    let (code, needed) = (limits::MEMORY.name, shortage.bytes >> 20);
    let help = match shortage.is_refused {
        true => "the system would give no more",
        false => "allow more with `--max-memory`, such as `4GiB`",
    };
    _ = writeln!(
        std::io::stderr(),
        "error[{code}]\n  × this needs more than {needed} MiB of memory\n  help: {help}"
    );
    shutdown::exit(Outcome::Error.into())
}
