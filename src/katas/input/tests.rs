//! Inputs as people save them, inputs that are refused, and the fuzzing of all four formats.

use super::{Result, Snippet};
use crate::diagnostic::{Source, Sources};
use crate::engines::rover::Edges;
use crate::fuzz;
use crate::katas::ant::input as ant;
use crate::katas::chess::input as chess;
use crate::katas::rover::input as rover;
use crate::katas::rover::input::{Letters, Rules};

type Solve = fn(Snippet) -> Result<String>;

fn run(solve: Solve, input: &str) -> Result<String> {
    let mut sources = Sources::default();
    let file = sources.add(Source::new("input", input));
    solve(Snippet::whole(&sources, file))
}

fn rules(edges: Edges) -> Rules {
    Rules { edges: Some(edges), collisions: false, letters: Letters::default() }
}

const ROVER: Solve = |input| rover::solve(input, &rules(Edges::Walled));
const MARTIAN: Solve = |input| rover::solve(input, &rules(Edges::Cliffs));
const COLLIDING: Solve =
    |input| rover::solve(input, &Rules { collisions: true, ..rules(Edges::Walled) });

const ROVER_INPUTS: &[&str] = &[
    "5 5\n1 2 N\nLMLMLMLMM\n3 3 E\nMMRMMRMRRM\n",
    "\u{feff}5 5 \r\n\r\n1 2 n\r\nlmlmlmlmm\r\n \t\r\n3 3 e\r\nmmrmmrmrrm",
    "5 5\r1 2 N\rLMLMLMLMM\r3 3 E\rMMRMMRMRRM\r",
    "Plateau:5 5\nRover1 Landing:1 2 N\nRover1 Instructions:LMLMLMLMM\nRover2 Landing: 3 3 E\n\
     Rover2 Instructions = MMRMMRMRRM\n",
    "# two rovers\n5,5 // size: small\n(1, 2, N) LMLMLMLMM # first\n(3, 3) E L R MMRMMRMRRM//\n",
    "1 2 N|LMLMLMLMM\n3 3 E|MMRMMRMRRM",
    "Test input:\n5\u{a0}5\nPosición: 1 2 Norte\nL,M,L,M,L,M,L,M,M\n3 3east\nFFRFFRFRRF\n",
    "```text\n\"5\";\"5\";;\n\"1\";\"2\";\"N\";\"LMLMLMLMM\"\n3\t3\tE\tMMRMMRMRRM\n;;;\n```\n",
    "5:5\n1:2:N\nLMLMLMLMM\nRover 2: 3:3:E:MMRMMRMRRM\n\x1a",
    "5 5 1 2 N LMLMLMLMM 3 3 E MMRMMRMRRM",
    "Input: \"5,5 | (1,2,N) | LMLMLMLMM | (3,3,E) | MMRMMRMRRM\"",
    r"5 5\n1 2 N\nLMLMLMLMM\n3 3 E\nMMRMMRMRRM\n",
    "5\u{200b} 5\n1 2 N\u{200b}\nLMLML\u{200b}MLMM 3 3 E\nMMRMMRMRRM\u{200e}",
];

const ANT_INPUTS: &[&str] = &[
    "[[0,0,0],[0,1,0],[0,0,0]]\n1 1 N\n5\n",
    "[\r\n  [0, 0, 0], # top\r\n  [\r\n0,\r\n1, // [black]\r\n0\r\n],\r\n  [0, 0, 0],\r\n]\r\n(1, 1) north\r\n5",
    "000\n010\n\n000\n1 1 N\n5 steps\n",
    "\u{feff}0 0 0\r0 1 0 # black\r0 0 0\r1,1,norte\r5\r",
    "[0, 0, 0],\n[0, 1, 0],\n[0, 0, 0]\n[1, 1, \"N\"]\n5\n",
    "grid = {{false,false,false},{false,True,false},{false,false,false}};\nAnt: 1 1 n\nSteps: 5\n",
    "Matrix:\n0;0;0\n0;1;0\n0;0;0\n1;1;N\n5;;\n;;\n",
    "[[0 0 0] [0 1 0] [0 0 0]] 1 1 N 5",
    "#..\n000\n010\n###\n000\n1:1:N\n5\x1a",
    "...\n.#.\n...\n1 1 N\n5\n",
    "## Example 1.\n```\nGrid 1:\n. . .\n. # . # the centre\n. . . // 3\n```\nAnt:\n1 1 N\n5\n#..\n",
    "grid = [\"...\", \".#.\", \"...\"]\n1 1 N\n5\n",
    "[['.','.','.'], ['.','#','.'],\n ['.','.','.']]\n1 1 N\n5\n",
];

const CHESS_INPUTS: &[&str] = &[
    "A1 A5 D4 D2\nD1 H2 E3 C3\n",
    "\u{feff}a1,a5,d4,d2 # mate\r\n\r\n// next\r\nCase 2: (\"D1\", \"H2\", \"E3\", \"C3\")",
    "Caballo;Alfil;Torre;Rey\nD2;D4;A5;A1;\nC3;E3;H2;D1;\n;;;;\n",
];

#[test]
fn inputs_as_people_save_them_give_the_clean_answer() {
    for (solve, inputs, answer) in [
        (ROVER, ROVER_INPUTS, "1 3 N\n5 1 E\n"),
        (ant::solve, ANT_INPUTS, "[[1, 1, 0], [1, 1, 0], [0, 0, 0]]\n0 1 W\n"),
        (chess::solve, CHESS_INPUTS, "jaque mate\njaque\n"),
    ] {
        for input in inputs {
            assert_eq!(run(solve, input).as_deref(), Ok(answer), "{input:?}");
        }
    }
}

#[test]
fn each_kata_follows_its_rules() {
    let two = "2 2\n0 1 N\nM\n0 0 N\nMMMR\n";
    for (solve, input, answer) in [
        (ROVER, two, "0 2 N\n0 2 E\n"),
        (COLLIDING, two, "0 2 N\n0 1 N\n"),
        (ROVER, "5 5\n1 1 O\n2 2 S\nM\n3 3 E", "1 1 W\n2 1 S\n3 3 E\n"),
        (ROVER, "Rover1 Landing:1 2 N\nRover1 Instructions:\n-3 0 W\nM", "1 2 N\n-4 0 W\n"),
        (MARTIAN, "1 1\n0 0 S\nFL\n0 0 W\nFRF\n", "0 0 S LOST\n0 1 N\n"),
        (ant::solve, "0\n0 0 N\n0", "[[0]]\n0 0 N\n"),
        (ant::solve, "1\n0 0 N\n2", "[[0, 0], [1, 0]]\n0 0 N\n"),
        (ant::solve, "#..\n###\n0 0 N\n0", "[[1, 0, 0], [1, 1, 1]]\n0 0 N\n"),
        (ant::solve, "# #\n# .\n0 0 N\n0", "[[1, 1], [1, 0]]\n0 0 N\n"),
        (ROVER, "1 2 N 3 3 E M -1 0 S", "1 2 N\n4 3 E\n-1 0 S\n"),
        (chess::solve, "H7 G3 B5 F7\nA1 C3 H3 H8", "ahogado\nsin jaque\n"),
    ] {
        assert_eq!(run(solve, input).as_deref(), Ok(answer), "{input:?}");
    }
}

#[test]
fn what_cannot_be_read_is_pointed_at() {
    for (solve, input, code, culprit) in [
        (ROVER, "# nothing\n", "input::incomplete", "# nothing"),
        (ROVER, "5 5\n1 2 N\n3LM", "input::command", "3"),
        (ROVER, "5 5\n1 2 N\nLMé", "input::command", "é"),
        (ROVER, "5 5\n1 2 N\nLM:MM", "input::command", ":"),
        (ROVER, "5 5\n1 2 N\nLM\nMM", "input::misplaced", "MM"),
        (ROVER, "5x5\n1 2 N\nLM", "input::misplaced", "5x5"),
        (ROVER, "My rovers\n5 5\n1 2 N", "input::misplaced", "My rovers"),
        (ROVER, "5 5\n1 2\nLM", "input::heading", "1 2"),
        (ROVER, "5 5\n1 2 NLM", "input::heading", "NLM"),
        (ROVER, "5 5 5\n1 2 N", "input::heading", "5"),
        (ROVER, "5 5\n1.5 2 N", "input::number", "1.5"),
        (ROVER, "9223372036854775808 5\n1 2 N", "input::number", "9223372036854775808"),
        (ROVER, "#DIV/0!,2,N,LM\n3,3,E,M", "input::number", "#DIV/0!"),
        (ant::solve, "0,1\n#N/A,0\n0 0 N\n1", "input::number", "#N/A"),
        (chess::solve, "#REF!,A5,D4,D2\nA1,A5,D4,D2", "input::number", "#REF!"),
        (ROVER, "-1 5\n1 2 N", "input::number", "-1 5"),
        (ROVER, "5 5\n6 2 N\nM", "input::start", "6 2"),
        (ROVER, "9223372036854775807 0 E\nM", "input::start", "9223372036854775807 0"),
        (ROVER, "PLACE 0,0,NORTH\nMOVE", "input::another_kata", "PLACE"),
        (ROVER, "5 5\n1 2 N\nM\nExpected output:\n1 3 N", "input::label", "Expected output:"),
        (ROVER, "Obstacle: 5 5\n1 2 N\nM", "input::label", "Obstacle:"),
        (ROVER, "R1: 1 2 N\nR2: 3 3 E\nR1: M", "input::misplaced", "R1:"),
        (COLLIDING, "5 5\n0 0 N\nM\n0 1 E\nM", "input::start", "0 1"),
        (ant::solve, "[[0,0],[0]]\n0 0 N\n1", "input::matrix", "[0]"),
        (ant::solve, "#o.\n...\n0 0 N\n1", "input::matrix", "o"),
        (ant::solve, "##o\n...\n0 0 N\n1", "input::matrix", "o"),
        (ant::solve, "...\n##\n0 0 N\n1", "input::matrix", "##"),
        (ant::solve, ". #; # .\n0 0 N\n1", "input::matrix", "; "),
        (ant::solve, "...\n000\n0 0 N\n1", "input::misplaced", "..."),
        (ROVER, "5 5 1 2 N LM 3 3 X M", "input::command", "3"),
        (ant::solve, "[[]]\n0 0 N\n1", "input::matrix", "[]"),
        (ant::solve, "0 1; 1 0\n0 0 N\n1", "input::matrix", "; "),
        (ant::solve, "[0,1],[1,0]\n0 0 N\n1", "input::matrix", "],["),
        (ant::solve, "01 10\n0 0 N\n1", "input::matrix", "01"),
        (ant::solve, "[[0,2]]\n0 0 N\n1", "input::matrix", "2"),
        (ant::solve, "[[0,1],[0,0]\n0 0 N\n1", "input::misplaced", "0 0 N"),
        (ant::solve, "0 0 N\n1", "input::misplaced", "0 0 N"),
        (ant::solve, "[[0,1]]\n0 1 N\n1", "input::start", "0 1"),
        (ant::solve, "[[0,1]]\n0 0 N\n", "input::incomplete", "0 0 N"),
        (ant::solve, "[[0,1]]\n0 0 N\n-1", "input::number", "-1"),
        (ant::solve, "[[0,1]]\n0 0 N\n10,000", "input::misplaced", "000"),
        (ant::solve, "0\n0 0 N\n1_000_000_000_000", "input::too_large", "1_000_000_000_000"),
        (chess::solve, "A1 A5 D4", "input::squares", "D4"),
        (chess::solve, "A1 A5 D4 D2 jaque mate", "input::squares", "jaque"),
        (chess::solve, "A1 A9 D4 D2", "input::squares", "A9"),
        (chess::solve, "A1 A5 D4 a5", "input::squares", "a5"),
    ] {
        let error = run(solve, input).expect_err(input);
        assert_eq!(
            (error.code.name, &input[error.span().unwrap().range()]),
            (code, culprit),
            "{input:?}"
        );
    }
}

#[test]
fn advice_fits_the_input() {
    for (input, help) in [
        ("5x4\n1 2 N", "write the top-right cell: `4 3` for 5 by 4 cells, or `5 4` for 6 by 5"),
        (
            "Size: 1 × 10 0 0 N M",
            "write the top-right cell: `0 9` for 1 by 10 cells, or `1 10` for 2 by 11",
        ),
        ("5 5\n1 2 N\n3 3 E\nLM\nMM", "put each rover's commands straight after its own position"),
        (
            "5 5\n1 2 N\nLM\nMM",
            "put a position such as `1 2 N` before them, or join them to the line above",
        ),
    ] {
        assert_eq!(
            run(ROVER, input).unwrap_err().help.map(|it| it.in_english()).as_deref(),
            Some(help),
            "{input:?}"
        );
    }
}

#[test]
fn an_ant_may_walk_until_its_matrix_is_too_large() {
    assert!(run(ant::solve, "0\n0 0 N\n170000").is_ok_and(|answer| answer.len() > 28_000_000));
    assert!(run(ant::solve, "0\n0 0 N\n180000").is_err());
}

#[test]
fn other_letters_replace_the_usual_ones() {
    let mower: Solve = |input| {
        rover::solve(input, &Rules { letters: "gda".parse().unwrap(), ..rules(Edges::Walled) })
    };
    assert_eq!(run(mower, "5 5\n1 2 N\nGAGAGAGaa").as_deref(), Ok("1 3 N\n"));
    assert_eq!(run(mower, "5 5\n1 2 N\nM").unwrap_err().code.name, "input::command");
    assert!(["GD", "GDG", "GD1", "GDABC"].iter().all(|bad| bad.parse::<Letters>().is_err()));
}

#[test]
fn fuzz_inputs() {
    for samples in [ROVER_INPUTS, ANT_INPUTS, CHESS_INPUTS] {
        fuzz::mutations(samples, 500, fuzz::targets::mission);
    }
}
