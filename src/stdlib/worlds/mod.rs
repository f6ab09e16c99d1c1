//! What several katas share: `clear`, headings, colours, things that stand in a world, and
//! rectangles of cells.

mod entity;
mod listing;
mod pattern;
mod values;

pub use entity::{Entity, pick_entities};
pub use listing::{cache_for, list_of};
pub use pattern::{Cell, Pattern};

use crate::engines::chess::Colour;
use crate::geometry::Heading;
use crate::vm::builtin::Package;
use crate::vm::prelude::*;
use crate::vm::value::Enum;
use crate::vm::worlds::World;

pub const PACKAGE: Package = Package {
    title: key!(chapter_worlds),
    builtins: &[BUILTINS],
    types: &[Type::of_enum::<Colour>(), Type::of_enum::<Heading>()],
    ..Package::EMPTY
};

const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "clear WORLD",
        about: key!(about_clear),
        example: "place rover at (0, 0) facing N\nclear plateau\nprint rovers  # []",
        kind: Command(Rule::clear, &[], |call| {
            let (name, worlds): (&str, _) = (call.get(Rule::world)?, call.worlds());
            let world = worlds.ids().find(|&id| worlds.value(id).type_of().name() == name);
            call.worlds_mut().clear(world.expect("the grammar only takes the names of worlds"));
            Ok(())
        }),
    },
    Builtin {
        usage: "N E S W\nnorth east south west\nO norte este sur oeste\nheadings",
        about: key!(about_headings),
        example: "print headings, oeste == W  # [N, E, S, W] true",
        kind: Constants(Heading::constants),
    },
    Builtin {
        usage: "heading.left",
        about: key!(about_heading_left),
        example: "print N.left  # W",
        kind: Pure(|call| Ok(call.get::<Heading>(0)?.left().into())),
    },
    Builtin {
        usage: "heading.right",
        about: key!(about_heading_right),
        example: "print N.right  # E",
        kind: Pure(|call| Ok(call.get::<Heading>(0)?.right().into())),
    },
    Builtin {
        usage: "heading.opposite",
        about: key!(about_heading_opposite),
        example: "print N.opposite  # S",
        kind: Pure(|call| Ok(call.get::<Heading>(0)?.opposite().into())),
    },
    Builtin {
        usage: "white black\nblanco blanca negro negra",
        about: key!(about_colours),
        example: "print black, black == 1  # black true",
        kind: Constants(Colour::constants),
    },
];

/// `set plateau SNAPSHOT` or `set grid SNAPSHOT`. The grammar reads a snapshot as a width with no
/// height after it.
pub fn restore<W: World>(call: &mut Call, help: impl Into<Message>) -> Result<()> {
    let snapshot = call.get::<&W>(Rule::width).map_err(|fault| fault.help(help))?.clone();
    call.worlds_mut().start_from(snapshot);
    Ok(())
}
