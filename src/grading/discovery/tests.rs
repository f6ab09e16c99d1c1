use serde_json::json;

use super::Dialect::{Java, JavaScript, Python, Ruby};
use super::probe::{Level, reaction};
use super::*;
use crate::grading::{Json, Question, Reply};

fn task(variables: Json) -> Task {
    Task::of(Question { input: String::new(), variables: variables.as_object().unwrap().clone() })
}

fn rover() -> Task {
    task(json!({ "x": 1, "y": 2, "position": [1, 2], "heading": "N", "commands": "M",
                 "max_x": 5, "max_y": 5, "width": 6, "height": 6 }))
}

/// Parameters as Java writes them, or names alone.
fn parameters(text: &str) -> Vec<Json> {
    let parameter = |text: &str| match text.split_once(' ') {
        Some((declared, name)) => json!({ "name": name, "type": declared }),
        None => json!({ "name": text }),
    };
    text.split(", ").filter(|text| !text.is_empty()).map(parameter).collect()
}

fn function(signature: &str) -> Json {
    let (name, rest) = signature.split_once('(').unwrap();
    json!({ "name": name, "parameters": parameters(rest.trim_end_matches(')')) })
}

/// The likeliest spelling of each entry point.
fn calls(task: &Task, dialect: Dialect, outline: Json) -> Vec<String> {
    let outline = serde_json::from_value(outline).unwrap();
    entries(task, &outline, dialect, "")
        .into_iter()
        .map(|entry| entry.spellings[0].clone())
        .collect()
}

fn call_of(task: &Task, signature: &str) -> Option<String> {
    calls(task, Python, json!({ "functions": [function(signature)] })).pop()
}

#[test]
fn arguments_follow_the_names_in_any_order_and_language() {
    for (signature, call) in [
        ("go(órdenes, dirección, posición)", "go(commands, heading, position)"),
        ("go(startY, xpos, facing, cmds)", "go(y, x, heading, commands)"),
        ("go(x, y, d, instructions, maxX, upper_y)", "go(x, y, heading, commands, max_x, max_y)"),
        ("go(width, height, pos, dir, moves)", "go(width, height, position, heading, commands)"),
        ("go(start, gubbins, compass_point)", "go(position, commands, heading)"),
        ("parseCommands(x, y, dir, controls)", "parseCommands(x, y, heading, commands)"),
        ("go(p, q, u, v)", "go(x, y, heading, commands)"),
        ("go(a, b, c)", "go(position, heading, commands)"),
    ] {
        assert_eq!(call_of(&rover(), signature).as_deref(), Some(call));
    }
}

#[test]
fn a_function_that_is_told_too_little_or_needs_more_is_no_entry() {
    for signature in [
        "turn(heading, command)",
        "go(x, y, heading, commands, fuel)",
        "parse(text)",
        "go(heading, a, b)",
    ] {
        assert_eq!(call_of(&rover(), signature), None, "{signature}");
    }
}

#[test]
fn the_pieces_of_chess_are_known_by_their_initials() {
    let chess = task(json!({ "king": "A1", "rook": "A5", "bishop": "D4", "knight": "D2" }));
    assert_eq!(call_of(&chess, "f(n, k, b, r)").unwrap(), "f(knight, king, bishop, rook)");
    assert_eq!(call_of(&chess, "f(r, t, a, c)").unwrap(), "f(king, rook, bishop, knight)");
    assert_eq!(
        call_of(&chess, "f(torre, rey, alfil, caballo)").unwrap(),
        "f(rook, king, bishop, knight)"
    );
}

#[test]
fn an_object_is_built_from_its_parts_by_their_types() {
    let outline = json!({ "classes": [
        { "name": "Point", "constructors": [parameters("int x, int y")] },
        { "name": "Plateau", "constructors": [parameters("Point corner")] },
        { "name": "Rover", "constructors": [parameters("Plateau p, Point start, char facing")],
          "methods": [{ "name": "run", "parameters": parameters("char[] orders"), "returns": "void" }] },
    ]});
    let expected = "var r = new Rover(new Plateau(new Point(max_x, max_y)), new Point(x, y), heading.charAt(0)); \
                    r.run(commands.toCharArray()); r";
    assert_eq!(calls(&rover(), Java, outline), [expected]);
}

#[test]
fn commands_may_be_set_first_and_obeyed_afterwards() {
    let outline = json!({ "classes": [{
        "name": "Rover", "constructors": [parameters("x, y, facing")],
        "methods": [{ "name": "route=", "parameters": [{ "name": "" }] }, function("navigate()")],
    }]});
    let expected = "r = Rover.new(x, y, heading); r.route=(commands); r.navigate";
    assert_eq!(calls(&rover(), Ruby, outline)[0], expected);
}

#[test]
fn the_suggestion_is_no_worse_than_what_was_tried() {
    let outline = json!({ "functions": [function("go(rover, orders)"), function("draw(x, y, dir, path, pen)")] });
    let (outline, source) =
        (serde_json::from_value(outline).unwrap(), "rover.x, rover.y, rover.dir");
    let tried = &entries(&rover(), &outline, JavaScript, source)[0].spellings[0];
    assert_eq!(suggestion(&rover(), &outline, JavaScript, source).as_ref(), Some(tried));
}

#[test]
fn a_size_is_given_whole_though_its_parts_are_optional() {
    let size = ["x_limit", "y_limit"].map(|name| json!({ "name": name, "optional": true }));
    let outline = json!({
        "functions": [function("go(plateau, position, heading, commands)")],
        "classes": [{ "name": "Plateau", "constructors": [size] }],
    });
    assert_eq!(
        calls(&rover(), Python, outline),
        ["go(Plateau(max_x, max_y), position, heading, commands)"]
    );
}

#[test]
fn a_record_gets_the_keys_that_the_source_reads() {
    let outline =
        serde_json::from_value(json!({ "functions": [function("go(orders, plateau, rover)")] }))
            .unwrap();
    let source = "if (rover.roverX < plateau.edgeX && rover.roverY < plateau.edgeY) rover.log.push(rover.facing)";
    let expected = "go(commands, {edgeX: max_x, edgeY: max_y}, {roverX: x, roverY: y, log: [], facing: heading})";
    assert_eq!(entries(&rover(), &outline, JavaScript, source)[0].spellings[0], expected);
}

#[test]
fn a_call_is_cut_only_at_its_own_semicolons() {
    for (dialect, code, steps, answer) in [
        (Python, "r = R(';'); r.go(); r;", vec!["r = R(';')", "r.go()"], "r"),
        (Ruby, "a.each do |c| f(c); g end; r.end", vec!["a.each do |c| f(c); g end"], "r.end"),
        (JavaScript, "for (;;) { f(); } return r", vec!["for (;;) { f(); }"], "r"),
        (Java, "f(\"\\\";\", ';')", vec![], "f(\"\\\";\", ';')"),
    ] {
        let call = Call::new(code, dialect);
        assert_eq!(
            (call.steps, &*call.answer),
            (steps.into_iter().map(String::from).collect(), answer)
        );
    }
}

#[test]
fn a_call_takes_only_the_variables_that_it_reads() {
    for (dialect, code, names) in [
        (Python, "f(width=x, s='height').y", "f x"),
        (Python, "f'{x} y'", "f x"),
        (JavaScript, "f({width: x, y}, `${a} {b}`, ...c)", "a c f x y"),
        (Ruby, "f(width: x, y:, k: :height, s: \"#{a} b\")", "a f x y"),
    ] {
        assert_eq!(Vec::from_iter(Call::new(code, dialect).names).join(" "), names, "{code}");
    }
}

/// How a rover reacts if each move takes it `stride` cells, and `R` turns it by `quarters`.
fn level_of(stride: i64, quarters: usize) -> Level {
    let mut ask = |Question { variables, .. }: &Question| {
        let [mut x, mut y] = ["x", "y"].map(|name| variables[name].as_i64().unwrap());
        let mut way = "NESW".find(variables["heading"].as_str().unwrap()).unwrap();
        for command in variables["commands"].as_str().unwrap().chars() {
            match command {
                'M' => (x, y) = (x + stride * [0, 1, 0, -1][way], y + stride * [1, 0, -1, 0][way]),
                'R' => way = (way + quarters) % 4,
                'L' => way = (way + 3 * quarters) % 4,
                _ => {}
            }
        }
        Reply { result: Some(json!([x, y, &"NESW"[way..=way]])), ..Reply::default() }
    };
    let call = Call::new("go(x, y, heading, commands)", Python);
    reaction(&rover(), &call, &call.names, &mut ask).level
}

#[test]
fn a_method_for_one_command_is_not_given_several() {
    let mut ask = |question: &Question| {
        let [x, y] = ["x", "y"].map(|name| question.variables[name].as_i64().unwrap());
        let result = match question.variables["commands"].as_str().unwrap() {
            "M" => json!([x, y + 1, question.variables["heading"]]),
            "L" | "R" => json!([x, y, "E"]),
            _ => json!([x, y, question.variables["heading"]]),
        };
        Reply { result: Some(result), ..Reply::default() }
    };
    let call = Call::new("go(x, y, heading, commands)", Python);
    assert_eq!(reaction(&rover(), &call, &call.names, &mut ask).level, Level::Unmoved);
}

#[test]
fn a_wrong_rover_reacts_as_a_right_one_does() {
    assert_eq!([level_of(1, 1), level_of(-2, 3)], [Level::Sound; 2]);
    assert_eq!([level_of(0, 1), level_of(1, 0)], [Level::Partial; 2]);
    assert_eq!(level_of(0, 0), Level::Unmoved);
}

#[test]
fn an_object_of_a_teachers_kata_is_set_to_work() {
    let life = task(json!({ "grid": [[0]] }));
    let methods = ["clear()", "tick()"].map(function);
    let class = json!({ "name": "Life", "constructors": [parameters("grid")], "methods": methods });
    let calls = calls(&life, Python, json!({ "classes": [class] }));
    assert_eq!(calls, ["r = Life(grid); r.tick()", "r = Life(grid); r.clear()"]);
}

#[test]
fn a_function_may_take_every_variable_by_its_name() {
    let stub = "solve(commands, heading, height, max_x, max_y, position, width, x, y)";
    assert_eq!(call_of(&rover(), stub).as_deref(), Some(stub));
}
