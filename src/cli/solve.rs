//! `kata solve`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ValueEnum;

use super::usage::{self, words};
use super::{Options, output, signals};
use crate::diagnostic::Sources;
use crate::engines::rover;
use crate::files;
use crate::katas;
use crate::katas::input::Snippet;
use crate::katas::rover::input::{Letters, Rules};
use crate::language::message;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, help = words!(cli_solve.kata))]
    kata: Kata,

    #[arg(help = words!(cli_solve.file), value_name = words!(cli_value.file))]
    file: Option<PathBuf>,

    #[arg(long, ignore_case = true)]
    #[arg(help = words!(cli_solve.edges), value_name = words!(cli_value.edges))]
    edges: Option<Edges>,

    #[arg(long, help = words!(cli_solve.collisions))]
    collisions: bool,

    #[arg(long, help = words!(cli_solve.commands), value_name = words!(cli_value.letters))]
    commands: Option<Letters>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kata {
    #[value(help = words!(cli_solve.rover))]
    Rover,
    #[value(help = words!(cli_solve.martian))]
    Martian,
    #[value(help = words!(cli_solve.ant))]
    Ant,
    #[value(help = words!(cli_solve.chess))]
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
        usage::refuse(message!(solve_rover_options));
    }
    signals::start_timeout(options.timeout);
    if file.is_none() && io::stdin().is_terminal() {
        let keys = if cfg!(windows) { message!(solve_prompt.windows) } else { "Ctrl-D".into() };
        output::eprint(&format!("{}\n", message!(solve_prompt, keys)));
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
