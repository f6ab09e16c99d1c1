//! The statements and the fields of Rocket Bots.

mod arena;
mod duels;
mod players;
mod shots;

pub use duels::{forfeit_warning, refusal};
pub use players::{ScriptBots, classics_warning, draw_seed};

use crate::diagnostic::codes;
use crate::engines::rockets::{Path, Rules, Slot, Tile};
use crate::language::Language;
use crate::vm::bots;
use crate::vm::library::Package;
use crate::vm::prelude::*;

codes! {
    PATH = "rockets::path": "A path holds something other than the digits 0 to 7.",
    SLOT = "rockets::slot": "A slot's number is not 0, 1 or 2.",
    RULES = "rockets::rules": "Bots play by other rules than they were written for.",
    FIELD = "rockets::tournament": "A tournament takes 2 to 256 bots, and 1 to 10,000,000 rounds.",
}

pub const PACKAGE: Package = Package {
    title: "Rockets",
    builtins: &[shots::BUILTINS, arena::BUILTINS, duels::BUILTINS],
    codes: &[CODES, bots::CODES],
};

pub fn spell(value: &Value, language: Language) -> Option<String> {
    Some(match value {
        Value::Bot(bot) => bot.title.clone(),
        Value::Tile(Tile::OwnRocket) => language.pick("own_rocket", "cohete propio").into(),
        Value::Tile(Tile::EnemyRocket) => language.pick("enemy_rocket", "cohete enemigo").into(),
        Value::Tile(_) => language.pick("explosion", "explosión").into(),
        Value::Arena(arena) => {
            let (turn, (own, enemy)) = (arena.turn(), arena.score());
            language.pick(
                format!("arena after turn {turn}, {own} to {enemy}"),
                format!("arena tras el turno {turn}, {own} a {enemy}"),
            )
        }
        Value::Standings(standings) => {
            let lines = standings.table().into_iter();
            lines
                .map(|line| format!("{} {}", line.name, line.points))
                .collect::<Vec<_>>()
                .join(", ")
        }
        _ => return None,
    })
}

impl FromValue<'_> for Path {
    #[inline]
    fn from_value(value: &Value) -> Result<Path> {
        match value {
            Value::Path(path) => Ok(path.clone()),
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
