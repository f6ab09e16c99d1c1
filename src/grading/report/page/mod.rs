//! The report as a page, with each failure's expected and actual answer side by side.

mod class;
mod groups;
mod overview;
mod parts;

use parts::{failure_facts, failure_heading, outcome, sheet_facts};

use super::{Picture, Report, Sheet};
use crate::language::{Language, message};
use crate::picture::html::{document, escape};

pub fn page(report: &Report) -> String {
    let title = message!(exam_title, name = report.exam).to_string();
    let body = match report.is_class {
        true => class::class(report),
        false => solution(report, &report.solutions[0]),
    };
    let style = include_str!("page.css");
    let body = format!("<style>\n{style}</style><h1>{}</h1>{body}", escape(&title));
    document(&title, Language::of_reader(), &body)
}

fn solution(report: &Report, sheet: &Sheet) -> String {
    let draw = &mut |picture: &Picture| picture.svg.clone();
    let failure = |(test, failure)| {
        let (heading, facts) = (failure_heading(test), failure_facts(failure, draw));
        format!("<article class='card failure'><h3>{heading}</h3>{facts}</article>")
    };
    let failures: String = sheet.failures().into_iter().map(failure).collect();
    let summary = if sheet.graded { format!(": {}", sheet.summary()) } else { String::new() };
    let mark = sheet
        .weighted_score()
        .map_or_else(String::new, |mark| format!(". {}", message!(sheet_mark.sentence, mark)));
    format!(
        "<p class=muted>{}</p><section class=card><h2>{}</h2><p>{}{summary}{mark}</p>{}\
         </section>{failures}",
        message!(report_page.seed, seed = report.seed),
        escape(&sheet.name),
        outcome(sheet),
        sheet_facts(sheet, &sheet.tests),
    )
}
