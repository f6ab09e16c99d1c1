//! Reads a position and a heading from the fields of an object or the items of a list.

use super::finding::{Facing, Place};
use crate::geometry::{Heading, Point};
use crate::grading::solution::{Json, Variables as Fields};
use crate::stdlib::exam::reading::poses::{HEADING_WORDS, LOST_WORDS, X_WORDS, Y_WORDS, positions};
use crate::stdlib::exam::reading::tokens::folded;

const POSITION_WORDS: &[&str] = &[
    "position",
    "pos",
    "p",
    "xy",
    "coordinates",
    "coordinate",
    "coords",
    "coord",
    "location",
    "loc",
    "point",
    "cell",
    "at",
    "posicion",
    "coordenadas",
    "coordenada",
    "ubicacion",
    "punto",
    "casilla",
];
/// Words that do not change what a field's name means, as `max` and `start` do.
const NEUTRAL_WORDS: &[&str] = &[
    "current", "curr", "cur", "actual", "final", "end", "new", "nueva", "my", "m", "is", "has",
    "rover", "robot", "ant", "hormiga", "axis", "value", "index", "idx",
];
const FALLEN_WORDS: &[&str] = &["fallen", "fell", "dead", "caido"];
const ALIVE_WORDS: &[&str] = &["alive", "active", "operational", "vivo", "activo"];

/// The words of a name such as `currentPosX`, `pos_x` or Python's `_Rover__x`.
pub fn words(name: &str) -> Vec<String> {
    let name = name.trim_end_matches('_').rsplit("__").next().unwrap_or(name);
    let letters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let is_small = |at: usize| letters.get(at).is_some_and(|other| other.is_lowercase());
        if letter.is_uppercase() && index > 0 && (is_small(index - 1) || is_small(index + 1)) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(folded).collect()
}

/// The values of the fields whose names have one of these words, and nothing that changes its sense.
fn named<'f>(fields: &'f Fields, meaning: &[&str]) -> Vec<&'f Json> {
    let means_it = |name: &str| {
        let words = words(name);
        let is = |word: &String, list: &[&str]| list.contains(&word.as_str());
        words.iter().any(|word| is(word, meaning))
            && words.iter().all(|word| {
                [meaning, POSITION_WORDS, NEUTRAL_WORDS].iter().any(|list| is(word, list))
            })
    };
    fields.iter().filter(|(name, _)| means_it(name)).map(|(_, value)| value).collect()
}

pub fn place_of_fields(fields: &Fields) -> Option<Place> {
    let position = point_of_fields(fields)?;
    let labelled = named(fields, HEADING_WORDS);
    let mut others =
        named(fields, POSITION_WORDS).into_iter().chain(named(fields, &["state", "estado", "f"]));
    let facing = (labelled.iter().find_map(|value| heading(value)).map(Facing::Named))
        .or_else(|| others.find_map(heading).map(Facing::Named))
        .or_else(|| labelled.iter().find_map(|value| code(value)))
        .or_else(|| only_heading(fields).map(Facing::Named))
        .or_else(|| labelled.iter().find_map(|value| first_of_compass(value)))
        .or_else(|| Some(Facing::Coded(unit_vector(point_of_axes(fields, &["dx"], &["dy"])?)?)));
    Some(Place { position, facing, lost: is_lost(fields) })
}

/// The heading in a field of an unknown name, if it is the only one or says that it is current.
fn only_heading(fields: &Fields) -> Option<Heading> {
    let mut all: Vec<_> = (fields.iter())
        .filter_map(|(name, value)| Some((words(name), Heading::from_name(value.as_str()?)?)))
        .collect();
    if all.len() > 1 {
        all.retain(|(words, _)| words.iter().any(|word| NEUTRAL_WORDS.contains(&word.as_str())));
    }
    (all.len() == 1).then(|| all[0].1)
}

/// Some rovers turn by rotating a list of the four headings. It is a code, as it may never change.
fn first_of_compass(value: &Json) -> Option<Facing> {
    let compass = value.as_array().filter(|names| names.len() == 4)?;
    heading(&compass[0]).map(|first| Facing::Coded(first.to_string()))
}

/// A list such as `[1, 3, "N"]`, `[[1, 3], "N", true]` or `["N", {"x": 1, "y": 3}]`.
pub fn place_of_items(items: &[Json]) -> Option<Place> {
    let (leading, items) = match items.split_first()? {
        (first, rest) if point(first).is_none() && heading(first).is_some() => (Some(first), rest),
        _ => (None, items),
    };
    let (position, rest) = match items {
        [x, y, rest @ ..] if let (Some(x), Some(y)) = (number(x), number(y)) => {
            (Point::new(x, y), rest)
        }
        [first @ Json::Object(fields), rest @ ..] if place_of_fields(fields)?.facing.is_none() => {
            (point(first)?, rest)
        }
        [first @ Json::Array(_), rest @ ..] => (point(first)?, rest),
        _ => return None,
    };
    let facing = |value| heading(value).map(Facing::Named).or_else(|| code(value));
    let lost = rest.iter().any(|flag| *flag == true || names_lost(flag));
    Some(Place { position, facing: leading.or(rest.first()).and_then(facing), lost })
}

pub fn is_lost(fields: &Fields) -> bool {
    let is_set = |value: &&Json| **value == true || **value == 1;
    named(fields, &[LOST_WORDS, FALLEN_WORDS].concat()).iter().any(is_set)
        || named(fields, ALIVE_WORDS).iter().any(|value| **value == false)
        || fields.values().any(names_lost)
}

fn names_lost(value: &Json) -> bool {
    value.as_str().is_some_and(|text| LOST_WORDS.contains(&folded(text.trim()).as_str()))
}

fn point(value: &Json) -> Option<Point> {
    match value {
        Json::Array(items) if let [x, y] = &items[..] => Some(Point::new(number(x)?, number(y)?)),
        Json::Object(fields) => point_of_fields(fields),
        Json::String(text) if let [only] = &positions(text)[..] => Some(only.value),
        _ => None,
    }
}

fn point_of_fields(fields: &Fields) -> Option<Point> {
    point_of_axes(fields, X_WORDS, Y_WORDS)
        .or_else(|| named(fields, POSITION_WORDS).into_iter().find_map(point))
}

fn point_of_axes(fields: &Fields, x: &[&str], y: &[&str]) -> Option<Point> {
    let along = |axis| named(fields, axis).into_iter().find_map(number);
    Some(Point::new(along(x)?, along(y)?))
}

/// A whole number, which may be written as text or wrapped in an object.
fn number(value: &Json) -> Option<i64> {
    match value {
        Json::Number(number) => {
            number.as_i64().or_else(|| number.to_string().strip_suffix(".0")?.parse().ok())
        }
        Json::String(text) => text.trim().parse().ok(),
        Json::Object(fields) => {
            named(fields, &["value", "valor", "location"]).into_iter().find_map(number)
        }
        _ => None,
    }
}

/// A heading by its name, as in `N`, `Direction.NORTH` or an object of the class `NorthState`.
fn heading(value: &Json) -> Option<Heading> {
    match value {
        Json::String(text) => {
            let words = words(text);
            let is_a_name = words.len() <= 3 && !text.contains(|c: char| c.is_ascii_digit());
            words.iter().find_map(|word| Heading::from_name(word)).filter(|_| is_a_name)
        }
        Json::Object(fields) => {
            let own =
                named(fields, &["text", "class", "name", "value", "letter", "symbol", "nombre"]);
            own.into_iter().chain(named(fields, HEADING_WORDS)).find_map(heading)
        }
        _ => None,
    }
}

/// What may stand for a heading in the solution's own terms.
fn code(value: &Json) -> Option<Facing> {
    let vector = || value.as_object().and_then(|fields| point_of_axes(fields, &["dx"], &["dy"]));
    Some(Facing::Coded(match value {
        Json::String(text) if !names_lost(value) => text.clone(),
        _ if let Some(number) = number(value) => number.to_string(),
        _ if let Some(step) = point(value).or_else(vector) => unit_vector(step)?,
        Json::Object(fields) => return named(fields, HEADING_WORDS).into_iter().find_map(code),
        _ => return None,
    }))
}

fn unit_vector(step: Point) -> Option<String> {
    matches!((step.x, step.y), (0, 1 | -1) | (1 | -1, 0)).then(|| step.to_string())
}
