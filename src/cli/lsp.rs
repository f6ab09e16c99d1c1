//! `kata lsp`.

use std::io::{self, BufReader};

use super::language::Origin;
use super::usage::words;
use super::{Options, output};
use crate::language::message;
use crate::lsp;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, help = words!(cli_lsp.stdio))]
    stdio: bool,
}

pub fn run(options: &Options) -> Result<Outcome> {
    let follows_locale = options.language_origin == Origin::Default;
    let setup = lsp::Setup { allowed: &options.allow_read, follows_locale };
    let ended = lsp::serve(BufReader::new(io::stdin()), &mut io::stdout(), setup);
    Ok(ended.unwrap_or_else(|error| {
        output::eprint_line(message!(lsp_not_understood, error));
        Outcome::Error
    }))
}
