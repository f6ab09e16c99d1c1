//! The disassembler.

use crate::support::kata;

#[test]
fn bytecode_is_listed_under_its_lines_and_does_not_run() {
    let script =
        "let xs = [3]\nfn twice(n) { return n * 2 }\nif xs[0] > 1 { xs.push(twice(4)) }\nprint xs";
    let listing = kata(&["--disassemble", "-e", script]).success();
    for line in [
        "      # 3: if xs[0] > 1 { xs.push(twice(4)) }",
        "`twice` (registers: 2)",
        "Binary      t1 = t0 * 2",
        "Index       t0 = @xs[0]",
        "unless t0 > 1",
        "Change      @xs.push(t0)",
        "CallBuiltin print(@xs)",
    ] {
        assert!(listing.contains(line), "no {line:?} in:\n{listing}");
    }
    assert!(!listing.contains("[3, 8]"));
}
