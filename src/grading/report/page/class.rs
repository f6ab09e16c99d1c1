//! The page of a class: an overview, the failures that solutions share, and then each solution, folded.

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::groups::Groups;
use super::overview::overview;
use super::parts::{failure_facts, failure_heading, outcome, sheet_facts};
use crate::grading::report::{Picture, Report, Sheet, TestResult, names};
use crate::language::{key, message};
use crate::picture::html::escape;

/// One solution of the class.
pub struct Member<'a> {
    pub sheet: &'a Sheet,
    /// Its short name, as markup.
    pub label: String,
    number: usize,
}

impl Member<'_> {
    /// The id of its row in the overview.
    pub fn row_id(&self) -> String {
        format!("row-{}", self.number)
    }

    /// The id of all that is told about it.
    pub fn id(&self) -> String {
        format!("solution-{}", self.number)
    }

    pub fn failure_id(&self, test: &TestResult) -> String {
        let place = self.sheet.tests.element_offset(test).expect("the test is one of its own");
        format!("failure-{}-{place}", self.number)
    }
}

pub fn class(report: &Report) -> String {
    let labels = names::labels(&report.solutions);
    let mut members: Vec<Member> = (report.solutions.iter().zip(labels).enumerate())
        .map(|(number, (sheet, label))| Member { sheet, label: escape(&label), number })
        .collect();
    // A shell may sort by bytes, which puts `Álvaro` after `Zoe`.
    members.sort_by_cached_key(|member| member.label.to_lowercase().nfd().collect::<String>());
    let (overview, groups) = (overview(&members), Groups::of(&members));
    let mut pictures = IndexSet::new();
    let solutions: String = members.iter().map(|member| folded(member, &mut pictures)).collect();
    let template = |(number, svg)| format!("<template id=picture-{number}>{svg}</template>");
    format!(
        "<p class=lead>{}. <span class=muted>{}.</span></p>{}{overview}{}\
         <section class=card id=solutions><h2>{}</h2>{solutions}</section>{}\
         <script type=module>\n{}</script>",
        escape(&report.summary()),
        message!(report_page.seed, seed = report.seed),
        groups.commonest(),
        groups.section(),
        key!(report_page.each_solution),
        pictures.iter().enumerate().map(template).collect::<String>(),
        include_str!("folds.js"),
    )
}

/// Many solutions fail on the same case, so each picture is stored once, and drawn when it is unfolded.
fn folded(member: &Member, pictures: &mut IndexSet<String>) -> String {
    let Member { sheet, label, .. } = member;
    let back = message!(report_page.back, solution = label);
    let back = format!("<a class=back href=#{}>↑ {back}</a>", member.row_id());
    let draw = &mut |picture: &Picture| {
        let (number, _) = pictures.insert_full(picture.svg.clone());
        format!("<pre data-picture=picture-{number}>{}</pre>", escape(&picture.text))
    };
    let failure = |(test, failure)| {
        format!(
            "<details class=failure><summary><b>{label}</b> · {}</summary><div id={}>{back}{}</div>\
             </details>",
            failure_heading(test),
            member.failure_id(test),
            failure_facts(failure, draw),
        )
    };
    let failures: String = sheet.failures_in_order().map(failure).collect();
    let remarked = sheet.tests.iter().filter(|test| test.remarks().next().is_some());
    format!(
        "<details class=solution><summary><b>{label}</b> {} {}</summary><div id={}>{back}\
         <p class=muted>{}</p>{}{failures}</div></details>",
        outcome(sheet),
        sheet.weighted_score().unwrap_or_default(),
        member.id(),
        escape(&sheet.name),
        sheet_facts(sheet, remarked),
    )
}
