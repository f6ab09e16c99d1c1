//! A starter's tests fail in its language's usual runner, and pass once its function is written.

use super::{commands, examine, next_step, run};
use crate::support::{Folder, Run, repository};

const JUNIT: &str = "junit-jupiter-api junit-jupiter-engine junit-platform-commons \
    junit-platform-console junit-platform-engine junit-platform-launcher junit-platform-reporting \
    apiguardian-api opentest4j picocli";

fn run_tests(folder: &Folder) -> Run {
    let words = commands(folder, ["Run the first tests", "Ejecuta las primeras"]).remove(0);
    if words[0] != "mvn" {
        return run(folder, &words);
    }
    // Maven would fetch its plugins from the network, so Debian's JUnit runs the tests directly.
    let jars = JUNIT.split(' ').map(|name| format!("/usr/share/java/{name}.jar:"));
    let path = jars.collect::<String>() + "target";
    let files = ["Solution.java", "SolutionTest.java"];
    run(folder, &[&["javac", "-cp", &path, "-d", "target"], &files[..]].concat()).success();
    let launcher = "org.junit.platform.console.ConsoleLauncher";
    run(folder, &["java", "-cp", &path, launcher, "--fail-if-no-tests", "-c", "SolutionTest"])
}

/// What a runner prints when tests fail, and when four pass.
struct Runner {
    toolchain: &'static str,
    file: &'static str,
    failed: &'static str,
    four_passed: &'static str,
}

impl Runner {
    #[track_caller]
    fn goes_from_red_to_green(&self, kata: &str, body: &str) {
        let folder = Folder::new();
        folder.kata(&["new", kata, ".", "--in", self.toolchain]).success();
        let red = run_tests(&folder);
        assert!(red.status != Some(0) && red.stdout.contains(self.failed), "{red:?}");
        assert!(next_step(&folder).is_some());

        // The body takes the place of the comment and of the line after it.
        let starter = folder.read(self.file);
        let mut lines: Vec<&str> = starter.lines().collect();
        let at = lines.iter().position(|line| line.contains("Your turn:")).unwrap();
        lines.splice(at..at + 2, [body]);
        folder.write(self.file, lines.join("\n"));
        let green = run_tests(&folder).success();
        assert!(green.contains(self.four_passed), "{green}");
        examine(&folder, &["--timeout", "60"]).success();
    }

    /// Tries a program that kata comes with, a stub for a folder's exam, and a kata's own tests.
    fn check(&self, rover: &str, life: &str) {
        self.goes_from_red_to_green("rover", rover);
        self.goes_from_red_to_green(repository().join("examples/life").to_str().unwrap(), life);
        let folder = Folder::new();
        folder.kata(&["new", "rockets", ".", "--in", self.toolchain]).success();
        let passed = run_tests(&folder).success();
        assert!(passed.contains(&self.four_passed.replace('4', "1")), "{passed}");
    }
}

#[test]
fn pytest() {
    let runner = Runner {
        toolchain: "python",
        file: "solution.py",
        failed: "AssertionError",
        four_passed: "4 passed",
    };
    runner.check(
        "    x, y, way = rover.x, rover.y, 'NESW'.index(rover.heading)
    for command in commands:
        way = (way + (command == 'R') - (command == 'L')) % 4
        if command == 'M':
            x, y = x + (0, 1, 0, -1)[way], y + (1, 0, -1, 0)[way]
    return Rover(x, y, 'NESW'[way])",
        "    def around(x, y):
        return sum(sum(row[max(x - 1, 0):x + 2]) for row in grid[max(y - 1, 0):y + 2])
    return [[int(around(x, y) in (3, 3 + cell)) for x, cell in enumerate(row)] for y, row in enumerate(grid)]",
    );
}

#[test]
fn node() {
    let runner = Runner {
        toolchain: "javascript",
        file: "solution.js",
        failed: "ERR_ASSERTION",
        four_passed: "pass 4",
    };
    runner.check(
        "let { x, y } = rover, way = 'NESW'.indexOf(rover.heading);
         for (const command of commands) {
           way = (way + { L: 3, R: 1, M: 0 }[command]) % 4;
           if (command === 'M') [x, y] = [x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]];
         }
         return { x, y, heading: 'NESW'[way] };",
        "const near = (list, at) => list.slice(Math.max(at - 1, 0), at + 2);
         const around = (x, y) => near(grid, y).flatMap((row) => near(row, x)).filter(Boolean).length;
         return grid.map((row, y) => row.map((cell, x) => +[3, 3 + cell].includes(around(x, y))));",
    );
}

#[test]
fn minitest() {
    let runner = Runner {
        toolchain: "ruby",
        file: "solution.rb",
        failed: "Failure:",
        four_passed: "4 runs",
    };
    runner.check(
        "x, y, way = rover.x, rover.y, 'NESW'.index(rover.heading)
         commands.each_char do |command|
           way = (way + 'LMR'.index(command) - 1) % 4
           x, y = x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way] if command == 'M'
         end
         Rover.new(x, y, 'NESW'[way])",
        "near = ->(list, at) { list[[at - 1, 0].max..at + 1] }
         grid.each_with_index.map do |row, y|
           row.each_with_index.map { |cell, x| [3, 3 + cell].count(near[grid, y].sum { near[_1, x].sum }).clamp(0, 1) }
         end",
    );
}

#[test]
fn junit() {
    let runner = Runner {
        toolchain: "java",
        file: "Solution.java",
        failed: "AssertionFailedError",
        four_passed: "4 tests successful",
    };
    runner.check(
        r#"int x = rover.x(), y = rover.y(), way = "NESW".indexOf(rover.heading());
           for (char command : commands.toCharArray()) {
               way = (way + "LMR".indexOf(command) + 3) % 4;
               if (command == 'M') { x += (2 - way) % 2; y += (1 - way) % 2; }
           }
           return new Rover(x, y, "NESW".charAt(way));"#,
        "int height = grid.length, width = grid[0].length;
         int[][] next = new int[height][width];
         for (int cell = 0; cell < width * height; cell++) {
             int x = cell % width, y = cell / width, around = 0;
             for (int j = Math.max(y - 1, 0); j < Math.min(y + 2, height); j++)
                 for (int i = Math.max(x - 1, 0); i < Math.min(x + 2, width); i++) around += grid[j][i];
             next[y][x] = around == 3 || around == 3 + grid[y][x] ? 1 : 0;
         }
         return next;",
    );
}

#[test]
fn cargo() {
    let runner = Runner {
        toolchain: "rust",
        file: "solution.rs",
        failed: "assertion `left == right` failed",
        four_passed: "4 passed",
    };
    runner.check(
        r#"let (mut x, mut y, mut way) = (rover.x, rover.y, "NESW".find(rover.heading).unwrap());
           for command in commands.chars() {
               way = (way + "LMR".find(command).unwrap() + 3) % 4;
               if command == 'M' { (x, y) = (x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]); }
           }
           Rover { x, y, heading: b"NESW"[way].into() }"#,
        r#"let grid: Vec<Vec<usize>> = input.lines().map(|line| line.split(' ').map(parse).collect()).collect();
           fn parse(cell: &str) -> usize { cell.parse().unwrap() }
           fn near<T>(list: &[T], at: usize) -> &[T] { &list[at.saturating_sub(1)..list.len().min(at + 2)] }
           let next = |x: usize, y: usize| {
               let around: usize = near(&grid, y).iter().flat_map(|row| near(row, x)).sum();
               if around == 3 || around == 3 + grid[y][x] { "1" } else { "0" }
           };
           let row = |y: usize| (0..grid[y].len()).map(|x| next(x, y)).collect::<Vec<_>>().join(" ");
           (0..grid.len()).map(row).collect::<Vec<_>>().join("\n")"#,
    );
}

#[test]
fn a_first_step_that_returns_a_constant_is_graded() {
    let folder = Folder::new();
    let exam = r#"for n in 0..3 { test "{n}" { expect int(ask("", ["n": n])) == n * n } }"#;
    folder.write("square.kata", exam);
    folder.write("square.py", "def square(n):\n    return 0\n");
    let run = folder.kata(&["grade", "square.kata", "square.py", "--timeout", "60"]).fails(1, "");
    assert!(run.stdout.contains("1 of 3 tests right"), "{}", run.stdout);
}

#[test]
fn a_life_that_wraps_is_failed_and_one_with_other_cells_is_not_graded() {
    let exam = repository().join("examples/life");
    let grade = |live: &str, dead: &str, status| {
        let folder = Folder::new();
        let solution = format!(
            "def step(grid):
    def cell(x, y):
        return grid[y % len(grid)][x % len(grid[0])] == {live}
    def lives(x, y):
        return sum(cell(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)) in (3, 3 + cell(x, y))
    return [[{live} if lives(x, y) else {dead} for x in range(len(row))] for y, row in enumerate(grid)]"
        );
        folder.write("life.py", solution);
        let words = ["grade", exam.to_str().unwrap(), "life.py", "--timeout", "60"];
        let run = folder.kata(&words).fails(status, "");
        run.stdout + &run.stderr
    };
    assert!(grade("1", "0", 1).contains("6 of 8 tests right"));
    assert!(grade("'*'", "'.'", 2).contains("its cells are not 0 and 1"));
    assert!(grade("'O'", "' '", 2).contains("its cells are not 0 and 1"));
}
