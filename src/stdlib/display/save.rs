//! `save`, which picks a format by the ending of the file's name.

use std::path::Path;

use super::subject::{Subject, presentation};
use super::{FORMAT, VIEW, refuse_plain};
use crate::picture::{self, Frames, Presentation};
use crate::progress::ProgressCallback;
use crate::vm::prelude::*;
use crate::vm::view::View;

/// The kinds of file that kata writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Svg,
    Png,
    Gif,
    Html,
    /// A format that only some values have.
    Export(&'static str),
}

impl Ending {
    fn is(self, ending: &'static str) -> bool {
        self == if ending == "html" { Ending::Html } else { Ending::Export(ending) }
    }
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
            "csv" => Ending::Export("csv"),
            "rle" => Ending::Export("rle"),
            "rule" => Ending::Export("rule"),
            _ => {
                let fault = Fault::new(FORMAT, message!(save_format, name = value.brief()));
                let fault = match name.rfind(written).filter(|_| !written.is_empty()) {
                    Some(at) => {
                        fault.within(at..at + written.len()).label(message!(save_format.unknown))
                    }
                    None => fault.label(message!(save_format.missing)),
                };
                return Err(fault.help(match &*written.to_ascii_lowercase() {
                    "json" => message!(
                        save_format.text,
                        code = "print to_json(value)",
                        file = "data.json"
                    ),
                    "txt" => message!(save_format.text, code = "print value", file = "data.txt"),
                    _ => message!(save_format.help),
                }));
            }
        })
    }
}

pub fn save(call: &mut Call) -> Result<()> {
    let (name, ending): (String, Ending) = (call.get(Rule::file)?, call.get(Rule::file)?);
    let (value, language, presentation) = (call.take(0), call.language(), presentation(call)?);
    if let Ending::Export(ending) = ending
        && let Some(role) = [Rule::title, Rule::plain].into_iter().find(|role| call.has(*role))
    {
        let fault = Fault::new(VIEW, message!(save_not_a_picture, ending)).blame(role);
        return Err(fault.help(message!(save_not_a_picture.help)));
    }
    let bytes = match value.view() {
        View::Report(report) if ending.is(report.ending()) => {
            refuse_plain(&presentation, &value)?;
            let title = presentation.title.as_deref();
            let file =
                |_: &mut _, progress: ProgressCallback| report.file(title, language, progress);
            call.with_progress(None, key!(progress_unit.duels), file)
                .map_err(|fault| fault.blame(0))?
                .into()
        }
        View::Report(report) => {
            let (kind, ending) = (value.kind(), report.ending());
            let message = message!(save_report, kind, ending);
            return Err(unfit(message, message!(save_report.help, ending)));
        }
        _ => {
            let subject = Subject::new(&value, call.worlds()).map_err(|fault| fault.blame(0))?;
            picture_file(call, &subject, &presentation, &name, ending)?
        }
    };
    if call.machine.muted {
        return Ok(());
    }
    call.host().save(&name, &bytes).map_err(|fault| fault.blame(Rule::file))
}

fn picture_file(
    call: &mut Call,
    subject: &Subject,
    presentation: &Presentation,
    name: &str,
    ending: Ending,
) -> Result<Vec<u8>> {
    const PICTURES: Key = key!(save_export.help);
    let language = call.language();
    call.with_progress(None, key!(progress_unit.steps), |worlds, progress| {
        let replay = |frames: Frames| subject.replay(presentation, worlds, frames);
        Ok(match (subject, ending) {
            (_, Ending::Gif) => picture::gif(&replay, language, progress)?,
            (Subject::List(_), Ending::Html) => {
                picture::worksheet_page(&replay, presentation.plain, language, progress)?.into()
            }
            (_, Ending::Html) => picture::replay_page(&replay, language, progress)?.into(),
            (Subject::List(_), _) => {
                let help = message!(save_frames.help);
                return Err(unfit(message!(save_frames), help));
            }
            (&Subject::World(world), Ending::Svg) => {
                picture::svg(&presentation.of(world), language).into()
            }
            (&Subject::World(world), Ending::Png) => {
                picture::png(&presentation.of(world), language)
            }
            (_, Ending::Export("csv")) => {
                return Err(unfit(message!(save_export.csv), PICTURES));
            }
            (Subject::World(world), Ending::Export(ending)) => match world.export(name, ending) {
                Some(text) => text?.into(),
                None => return Err(unfit(message!(save_export.golly), PICTURES)),
            },
        })
    })
}

fn unfit(message: Message, help: impl Into<Message>) -> Fault {
    Fault::new(FORMAT, message).blame(Rule::file).help(help)
}
