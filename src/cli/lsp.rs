//! `kata lsp`.

use std::io::{self, BufReader};

use super::{Options, output};
use crate::lsp;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Use standard input and output, as the server always does. Some editors pass this
    #[arg(long)]
    stdio: bool,
}

pub fn run(options: &Options) -> Result<Outcome> {
    let ended = lsp::serve(BufReader::new(io::stdin()), &mut io::stdout(), &options.allow_read);
    Ok(ended.unwrap_or_else(|error| {
        output::eprint(&format!(
            "kata lsp serves an editor, and this one is not understood: {error}\n"
        ));
        Outcome::Error
    }))
}
