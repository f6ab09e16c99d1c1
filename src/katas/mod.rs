//! The statements and the values of each kata, and those that they share.

pub mod ant;
pub mod chess;
pub mod input;
pub mod rockets;
pub mod rover;

use crate::diagnostic::Code;
use crate::engines::Heading;
use crate::engines::chess::Colour;
use crate::language::Language;
use crate::text::counted;
use crate::vm::library::Package;
use crate::vm::prelude::*;
use crate::vm::worlds::WorldKind;

pub const PACKAGE: Package = Package { title: "Worlds", builtins: &[BUILTINS], codes: &[] };

const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "clear WORLD",
        about: "Empties `plateau`, `grid`, `board` or `arena`. Its size, edges and rules stay.",
        example: "place rover at (0, 0) facing N\nclear plateau\nprint rovers  # []",
        kind: Command(Rule::clear, &[], |call| {
            let name: &str = call.get(Rule::world)?;
            let world = WorldKind::ALL.iter().find(|kind| kind.type_of().name() == name);
            world.into_iter().for_each(|&kind| call.worlds_mut().clear(kind));
            Ok(())
        }),
    },
    Builtin {
        usage: "N E S W\nnorth east south west\nO norte este sur oeste\nheadings",
        about: "The four headings, and their list.",
        example: "print headings, oeste == W  # [N, E, S, W] true",
        kind: Constants(|| {
            let names = ["N north norte", "E east este", "S south sur", "W O west oeste"];
            let mut constants = named(names.into_iter().zip(Heading::ALL));
            constants.push(("headings".to_owned(), Value::list(Heading::ALL)));
            constants
        }),
    },
    Builtin {
        usage: "heading.left",
        about: "The heading after a quarter turn to the left.",
        example: "print N.left  # W",
        kind: Pure(|call| Ok(call.get::<Heading>(0)?.left().into())),
    },
    Builtin {
        usage: "heading.right",
        about: "The heading after a quarter turn to the right.",
        example: "print N.right  # E",
        kind: Pure(|call| Ok(call.get::<Heading>(0)?.right().into())),
    },
    Builtin {
        usage: "heading.opposite",
        about: "The heading after half a turn.",
        example: "print N.opposite  # S",
        kind: Pure(|call| Ok(call.get::<Heading>(0)?.opposite().into())),
    },
    Builtin {
        usage: "white black\nblanco blanca negro negra",
        about: "The colours of cells and of chess pieces. Beside a number they count as 0 and 1.",
        example: "print black, black == 1  # black true",
        kind: Constants(|| {
            named([("white blanco blanca", Colour::White), ("black negro negra", Colour::Black)])
        }),
    },
];

/// `rovers[key]` or `ants[key]`. Only a slice needs the list of them all.
fn pick_entities(
    call: &Call,
    (missing, noun, world): (Code, &str, &str),
    count: usize,
    one: impl FnOnce(usize) -> Value,
    all: impl FnOnce() -> Result<Value>,
) -> Result<Value> {
    let key = call.value(0);
    if let Value::Range(_) = key {
        return crate::vm::subscript::read(&all()?, key);
    }
    let index = usize::try_from(call.get::<i64>(0)?).ok().filter(|&index| index < count);
    index.map(one).ok_or_else(|| {
        Fault::new(missing, format!("there is no {noun} {}", key.brief()))
            .blame(0)
            .label(format!("the {world} has {}", counted(count, noun)))
            .help(format!("{noun}s count from 0, in the order placed"))
    })
}

/// How a value of the katas' own is printed.
pub fn spell(value: &Value, language: Language) -> String {
    match value {
        Value::Heading(heading) => spell_heading(*heading, language),
        Value::Colour(Colour::White) => language.pick("white", "blanco").to_owned(),
        Value::Colour(Colour::Black) => language.pick("black", "negro").to_owned(),
        _ => {
            let katas = [rover::spell, ant::spell, chess::spell, rockets::spell];
            let spelled = katas.iter().find_map(|spell| spell(value, language));
            spelled.unwrap_or_else(|| value.type_of().name().to_owned())
        }
    }
}

fn spell_heading(heading: Heading, language: Language) -> String {
    match (heading, language) {
        (Heading::West, Language::Spanish) => "O".to_owned(),
        _ => heading.to_string(),
    }
}
