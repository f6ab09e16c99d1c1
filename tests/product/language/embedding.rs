//! `kata::Runner`, as a program that embeds kata uses it.

use std::collections::HashMap;
use std::io;

use kata::{Host, Outcome, Runner};

use crate::support::kata;

#[derive(Default)]
struct Memory {
    files: HashMap<String, Vec<u8>>,
    printed: Vec<String>,
}

impl Host for Memory {
    fn print(&mut self, text: &str) {
        self.printed.push(text.to_owned());
    }

    fn read(&mut self, name: &str) -> io::Result<String> {
        io::read_to_string(&self.files.get(name).ok_or(io::ErrorKind::NotFound)?[..])
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.files.insert(name.to_owned(), contents.to_vec());
        Ok(())
    }
}

#[test]
fn a_seed_gives_the_numbers_that_the_command_gives() {
    let script = "print random(0..10^9)";
    let output = Runner::new().seed(7).run(script).output;
    assert_eq!(output, kata(&["--seed", "7", "-e", script]).success());
    assert_ne!(output, kata::run(script).output);
}

#[test]
fn options_and_input_reach_the_script() {
    let mut runner = Runner::new().option("size", "1_000").input("a\r\nb\r\n");
    assert_eq!(
        runner.run("print option(\"size\", 5) + 1, [input()]").output,
        "1001 [\"a\\nb\\n\"]\n"
    );
    assert_eq!(runner.run("print 1").reported[0].code, "command::option");
}

#[test]
fn fuel_stops_every_kind_of_endless_work() {
    for script in [
        "while true {}",
        "fn f(n) { if n > 0 { f(n - 1); f(n - 1) } }; f(100)",
        "test \"t\" 10^18 times {}",
        "test \"t\" { while true {} }\nprint \"went on\"",
        "set rule \"RLR\"; place ant at (0, 0) facing N; step ant 10^18",
        "set board \"start\"; print board.perft(20)",
        "bot B { on volley { for i in 0..90_000 {} } }\nwhile true { duel B vs B }",
        "import classics; set rules contest; tournament(classics, 10^7)",
    ] {
        let run = Runner::new().fuel(50_000).run(script);
        let codes: Vec<_> = run.reported.iter().map(|diagnostic| diagnostic.code).collect();
        assert_eq!(
            (run.outcome, &codes[..], &*run.output),
            (Outcome::Error, &["limit::fuel"][..], ""),
            "{script}"
        );
    }
}

#[test]
fn a_tournament_uses_the_fuel_that_its_bots_do() {
    // Ten duels of a hundred volleys, in which each bot turns a loop fifty times.
    let script =
        "bot B { on volley { let n = 0; while n < 50 { n += 1 } } }\ntournament([B, B], 10)";
    for (fuel, outcome) in [(100_000, Outcome::Error), (105_000, Outcome::Success)] {
        assert_eq!(Runner::new().fuel(fuel).run(script).outcome, outcome);
    }
}

#[test]
fn fuel_is_counted_exactly_and_afresh_for_each_run() {
    // Each turn jumps back once.
    let mut runner = Runner::new().fuel(10_000);
    for (turns, outcome) in
        [(10_001, Outcome::Error), (10_000, Outcome::Success), (10_000, Outcome::Success)]
    {
        assert_eq!(
            runner.run(&format!("let n = 0; while n < {turns} {{ n += 1 }}")).outcome,
            outcome
        );
    }
    assert_eq!(kata::run("for i in 0..100_000 {}").outcome, Outcome::Success);
}

#[test]
fn a_bot_still_has_its_own_budget() {
    let run =
        Runner::new().fuel(10_000_000).run("bot B { on volley { while true {} } }\nduel B vs B");
    assert_eq!(run.reported[0].code, "limit::bot_budget");
}

#[test]
fn a_host_serves_imports_loads_and_saves_and_hears_the_output() {
    let mut memory = Memory::default();
    memory.files.insert("steps.kata".into(), "\u{feff}let steps = 5\r\n".into());
    let script = "import \"steps.kata\"\nplace ant at (0, 0) facing N\nstep ant steps\n\
                  save grid \"a.rle\"\nclear grid\nprint grid.count\nload grid \"a.rle\"\nprint grid.count";
    let run = Runner::new().host(&mut memory).run(script);
    assert_eq!((&*run.diagnostics, &*run.output), ("", "0\n3\n"));
    assert_eq!(memory.printed, ["0\n", "3\n"]);

    let run = Runner::new().host(&mut memory).run("load board \"game.pgn\"");
    assert_eq!(run.reported[0].message, "cannot read `game.pgn`: entity not found");
}

#[test]
fn a_diagnostic_says_where_and_what_as_data() {
    let run = kata::run("let año = 1\naño + 1\nprint año, anio");
    let [warning, error] = &run.reported[..] else { panic!("{}", run.diagnostics) };
    assert_eq!((warning.is_warning, warning.code), (true, "check::unused"));
    assert_eq!((error.is_warning, error.code), (false, "name::unknown"));
    let label = &error.labels[0];
    assert_eq!(
        (&*label.file, label.line, label.column, label.bytes.clone()),
        ("<script>", 3, 12, 34..38)
    );
}

#[test]
fn the_deepest_calls_fit_whatever_stack_the_caller_has() {
    let work = || kata::run("fn f(n) { return [n].map(f) }\nf(0)").reported[0].code;
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap();
    assert_eq!(thread.join().unwrap(), "limit::call_depth");
}
