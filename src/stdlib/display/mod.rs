//! The commands that draw, explain, replay and save a value, through its [`View`].

pub mod replay;
mod sampling;
mod save;

use crate::diagnostic::{Style, codes};
use crate::geometry::Point;
use crate::picture::{self, Camera};
use crate::text::listed;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;
use crate::vm::value::Count;
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::Worlds;

codes! {
    FORMAT = "picture::format": "The ending of a file's name is not one that this can be saved under.",
    VIEW = "picture::view": "There is no such turn or cell to show.",
}

pub const PACKAGE: Package = Package {
    title: "Seeing and keeping",
    builtins: &[BUILTINS],
    codes: &[CODES],
    ..Package::EMPTY
};

const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "show WORLD\nshow WORLD at POSITION\nshow arena at turn NUMBER\nshow TOURNAMENT",
        about: "Draws a world, a snapshot of one or a tournament in the terminal. Of a large plateau or \
                grid it draws a window, which `at` moves.",
        example: "place rover at (1, 2) facing N\ndrive rover \"MRMM\"\nshow plateau",
        kind: Command(
            Rule::show,
            &[literal::<Point>(Rule::position), literal::<Count>(Rule::number)],
            show,
        ),
    },
    Builtin {
        usage: "explain board\nexplain arena",
        about: "Says why the king is or is not mated, or which shot took which slot on which turn.",
        example: "set pieces { white king at A1; black rook at A5 }\nexplain board",
        kind: Command(Rule::explain, &[], explain),
    },
    Builtin {
        usage: "save WORLD FILE\nsave TOURNAMENT FILE",
        about: "Writes a file below the output folder. `.svg` and `.png` picture a world as it is, and \
                `.gif` and `.html` replay it since it was last cleared. A grid also has Golly's `.rle` \
                and `.rule`, and a tournament has `.html`.",
        example: "place ant at (0, 0) facing N\nstep ant 500\nsave grid \"ant.svg\"",
        kind: Command(Rule::save, &[literal::<save::Ending>(Rule::file)], save::save),
    },
    Builtin {
        usage: "watch WORLD",
        about: "Replays a world in the terminal: space pauses, the arrows step and change the speed, and \
                `q` goes on with the script. Into a pipe it prints only the last frame.",
        example: "place rover at (1, 2) facing N\ndrive rover \"LMLMLMLMM\"\nwatch plateau",
        kind: Command(Rule::watch, &[], watch),
    },
];

/// A value as a world to draw. `worlds` gives the help its names.
pub fn as_world<'v>(value: &'v Value, worlds: &Worlds) -> Result<&'v dyn WorldView> {
    let help = match value.view() {
        View::World(world) => return Ok(world),
        View::Within(help) => help.to_owned(),
        View::Report(_) => "to see its duels, `save` the tournament as a `.html` page".to_owned(),
        View::None => {
            let names = worlds.ids().map(|id| format!("`{}`", worlds.value(id).type_of().name()));
            format!("write {}; `print` writes any value", listed(names, "or"))
        }
    };
    Err(value.is_not("a world").help(help))
}

fn is_coloured(call: &mut Call) -> bool {
    call.host().style() == Style::Coloured
}

fn show(call: &mut Call) -> Result<()> {
    let (language, coloured) = (call.language(), is_coloured(call));
    let (turn, centre) = (call.optional(Rule::number)?, call.optional(Rule::position)?);
    let (subject, mut camera) = (call.value(Rule::item), Camera::new(language, picture::SHOW));
    let text = match (subject.view(), turn) {
        (View::Report(report), None) if centre.is_none() => report.table(language),
        (View::World(world), Some(Count(turn)))
            if let Some(scene) = world.scene_at_turn(turn, &mut camera) =>
        {
            picture::scene_text(&scene.map_err(|fault| fault.blame(Rule::number))?, coloured)
        }
        (_, Some(_)) => {
            let fault = Fault::new(VIEW, "only the arena has turns to show").blame(Rule::number);
            return Err(fault.help("`watch` steps through the past of any world"));
        }
        (_, None) => {
            let world =
                as_world(subject, call.worlds()).map_err(|fault| fault.blame(Rule::item))?;
            if let Some(centre) = centre {
                check_centre(world, centre).map_err(|fault| fault.blame(Rule::position))?;
            }
            camera.aim = centre;
            picture::scene_text(&world.scene(&mut camera), coloured)
        }
    };
    // A bot may look at the arena, within its budget.
    limits::use_fuel(text.len())?;
    call.show(&text)
}

fn check_centre(world: &dyn WorldView, centre: Point) -> Result<()> {
    match world.has_cell(centre) {
        Some(true) => Ok(()),
        Some(false) => Err(Fault::new(VIEW, format!("{centre} lies outside this world"))
            .help("choose one of its cells")),
        None => Err(Fault::new(VIEW, "the board and the arena are always shown whole")
            .help("leave out `at` and the position")),
    }
}

fn explain(call: &mut Call) -> Result<()> {
    let (language, coloured) = (call.language(), is_coloured(call));
    let subject = call.value(Rule::item);
    let text = match subject.view() {
        View::World(world) if let Some(text) = world.explanation(language, coloured) => text,
        _ => Err(subject
            .is_not("the board or the arena")
            .help("`show` draws any world, and `watch` replays it")),
    };
    call.show(&text.map_err(|fault| fault.blame(Rule::item))?)
}

fn watch(call: &mut Call) -> Result<()> {
    let (language, coloured) = (call.language(), is_coloured(call));
    let subject = call.take(Rule::item);
    let world = as_world(&subject, call.worlds()).map_err(|fault| fault.blame(Rule::item))?;
    if let Some(room) = call.host().screen().filter(|_| !call.machine.muted) {
        let frames = call.with_progress(None, "steps", |worlds, progress| {
            let replay = |frames: picture::Frames| world.replay(worlds, frames);
            picture::terminal_frames(&replay, language, coloured, room, progress)
        })?;
        call.host().play(&frames, language)?;
    }
    call.show(&picture::text(world, language, coloured))
}
