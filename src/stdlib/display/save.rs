//! `save`, which picks a format by the ending of the file's name.

use std::path::Path;

use super::{FORMAT, as_world};
use crate::picture::{self, Frames};
use crate::vm::prelude::*;
use crate::vm::view::View;

/// The kinds of file that kata writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Svg,
    Png,
    Gif,
    Html,
    /// A format that only some worlds have.
    Export(&'static str),
}

impl FromValue<'_> for Ending {
    fn from_value(value: &Value) -> Result<Ending> {
        let name: &str = value.to()?;
        let written = Path::new(name).extension().and_then(|ending| ending.to_str()).unwrap_or("");
        Ok(match written.to_ascii_lowercase().as_str() {
            "svg" => Ending::Svg,
            "png" => Ending::Png,
            "gif" => Ending::Gif,
            "html" => Ending::Html,
            "rle" => Ending::Export("rle"),
            "rule" => Ending::Export("rule"),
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
    let bytes = match subject.view() {
        View::Report(report) if ending == Ending::Html => {
            call.with_progress(None, "duels", |_, progress| report.page(language, progress))?.into()
        }
        View::Report(_) => {
            return Err(unfit("a tournament is saved as a page", "end the name in `.html`"));
        }
        _ => world_file(call, &subject, &name, ending)?,
    };
    if call.machine.muted {
        return Ok(());
    }
    call.host().save(&name, &bytes).map_err(|fault| fault.blame(Rule::file))
}

fn world_file(call: &mut Call, subject: &Value, name: &str, ending: Ending) -> Result<Vec<u8>> {
    let world = as_world(subject, call.worlds()).map_err(|fault| fault.blame(Rule::subject))?;
    let language = call.language();
    call.with_progress(None, "steps", |worlds, progress| {
        let replay = |frames: Frames| world.replay(worlds, frames);
        Ok(match ending {
            Ending::Svg => picture::svg(world, language).into(),
            Ending::Png => picture::png(world, language),
            Ending::Gif => picture::gif(&replay, language, progress)?,
            Ending::Html => picture::replay_page(&replay, language, progress)?.into(),
            Ending::Export(ending) if let Some(text) = world.export(name, ending) => text?.into(),
            Ending::Export(_) => {
                let help = "end the name in `.svg`, `.png`, `.gif` or `.html`";
                return Err(unfit("only a grid is saved in Golly's formats", help));
            }
        })
    })
}

fn unfit(message: &str, help: &str) -> Fault {
    Fault::new(FORMAT, message).blame(Rule::file).help(help)
}
