//! `kata help`, `kata completions` and `kata man`.

use std::io::Write;

use clap_mangen::Man;

use super::output;
use super::usage::{self, words};
use crate::language::key;
use crate::reference;
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = words!(cli_help.words), value_name = words!(cli_value.words))]
    words: Vec<String>,

    #[arg(long, conflicts_with = "words", help = words!(cli_help.markdown))]
    markdown: bool,
}

pub fn run(Arguments { words, markdown }: &Arguments) -> Result<Outcome> {
    let topic = words.join(" ");
    let name = topic.strip_prefix("kata ").unwrap_or(&topic);
    let kata = usage::built(usage::worded());
    let subcommand = kata.find_subcommand(name).filter(|found| !found.is_hide_set()).cloned();
    let text = match (reference::explain(&topic), subcommand) {
        _ if *markdown => reference::markdown::page(),
        _ if topic.is_empty() => format!("{}\n{}", summary(kata), reference::contents()),
        (Ok(entry), Some(subcommand)) => format!("{entry}\n{}", summary(subcommand)),
        (Err(_), Some(subcommand)) => summary(subcommand),
        (entry, None) => entry?,
    };
    output::print(&text);
    Ok(Outcome::Success)
}

fn summary(mut command: clap::Command) -> String {
    usage::rendered(&command.render_help(), std::io::stdout())
}

pub fn completions(shell: clap_complete::Shell) -> Result<Outcome> {
    let mut script = Vec::new();
    let mut kata = usage::built(
        usage::worded().mut_subcommand("new", super::new::with_kata_names).bin_name("kata"),
    );
    clap_complete::generate(shell, &mut kata, "kata", &mut script);
    output::print(&String::from_utf8_lossy(&script));
    Ok(Outcome::Success)
}

/// One page, with a section for each subcommand.
pub fn man_page() -> Result<Outcome> {
    let (kata, mut page) = (usage::worded(), Vec::new());
    let mut write = || -> std::io::Result<()> {
        let whole = Man::new(usage::built(kata.clone()));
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
        writeln!(page, ".SH \"{}\"\n{}", key!(man_exit_status), key!(cli_kata.exit_statuses))
    };
    write().expect("writing to memory succeeds");
    output::print(&usage::reworded_man_page(&String::from_utf8_lossy(&page)));
    Ok(Outcome::Success)
}
