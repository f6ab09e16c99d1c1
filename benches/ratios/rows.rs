//! What is timed, and against what.

use std::collections::BTreeSet;
use std::path::Path;

use crate::process::Process;
use crate::{Row, Suite, browser};

pub const KATA: &str = env!("CARGO_BIN_EXE_kata");
pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs");
const CENSUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/chess/census.kata");

/// These are held to a stricter ratio than the other scripts.
const WITH_PYTHON_TWINS: [(&str, &str); 3] =
    [("fib", "2178309"), ("sieve", "348513"), ("walk", "345720")];

pub fn all(folder: &Path) -> Vec<Row> {
    let mut table = Table { folder, rows: Vec::new() };
    table.start();
    table.scripts("script", "scripts", PROGRAMS);
    table.scripts("held-out script", "held-out scripts", &format!("{PROGRAMS}/held-out"));
    table.against_python();
    table.rockets();
    table.ants();
    table.chess();
    table.grading();
    table.pictures();
    table.checking();
    table.rows.extend(browser::rows(folder, table.fib()));
    table.rows
}

/// The names of the scripts in a folder, without their ending.
pub fn programs_in(folder: &str) -> BTreeSet<String> {
    let files = std::fs::read_dir(folder).expect("the programs are there").flatten();
    files
        .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".lua")?.to_owned()))
        .collect()
}

struct Table<'a> {
    folder: &'a Path,
    rows: Vec<Row>,
}

pub type Peer = (&'static str, Process);

impl Table<'_> {
    fn add(
        &mut self,
        name: &str,
        kata: Process,
        (peer_name, peer): Peer,
        must: f64,
        goal: Option<f64>,
    ) {
        self.rows.push(Row {
            name: name.to_owned(),
            kata,
            peer_name,
            peer,
            must,
            goal,
            suite: None,
        });
    }

    fn run(&self, words: &[&str]) -> Process {
        Process::new(self.folder, words)
    }

    fn script(&self, code: &str) -> Process {
        self.run(&[KATA, "run", "-e", code])
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder.join(name), text).expect("the temporary folder takes files");
    }

    /// The yardstick for work that has no twin.
    fn fib(&self) -> Peer {
        ("Lua's fib", self.run(&["lua5.4", &format!("{PROGRAMS}/fib.lua")]))
    }

    /// The interpreter itself. A version manager's wrapper around it would be timed too.
    fn python(&self) -> String {
        self.run(&["python3", "-c", "import sys; print(sys.executable)"]).output().trim().to_owned()
    }

    fn start(&mut self) {
        let short =
            self.script("place rover at (1, 2) facing N; drive rover \"LMLMLMLMM\"; print rover");
        let nothing = ("`lua5.4 -e \"\"`", self.run(&["lua5.4", "-e", ""]));
        self.add("start a short script", short.answering("(1, 3) N"), nothing, 3.0, None);
    }

    /// Each script in a folder against its twin in Lua, whose answer it must give.
    fn scripts(&mut self, kind: &str, suite: &'static str, folder: &str) {
        let suite = Suite { name: suite, targets: "must 1.25, goal 0.9" };
        for name in programs_in(folder) {
            let peer = self.run(&["lua5.4", &format!("{folder}/{name}.lua")]);
            let kata =
                self.run(&[KATA, &format!("{folder}/{name}.kata")]).answering(&peer.output());
            let (must, goal) = if WITH_PYTHON_TWINS.iter().any(|(it, _)| *it == name) {
                (1.5, 1.0)
            } else {
                (2.0, 1.25)
            };
            self.add(&format!("{kind} `{name}`"), kata, ("Lua 5.4", peer), must, Some(goal));
            self.rows.last_mut().expect("it has just been added").suite = Some(suite);
        }
    }

    fn against_python(&mut self) {
        let python = self.python();
        for (name, answer) in WITH_PYTHON_TWINS {
            let [kata, python] = [(KATA, "kata"), (&python, "py")].map(|(program, ending)| {
                self.run(&[program, &format!("{PROGRAMS}/{name}.{ending}")]).answering(answer)
            });
            self.add(name, kata, ("CPython", python), 1.0, None);
        }
    }

    fn rockets(&mut self) {
        let [one, two] = ["1", "2"].map(|jobs| {
            self.run(&[KATA, "tournament", "--classics", "--rounds", "100", "--jobs", jobs])
                .answering("Terminator")
        });
        self.add("tournament, 100 rounds, one core", one.clone(), self.fib(), 2.8, Some(1.4));
        self.add("tournament, 100 rounds, two cores", two, ("one core", one), 1.0 / 1.7, None);
    }

    fn ants(&mut self) {
        self.run(&["cc", "-O2", "-o", "flat_ant", &format!("{PROGRAMS}/flat_ant.c")]).output();
        let flat_ant = self.folder.join("flat_ant").display().to_string();
        let walk = |rule: &str, steps: &str| {
            format!(
                "set rule \"{rule}\"; place ant at (0, 0) facing N; step ant {steps}\n\
                 print ant.x, ant.y, ant.heading, grid.count"
            )
        };
        for (rule, must, goal, answer) in [
            ("RLR", 3.0, 4.5, "620 -506 N 2672996"),
            ("LLRR", 3.0, 4.5, "10 26 N 259119"),
            ("LRRRRRLLR", 3.0, 4.5, "-3384 -1282 S 233226923"),
            ("RRLLLRLLLRRR", 20.0, 50.0, "-6554 14436 S 41794512"),
        ] {
            let kata = self.script(&walk(rule, "10^9")).answering(answer);
            let peer = ("`flat_ant`", self.run(&[&flat_ant, rule, "1000000000"]).answering(answer));
            self.add(&format!("ant {rule}, 10^9 steps"), kata, peer, 1.0 / must, Some(1.0 / goal));
        }

        self.write("ant.rle", "x = 1, y = 1, rule = Langtons-Ant\nB!\n");
        let golly = std::env::var("GOLLY_HOME").unwrap_or("/usr/share/golly".to_owned());
        let (rules, steps) = (format!("{golly}/Rules/"), 10_u64.pow(18).to_string());
        let golly = self.run(&[
            "bgolly",
            "-a",
            "RuleLoader",
            "-s",
            &rules,
            "-q",
            "-q",
            "-m",
            &steps,
            "ant.rle",
        ]);
        let kata = self.script(&walk("RL", "10^18")).answering("115384615384614952");
        self.add("ant RL, 10^18 steps", kata, ("`bgolly`", golly), 1.0, Some(0.2));

        let singly =
            "place ant at (0, 0) facing N; for _ in 0..10^6 { step ant 1 }; print ant.steps";
        self.add(
            "ant, 10^6 times `step ant 1`",
            self.script(singly).answering("1000000"),
            self.fib(),
            2.0,
            None,
        );
    }

    fn chess(&mut self) {
        let census = self.run(&[KATA, CENSUS]).answering("9619276 5587936 6320 35492");
        self.add("chess census", census, self.fib(), 28.0, Some(8.5));
        self.write("perft.uci", "go perft 6\nquit\n");
        let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        let kata = self.script(&format!("set board \"{start}\"; print board.perft(6)"));
        let debians = Some("/usr/games/stockfish").filter(|path| Path::new(path).exists());
        let stockfish = self.run(&[debians.unwrap_or("stockfish")]).reading("perft.uci");
        let [kata, stockfish] = [kata, stockfish].map(|process| process.answering("119060324"));
        self.add("chess perft 6", kata, ("Stockfish", stockfish), 1.0, Some(0.5));
    }

    fn grading(&mut self) {
        // Each rover goes five times round a square of its own, and so ends where it began.
        let rover = |n: usize| format!("{} {} N\n{}\n", n % 900, n / 900, "MMMMR".repeat(20));
        self.write(
            "rovers.txt",
            &("999 999\n".to_owned() + &(0..100_000).map(rover).collect::<String>()),
        );
        let solve = self.run(&[KATA, "solve", "rover", "rovers.txt"]).answering("\n99 111 N\n");
        self.add("solve 100,000 rovers", solve, self.fib(), 5.0, None);

        self.write("rover.txt", "5 5\n1 2 N\nLMLMLMLMM\n");
        let (python, solution) = (self.python(), format!("{PROGRAMS}/rover.py"));
        let once = (
            "one run of it",
            self.run(&[&python, &solution]).reading("rover.txt").answering("1 3 N"),
        );
        let grade = [KATA, "grade", "rover", "--", &python, &solution, "wrong"];
        self.add("grade a right solution", self.run(&grade[..6]), once.clone(), 100.0, None);
        self.add("grade a wrong solution", self.run(&grade).failing(), once.clone(), 250.0, None);

        let function = format!("{PROGRAMS}/rover_function.py");
        let grade = self.run(&[KATA, "grade", "rover", &function]).finding(&python);
        let report = grade.output();
        let runs = report.rsplit_once(" runs").and_then(|(before, _)| before.rsplit(' ').next());
        let runs: usize = runs.and_then(|runs| runs.replace(',', "").parse().ok()).expect(&report);
        assert!(runs >= 2000, "a function should take 2,000 cases:\n{report}");
        self.add("find and grade a right function", grade, once, 31.0, None);

        let pupils: Vec<String> = (0..100).map(|pupil| format!("pupil-{pupil}")).collect();
        for pupil in pupils.iter().map(|pupil| self.folder.join(pupil)) {
            std::fs::create_dir_all(&pupil)
                .and_then(|()| std::fs::copy(&function, pupil.join("rover.py")))
                .expect("the temporary folder takes files");
        }
        let [few, all] = [10, 100].map(|count| {
            let folders = pupils[..count].iter().map(String::as_str);
            let words: Vec<&str> =
                [KATA, "grade", "rover", "--each"].into_iter().chain(folders).collect();
            self.run(&words).finding(&python)
        });
        self.add("grade a class of 100 functions", all, ("10 functions", few), 12.0, None);
    }

    fn pictures(&mut self) {
        for (name, steps, file) in [
            ("picture of 10^18 steps", "10^18", "ant.png"),
            ("replay of 12,000 steps, page", "12_000", "ant.html"),
            ("replay of 12,000 steps, GIF", "12_000", "ant.gif"),
        ] {
            let code =
                format!("place ant at (0, 0) facing N; step ant {steps}; save grid \"{file}\"");
            self.add(name, self.script(&code), self.fib(), 10.0, None);
        }
    }

    fn checking(&mut self) {
        let ten_lines = |n: usize| {
            format!(
                "# Part {n}.\nfn lap_{n}(side, turns) {{\n  let commands = (\"M\" * side + \"R\") * turns\n  \
                 if side > 3 and turns != 2 {{ return commands.upper() }}\n  return \"{{commands}}L\"\n}}\n\
                 let start_{n} = [({n}, 1), (2, 3)][0]\nplace rover at start_{n} facing N\n\
                 drive rover lap_{n}(2, 4)\nexpect rover.position == start_{n}\n"
            )
        };
        let [short, long] = [10_000, 100_000].map(|lines| {
            let name = format!("{lines}.kata");
            self.write(&name, &(0..lines / 10).map(ten_lines).collect::<String>());
            self.run(&[KATA, "check", &name])
        });
        self.add("check 10,000 lines", short.clone(), self.fib(), 2.0, None);
        let dense =
            |n| format!("let v{n} = ({n} + 1) * 2; if v{n} > 3 {{ print \"at {{v{n}}}\" }}\n");
        self.write("dense.kata", &(0..10_000).map(dense).collect::<String>());
        self.add(
            "check 10,000 dense lines",
            self.run(&[KATA, "check", "dense.kata"]),
            self.fib(),
            2.0,
            None,
        );
        self.add("check 100,000 lines", long, ("10,000 lines", short), 12.0, None);
    }
}
