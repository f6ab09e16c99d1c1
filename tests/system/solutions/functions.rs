//! Functions and classes in each language, found without any option.

use super::support::{copy_of, edit, grade, holding};
use crate::support::{Folder, KATA, command_for, finish, repository};

/// A right solution passes, its `how` repeats that, and with a fault it is found in the same way.
#[track_caller]
fn is_found_right_or_wrong(folder: &Folder, exam: &str, [file, old, new]: [&str; 3]) -> String {
    let how = grade(folder, &[exam, "it"]).passes().how().to_owned();
    edit(folder, file, old, new);
    assert_eq!(grade(folder, &[exam, "it"]).fails().says("wrong answer").how(), how);
    let words = shell_words::split(&how).unwrap();
    grade(folder, &words[2..].iter().map(String::as_str).collect::<Vec<_>>()).fails();
    how
}

#[test]
fn a_python_function_that_talks_when_it_is_loaded() {
    let fault = ["it/rover.py", r#""O": (-1, 0)"#, r#""O": (1, 0)"#];
    let how = is_found_right_or_wrong(&copy_of("python/function"), "rover", fault);
    assert_eq!(how, "kata grade rover it --call 'mover(position, heading, commands)'");
}

#[test]
fn a_python_class_that_is_built_from_others() {
    let fault = ["it/marte/rover.py", "% self.planet.height", "% self.planet.width"];
    let how = is_found_right_or_wrong(&copy_of("python/package"), "kata-log", fault);
    assert!(how.contains("Planet(width, height, [(o[0], o[1]) for o in obstacles])"), "{how}");
}

#[test]
fn a_python_package_may_be_named_itself_or_by_one_file() {
    let folder = copy_of("python/package");
    grade(&folder, &["kata-log", "it/marte"]).passes();
    grade(&folder, &["kata-log", "it/marte/rover.py"]).passes();
}

#[test]
fn es_modules_with_words_for_headings() {
    let fault = ["it/src/rover.js", "commands.every", "commands.forEach"];
    let how = is_found_right_or_wrong(&copy_of("javascript/modules"), "kata-log", fault);
    assert!(how.contains("\"north\"") && how.contains("obstacles.map"), "{how}");
}

#[test]
fn the_scripts_of_a_page() {
    let fault = ["it/turns.js", r#"W: "S""#, r#"W: "N""#];
    is_found_right_or_wrong(&copy_of("javascript/page"), "rover", fault);
}

#[test]
fn a_global_rover_is_placed_before_each_case() {
    let folder = copy_of("javascript/page");
    edit(
        &folder,
        "it/app.js",
        "function drive(rover, commands)",
        "const rover = { x: 0, y: 0, direction: 'N' };\nfunction drive(commands)",
    );
    grade(&folder, &["rover", "it", "--test", "long drives"])
        .passes()
        .says("rover.direction = heading");
}

#[test]
fn a_class_with_a_method_for_each_kind_of_command_is_given_one_at_a_time() {
    let class = "const left = { N: 'W', W: 'S', S: 'E', E: 'N' };
        class Rover {
          constructor(x, y, direction) { Object.assign(this, { x, y, direction }); }
          move(input) {
            if (input === 'M') this.x += { E: 1, W: -1 }[this.direction] ?? 0;
            if (input === 'M') this.y += { N: 1, S: -1 }[this.direction] ?? 0;
          }
          turn(input) { for (let i = 0; i < { L: 1, R: 3 }[input]; i++) this.direction = left[this.direction]; }
        }";
    grade(&holding("rover.js", class), &["rover", "rover.js", "--test", "long drives"]).passes();
}

#[test]
fn a_librarys_functions_are_never_tried() {
    let script =
        "const fs = require('fs');\nconst { mkdirSync } = fs;\nmodule.exports = { mkdirSync };";
    let graded = grade(&holding("rover.js", script), &["rover", "rover.js"]).goes_ungraded();
    assert!(!graded.sheet.to_string().contains("tried `"), "{:#}", graded.sheet);
}

#[test]
fn an_ant_is_given_its_optional_heading() {
    let ant = "def ant(grid, column, row, n, direction=0):
    for _ in range(n):
        direction = (direction + (3 if grid[row][column] else 1)) % 4
        grid[row][column] ^= 1
        column, row = column + [0, 1, 0, -1][direction], row + [-1, 0, 1, 0][direction]
    return grid";
    let graded = grade(&holding("ant.py", ant), &["ant", "ant.py"]);
    assert!(graded.how().ends_with("'ant(grid, x, y, steps, heading)'"), "{}", graded.how());
}

#[test]
fn typescript_with_the_projects_own_compiler() {
    let packages = repository().join(".ci/javascript/node_modules");
    assert!(packages.join("typescript").is_dir(), "run .ci/javascript/check first");
    let folder = copy_of("javascript/typescript");
    let mut kata = command_for(KATA);
    kata.args(["grade", "codurance", "it"]).current_dir(folder.path()).env("NODE_PATH", packages);
    assert!(finish(&mut kata, b"").success().contains("new MarsRover(obstacles.map("));
}

#[test]
fn a_java_tree_with_tests_and_a_missing_library() {
    let folder = copy_of("java/tree");
    folder.write(
        "it/src/test/java/RoverTest.java",
        "class RoverTest { @org.junit.Test void t() {} }",
    );
    folder.write(
        "it/src/main/java/web/Site.java",
        "package web; class Site extends no.such.Server {}",
    );
    let rover = "it/src/main/java/com/example/rover/MarsRover.java";
    edit(&folder, rover, "\n/** Codurance", "import no.such.Logger;\n/** Codurance");
    is_found_right_or_wrong(&folder, "codurance", [rover, "{1, 0, 9, 0}", "{1, 0, 8, 0}"]);
}

#[test]
fn a_ruby_class_with_keywords_and_symbols() {
    let fault = ["it/lib/mars_rover.rb", "command == 'f' ? 1 : -1", "1"];
    let how = is_found_right_or_wrong(&copy_of("ruby"), "kata-log", fault);
    assert!(how.contains("starting_position: Point.new(x, y)"), "{how}");
}

#[test]
fn the_chess_katas_function_is_graded_however_it_is_exported() {
    let function = include_str!("mate.js");
    let folder = Folder::new();
    let examples = ["chess", "--test", "the published examples", "--"];
    for (name, export) in [
        ("index.js", ""),
        ("index.js", "module.exports = mate;"),
        ("index.js", "module.exports = { attacks, mate };"),
        ("index.mjs", "export default mate;"),
    ] {
        folder.write(name, format!("{function}\n{export}"));
        grade(&folder, &[&examples[..], &[name]].concat()).passes();
    }
    grade(&folder, &[&examples[..], &["index.js", "mate"]].concat()).passes();
    grade(&folder, &["chess", "--", "node", "index.js"]).fails().says("write `index.js` alone");

    folder.write("index.js", function.replace("blockers.some(", "[].some("));
    grade(&folder, &["chess", "--", "index.js"]).fails().says("wrong answer");
}

#[test]
fn a_chess_function_that_never_sees_a_mate_is_wrong() {
    let folder =
        holding("jaque.py", "def jaque(rey, torre, alfil, caballo):\n    return 'jaque'\n");
    grade(&folder, &["chess", "jaque.py"]).fails().says("wrong answer");
}

#[test]
fn a_teachers_variables_are_matched_by_name() {
    let folder = holding(
        "exam.kata",
        r#"test "t" 50 times {
        let (base, power) = (random(1..9), random(1..9))
        expect ask("{base} {power}\n", ["base": base, "power": power]) == str(base ^ power)
    }"#,
    );
    folder.write("power.rb", "def raise_to(power, base) = base**power\n");
    let graded = grade(&folder, &["exam.kata", "power.rb"]).passes();
    assert!(graded.how().ends_with("'raise_to(power, base)'"), "{}", graded.how());
}

#[test]
fn a_teachers_variables_may_be_records_within_a_record() {
    let exam = r#"test "t" 20 times {
        let box = (name: "a", sides: [(length: random(1..9)), (length: 2)])
        expect ask("", (box: box, n: 3)) == str(box.sides[0].length * 3)
    }"#;
    let folder = holding("exam.kata", exam);
    folder.write("it.js", "function stack(n, box) { return n * box.sides[0].length }");
    grade(&folder, &["exam.kata", "it.js"]).passes().says("stack(n, box)");
}

#[test]
fn a_folder_that_the_code_imports_is_no_mere_wrapper() {
    let folder = holding("it/work/marte/base.py", include_str!("python/function/rover.py"));
    folder.write("it/work/marte/app.py", "from marte import base\ndef run(position, heading, commands):\n    return base.mover(position, heading, commands)\n");
    edit(&folder, "it/work/marte/base.py", "nombre = input()", "nombre = ''");
    let call = "run(position, heading, commands)";
    grade(&folder, &["rover", "it", "--call", call, "--test", "long drives"]).passes();
}

#[test]
fn ruby_commands_may_be_symbols() {
    let class = |methods: &str| {
        format!(
            "class Rover
               def initialize(x, y, heading) = (@at, @way = Complex(x, y), 'NESW'.index(heading))
               def to_s = \"#{{@at.real}} #{{@at.imag}} #{{'NESW'[@way % 4]}}\"
               {methods}
             end"
        )
    };
    let ahead = "@at += Complex::I**((1 - @way) % 4)";
    for (methods, words) in [
        (
            format!(
                "def obey(order) = order == :M ? {ahead} : @way += {{ L: 3, R: 1 }}.fetch(order)"
            ),
            "c.to_sym",
        ),
        (
            format!(
                "def move = {ahead}\ndef turn(side) = @way += {{ left: 3, right: 1 }}.fetch(side)"
            ),
            ":left",
        ),
    ] {
        let folder = holding("it.rb", &class(&methods));
        grade(&folder, &["rover", "it.rb", "--test", "long drives"]).passes().says(words);
    }
}

#[test]
fn a_function_may_be_asked_with_other_letters() {
    let folder = copy_of("python/function");
    edit(&folder, "it/rover.py", r#""M""#, r#""F""#);
    grade(&folder, &["rover", "it", "--set", "commands=LRF", "--test", "long drives"]).passes();
}

#[test]
fn an_empty_list_has_the_type_that_java_wants() {
    let exam =
        r#"test "t" { for xs in [[], [2, 3]] { expect ask("", ["xs": xs]) == str(xs.len()) } }"#;
    let folder = holding("exam.kata", exam);
    for declared in ["int[]", "java.util.List<Integer>"] {
        let length = if declared == "int[]" { "length" } else { "size()" };
        let class =
            format!("class It {{ static int count({declared} xs) {{ return xs.{length}; }} }}");
        folder.write("It.java", class);
        grade(&folder, &["exam.kata", "It.java"]).passes();
    }
}
