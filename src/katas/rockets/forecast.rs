//! Looking ahead, from what a bot may know.

use crate::engines::rockets::{Arena, Fate, Forecast, Shot, Side};
use crate::language::Language;

use crate::vm::prelude::*;
use crate::vm::value::Object;
use crate::vm::view::View;

/// How many operations of a bot's budget a forecast takes.
const FORECAST_COST: usize = 100;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "arena.burns_for(point)",
        about: key!(about_arena_burns_for),
        example: "fire up from slot 0\nstep arena 2\nprint arena.burns_for((6, 0))  # 5",
        kind: Pure(|call| Ok(call.get::<&Arena>(0)?.burns_for(call.get(1)?).into())),
    },
    Builtin {
        usage: "arena.forecast(path, slot)",
        about: key!(about_arena_forecast),
        example: "print arena.forecast(up * 11, 1)  # hit at (7, 10) after 11 turns",
        kind: Pure(|call| {
            let shot = Shot { path: call.get(1)?, slot: call.get(2)? };
            limits::use_fuel(FORECAST_COST)?;
            Ok(call.get::<&Arena>(0)?.forecast(shot).into())
        }),
    },
    Builtin {
        usage: "forecast.fate",
        about: key!(about_forecast_fate),
        example: "fire up from slot 1\nstep arena 2\nprint arena.forecast(up * 11, 1).fate  # met explosion",
        kind: Pure(|call| Ok(fate(call.get(0)?).into())),
    },
    Builtin {
        usage: "forecast.trail",
        about: key!(about_forecast_trail),
        example: "print arena.forecast(up + right, 1).trail  # [(7, -1), (7, 0), (8, 0)]",
        kind: Pure(|call| {
            let trail = &call.get::<&Forecast>(0)?.trail;
            limits::reserve_list(trail.len() as u128)?;
            Ok(Value::list(trail.iter().copied()))
        }),
    },
    Builtin {
        usage: "forecast.turns",
        about: key!(about_forecast_turns),
        example: "print arena.forecast(up + right, 1).turns  # 3",
        kind: Pure(|call| Ok(call.get::<&Forecast>(0)?.turns.into())),
    },
];

fn fate(forecast: &Forecast) -> &'static str {
    match forecast.fate {
        Fate::Destroyed(Side::Top, _) => "hit",
        Fate::Destroyed(Side::Bottom, _) => "hit own slot",
        Fate::Missed => "missed",
        Fate::OutOfMoves => "out of moves",
        Fate::Collided if forecast.meets_rocket => "met own rocket",
        Fate::Collided => "met explosion",
        Fate::Wasted => "wasted",
        Fate::Flying => "still flying",
    }
}

impl Object for Forecast {
    const NAME: &str = "forecast";
    const NOUN: Key = key!(a_forecast);

    /// Scripts print this in English whatever their language, and people's golden files hold it.
    fn display(&self, _language: Language) -> String {
        let (fate, turns) = (fate(self), self.turns);
        let s = if turns == 1 { "" } else { "s" };
        self.trail
            .last()
            .map_or(fate.into(), |end| format!("{fate} at {end} after {turns} turn{s}"))
    }

    fn equals(&self, other: &Forecast) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::None
    }
}
