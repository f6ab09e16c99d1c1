//! `kata solve`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{CommandFactory, ValueEnum};

use super::{Cli, Options, output, signals};
use crate::diagnostic::Sources;
use crate::engines::rover;
use crate::files;
use crate::katas;
use crate::katas::input::Snippet;
use crate::katas::rover::input::{Letters, Rules};
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kata whose input it is
    #[arg(ignore_case = true)]
    kata: Kata,

    /// The input [default: standard input]
    file: Option<PathBuf>,

    /// What the plateau's edges do [default: walled, and cliffs for martian]
    #[arg(long, ignore_case = true)]
    edges: Option<Edges>,

    /// A rover that has finished blocks later ones
    #[arg(long)]
    collisions: bool,

    /// Other letters for left, right, forward and perhaps backward, such as GDA
    #[arg(long, value_name = "LETTERS")]
    commands: Option<Letters>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kata {
    /// `5 5`, then for each rover `1 2 N` and `LMLMLMLMM`
    Rover,
    /// The same, with cliffs and scent
    Martian,
    /// A matrix, then `1 1 N`, then the number of steps
    Ant,
    /// King, rook, bishop and knight, as `A1 A5 D4 D2`
    Chess,
}

#[derive(Clone, Copy, ValueEnum)]
enum Edges {
    Walled,
    Wrapping,
    Cliffs,
    Endless,
}

pub fn run(arguments: Arguments, options: &Options) -> Result<Outcome> {
    let Arguments { kata, file, edges, collisions, commands } = arguments;
    if matches!(kata, Kata::Ant | Kata::Chess)
        && (edges.is_some() || collisions || commands.is_some())
    {
        let message = "`--edges`, `--collisions` and `--commands` are for `rover` and `martian`";
        Cli::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    signals::start_timeout(options.timeout);
    if file.is_none() && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        output::eprint(&format!("Type the input, and end it with {key}.\n"));
    }
    let mut sources = Sources::default();
    let file = sources.add(files::read_named(&file.unwrap_or("-".into()))?);
    let input = Snippet::whole(&sources, file);

    let rules = |usual| {
        let edges = match edges.unwrap_or(usual) {
            Edges::Walled => Some(rover::Edges::Walled),
            Edges::Wrapping => Some(rover::Edges::Wrapping),
            Edges::Cliffs => Some(rover::Edges::Cliffs),
            Edges::Endless => None,
        };
        Rules { edges, collisions, letters: commands.unwrap_or_default() }
    };
    let answer = match kata {
        Kata::Rover => katas::rover::input::solve(input, &rules(Edges::Walled)),
        Kata::Martian => katas::rover::input::solve(input, &rules(Edges::Cliffs)),
        Kata::Ant => katas::ant::input::solve(input),
        Kata::Chess => katas::chess::input::solve(input),
    };
    match &answer {
        Ok(answer) => output::print(answer),
        Err(diagnostic) => output::report(diagnostic, &sources),
    }
    Ok(if answer.is_ok() { Outcome::Success } else { Outcome::Error })
}
