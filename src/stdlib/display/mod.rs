//! The statements that draw, explain and keep worlds.

mod save;

use crate::diagnostic::{Style, codes};
use crate::engines::Point;
use crate::engines::ant::MAX_COORDINATE;
use crate::picture::explain_arena::story;
use crate::picture::explain_board::explain_board;
use crate::picture::{self, History, World, standings};
use crate::vm::library::Package;
use crate::vm::prelude::*;
use crate::vm::value::Count;

codes! {
    FORMAT = "picture::format": "The ending of a file's name is not one that this can be saved under.",
    VIEW = "picture::view": "There is no such turn or cell to show.",
}

pub const PACKAGE: Package =
    Package { title: "Seeing and keeping", builtins: &[BUILTINS], codes: &[CODES] };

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

impl<'v> FromValue<'v> for World<'v> {
    fn from_value(value: &'v Value) -> Result<World<'v>> {
        let help = match value {
            Value::Plateau(plateau) => return Ok(World::Plateau(plateau)),
            Value::Grid(grid) => return Ok(World::Grid(grid)),
            Value::Board(board) => return Ok(World::Board(board)),
            Value::Arena(arena) => return Ok(World::Arena(arena)),
            Value::Rover(_) => "write `plateau`, the rovers' world",
            Value::Ant(_) => "write `grid`, the ants' world",
            Value::Standings(_) => "to see its duels, `save` the tournament as a `.html` page",
            _ => "write `plateau`, `grid`, `board` or `arena`; `print` writes any value",
        };
        Err(value.is_not("a world").help(help))
    }
}

fn is_coloured(call: &mut Call) -> bool {
    call.host().style() == Style::Coloured
}

fn show(call: &mut Call) -> Result<()> {
    let (language, coloured) = (call.language(), is_coloured(call));
    let turn = call.optional::<Count>(Rule::number)?;
    let text = match (call.value(Rule::item), turn, call.optional(Rule::position)?) {
        (Value::Standings(results), None, None) => standings::table(results, language),
        (Value::Arena(arena), Some(Count(turn)), _) => {
            let then = u8::try_from(turn).ok().and_then(|turn| arena.at_turn(turn));
            let then = then.ok_or_else(|| {
                Fault::new(VIEW, format!("the duel has no turn {turn}"))
                    .blame(Rule::number)
                    .help(format!("choose a turn from 0 to {}", arena.turn()))
            })?;
            picture::text_of_turn(&then, language, coloured)
        }
        (_, Some(_), _) => {
            let fault = Fault::new(VIEW, "only the arena has turns to show").blame(Rule::number);
            return Err(fault.help("`watch` steps through the past of any world"));
        }
        (_, _, Some(centre)) => {
            let world = call.get(Rule::item)?;
            check_centre(world, centre).map_err(|fault| fault.blame(Rule::position))?;
            picture::text_around(world, centre, language, coloured)
        }
        _ => picture::text(call.get(Rule::item)?, language, coloured),
    };
    // A bot may look at the arena, within its budget.
    limits::use_fuel(text.len())?;
    call.show(&text)
}

fn check_centre(world: World, centre: Point) -> Result<()> {
    let is_inside = match world {
        World::Plateau(plateau) => plateau.size().is_none_or(|size| size.contains(centre)),
        World::Grid(grid) => {
            let within = |at: i64, side: Option<u64>| match side {
                Some(side) => u64::try_from(at).is_ok_and(|at| at < side),
                None => (-MAX_COORDINATE..=MAX_COORDINATE).contains(&at),
            };
            within(centre.x, grid.size().map(|size| size.width))
                && within(centre.y, grid.size().map(|size| size.height))
        }
        World::Board(_) | World::Arena(_) => {
            let fault = Fault::new(VIEW, "the board and the arena are always shown whole");
            return Err(fault.help("leave out `at` and the position"));
        }
    };
    let outside = || Fault::new(VIEW, format!("{centre} lies outside this world"));
    is_inside.then_some(()).ok_or_else(|| outside().help("choose one of its cells"))
}

fn explain(call: &mut Call) -> Result<()> {
    let (language, coloured) = (call.language(), is_coloured(call));
    let text = match call.value(Rule::item) {
        Value::Arena(arena) => story(arena, language),
        Value::Board(board) => {
            let words = explain_board(board, language).map_err(|missing| {
                crate::katas::chess::no_king(board, missing).blame(Rule::item)
            })?;
            format!("{}\n{words}", picture::text(World::Board(board), language, coloured))
        }
        other => {
            let fault = other.is_not("the board or the arena").blame(Rule::item);
            return Err(fault.help("`show` draws any world, and `watch` replays it"));
        }
    };
    call.show(&text)
}

fn watch(call: &mut Call) -> Result<()> {
    let (language, coloured) = (call.language(), is_coloured(call));
    let subject = call.take(Rule::item);
    let world = subject.to().map_err(|fault| fault.blame(Rule::item))?;
    if let Some(room) = call.host().screen().filter(|_| !call.machine.muted) {
        let history = history_of(call, world);
        let frames = call.with_progress(None, "steps", |_, progress| {
            picture::terminal_frames(world, &history, language, coloured, room, progress)
        })?;
        call.host().play(&frames, language)?;
    }
    call.show(&picture::text(world, language, coloured))
}

/// The recorded past leads to the worlds as they are now, so an older snapshot has none.
fn history_of(call: &Call, world: World) -> History {
    let is_present = match world {
        World::Plateau(plateau) => std::ptr::eq(plateau, call.world()),
        World::Grid(grid) => std::ptr::eq(grid, call.world()),
        World::Board(board) => std::ptr::eq(board, call.world()),
        World::Arena(_) => false,
    };
    if is_present { call.worlds().history.clone() } else { History::default() }
}
