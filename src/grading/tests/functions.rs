//! The exams against solutions that are functions.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};

use serde_json::json;

use super::results::driven;
use super::rovers::{self, Edge};
use super::{
    Form, Function, Json, Options, Question, Reply, Solution, Trouble, ants, assert_passes, exam,
    exam_of, failed, grade_deeply, grade_function, kings, raises, remarks, returns, submit,
    with_grader,
};

const ROVER: &str = "position heading commands";

fn pose((x, y, heading): (i64, i64, usize)) -> Reply {
    returns(json!([x, y, &"NESW"[heading..=heading]]))
}

#[test]
fn a_function_gets_thousands_of_cases() {
    let sheet = grade_deeply("rover", ROVER, |given| pose(driven(given, None)));
    assert_passes(&sheet);
    assert!(sheet.runs() >= 2000, "{}", sheet.runs());
    assert!(remarks(&sheet).contains("at an edge it drives off"), "{}", remarks(&sheet));
}

#[test]
fn a_surface_of_its_own_and_its_letter_for_west_are_found() {
    for side in [5, 10, 100] {
        let sheet = grade_function("rover", ROVER, |given| {
            let mut given = given.clone();
            given["heading"] = match given["heading"].as_str() {
                Some("W") => return raises("KeyError: 'W'"),
                letter => letter.unwrap().replace('O', "W").into(),
            };
            let (x, y, heading) = driven(&given, None);
            pose((x.rem_euclid(side), y.rem_euclid(side), heading))
        });
        assert_passes(&sheet);
        let remarks = remarks(&sheet);
        assert!(
            ["`O` for west", "wraps around"].iter().all(|it| remarks.contains(it)),
            "{remarks}"
        );
    }
}

#[test]
fn one_lucky_answer_does_not_show_its_letter_for_west() {
    // It never moves or turns, and faces north when it does not know the heading.
    let sheet = grade_function("rover", ROVER, |given| {
        let heading = given["heading"].as_str().filter(|letter| "NESW".contains(letter));
        returns(json!([given["position"][0], given["position"][1], heading.unwrap_or("N")]))
    });
    assert!(!sheet.passed());
    assert!(!remarks(&sheet).contains("for west"), "{}", remarks(&sheet));
}

#[test]
fn a_rover_that_takes_no_start_is_driven_there() {
    assert_passes(&grade_function("rover", "commands", |given| {
        pose(driven(
            &json!({"position": [0, 0], "heading": "N", "commands": given["commands"]}),
            None,
        ))
    }));
}

/// Keeps where its last drive ended, and adds that to the next.
struct Leaky(AtomicI64, Option<rovers::Bug>);

impl Solution for Leaky {
    fn form(&self) -> Form {
        Function(ROVER, |_: &Json| Reply::default()).form()
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        let (x, y, heading) = driven(&question.variables.clone().into(), self.1);
        // Only a long drive leaves something behind, so no sample shows it.
        let leaves = question.input.len() > 30;
        Ok(pose((x + self.0.fetch_add(leaves.into(), Relaxed), y, heading)))
    }

    fn run_alone(&self, question: &Question) -> Result<Reply, Trouble> {
        Leaky(0.into(), self.1).run(question)
    }
}

#[test]
fn state_that_leaks_is_a_remark_and_hides_no_fault() {
    for fault in [None, Some(rovers::Bug::WrongTurn(1, 'R'))] {
        let sheet =
            with_grader(&exam("rover", 0, &[]), 2, |it| submit(it, &Leaky(0.into(), fault)));
        assert_eq!(sheet.passed(), fault.is_none());
        assert!(
            remarks(&sheet).contains("keeps state") && sheet.runs() < 300,
            "{}",
            remarks(&sheet)
        );
    }
}

#[test]
fn replies_that_differ_only_in_noise_are_no_leak() {
    let clock = AtomicUsize::new(0);
    let sheet = grade_function("rover", ROVER, |given| Reply {
        stdout: format!("took {} ms", clock.fetch_add(1, Relaxed)),
        ..pose(driven(given, Some(rovers::Bug::WrongTurn(1, 'R'))))
    });
    assert!(!sheet.passed() && !remarks(&sheet).contains("keeps state"));
}

#[test]
fn a_trial_cannot_tell_a_wrong_function_from_a_right_one() {
    let trial = |call: &(dyn Fn(&Json) -> Reply + Sync)| {
        let trial = with_grader(&exam("rover", 0, &[]), 1, |it| {
            it.try_out(&Function(ROVER, call), &Options::new())
        });
        trial.map(|trial| (trial.answered, trial.varies)).unwrap()
    };
    assert_eq!(trial(&|given| pose(driven(given, None))), (6, true));
    assert_eq!(
        trial(&|given| pose(driven(given, Some(rovers::Bug::HeadingMisread(0))))),
        (6, true)
    );
    assert_eq!(trial(&|_| pose((0, 0, 0))), (6, false));
    assert_eq!(trial(&|_| raises("TypeError")), (0, false));
}

#[test]
fn an_object_that_hides_its_position_is_not_graded_but_no_result_fails() {
    assert!(!grade_function("rover", ROVER, |_| returns(json!({"$class": "Rover"}))).graded);
    let sheet = grade_function("rover", ROVER, |_| Reply::default());
    assert!(sheet.graded && !sheet.passed());
}

#[test]
fn martian_robots_may_come_back_as_objects() {
    let graded = |fault| {
        grade_function("martian", "max_x max_y robots", |given| {
            let mut input = format!("{} {}\n", given["max_x"], given["max_y"]);
            for robot in given["robots"].as_array().unwrap() {
                input += &format!(
                    "{} {} {}\n{}\n",
                    robot["x"], robot["y"], robot["heading"], robot["commands"]
                );
            }
            let output =
                rovers::answer(&input.replace('"', ""), Edge::Cliff, fault, rovers::PLAIN).unwrap();
            let object = |line: &str| {
                let words: Vec<&str> = line.split(' ').collect();
                json!({"x": words[0], "y": words[1], "o": words[2], "isLost": words.len() == 4})
            };
            returns(output.lines().map(object).collect())
        })
    };
    assert_passes(&graded(None));
    let corner = "a scent at a corner works in both directions";
    assert_eq!(failed(&graded(Some(rovers::Bug::ScentPerDirection)))[0], corner);
}

#[test]
fn an_ant_may_return_its_matrix_or_change_it() {
    type Shape = fn(Json, i64, i64, &str) -> Reply;
    let shapes: [(Shape, [Json; 4]); 5] = [
        (|rows, x, y, _| returns(json!([rows, [x, y]])), ["N", "E", "S", "W"].map(Json::from)),
        (|rows, x, y, h| returns(json!([rows, y, x, h])), ["N", "E", "S", "O"].map(Json::from)),
        (|rows, _, _, _| returns(rows), [3, 0, 1, 2].map(Json::from)),
        (
            |rows, x, y, h| {
                returns(
                    json!({"matriz": rows, "hormiga": {"fila": y, "col": x, "dir": "NESW".find(h)}}),
                )
            },
            ["up", "right", "down", "left"].map(Json::from),
        ),
        (
            |rows, x, y, _| Reply {
                changed: [("grid".to_owned(), rows)].into_iter().collect(),
                ..returns(json!([x, y]))
            },
            ["N", "E", "S", "W"].map(Json::from),
        ),
    ];
    for (shape, names) in shapes {
        let graded = |fault| {
            grade_function("ant", "grid x y heading steps", |given| {
                let Some(way) = names.iter().position(|name| *name == given["heading"]) else {
                    return raises("KeyError");
                };
                let input = format!(
                    "{}\n{} {} {}\n{}",
                    given["grid"],
                    given["x"],
                    given["y"],
                    &"NESW"[way..=way],
                    given["steps"]
                );
                let Some(output) = ants::answer(&input, fault, ants::PLAIN) else {
                    return raises("IndexError");
                };
                let (rows, ant) = output.trim().split_once('\n').unwrap();
                let words: Vec<&str> = ant.split(' ').collect();
                shape(
                    rows.parse().unwrap(),
                    words[0].parse().unwrap(),
                    words[1].parse().unwrap(),
                    words[2],
                )
            })
        };
        assert_passes(&graded(None));
        // Where only the matrix is asked for, 1 is white in a published telling.
        let is_matrix_alone = names[0].is_number();
        assert_eq!(graded(Some(ants::Bug::Mirrored)).passed(), is_matrix_alone, "{names:?}");
        assert_eq!(
            failed(&graded(Some(ants::Bug::NeverGrows))),
            ["the matrix grows on each side", "walks beyond the matrix"]
        );
        for fault in [ants::Bug::PlaceTransposed, ants::Bug::MovesBeforeTurning] {
            assert!(!graded(Some(fault)).passed(), "{fault:?} with {names:?}");
        }
    }
}

#[test]
fn an_ant_gives_a_position_in_the_order_that_it_takes_one() {
    let graded = |order: [usize; 2]| {
        grade_function("ant", "grid position heading steps", |given| {
            let (start, heading) = (&given["position"], given["heading"].as_str().unwrap_or("?"));
            if !["N", "E", "S", "W"].contains(&heading) {
                return raises("KeyError");
            }
            let place = format!("{} {} {heading}", start[0], start[1]);
            let input = format!("{}\n{place}\n{}", given["grid"], given["steps"]);
            let output = ants::answer(&input, None, ants::PLAIN).unwrap();
            let (rows, ant) = output.split_once('\n').unwrap();
            let at: Vec<i64> = ant.split(' ').flat_map(str::parse).collect();
            returns(json!([rows.parse::<Json>().unwrap(), order.map(|index| at[index])]))
        })
    };
    assert_passes(&graded([0, 1]));
    assert!(!graded([1, 0]).passed());
}

#[test]
fn an_ant_may_be_drawn_on_a_matrix_of_its_own() {
    for (fault, symbols) in [
        (None, ["-", "*", "A"]),
        (None, ["0", "1", "8"]),
        (Some(ants::Bug::MovesBeforeTurning), ["0", "1", "8"]),
    ] {
        let sheet = grade_function("ant", "steps", |given| {
            let output = ants::answer(
                &format!("[[0,0,0],[0,0,0],[0,0,0]]\n1 1 W\n{}", given["steps"]),
                fault,
                ants::PLAIN,
            )
            .unwrap();
            let (rows, ant) = output.split_once('\n').unwrap();
            let mut rows: Vec<Vec<usize>> = serde_json::from_str(rows).unwrap();
            let at: Vec<usize> = ant.split(' ').flat_map(str::parse).collect();
            rows[at[1]][at[0]] = 2;
            let line = |row: &Vec<usize>| {
                row.iter().map(|&cell| symbols[cell]).collect::<Vec<_>>().join(" ") + "\n"
            };
            Reply { stdout: rows.iter().map(line).collect(), ..Reply::default() }
        });
        assert_eq!(sheet.passed(), fault.is_none(), "{symbols:?} {:?}", sheet.failures());
    }
}

#[test]
fn an_ant_that_takes_only_a_size_is_kept_within_it() {
    assert_passes(&grade_function("ant", "size x y heading steps", |given| {
        let side = given["size"].as_u64().unwrap() as usize;
        let (white, heading) =
            (vec![vec![0; side]; side], given["heading"].as_str().unwrap_or_default());
        let input =
            format!("{white:?}\n{} {} {heading}\n{}", given["x"], given["y"], given["steps"]);
        ants::answer(&input, Some(ants::Bug::NeverGrows), ants::PLAIN)
            .map_or(raises("IndexError"), |it| returns(it.into()))
    }));
}

#[test]
fn a_chess_function_is_asked_every_mate() {
    let mates = Mutex::new(HashSet::new());
    let sheet = grade_deeply("chess", "king rook bishop knight", |given| {
        let line = ["king", "rook", "bishop", "knight"]
            .map(|name| given[name].as_str().unwrap())
            .join(" ");
        let is_mate = kings::answer(&line, None, kings::PLAIN).contains("mate");
        mates.lock().unwrap().extend(is_mate.then_some(line));
        returns(json!({"isCheck": true, "isCheckmate": is_mate}))
    });
    assert_passes(&sheet);
    // The number is python-chess's count over all positions.
    assert_eq!(mates.into_inner().unwrap().len(), 6320);
}

#[test]
fn a_teachers_exam_passes_variables_and_gets_json() {
    let source = r#"test "t" case_count(1, 50) times {
      let n = random(0..10^6)
      expect ask("{n}\n", ["n": n, "more": [(1, N), empty]]) == "[{n},[[1,\"N\"],null]]"
      expect takes("n") and not takes("input")
    }"#;
    let solution = Function("n more", |given: &Json| returns(json!([given["n"], given["more"]])));
    let sheet = with_grader(&exam_of(source, 0, &[]), 1, |grader| submit(grader, &solution));
    assert_passes(&sheet);
    assert_eq!(sheet.runs(), 50);
}
