use std::sync::LazyLock;

use regex::Regex;

use crate::diagnostic::{FileId, Source};
use crate::fuzz::{self, Dice};
use crate::katas::PACKAGES;
use crate::syntax::{self, scan};
use crate::vm::builtin::Package;

fn format(text: &str) -> Option<String> {
    super::format(FileId::default(), text).ok()
}

#[test]
fn each_rule_of_the_style() {
    for (written, styled) in [
        ("", ""),
        ("\n\n \n", ""),
        ("let  x=-1+2*( 3- -4 )", "let x = -1 + 2 * (3 - -4)\n"),
        ("for i in 0 ..= 10 ^ 2{print i ,i}", "for i in 0..=10^2 { print i, i }\n"),
        ("let m=[ \"a\" :1 ];let n=[ : ] ;;", "let m = [\"a\": 1]; let n = [:]\n"),
        ("fn f (a,b){ }", "fn f(a, b) {}\n"),
        ("drive rover (\"M\"*3)\nf( xs[ 0 ] )", "drive rover (\"M\" * 3)\nf(xs[0])\n"),
        ("place ant at(1,2)facing N", "place ant at (1, 2) facing N\n"),
        ("print \"{ 1+1 }  # {'}'}\"", "print \"{ 1+1 }  # {'}'}\"\n"),
        ("\n\nif a { b\n\n\n\tc\n\n}\nelse {\n\nd }\n\n", "if a {\n  b\n\n  c\n} else {\n  d\n}\n"),
        ("if a { b }\n   else { c }", "if a { b }\nelse { c }\n"),
        ("if a and\nb {\nc\n}", "if a and\n  b {\n  c\n}\n"),
        ("paint grid [[0,1],\n[1,0]]", "paint grid [[0, 1],\n            [1, 0]]\n"),
        ("f([\n1,\n    ])", "f([\n  1,\n])\n"),
        ("print '''\n      a\n\n       b\n    '''", "print '''\n  a\n\n   b\n'''\n"),
        ("print '''a\n      b'''", "print '''a\n      b'''\n"),
        ("#!/usr/bin/env kata \n  #x", "#!/usr/bin/env kata\n#x\n"),
        ("é=1 # a\nb\nlong=2 # c\n\nd # e", "é = 1     # a\nb\nlong = 2  # c\n\nd  # e\n"),
        ("a     # one\n      # two\n# three", "a  # one\n   # two\n# three\n"),
        ("let r=( x:1,f :fn (a)=>-a )", "let r = (x: 1, f: fn(a) => -a)\n"),
        (
            "f(1,fn(n){\nreturn if n{1}else{2}})",
            "f(1, fn(n) {\n  return if n { 1 } else { 2 }\n})\n",
        ),
        ("if a { # why\nb\n# end\n}", "if a {  # why\n  b\n  # end\n}\n"),
    ] {
        assert_eq!(format(written).as_deref(), Some(styled), "from {written:?}");
    }
}

/// The syntax tree without its places, and the comments.
fn tree_and_comments(text: &str) -> (String, Vec<&str>) {
    static PLACES: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"start: \d+, end: \d+|anchors: \[[^]]*\]").unwrap());
    let tree = format!("{:?}", syntax::parse(FileId::default(), text).statements);
    let comments = scan::Scanner::new(text).filter(|token| token.kind == scan::Kind::Comment);
    (PLACES.replace_all(&tree, "").into(), comments.map(|token| token.text.trim_end()).collect())
}

fn assert_faithful(text: &str, formatted: &str) {
    assert_eq!(tree_and_comments(formatted), tree_and_comments(text), "it became:\n{formatted}");
    assert_eq!(format(formatted).as_deref(), Some(formatted), "a second pass differs");
}

/// Each `$x` is one of the forms of `x`, `_` is optional space, and `~` is where a line may end.
#[rustfmt::skip]
fn forms(symbol: char) -> &'static [&'static str] {
    match symbol {
        'b' => &["", "$s", "$s$;$b", "$;$s$;$s$;$b"],
        's' => &[
            "let x_=~$e", "print $e_,~$e", "step_+=~$e", "xs[_$e_]_=_$e", "return", "let_(a_,b)_=$e",
            "drive rover ($e)", "paint grid [$e]", "step ant -$e", "place ant at_(1,$e)facing N",
            "if $e_{_$b_}", "if $e {$b}~else if $e{$b}~else_{$b}", "for i in $e_{$b}",
            "fn f_(~a~,~b~)_{$b}", "test 'it' 3 times worth 2 {$b}", "bot B {$;on volley {$b}$;}",
            "set pieces_{_white king at A1$;black rook at A5_,~B5_}",
        ],
        'e' => &[
            "x", "1_000", "$t", "x.y", "white king", "[_:_]", "-_$e", "(not $e)", "$e_$o~$e", "(x_==~$e)",
            "($e and ~$e)", "(x not in $e)", "(1_..=_$e)", "f(~$e~,~$e~)", "[~$e,~$e,~]", "[$e_:~$e]",
            "(~$e~$o~$e~)", "x[$e].f()", "($e_,)", "\"a {_f($e)_} #\"", "(~a_:~$e~,~b:$e~)",
            "(fn_(~a~)_=>~$e)", "f(fn()_{$b}~,~x)", "if $e_{~$e~}~else_{~$e~}",
        ],
        't' => &["'#{'", "\"é\\\"😀\"", "'''\n   a\n\n     \n\tb \n '''", "\"\"\"\n {x}\n  \\{\n\"\"\"", "''' a\n  b'''"],
        'o' => &["+", "-", "*", "/", "%", "^"],
        ';' => &["\n", "_;_", "\n\n\n_", "_# c \n_", "\n_# d\n", ";\n", "  # e\n     # f\n"],
        '_' => &["", "", " ", "  ", "\t"],
        _ => &["_", "_", "_", "\n_", "_# g\n_", "\n\n"],
    }
}

fn expand(symbol: char, depth: usize, dice: &mut Dice) -> String {
    // The first form of each symbol ends the recursion.
    let form = if depth > 9 { forms(symbol)[0] } else { dice.pick(forms(symbol)) };
    let (mut letters, mut text) = (form.chars(), String::new());
    while let Some(letter) = letters.next() {
        match letter {
            '$' => text += &expand(letters.next().unwrap(), depth + 1, dice),
            '_' | '~' if form != "1_000" => text += &expand(letter, depth + 1, dice),
            _ => text.push(letter),
        }
    }
    text
}

#[test]
fn fuzz_generated_programs_keep_their_tree_and_comments() {
    let (mut all, mut valid) = (0, 0);
    fuzz::generated(
        300,
        |dice| expand('b', 0, dice),
        |text| {
            all += 1;
            if let Some(formatted) = format(text) {
                valid += 1;
                assert_faithful(text, &formatted);
            }
        },
    );
    assert!(valid * 10 > all * 9, "only {valid} of {all} programs were valid");
}

#[test]
fn fuzz_mutated_examples_keep_their_tree_and_comments() {
    let examples: Vec<&str> =
        PACKAGES.iter().flat_map(Package::builtins).map(|word| word.example).collect();
    fuzz::mutations(&examples, 600, |text| {
        let text = Source::new("", text).text;
        format(&text).inspect(|formatted| assert_faithful(&text, formatted));
    });
}
