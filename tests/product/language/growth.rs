//! Work that would be quadratic if a value were copied at each step. These sizes would then take many
//! minutes, so the time-out is no measure of speed: it only ends such a failure.

use crate::support::Folder;

#[track_caller]
fn grows_in_place(setting: &str, step: &str) {
    let turns = format!("for i in 0..200_000 {{ {step} }}");
    let body = format!("{setting}\n{turns}");
    let helpers = "fn one() { return 1 }\nfn letters() { return \"abcdefghijklmnopqrstuvwxyz\" * 4 }\n\
                   fn grown(xs, x) { xs.push(x); return xs }\n\
                   fn size(items) { let all = items; return all.len() }";
    let elsewhere = "fn unrelated() { return [VARIABLE] }".replace("VARIABLE", first_name(setting));
    for code in [
        body.clone(),
        format!("fn main() {{ {body} }}\nmain()"),
        format!("test \"inside\" {{ {body} }}"),
        format!("{setting}\ntest \"outside\" {{ {turns} }}\n{elsewhere}"),
    ] {
        let code = format!("{helpers}\n{code}");
        Folder::new().kata(&["--timeout", "100", "-e", &code]).success();
    }
}

fn first_name(setting: &str) -> &str {
    setting.strip_prefix("let ").and_then(|rest| rest.split(' ').next()).unwrap_or("0")
}

#[test]
fn strings_grow_in_place() {
    grows_in_place("let s = \"\"; let t = letters()", "s += t");
    grows_in_place("let s = \"é\"", "s = s + letters() + \"{s.len()}\"");
    grows_in_place("let s = \"é\"", "s += letters(); s += s[s.len() - 1]");
    grows_in_place("let m = [1: \"\"]", "m[one()] += letters()");
    grows_in_place("let s = \"\"", "s = \"{s}é{letters()}\"");
}

#[test]
fn lists_and_maps_grow_in_place() {
    grows_in_place("let xs = []", "xs.push(size(xs)); expect xs != []; xs = xs + [one()]");
    grows_in_place("let xs = [[0]]", "if true { let row = xs[0] }; xs[0].push(xs[0].last())");
    grows_in_place("let xs = [0]", "for x in xs { let all = xs; break }; xs.push(i)");
    grows_in_place("let xs = [0]", "xs.push(i); let all = xs; if i >= 0 { continue }");
    grows_in_place("let xs = []", "xs = grown(xs, i)");
    grows_in_place("let m = [:]", "m[(i, 0)] = i; m[i] = m.len(); m.remove(i / 2)");
}

#[test]
fn a_value_that_is_about_to_be_replaced_is_not_copied() {
    grows_in_place("let m = [:]", "m[i % 2] = m.get(i % 2, []) + [i]");
    grows_in_place("let r = (xs: [])", "r.xs = grown(grown(r.xs, i), one())");
    grows_in_place("let xs = []; let f = grown", "xs = if i < 0 { xs } else { f(xs, xs.len()) }");
    grows_in_place("let xs = []; let n = 0; let f = fn(a) => (grown(a, 1), 1)", "(xs, n) = f(xs)");
}

#[test]
fn a_variable_shares_nothing_after_its_last_read() {
    let script = "fn joined(xs, x) { return xs + [x] }
        fn passed_on(xs, x) { let ys = xs; return joined(ys, x) }
        fn longer(s) { return \"{s}abcdefghijklmnopqrstuvwxyz\" }
        let (xs, s, rows) = ([], '', [[0] * 200_000])
        for i in 0..200_000 {
          let next = passed_on(xs, i)
          xs = next
          s = longer(s)
          let row = rows[0]
          rows[0][i] = row[i] + 1
        }
        print xs.len(), s.len(), rows[0].sum()";
    let printed = Folder::new().kata(&["--timeout", "100", "-e", script]).success();
    assert_eq!(printed, "200000 5200000 200000\n");
}

#[test]
fn a_list_changes_quickly_at_its_front() {
    grows_in_place("let xs = (0..1_000_000).list()", "xs.push(xs.remove(0)); xs.remove(1)");
    grows_in_place("let xs = (0..1_000_000).list()", "xs.insert(0, i)");
}

#[test]
fn tests_do_not_slow_down_beside_many_variables() {
    let line =
        |n| format!("let v{n} = [{n}]; test \"{n}\" 2 times {{ expect random(v{n}) == {n} }}\n");
    let folder = Folder::new();
    folder.write("many.kata", (0..40_000).map(line).collect::<String>());
    folder.kata(&["--timeout", "100", "many.kata"]).success();
}

#[test]
fn rovers_come_and_go_one_at_a_time() {
    grows_in_place(
        "",
        "place another rover at (i, 0) facing N; drive rovers[rovers.len() - 1] \"M\"",
    );
    let first = "if i == 0 { place rover at (0, 0) facing N }";
    grows_in_place("", &format!("{first}; let before = rover; drive rover \"M\""));
}
