//! Fuzzes the parser with mutated scripts, and the interpreter with generated ones.

use super::{Session, Settings};
use crate::compiler::Mode;
use crate::diagnostic::{Code, Diagnostic, Source, Sources, Style};
use crate::fuzz::{self, Dice};
use crate::katas::{LIBRARY, PACKAGES};
use crate::language::Language;
use crate::vm::builtin::{BuiltinKind, Package};
use crate::vm::fault::Result;
use crate::vm::host::Host;
use crate::vm::limits;

#[derive(Debug, Default, PartialEq)]
struct Transcript {
    output: String,
    errors: Vec<Code>,
}

impl Host for Transcript {
    fn print(&mut self, text: &str) -> Result<()> {
        self.output += text;
        Ok(())
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        let drawn = diagnostic.render(sources, Style::Plain, Language::English);
        assert!(!drawn.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{drawn:?}");
        assert!(diagnostic.span().is_some(), "no place: {drawn}");
        self.errors.extend(diagnostic.is_error().then_some(diagnostic.code));
    }
}

/// Runs a script with limited fuel, since many generated ones never end. It must make no difference,
/// not even to where the fuel runs out, whether the machine uses its fast path.
fn run(script: &str) -> Transcript {
    let [fast, plain] = [true, false].map(|fast_path| {
        let (mut session, mut transcript) =
            (Session::new(&Settings::default(), Mode::Script), Transcript::default());
        session.program.fast_path = fast_path;
        limits::within_budget(limits::Budget::Operations(30_000), || {
            session.run(Source::new("fuzz", script), &mut transcript)
        });
        transcript
    });
    assert_eq!(fast, plain);
    fast
}

fn with_large_stack(work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(limits::STACK_BYTES);
    thread.spawn(work).unwrap().join().unwrap();
}

#[test]
fn fuzz_mutated_scripts_end_in_results_or_diagnostics() {
    with_large_stack(|| {
        let samples: Vec<&str> =
            PACKAGES.iter().flat_map(Package::builtins).map(|word| word.example).collect();
        fuzz::mutations(&samples, 1500, |script| {
            run(script);
            crate::syntax::is_unfinished(script);
            crate::syntax::expected_after(script);
        });
    });
}

#[test]
fn fuzz_every_builtin_takes_or_refuses_any_value() {
    const SETTING: &str = "set plateau 5 by 5; place rover at (1, 1) facing N; place ant at (0, 0) facing N\n\
        place white king at A1; fn f(x) { return x }; bot B { on volley { fire up from slot 1 } }\n";
    #[rustfmt::skip]
    const VALUES: &[&str] = &[
        "0", "1", "-1", "3", "255", "256", "10^18", "9223372036854775807", "(-9223372036854775807 - 1)",
        "true", "empty", "\"\"", "\"a\"", "\"é1 2\"", "\"RL\"", "\"MR\"", "\"07\"", "\"e4\"", "\"x.svg\"", "[]",
        "[1, 2]", "[[1], [0, 1]]", "[\"a\", 1]", "[B, B]", "[:]", "[1: 2]", "(1, 2)", "(1,)", "(-1, 10^18)",
        "(9223372036854775807, 9223372036854775807)", "(0..3)", "(3..0)", "(-5..=9223372036854775807)", "N",
        "white", "A1", "h8", "rook", "black queen", "check", "up", "f", "str", "B", "rover", "ant", "ants",
        "plateau", "grid", "board", "arena", "picture([[2, empty]])", "[grid, board]",
        "obstacle", "\".#G\"", "\"[1, 2.5]\"", "\"x.csv\"", "table([[1], [N]])", "arena.forecast(up, 0)",
        "(x: 1, y: \"a\")", "[(x: 1)]", "(fn(a) => a)", "(fn(a, b) { })",
    ];
    let operators = "+ - * / % ^ .. ..= == < in".split(' ').map(|sign| format!("print X {sign} X"));
    let mut forms: Vec<String> =
        operators.chain(["print -X".into(), "print X[X]".into()]).collect();
    forms.extend(
        [
            "let v = X; v[X] = X",
            "let v = X; v[X] += X",
            "for (a, b) in X { }",
            "for (a, b) in X.items() { }",
            "for (a, b) in X.enumerate() { }",
            "let v = X; v.x = X",
            "let v = X; v.y += X",
            "let v = X; print v(X)",
            "print [X: 1][X]",
            "for i in X..=X { break }",
        ]
        .map(String::from),
    );
    let holes = |count: usize| vec!["X"; count].join(", ");
    for member in LIBRARY.members() {
        let calls =
            (0..3).map(|count| format!("let v = X; print v.{}({})", member.name, holes(count)));
        forms.extend(calls.filter(|_| member.is_method));
        forms.extend((!member.is_method).then(|| format!("let v = X; print v.{}", member.name)));
    }
    for word in PACKAGES.iter().flat_map(Package::builtins) {
        // A usage has its values in capitals.
        let statement = |form: &str| {
            let is_hole = |word: &str| word.starts_with(char::is_uppercase);
            form.split(' ')
                .map(|word| if is_hole(word) { "X" } else { word })
                .collect::<Vec<_>>()
                .join(" ")
        };
        let function = |form: &str| {
            let (name, parameters) =
                form.split_once('(').filter(|(name, _)| !name.contains('.'))?;
            Some(format!("print {name}({})", holes(parameters.split(',').count())))
        };
        match word.kind {
            BuiltinKind::Command(..) => forms.extend(word.usage.lines().map(statement)),
            _ => forms.extend(word.usage.lines().filter_map(function)),
        }
    }
    forms.sort();
    let generate = move |dice: &mut Dice| {
        let statements = (0..=dice.below(2)).flat_map(|_| dice.pick(&forms).chars().chain(['\n']));
        let statements: String = statements.collect();
        let fill = |letter: char| {
            if letter == 'X' { dice.pick(VALUES).to_string() } else { letter.into() }
        };
        SETTING.to_owned() + &statements.chars().map(fill).collect::<String>()
    };
    with_large_stack(|| fuzz::generated(1500, generate, |script| _ = run(script)));
}

/// The compiler optimises: it folds constants, reads variables in place and changes them in
/// place. Passing every operand through a function rules them all out, and must change nothing. Nor may
/// it matter whether the variables are the top level's or a function's.
#[test]
fn fuzz_optimisations_change_no_result() {
    const VARIABLES: &str = "let a = 1; let b = -2; let s = \"ab\"; let xs = [1, 2, 3]; let ys = xs\n\
        let m = [[1, 2], [3, 4]]; let d = [0: 1, 1: 2]; let flags = [true, false]\n\
        let r = (n: 1, items: [2]); let p = (1, 2)\n";
    const MEDDLER: &str =
        "fn meddle() { a += 1; s += \"!\"; xs.push(b); m[0][1] += 1; d[1] = a; return 1 }\n";
    let check = |body: &str| {
        let script = |open: &str, close: &str| {
            let body = body.replace('«', open).replace('»', close);
            format!("{VARIABLES}{body}print a, b, s, xs, ys, m, d, flags, r, p\n")
        };
        let helpers = "fn same(x) { return x }\nfn pair(x, y) { return [x, y] }\n\
            fn tagged(x, y) { x += str(y); return x }\n\
            fn risky(x, y) { x.push(y); x.push(6 / (y % 2)); return x }\n";
        let meddler = if body.contains("meddle") { MEDDLER } else { "" };
        let mut results = vec![
            run(&format!("{helpers}{meddler}{}", script("(", ")"))),
            run(&format!("{helpers}{meddler}{}", script("same([", "][0])"))),
        ];
        if meddler.is_empty() {
            results.push(run(&format!("{helpers}fn main() {{\n{}}}\nmain()", script("(", ")"))));
        }
        let is_the_generators_slip = |code: &Code| {
            ["syntax", "name", "check"].iter().any(|phase| code.name.starts_with(phase))
        };
        assert!(!results[0].errors.iter().any(is_the_generators_slip), "{results:?}");
        if results.iter().all(|transcript| !transcript.errors.contains(&limits::FUEL)) {
            results.iter().for_each(|transcript| assert_eq!(transcript, &results[0]));
        }
    };
    with_large_stack(move || {
        fuzz::generated(500, |dice| (0..4).map(|_| grow("S", 4, dice) + "\n").collect(), check)
    });
}

/// Expands the capitals of a template: a statement, an integer, a boolean, a text or a list. The first
/// few forms of each are those that end the growth.
fn grow(template: &str, depth: usize, dice: &mut Dice) -> String {
    #[rustfmt::skip]
    let forms = |symbol| -> Option<(usize, &[&str])> {
        Some(match symbol {
            'I' => (7, &[
                "a", "b", "0", "1", "2", "-7", "3000000000", "I + I", "I - I + I", "I * I", "I / 3", "I % -3",
                "-I", "2 ^ (I % 3) ^ 2", "L.len()", "T.len()", "xs[I % 2]", "m[I % 2][I % 2]", "d[I % 2]",
                "d.get(I, I)", "max(I, I)", "meddle()", "xs.pop()", "(I, I).y", "pair(I, I)[0]", "L.sum()",
                "r.n", "p.x", "(p + (I, I) * I)[1]", "if B { I } else if B { I } else { I }", "abs(I)", "L.last()", "xs.remove(0)",
                "(fn(k) => k + a)(I)", "(fn(k, l) { return l.len() - k * b })(I, L)", "(n: I, items: L).n",
            ]),
            'B' => (2, &[
                "true", "false", "I < I", "I >= I", "I == I", "T != T", "L == L", "I in L", "I not in d",
                "not B", "flags[I % 2]", "B and B", "B or B and B", "I in 0..=I", "T < T", "p == (I, I)", "L.is_empty()",
            ]),
            'T' => (2, &["s", "\"c\"", "T + T", "T + T + T", "T * 2", "\"{I}{T}\"", "L.str()", "s[I % 2]", "if B { T } else { T }"]),
            'L' => (3, &["xs", "ys", "[4, 5]", "[I, I]", "L + L", "m[I % 2]", "L.reverse()", "pair(I, I)", "r.items", "L.sort()", "L.map(fn(k) => k - b)"]),
            'S' => (2, &[
                "a += 1", "ys = xs", "a = I", "b = I", "a += I", "b -= I", "a = «a» + I - I", "s += T", "s = T",
                "s = «s» + T + T", "xs = L", "xs = same(«xs»)", "ys = pair(«ys»[0], «ys».len())", "m = pair(L, «m»[0])", "s = tagged(«s», I)", "s = tagged(T, «s»)", "xs += L", "xs = «xs» + L", "xs.push(I)", "ys.insert(0, I)",
                "xs[I % 2] = I", "xs[I % 2] += I", "m[I % 2][I % 2] = I", "m[I % 2][0] *= I", "m[I % 2] = L",
                "m[0].push(I)", "m.push(«m»[0])", "d[I] = I", "d[I % 2] += I", "d.remove(I + 5)", "print I, B, T, L",
                "(a, b) = (I, I)", "(a, xs[0]) = pair(I, I)", "if B { S } else if B { S } else { S }",
                "for b in 0..I % 4 { S; S }", "for a in L { if B { continue }; S; if B { break } }",
                "while «a» < 3 and B { a += 1; S }", "if true { let xs = L; let (a, s) = (I, T); S; print xs, a, s }",
                "r.n += I", "r.items.push(I)", "r = (items: L, n: I)", "r.items = pair(«r.items».len(), I)", "p.x = I", "p[1] -= I",
                "xs = risky(«xs», I)", "m[0] = risky(«m[0]», I)", "r.items = «r.items» + L", "s = \"{«s»}{T}\"", "(xs, a) = pair(risky(«xs», I), I)",
                "xs = if B { same(«xs») } else { risky(«xs» + L, I) }", "d[I % 3] = «d».get(I, 0) + I", "for (a, b) in «d.items()» { S }", "for (a, b) in «L.enumerate()» { S }",
                "for b in «I % 2..=2» { S }", "for s in T { S }", "test \"t\" 3 times { xs = risky(«xs», I); S }",
                "flags[I % 2] = true", "flags[I % 3] = false", "flags[0] = B", "expect B or true", "test \"t\" { expect I <= I, T; S }", "test \"t\" worth (I) { S }",
            ]),
            _ => return None,
        })
    };
    let expand = |symbol: char| {
        let Some((leaves, forms)) = forms(symbol) else { return symbol.to_string() };
        let forms = if depth == 0 || symbol != 'S' && dice.below(3) == 0 {
            &forms[..leaves]
        } else {
            forms
        };
        let grown = grow(dice.pick::<&str>(forms), depth.saturating_sub(1), dice);
        match symbol {
            // Tests do not nest.
            'S' if depth < 4 && grown.starts_with("test") => "b += 1".to_owned(),
            'S' => grown,
            _ => format!("«{grown}»"),
        }
    };
    template.chars().map(expand).collect()
}
