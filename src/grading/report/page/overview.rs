//! The table that opens a class's page: a row for each solution and a column for each test.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};

use super::class::Member;
use super::parts::colour;
use crate::grading::report::TestResult;
use crate::grading::verdict::Verdict;
use crate::language::{key, message};
use crate::picture::html::escape;

/// A table with more tests than this scrolls sideways, and so cannot keep its heading in view.
const MAX_NARROW_TESTS: usize = 20;

/// One test, across the class.
struct Column<'a> {
    results: Vec<&'a TestResult>,
    /// What it observed and of how many solutions, the commonest first.
    observations: IndexMap<&'a [String], usize>,
}

pub fn overview(members: &[Member]) -> String {
    let count = members[0].sheet.tests.len();
    let columns: Vec<Column> = (0..count).map(|place| Column::of(members, place)).collect();
    let cells = |cell: &dyn Fn(&Column) -> String| columns.iter().map(cell).collect::<String>();
    let names = cells(&|column| format!("<th scope=col class=test><span>{}</span>", column.name()));
    let counts = cells(&|column| format!("<td class=test>{}", column.count()));
    let worths = match members.iter().any(|member| member.sheet.is_weighted()) {
        true => {
            let worths = cells(&|column| format!("<td class=test>{}", column.worth()));
            let worth = key!(class_table.worth);
            format!("<tr id=worths><th scope=row>{worth}<td class=mark>{worths}<td class=remarks>")
        }
        false => String::new(),
    };
    let rows: String = members.iter().map(|member| row(member, &columns)).collect();
    format!(
        "<section class='card{}' id=overview><table><thead><tr id=names><th scope=col>{}\
         <th scope=col class=mark>{}{names}<th scope=col class=remarks>{}\
         <tr id=counts><th scope=row>{}<td class=mark>{counts}<td class=remarks>{worths}\
         <tbody>{rows}</table>{}{}</section>",
        if count > MAX_NARROW_TESTS { " wide" } else { "" },
        key!(class_table.solution),
        key!(class_table.mark),
        key!(class_table.remarks),
        key!(class_table.right),
        key(&columns),
        cells(&|column| column.legend()),
    )
}

fn row(member: &Member, columns: &[Column]) -> String {
    let Member { sheet, label, .. } = member;
    let tests = || sheet.tests.iter().zip(columns);
    let cells: String = tests().map(|(test, column)| cell(member, test, column)).collect();
    let remark = |class, text: &str| format!("<p class={class}>{}</p>", escape(text));
    let stop =
        sheet.stopped.iter().map(|stop| format!("{}: {}", sheet.stop_heading(), stop.reason));
    let warnings = stop.chain(sheet.tests.iter().flat_map(TestResult::warnings));
    let unusual = tests().filter(|(test, column)| column.is_unusual(test));
    let observations: IndexSet<_> = unusual.map(|(test, _)| gist(&test.observations)).collect();
    let others = observations.into_iter().chain(sheet.remarks.iter().cloned());
    let remarks =
        warnings.map(|it| remark("wrong", &it)).chain(others.map(|it| remark("muted", &it)));
    format!(
        "<tr id={}><th scope=row><a href=#{}>{label}</a><td class='mark {}'>{}{cells}<td class=remarks>{}",
        member.row_id(),
        member.id(),
        colour(sheet.outcome().1),
        sheet.weighted_score().unwrap_or_else(|| "–".to_owned()),
        remarks.collect::<String>(),
    )
}

fn cell(member: &Member, test: &TestResult, column: &Column) -> String {
    let observation = column.observations.get_index_of(&test.observations[..]);
    let (sign, class) = match (test.verdict, observation) {
        (Verdict::Observed, Some(place)) => (letter(place), "muted"),
        (Verdict::Right, _) if test.warning.is_some() => ("✓*".to_owned(), "warned"),
        (verdict, _) => (sign(verdict).to_owned(), colour(verdict)),
    };
    let words = format!("{}: {}", escape(test.verdict.words()), column.name());
    let target = match &test.failure {
        Some(_) => member.failure_id(test),
        None if test.remarks().next().is_some() => member.id(),
        None => return format!("<td class='test {class}' title='{words}'>{sign}"),
    };
    format!(
        "<td class='test {class}'><a href=#{target} title='{words}' aria-label='{words}'>{sign}</a>"
    )
}

fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "✓",
        Verdict::WrongAnswer => "✗",
        Verdict::NoAnswer => "?",
        Verdict::Crash => "!",
        Verdict::TimeOut => "∞",
        Verdict::TooMuchOutput => "≫",
        Verdict::Observed | Verdict::NotRun | Verdict::NotGraded => "·",
    }
}

/// `a` to `z`, and then numbers.
fn letter(place: usize) -> String {
    ('a'..='z').nth(place).map_or_else(|| (place + 1).to_string(), String::from)
}

/// The first of a test's observations, since all of them stand under the table.
fn gist(observations: &[String]) -> String {
    format!("{}{}", observations[0], if observations.len() > 1 { " …" } else { "" })
}

/// What the signs that occur mean.
fn key(columns: &[Column]) -> String {
    let tests = || columns.iter().flat_map(|column| &column.results);
    let entry =
        |class, sign, words| format!("<li><span class='sign {class}'>{sign}</span> {words}");
    let verdicts = tests().map(|test| test.verdict).filter(|&verdict| verdict != Verdict::Observed);
    let mut entries: IndexSet<String> =
        verdicts.map(|verdict| entry(colour(verdict), sign(verdict), verdict.words())).collect();
    if tests().any(|test| test.verdict == Verdict::Right && test.warning.is_some()) {
        entries.insert(entry("warned", "✓*", key!(class_table.warned).for_reader()));
    }
    format!("<ul class=key>{}</ul>", entries.into_iter().collect::<String>())
}

impl<'a> Column<'a> {
    fn of(members: &[Member<'a>], place: usize) -> Column<'a> {
        let results: Vec<_> = members.iter().map(|member| &member.sheet.tests[place]).collect();
        let mut observations = IndexMap::new();
        for test in results.iter().filter(|test| !test.observations.is_empty()) {
            *observations.entry(&test.observations[..]).or_default() += 1;
        }
        observations.sort_by_cached_key(|_, count| Reverse(*count));
        Column { results, observations }
    }

    fn name(&self) -> String {
        escape(&self.results[0].title)
    }

    /// How many are right, over how many it marked.
    fn count(&self) -> String {
        let marked =
            || self.results.iter().filter(|it| it.marked && it.verdict != Verdict::NotGraded);
        match (marked().filter(|test| test.verdict == Verdict::Right).count(), marked().count()) {
            (_, 0) => String::new(),
            (right, all) => format!("<b>{right}</b><small>/{all}</small>"),
        }
    }

    fn worth(&self) -> String {
        self.results
            .iter()
            .find(|test| test.marked)
            .map(|test| test.worth.to_string())
            .unwrap_or_default()
    }

    /// What most of the class does needs saying only once, under the table.
    fn is_unusual(&self, test: &TestResult) -> bool {
        let alike = self.observations.get(&test.observations[..]);
        alike.is_some_and(|&alike| alike == 1 || 2 * alike <= self.observations.values().sum())
    }

    fn legend(&self) -> String {
        let entry = |(place, (observations, &count)): (usize, (&&[String], &usize))| {
            let (text, count) = (escape(&observations.join("; ")), message!(solution_count, count));
            format!(
                "<li><span class='sign muted'>{}</span> <span>{text} <span class=muted>({count})</span></span>",
                letter(place)
            )
        };
        match self.observations.iter().enumerate().map(entry).collect::<String>() {
            entries if entries.is_empty() => entries,
            entries => format!(
                "<div class=observed><h3>{}</h3><ul>{entries}</ul></div>",
                message!(class_table.observed_in, test = self.name())
            ),
        }
    }
}
