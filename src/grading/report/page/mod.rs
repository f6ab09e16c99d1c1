//! The report as a page, with each failure's expected and actual answer side by side.

use super::{Failure, Report, Sheet, TestResult};
use crate::grading::verdict::Verdict;
use crate::language::Language;
use crate::picture::html::{document, escape};

pub fn page(report: &Report) -> String {
    let title = format!("The {} exam", report.exam);
    let mut body = format!("<h1>{}</h1><p class=muted>Seed {}</p>", escape(&title), report.seed);
    if report.is_class {
        body += &class(report);
    }
    body.extend(report.solutions.iter().enumerate().map(solution));
    document(&title, Language::English, &body)
}

fn class(report: &Report) -> String {
    let row = |(index, sheet): (usize, &Sheet)| {
        let (name, outcome) = (escape(&sheet.name), outcome(sheet));
        let score = sheet.score().unwrap_or_default();
        let worst = sheet.failures().first().map(|(test, _)| heading(test)).unwrap_or_default();
        format!(
            "<tr><td><a href=#solution-{index}>{name}</a><td>{outcome}\
             <td class=number>{score}<td>{worst}"
        )
    };
    let rows: String = report.solutions.iter().enumerate().map(row).collect();
    format!(
        "<section class='card scrolls'><table><thead><tr><th>Solution<th>Result<th>Right\
         <th>Smallest failure<tbody>{rows}</table></section>"
    )
}

fn solution((index, sheet): (usize, &Sheet)) -> String {
    let row = |test: &TestResult| {
        let remarks: String = test
            .remarks()
            .map(|remark| format!("<div class=muted>{}</div>", escape(&remark)))
            .collect();
        format!("<tr><td>{}<td>{}{remarks}", verdict(test.verdict), escape(&test.name))
    };
    let rows: String = sheet.tests.iter().map(row).collect();
    let stop = sheet.stopped.as_ref().map_or_else(String::new, |stop| {
        let hints: String = stop.hints.iter().map(|hint| format!("<li>{}", escape(hint))).collect();
        let (heading, reason) = (sheet.stop_heading(), escape(&stop.reason));
        format!("<p class=wrong>{heading}: {reason}.</p><ul>{hints}</ul>")
    });
    let how = sheet.how.iter().map(|how| format!("<pre>{}</pre>", escape(how)));
    let notes = sheet
        .found
        .iter()
        .cloned()
        .chain(sheet.notes())
        .map(|note| format!("<p class=muted>{}</p>", escape(&note)));
    let notes: String = how.chain(notes).collect();
    let summary = if sheet.graded { format!(": {}", sheet.summary()) } else { String::new() };
    let failures: String = sheet.failures().into_iter().map(failure).collect();
    let (name, outcome) = (escape(&sheet.name), outcome(sheet));
    format!(
        "<section class=card id=solution-{index}><h2>{name}</h2><p>{outcome}{summary}</p>{notes}\
         {stop}<div class=scrolls><table>{rows}</table></div></section>{failures}"
    )
}

fn failure((test, failure): (&TestResult, &Failure)) -> String {
    let block = |heading: &str, text: &str| {
        format!("<figure><figcaption>{heading}</figcaption><pre>{}</pre></figure>", escape(text))
    };
    let facts = |headings: &[&str]| -> String {
        let facts = failure.facts().into_iter().filter(|(heading, _)| headings.contains(heading));
        facts.map(|(heading, text)| block(heading, text)).collect()
    };
    let pictures: String = (failure.pictures.iter())
        .map(|picture| {
            format!(
                "<figure><figcaption>{}</figcaption>{}</figure>",
                escape(&picture.caption),
                picture.svg
            )
        })
        .collect();
    let notes =
        if failure.notes.is_empty() { String::new() } else { block("notes", &failure.notes) };
    format!(
        "<article class=card><h3>{}</h3>{}<div class=side-by-side>{}</div>\
         <div class=side-by-side>{pictures}</div>{notes}{}{}</article>",
        heading(test),
        facts(&["exception", "problem", "input", "given"]),
        facts(&["expected", "actual"]),
        facts(&["returned", "changed", "printed", "stderr", "ending", "hint"]),
        block("replay", &failure.replay),
    )
}

fn heading(test: &TestResult) -> String {
    format!("{}: {}", verdict(test.verdict), escape(&test.name))
}

fn verdict(verdict: Verdict) -> String {
    format!("<span class={}>{}</span>", colour(verdict), verdict.words())
}

fn outcome(sheet: &Sheet) -> String {
    let (words, verdict) = sheet.outcome();
    format!("<b class={}>{words}</b>", colour(verdict))
}

fn colour(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        _ if verdict.is_neutral() => "muted",
        _ => "wrong",
    }
}
