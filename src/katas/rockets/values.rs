//! Tiles, paths, slots and rule sets as values.

use std::ops::Range;

use super::{PATH, SLOT};
use crate::engines::rockets::{Path, Rules, Slot, Tile};
use crate::language::Language;
use crate::vm::prelude::*;
use crate::vm::value::{Enum, HasEnumType, MapKey, Object, Sequential, enum_type};
use crate::vm::view::View;

enum_type!(Tile);

impl Enum for Tile {
    const NAME: &str = "tile";
    const NOUN: Key = key!(a_tile);

    fn ordinal(self) -> u8 {
        self as u8
    }

    #[inline]
    fn from_ordinal(ordinal: u8) -> Tile {
        [Tile::Empty, Tile::OwnRocket, Tile::EnemyRocket, Tile::Explosion][usize::from(ordinal)]
    }

    fn display(self, language: Language) -> String {
        match self {
            Tile::Empty => "empty",
            Tile::OwnRocket => language.pick("own_rocket", "cohete propio"),
            Tile::EnemyRocket => language.pick("enemy_rocket", "cohete enemigo"),
            Tile::Explosion => language.pick("explosion", "explosión"),
        }
        .to_owned()
    }

    fn constants() -> Vec<(String, Value)> {
        named([
            ("own_rocket cohete_propio", Tile::OwnRocket),
            ("enemy_rocket cohete_enemigo", Tile::EnemyRocket),
            ("explosion explosión", Tile::Explosion),
        ])
    }

    #[inline]
    fn to_value(self) -> Value {
        if self == Tile::Empty { Value::Empty } else { Tile::TYPE.value(self.ordinal()) }
    }
}

impl Object for Path {
    const NAME: &str = "path";
    const NOUN: Key = key!(a_path);

    fn display(&self, _language: Language) -> String {
        self.to_string()
    }

    fn equals(&self, other: &Path) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::None
    }

    fn as_key(&self) -> Option<&dyn MapKey> {
        Some(self)
    }

    fn as_sequential(&self) -> Option<&dyn Sequential> {
        Some(self)
    }
}

impl Sequential for Path {
    fn length(&self) -> usize {
        self.len()
    }

    fn slice(&self, positions: Range<usize>) -> Value {
        Path::from_digits(&self.digits()[positions]).into()
    }

    fn repeat(&self, times: usize) -> Value {
        Path::repeat(self, times).into()
    }

    fn concatenate(&self, left: &Value, right: &Value) -> Result<Value> {
        let first: Path = left.to().map_err(|fault| fault.blame(0))?;
        let second: Path = right.to().map_err(|fault| fault.blame(1))?;
        limits::reserve_text((first.len() + second.len()) as u128)?;
        Ok((&first + &second).into())
    }
}

impl FromValue<'_> for Path {
    #[inline]
    fn from_value(value: &Value) -> Result<Path> {
        match value {
            _ if let Some(path) = value.as_object::<Path>() => Ok(path.clone()),
            Value::Text(_) => value.to::<&str>()?.parse::<Path>().map_err(|bad| {
                Fault::new(PATH, bad.to_string())
                    .within(bad.offset..bad.offset + bad.found.len_utf8())
                    .label("not a move")
                    .help("a path is digits from 0 to 7: 0 is up, and each next one 45° clockwise")
            }),
            _ => Err(value.is_not("a path").help("write its digits in quotes: \"0017\"")),
        }
    }

    fn prepared(self) -> Option<Value> {
        Some(self.into())
    }
}

impl FromValue<'_> for Slot {
    #[inline]
    fn from_value(value: &Value) -> Result<Slot> {
        let number = value.to()?;
        Slot::numbered(number).ok_or_else(|| {
            Fault::new(SLOT, format!("there is no slot {number}"))
                .label(format!("this is {number}"))
                .help("the slots are 0, 1 and 2, from a side's own left; `count % 3` takes them in turn")
        })
    }
}

impl FromValue<'_> for Rules {
    fn from_value(value: &Value) -> Result<Rules> {
        let name: &str = value.to()?;
        Rules::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                Fault::new(fault::VALUE, format!("{} is not a rule set", value.brief()))
                    .help("write `standard` or `contest`")
            },
        )
    }
}

impl FromValue<'_> for Tile {
    fn from_value(value: &Value) -> Result<Tile> {
        match value {
            _ if let Some(tile) = value.as_enum() => Ok(tile),
            Value::Empty => Ok(Tile::Empty),
            _ => Err(value
                .is_not("a tile")
                .help("write `own_rocket`, `enemy_rocket` or `explosion`")),
        }
    }
}
