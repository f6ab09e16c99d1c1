//! `save`, which picks a format by the ending of the file's name.

use std::path::Path;

use super::{FORMAT, history_of};
use crate::engines::ProgressCallback;
use crate::engines::ant::{self, Grid};
use crate::picture::{self, Format, World};
use crate::vm::prelude::*;

/// The kinds of file that kata writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Picture(Format),
    Pattern,
    RuleTable,
}

impl FromValue<'_> for Ending {
    fn from_value(value: &Value) -> Result<Ending> {
        let name: &str = value.to()?;
        let written = Path::new(name).extension().and_then(|ending| ending.to_str()).unwrap_or("");
        Ok(match written.to_ascii_lowercase().as_str() {
            "svg" => Ending::Picture(Format::Svg),
            "png" => Ending::Picture(Format::Png),
            "gif" => Ending::Picture(Format::Gif),
            "html" => Ending::Picture(Format::Html),
            "rle" => Ending::Pattern,
            "rule" => Ending::RuleTable,
            _ => {
                let fault =
                    Fault::new(FORMAT, format!("kata cannot tell how to save {}", value.brief()));
                let fault = match name.rfind(written).filter(|_| !written.is_empty()) {
                    Some(at) => {
                        fault.within(at..at + written.len()).label("not one of its formats")
                    }
                    None => fault.label("this has no ending"),
                };
                return Err(fault.help(
                    "end the name in `.svg` or `.png` for a picture, in `.gif` or `.html` for a replay, \
                     or in `.rle` for Golly",
                ));
            }
        })
    }
}

pub fn save(call: &mut Call) -> Result<()> {
    let (name, ending): (String, Ending) = (call.get(Rule::file)?, call.get(Rule::file)?);
    let (subject, language) = (call.take(Rule::subject), call.language());
    let unfit = |message, help| Fault::new(FORMAT, message).blame(Rule::file).help(help);
    let bytes = match (&subject, ending) {
        (Value::Standings(results), Ending::Picture(Format::Html)) => {
            let page = |_: &mut _, progress: ProgressCallback| {
                picture::tournament_page(results, language, progress)
            };
            call.with_progress(None, "duels", page)?.into_bytes()
        }
        (Value::Standings(_), _) => {
            return Err(unfit("a tournament is saved as a page", "end the name in `.html`"));
        }
        _ => match (subject.to().map_err(|fault| fault.blame(Rule::subject))?, ending) {
            (world, Ending::Picture(format)) => {
                let history = history_of(call, world);
                call.with_progress(None, "steps", |_, progress| {
                    picture::file(format, world, &history, language, progress)
                })?
            }
            (World::Grid(grid), Ending::Pattern) => grid.to_rle().map_err(beyond_golly)?.into(),
            (World::Grid(grid), Ending::RuleTable) => rule_table(grid, &name)?.into(),
            _ => {
                let help = "end the name in `.svg`, `.png`, `.gif` or `.html`";
                return Err(unfit("only a grid is saved in Golly's formats", help));
            }
        },
    };
    if call.machine.muted {
        return Ok(());
    }
    call.host().save(&name, &bytes).map_err(|fault| fault.blame(Rule::file))
}

fn rule_table(grid: &Grid, name: &str) -> Result<String> {
    let table = grid.rule().to_golly_table().map_err(beyond_golly)?;
    let wanted = grid.rule().golly_name();
    if Path::new(name).file_stem().is_some_and(|stem| *stem == *wanted) {
        return Ok(table);
    }
    let fault = Fault::new(FORMAT, "Golly finds a rule by the name of its file").blame(Rule::file);
    Err(fault.help(format!("call it \"{wanted}.rule\"")))
}

fn beyond_golly(error: ant::Error) -> Fault {
    let help = match error {
        ant::Error::SharedCell(_) => "step one of the ants on first",
        ant::Error::ColourWithoutTurn(..) => "set a rule with enough colours first",
        _ => "save a picture instead, as `.png` or `.svg`",
    };
    Fault::new(FORMAT, error.to_string()).blame(Rule::subject).help(help)
}
