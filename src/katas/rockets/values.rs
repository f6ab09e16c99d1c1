//! Tiles, paths, slots and rule sets as values.

use std::ops::Range;

use super::{PATH, SLOT};
use crate::engines::rockets::{Path, Rules, Slot, Tile};
use crate::language::{Language, ToMessage};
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
            Tile::OwnRocket => key!(arena_tile.own_rocket).text(language),
            Tile::EnemyRocket => key!(arena_tile.enemy_rocket).text(language),
            Tile::Explosion => key!(arena_tile.explosion).text(language),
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
                Fault::new(PATH, bad.to_message())
                    .within(bad.offset..bad.offset + bad.found.len_utf8())
                    .label(message!(bad_path_digit.label))
                    .help(message!(bad_path_digit.help))
            }),
            _ => Err(value.is_not(key!(a_path)).help(message!(not_a_path.help))),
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
            Fault::new(SLOT, message!(no_such_slot, number))
                .label(message!(no_such_slot.label, number))
                .help(message!(no_such_slot.help))
        })
    }
}

impl FromValue<'_> for Rules {
    fn from_value(value: &Value) -> Result<Rules> {
        let name: &str = value.to()?;
        Rules::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                Fault::new(fault::VALUE, message!(not_a_rule_set, value = value.brief()))
                    .help(message!(not_a_rule_set.help))
            },
        )
    }
}

impl FromValue<'_> for Tile {
    fn from_value(value: &Value) -> Result<Tile> {
        match value {
            _ if let Some(tile) = value.as_enum() => Ok(tile),
            Value::Empty => Ok(Tile::Empty),
            _ => Err(value.is_not(key!(a_tile)).help(message!(not_a_tile.help))),
        }
    }
}
