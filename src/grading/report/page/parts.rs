//! What the page of one solution and that of a class both show.

use std::fmt::Display;

use crate::grading::report::{Fact, Failure, Picture, Sheet, TestResult};
use crate::grading::verdict::Verdict;
use crate::language::key;
use crate::picture::html::escape;

/// How a solution was run and read, why grading stopped, and a row for each of these tests.
pub fn sheet_facts<'a>(sheet: &Sheet, tests: impl IntoIterator<Item = &'a TestResult>) -> String {
    let row = |test: &TestResult| {
        let remark = |remark: String| format!("<div class=muted>{}</div>", escape(&remark));
        let remarks: String = test.remarks().map(remark).collect();
        let mark = match test.marked && sheet.is_weighted() {
            true => format!("<td class=number>{}/{}", test.mark(), test.out_of()),
            false => String::new(),
        };
        format!("<tr><td>{}<td>{}{remarks}{mark}", verdict(test.verdict), escape(&test.title))
    };
    let rows: String = tests.into_iter().map(row).collect();
    let stop = sheet.stopped.as_ref().map_or_else(String::new, |stop| {
        let hints: String = stop.hints.iter().map(|hint| format!("<li>{}", escape(hint))).collect();
        let (heading, reason) = (sheet.stop_heading(), escape(&stop.reason));
        format!("<p class=wrong>{heading}: {reason}.</p><ul>{hints}</ul>")
    });
    let how = sheet.how.iter().map(|how| format!("<pre class=wraps>{}</pre>", escape(how)));
    let notes = sheet.found.iter().cloned().chain(sheet.notes());
    let notes = notes.map(|note| format!("<p class=muted>{}</p>", escape(&note)));
    format!("{}{stop}<table class=tests>{rows}</table>", how.chain(notes).collect::<String>())
}

/// `draw` gives the markup of a picture.
pub fn failure_facts(failure: &Failure, draw: &mut impl FnMut(&Picture) -> String) -> String {
    let facts = |headings: &[Fact]| -> String {
        let facts = failure.facts().into_iter().filter(|(heading, _)| headings.contains(heading));
        facts.map(|(heading, text)| block(heading, text)).collect()
    };
    let drawn = |picture: &Picture| {
        let caption = escape(&picture.caption);
        format!(
            "<figure class=picture><figcaption>{caption}</figcaption>{}</figure>",
            draw(picture)
        )
    };
    let pictures: String = failure.pictures.iter().map(drawn).collect();
    let notes = match failure.notes.as_str() {
        "" => String::new(),
        notes => figure(key!(report_page.notes), "", notes),
    };
    format!(
        "{}<div class=side-by-side>{}</div>{}<div class=side-by-side>{pictures}</div>{notes}{}{}",
        facts(&[Fact::Exception, Fact::Problem, Fact::Input, Fact::Given]),
        facts(&[Fact::Expected, Fact::Actual]),
        hint(failure),
        facts(&[Fact::Returned, Fact::Changed, Fact::Printed, Fact::Stderr, Fact::Ending]),
        block(Fact::Replay, &failure.replay),
    )
}

pub fn block(fact: Fact, text: &str) -> String {
    let is_prose = matches!(fact, Fact::Exception | Fact::Problem | Fact::Ending | Fact::Replay);
    figure(fact, if is_prose { " class=wraps" } else { "" }, text)
}

/// A parser drops the line end that directly follows `<pre>`, so a text's own needs another.
fn figure(caption: impl Display, class: &str, text: &str) -> String {
    let spare = if text.starts_with('\n') { "\n" } else { "" };
    let text = escape(text);
    format!("<figure><figcaption>{caption}</figcaption><pre{class}>{spare}{text}</pre></figure>")
}

pub fn hint(failure: &Failure) -> String {
    failure
        .hint
        .iter()
        .map(|hint| format!("<p class=hint><b>{}</b> {}</p>", key!(report_page.hint), escape(hint)))
        .collect()
}

pub fn failure_heading(test: &TestResult) -> String {
    format!("{}: {}", verdict(test.verdict), escape(&test.title))
}

pub fn verdict(verdict: Verdict) -> String {
    format!("<span class={}>{}</span>", colour(verdict), verdict.words())
}

pub fn outcome(sheet: &Sheet) -> String {
    let (words, verdict) = sheet.outcome();
    format!("<b class={}>{words}</b>", colour(verdict))
}

pub fn colour(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        _ if verdict.is_neutral() => "muted",
        _ => "wrong",
    }
}
