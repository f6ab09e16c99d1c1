//! `kata help`, `kata completions` and `kata man`.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, output};
use crate::diagnostic::Style;
use crate::reference;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as `drive`, `set plateau`, `list`, `rover::command` or `fmt`
    words: Vec<String>,

    /// Print the whole reference, as the manual has it
    #[arg(long, conflicts_with = "words")]
    markdown: bool,
}

pub fn run(Arguments { words, markdown }: &Arguments) -> Result<Outcome> {
    let topic = words.join(" ");
    let name = topic.strip_prefix("kata ").unwrap_or(&topic);
    let mut kata = Cli::command();
    kata.build();
    let subcommand = kata.find_subcommand(name).filter(|found| !found.is_hide_set()).cloned();
    let text = match (reference::explain(&topic), subcommand) {
        _ if *markdown => reference::markdown::page(),
        _ if topic.is_empty() => format!("{}\n{}", usage(kata), reference::contents()),
        (Ok(entry), Some(subcommand)) => format!("{entry}\n{}", usage(subcommand)),
        (Err(_), Some(subcommand)) => usage(subcommand),
        (entry, None) => entry?,
    };
    output::print(&text);
    Ok(Outcome::Success)
}

fn usage(mut command: clap::Command) -> String {
    match output::style(std::io::stdout()) {
        Style::Coloured => command.render_help().ansi().to_string(),
        Style::Plain => command.render_help().to_string(),
    }
}

pub fn completions(shell: clap_complete::Shell) -> Result<Outcome> {
    let mut script = Vec::new();
    let mut kata = Cli::command().mut_subcommand("new", super::new::with_kata_names);
    clap_complete::generate(shell, &mut kata, "kata", &mut script);
    output::print(&String::from_utf8_lossy(&script));
    Ok(Outcome::Success)
}

/// One page, with a section for each subcommand.
pub fn man_page() -> Result<Outcome> {
    let (kata, mut page) = (Cli::command(), Vec::new());
    let mut write = || -> std::io::Result<()> {
        let whole = Man::new(kata.clone());
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        whole.render_description_section(&mut page)?;
        whole.render_options_section(&mut page)?;
        for subcommand in kata.get_subcommands().filter(|each| !each.is_hide_set()) {
            let name = format!("kata {}", subcommand.get_name());
            let part = Man::new(subcommand.clone().bin_name(&name).disable_help_flag(true));
            let mut sections = Vec::new();
            part.render_synopsis_section(&mut sections)?;
            part.render_description_section(&mut sections)?;
            part.render_options_section(&mut sections)?;
            let sections = String::from_utf8_lossy(&sections);
            writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
            for line in sections.lines() {
                writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
            }
        }
        writeln!(page, ".SH \"EXIT STATUS\"\n{}", super::EXIT_STATUSES)
    };
    write().expect("writing to memory succeeds");
    output::print(&String::from_utf8_lossy(&page));
    Ok(Outcome::Success)
}
