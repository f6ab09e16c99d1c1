//! The commands that draw, explain, replay and save a value, through its [`View`].

mod matrix;
pub mod replay;
mod sampling;
mod save;
mod subject;

pub use subject::as_world;
use subject::{Subject, Title, presentation};

use crate::diagnostic::{Style, codes};
use crate::geometry::Point;
use crate::language::Language;
use crate::picture::{self, Camera, Drawable, Frames, Presentation};
use crate::text::escape_controls;
use crate::vm::builtin::Package;
use crate::vm::machine::Machine;
use crate::vm::prelude::*;
use crate::vm::value::Count;
use crate::vm::view::{View, WorldView};

codes! {
    FORMAT = "picture::format": code_picture_format,
    VIEW = "picture::view": code_picture_view,
    MATRIX = "picture::matrix": code_picture_matrix,
    FRAMES = "picture::frames": code_picture_frames,
}

pub const PACKAGE: Package = Package {
    title: key!(chapter_seeing),
    builtins: &[BUILTINS, matrix::BUILTINS],
    codes: &[CODES],
    types: &[Type::of_object::<matrix::Matrix>()],
    ..Package::EMPTY
};

const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "show WORLD\nshow WORLD at POSITION\nshow arena at turn NUMBER\n\
                show WORLD titled TITLE\nshow WORLD plain\nshow FRAMES\nshow TABLE\nshow TOURNAMENT",
        about: key!(about_show),
        example: "place rover at (1, 2) facing N\ndrive rover \"MRMM\"\nshow plateau\n\
                  show plateau titled \"How did it get here?\" plain",
        kind: Command(
            Rule::show,
            &[
                literal::<Point>(Rule::position),
                literal::<Count>(Rule::number),
                literal::<Title>(Rule::title),
            ],
            show,
        ),
    },
    Builtin {
        usage: "explain board\nexplain arena",
        about: key!(about_explain),
        example: "set pieces { white king at A1; black rook at A5 }\nexplain board",
        kind: Command(Rule::explain, &[], explain),
    },
    Builtin {
        usage: "save WORLD FILE\nsave WORLD FILE titled TITLE\nsave WORLD FILE plain\n\
                save FRAMES FILE\nsave TABLE FILE\nsave TOURNAMENT FILE",
        about: key!(about_save),
        example: "place ant at (0, 0) facing N\nlet start = grid\nstep ant 50\nsave grid \"ant.svg\"\n\
                  save [start, grid] \"ant.html\" titled \"How many steps?\" plain",
        kind: Command(
            Rule::save,
            &[literal::<save::Ending>(Rule::file), literal::<Title>(Rule::title)],
            save::save,
        ),
    },
    Builtin {
        usage: "watch WORLD\nwatch FRAMES",
        about: key!(about_watch),
        example: "place rover at (1, 2) facing N\ndrive rover \"LMLMLMLMM\"\nwatch plateau",
        kind: Command(Rule::watch, &[literal::<Title>(Rule::title)], watch),
    },
];

fn is_coloured(call: &mut Call) -> bool {
    call.host().style() == Style::Coloured
}

/// What an exam draws goes only into its report, and so follows the report's language.
fn language_shown(call: &mut Call) -> Language {
    let of_report = call.host().examiner().map(|examiner| examiner.language());
    of_report.filter(|language| *language != Language::default()).unwrap_or(call.language())
}

fn show(call: &mut Call) -> Result<()> {
    let (language, coloured, presentation) =
        (language_shown(call), is_coloured(call), presentation(call)?);
    let (turn, centre) = (call.optional(Rule::number)?, call.optional(Rule::position)?);
    let value = call.take(Rule::item);
    let camera = |medium| {
        let mut camera = Camera::new(language, medium);
        (camera.aim, camera.plain) = (centre, presentation.plain);
        camera
    };
    let text = match (value.view(), turn) {
        (View::Report(report), None) if centre.is_none() => {
            refuse_plain(&presentation, &value)?;
            let title = presentation.title.map(|title| escape_controls(&title) + "\n");
            title.unwrap_or_default() + &report.text(language)
        }
        (View::World(world), Some(Count(turn)))
            if let Some(scene) = world.scene_at_turn(turn, &mut camera(picture::SHOW)) =>
        {
            let scene = scene.map_err(|fault| fault.blame(Rule::number))?;
            call.illustrate(&|medium| {
                Some(presentation.finish(world.scene_at_turn(turn, &mut camera(medium))?.ok()?))
            });
            picture::scene_text(&presentation.finish(scene), coloured)
        }
        (_, Some(_)) => {
            let fault = Fault::new(VIEW, message!(show_turn)).blame(Rule::number);
            return Err(fault.help(message!(show_turn.help)));
        }
        (_, None) => {
            match Subject::new(&value, call.worlds()).map_err(|it| it.blame(Rule::item))? {
                Subject::World(world) => {
                    if let Some(centre) = centre {
                        check_centre(world, centre).map_err(|fault| fault.blame(Rule::position))?;
                    }
                    let draw = |medium| presentation.of(world).scene(&mut camera(medium));
                    call.illustrate(&|medium| Some(draw(medium)));
                    picture::scene_text(&draw(picture::SHOW), coloured)
                }
                Subject::List(_) if centre.is_some() => {
                    let fault = Fault::new(VIEW, message!(show_frames_around));
                    return Err(fault
                        .blame(Rule::position)
                        .help(message!(show_frames_around.help)));
                }
                list => terminal_frames(call, &list, &presentation, picture::SHOW_ROOM)?.join("\n"),
            }
        }
    };
    // A bot may look at the arena, within its budget.
    limits::use_fuel(text.len())?;
    call.show(&text)
}

fn refuse_plain(presentation: &Presentation, report: &Value) -> Result<()> {
    if !presentation.plain {
        return Ok(());
    }
    let fault = Fault::new(VIEW, message!(show_plain, kind = report.kind()));
    Err(fault.blame(Rule::plain).help(message!(show_plain.help)))
}

fn check_centre(world: &dyn WorldView, centre: Point) -> Result<()> {
    match world.has_cell(centre) {
        Some(true) => Ok(()),
        Some(false) => {
            Err(Fault::new(VIEW, message!(show_outside, centre)).help(message!(show_outside.help)))
        }
        None => Err(Fault::new(VIEW, message!(show_whole)).help(message!(show_whole.help))),
    }
}

fn explain(call: &mut Call) -> Result<()> {
    let (language, coloured) = (language_shown(call), is_coloured(call));
    let subject = call.value(Rule::item);
    let text = match subject.view() {
        View::World(world) if let Some(text) = world.explanation(language, coloured) => text,
        _ => Err(subject.is_not(message!(explainable)).help(message!(explainable.help))),
    };
    call.show(&text.map_err(|fault| fault.blame(Rule::item))?)
}

fn watch(call: &mut Call) -> Result<()> {
    let (language, coloured, presentation) =
        (call.language(), is_coloured(call), presentation(call)?);
    let value = call.take(Rule::item);
    let subject = Subject::new(&value, call.worlds()).map_err(|fault| fault.blame(Rule::item))?;
    if let Some(room) = call.host().screen().filter(|_| !call.machine.muted) {
        let frames = terminal_frames(call, &subject, &presentation, room)?;
        call.host().play(&frames, language)?;
    }
    if let Machine { state, host, muted: false, .. } = &mut *call.machine {
        let world = matches!(subject, Subject::World(_)).then(|| value.type_of().name());
        let replay = |frames: Frames| subject.replay(&presentation, &state.worlds, frames);
        host.watch(world, &replay, language)?;
    }
    call.show(&picture::text(&presentation.of(subject.last()), language, coloured))
}

fn terminal_frames(
    call: &mut Call,
    subject: &Subject,
    presentation: &Presentation,
    room: [usize; 2],
) -> Result<Vec<String>> {
    let (language, coloured) = (call.language(), is_coloured(call));
    Ok(call.with_progress(None, key!(progress_unit.steps), |worlds, progress| {
        let replay = |frames: Frames| subject.replay(presentation, worlds, frames);
        picture::terminal_frames(&replay, language, coloured, room, progress)
    })?)
}
