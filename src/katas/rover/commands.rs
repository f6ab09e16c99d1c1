//! The commands that set a plateau up and drive its rovers.

use super::input::is_in_spanish;
use super::{COMMAND, MISSING, PLACE, PlateauEdit};
use crate::engines::rover::{Command as RoverCommand, Edges, Plateau, Rover, RoverError, Size};
use crate::geometry::{Heading, Point};
use crate::language::ToMessage;
use crate::stdlib::worlds::{Entity, restore};
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "set plateau WIDTH by HEIGHT EDGES\nset plateau to TOP_RIGHT EDGES\nset plateau endless\n\
                set plateau SNAPSHOT",
        about: key!(about_set_plateau),
        example: "set plateau 3 by 3 wrapping\nplace rover at (0, 2) facing N\ndrive rover \"M\"\n\
                  print rover  # (0, 0) N",
        kind: Command(
            Rule::set_plateau,
            &[literal::<Point>(Rule::position), literal::<Edges>(Rule::edges)],
            set_plateau,
        ),
    },
    Builtin {
        usage: "place rover at POSITION facing HEADING\nplace rover NAME at POSITION facing HEADING\n\
                place another rover at POSITION facing HEADING",
        about: key!(about_place_rover),
        example: "place rover at (1, 2) facing north\nprint rover  # (1, 2) N",
        kind: Command(
            Rule::place_rover,
            &[literal::<Point>(Rule::position), literal::<Heading>(Rule::heading)],
            place_rover,
        ),
    },
    Builtin {
        usage: "drive ROVER COMMANDS",
        about: key!(about_drive),
        example: "place rover at (1, 2) facing N\ndrive rover \"LMLMLMLMM\"\nprint rover  # (1, 3) N",
        kind: Command(Rule::drive, &[literal::<Commands>(Rule::text)], |call| {
            let index = index_of(call)?;
            let Commands(commands) = call.get(Rule::text)?;
            let total = Some(commands.len() as u64);
            let driven =
                call.with_progress(total, key!(progress_unit.commands), |worlds, progress| {
                    worlds.edit::<Plateau>().drive(index, &commands, progress)
                });
            driven.map_err(refusal)?;
            call.record::<Plateau>(|_| PlateauEdit::Drive(index, commands));
            Ok(())
        }),
    },
];

pub const EDGES: [(&str, Edges); 3] =
    [("walled", Edges::Walled), ("wrapping", Edges::Wrapping), ("cliffs", Edges::Cliffs)];

impl FromValue<'_> for Edges {
    fn from_value(value: &Value) -> Result<Edges> {
        let name: &str = value.to()?;
        let known = EDGES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        known.map(|&(_, edges)| edges).ok_or_else(|| {
            Fault::new(fault::VALUE, message!(bad_edges, value = value.brief()))
                .help(message!(bad_edges.help))
        })
    }
}

struct Commands(Vec<RoverCommand>);

impl FromValue<'_> for Commands {
    fn from_value(value: &Value) -> Result<Commands> {
        let text = value.to()?;
        RoverCommand::parse_all(text).map(Commands).map_err(|bad| {
            let help = if is_in_spanish(text) {
                key!(rover_command.in_spanish)
            } else {
                key!(rover_command.help)
            };
            Fault::new(COMMAND, bad.to_message())
                .within(bad.range)
                .label(message!(rover_command.label))
                .help(help)
        })
    }
}

fn set_plateau(call: &mut Call) -> Result<()> {
    if call.has(Rule::width) && !call.has(Rule::height) {
        let help = key!(plateau_help.size_or_snapshot);
        return restore::<Plateau>(call, help);
    }
    let mut bounds = None;
    if call.has(Rule::endless) {
        call.world_mut::<Plateau>().make_endless();
    } else {
        let size = match call.optional(Rule::position)? {
            Some(top_right) => Size::up_to(top_right),
            None => Size::new(call.get(Rule::width)?, call.get(Rule::height)?),
        };
        let (size, edges) =
            (size.map_err(refusal)?, call.optional(Rule::edges)?.unwrap_or_default());
        call.world_mut::<Plateau>().resize(size, edges).map_err(refusal)?;
        bounds = Some((size, edges));
    }
    call.record::<Plateau>(|_| PlateauEdit::Resize(bounds));
    Ok(())
}

fn place_rover(call: &mut Call) -> Result<()> {
    let (point, heading) = (call.get(Rule::position)?, call.get(Rule::heading)?);
    let (name, another) = (call.optional::<String>(Rule::new_name)?, call.has(Rule::another));
    let plateau = call.world_mut::<Plateau>();
    let placed = match another {
        true => plateau.place_another(point, heading),
        false => plateau.place(name.as_deref(), point, heading),
    };
    placed.map_err(|error| refusal(error).blame(Rule::position))?;
    call.record::<Plateau>(|_| match another {
        true => PlateauEdit::PlaceAnother(point, heading),
        false => PlateauEdit::Place(name.map(Into::into), point, heading),
    });
    Ok(())
}

/// Where on the plateau the command's subject is. The snapshot that named it is dropped, so that
/// the trail can grow in place.
fn index_of(call: &mut Call) -> Result<usize> {
    let index = call.get::<&Entity<Rover>>(Rule::subject)?.index;
    call.take(Rule::subject);
    Ok(index)
}

pub fn refusal(error: RoverError) -> Fault {
    let (code, help) = match error {
        RoverError::Stopped(stopped) => return stopped.into(),
        RoverError::NoSuchRover(_) => (MISSING, key!(plateau_help.cleared)),
        RoverError::NoCells => (PLACE, key!(plateau_help.size)),
        RoverError::Outside { .. } => (PLACE, key!(plateau_help.outside)),
        RoverError::LeftOutside(_) => (PLACE, key!(plateau_help.size_first)),
        RoverError::TooFar(_) => (fault::ARITHMETIC, key!(plateau_help.too_far)),
        _ => (PLACE, key!(plateau_help.shared_cell)),
    };
    Fault::new(code, error.to_message()).help(help)
}
