//! The shapes in which functions give a rover's position.

use serde_json::json;

use super::rovers::{self, Edge};
use super::{Json, assert_passes, failed, grade_function, returns};

/// The end of a drive on an endless surface, with the heading counted clockwise from north.
pub fn driven(given: &Json, fault: Option<rovers::Bug>) -> (i64, i64, usize) {
    let [heading, commands] = ["heading", "commands"].map(|name| given[name].as_str().unwrap());
    let input =
        format!("0 0\n{} {} {heading}\n{commands}\n", given["position"][0], given["position"][1]);
    let end = rovers::answer(&input, Edge::DriveOff, fault, rovers::PLAIN).unwrap();
    let words: Vec<&str> = end.split_whitespace().collect();
    (words[0].parse().unwrap(), words[1].parse().unwrap(), "NESW".find(words[2]).unwrap())
}

const LETTERS: [&str; 4] = ["N", "E", "S", "W"];
const WORDS: [&str; 4] = ["North", "East", "South", "West"];
const VECTORS: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const SHAPES: [fn(i64, i64, usize) -> Json; 17] = [
    |x, y, h| json!(format!("{x}:{y}:{}", LETTERS[h])),
    |x, y, h| json!([x, y, LETTERS[h]]),
    |x, y, h| json!({"x_coord": x, "y_coord": y, "compass": ([0, 1, 2, 3].map(|by| LETTERS[(h + by) % 4]))}),
    |x, y, h| json!({"actualCoordinates": [x, y], "actualAiming": LETTERS[h], "lastAiming": "N"}),
    |x, y, h| json!([[x, y], WORDS[h].to_lowercase()]),
    |x, y, h| json!([LETTERS[h], {"x": x, "y": y}]),
    |x, y, h| json!({"x": x, "y": y, "o": LETTERS[h].replace('W', "O")}),
    |x, y, h| json!({"posición": [x, y], "DIRECCIÓN": (["norte", "este", "sur", "oeste"][h])}),
    |x, y, h| json!({"_Rover__x": x as f64, "posY": y.to_string(), "facing": {"$class": format!("{}State", LETTERS[h])}}),
    |x, y, h| json!({"rover": {"state": {"pos": {"x": x, "y": y}, "orientation": format!("Dir.{}", WORDS[h])}}}),
    |x, y, h| json!({"position": [x, y], "direction": VECTORS[h]}),
    |x, y, h| json!({"x": x, "y": y, "dx": VECTORS[h][0], "dy": VECTORS[h][1]}),
    |x, y, h| json!([x, y, (450 - 90 * h) % 360]),
    |x, y, h| json!({"a": x, "b": y, "$text": format!("Rover at ({x}, {y}) facing {}", WORDS[h])}),
    |x, y, h| json!({"end": [x, y, LETTERS[h]], "trail": [[9, 9, "N"], [x + 1, y, "S"]]}),
    |x, y, h| json!([{"x": x, "y": y, "dir": LETTERS[h], "max_x": 9, "start_x": 7, "log": [[0, 0, "N"]]}, true]),
    |x, y, h| json!({"plateau": {"x": 5, "y": 5}, "currentPosition": {"x": x, "y": y}, "headingIndex": h}),
];

#[test]
fn a_result_of_any_shape_is_read_whether_it_is_right_or_wrong() {
    for shape in SHAPES {
        let graded = |fault| {
            grade_function("rover", "position heading commands", |given| {
                let (x, y, heading) = driven(given, fault);
                returns(shape(x, y, heading))
            })
        };
        assert_passes(&graded(None));
        let sheet = graded(Some(rovers::Bug::WrongTurn(2, 'L')));
        assert_eq!(failed(&sheet)[0], "each of the eight turns", "{}", shape(1, 3, 0));
    }
}
