//! How two texts differ, as a unified diff for a person to read.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, Hunk, InternedInput};

use crate::language::message;
use crate::text::shortened;

const MAX_LINES_SHOWN: usize = 60;
const MAX_LINE_LENGTH: usize = 200;
/// How many lines are compared from the first difference on. Diffing millions can take minutes.
const MAX_LINES_COMPARED: usize = 20_000;
/// How many unchanged lines are shown on each side of a change.
const CONTEXT: u32 = 3;

/// The diff of two texts, each given with its name first. A long diff is cut short.
pub fn between((old_name, old): (&str, &str), (new_name, new): (&str, &str)) -> String {
    let same = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
    let start = |text: &str| -> usize {
        text.split_inclusive('\n').take(same + MAX_LINES_COMPARED).map(str::len).sum()
    };
    let (old_start, new_start) = (&old[..start(old)], &new[..start(new)]);
    let is_whole = old_start.len() == old.len() && new_start.len() == new.len();

    let input = InternedInput::new(old_start, new_start);
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_no_heuristic(&input);
    let changes: Vec<Hunk> = diff.hunks().collect();
    let hunks = changes.chunk_by(|one, next| next.before.start - one.before.end <= 2 * CONTEXT);
    let mut text = format!("--- {old_name}\n+++ {new_name}\n");
    // Cutting the texts may have made differences of its own, so then only the first is shown.
    text.extend(hunks.take(if is_whole { usize::MAX } else { 1 }).map(|each| hunk(&input, each)));

    let mut lines = text.lines().map(|line| shortened(line, MAX_LINE_LENGTH) + "\n");
    let shown: String = lines.by_ref().take(MAX_LINES_SHOWN).collect();
    match lines.count() {
        _ if !is_whole => format!("{shown}{}\n", message!(text_diff.perhaps_more)),
        0 => shown,
        count => format!("{shown}{}\n", message!(text_diff.more, count)),
    }
}

/// Changes that are close together, with their heading and their context.
fn hunk(input: &InternedInput<&str>, changes: &[Hunk]) -> String {
    let (first, last) = (&changes[0], &changes[changes.len() - 1]);
    let above = first.before.start.min(CONTEXT);
    let below = (input.before.len() as u32 - last.before.end).min(CONTEXT);
    let old = first.before.start - above..last.before.end + below;
    let new = first.after.start - above..last.after.end + below;
    let mut text = format!("@@ -{} +{} @@\n", heading(&old), heading(&new));
    let mut add = |sign: char, lines: Range<u32>| {
        let side = if sign == '+' { &input.after } else { &input.before };
        for line in lines.map(|number| input.interner[side[number as usize]]) {
            text += &format!("{sign}{line}");
            if !line.ends_with('\n') {
                text += &format!("\n\\ {}\n", message!(text_diff.no_newline));
            }
        }
    };
    let mut shown = old.start;
    for Hunk { before, after } in changes {
        add(' ', shown..before.start);
        add('-', before.clone());
        add('+', after.clone());
        shown = before.end;
    }
    add(' ', shown..old.end);
    text
}

/// Lines count from 1, and an empty range is named by the line before it.
fn heading(lines: &Range<u32>) -> String {
    match lines.len() {
        0 => format!("{},0", lines.start),
        1 => format!("{}", lines.start + 1),
        count => format!("{},{count}", lines.start + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hunks(old: &str, new: &str) -> String {
        between(("a", old), ("b", new)).strip_prefix("--- a\n+++ b\n").unwrap().replace('\n', "|")
    }

    /// The expected values are what GNU `diff -u` prints.
    #[test]
    fn the_format_is_that_of_diff_u() {
        assert_eq!(hunks("1\n", ""), "@@ -1 +0,0 @@|-1|");
        assert_eq!(hunks("1", "1\n"), r"@@ -1 +1 @@|-1|\ No newline at end of file|+1|");
        let letters = |text: &str| text.chars().flat_map(|each| [each, '\n']).collect::<String>();
        assert_eq!(
            hunks(&letters("abcdefghijklmnop"), &letters("Abcdefghjklmnopq")),
            "@@ -1,4 +1,4 @@|-a|+A| b| c| d|@@ -6,7 +6,6 @@| f| g| h|-i| j| k| l|\
             @@ -14,3 +13,4 @@| n| o| p|+q|"
        );
    }

    #[test]
    fn a_huge_text_shows_its_first_difference() {
        let (start, rest) = ("0\n".repeat(100_000), "1\n2\n3\n4\n".repeat(100_000));
        assert_eq!(
            hunks(&format!("{start}{rest}"), &format!("{start}x\n{rest}")),
            "@@ -99998,6 +99998,7 @@| 0| 0| 0|+x| 1| 2| 3|… and perhaps more, further down|"
        );
    }
}
