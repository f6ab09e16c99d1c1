//! The solutions of a class, grouped by their smallest failure.
//!
//! One test fails for many reasons, so its name says little. Solutions that give the same wrong
//! answer to the same smallest input most likely have the same fault.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::class::Member;
use super::parts::{block, failure_heading, hint};
use crate::grading::report::failure::abridged;
use crate::grading::report::{Fact, Failure, TestResult};
use crate::language::{Key, key, message};
use crate::picture::html::escape;

/// How much of a text a group shows. Each member's own failure has more.
const MAX_LINES: usize = 7;
const MAX_COLUMNS: usize = 120;

struct Failing<'a> {
    member: &'a Member<'a>,
    test: &'a TestResult,
    failure: &'a Failure,
}

/// Each kind has the largest group first.
pub struct Groups<'a> {
    failed: Vec<Vec<Failing<'a>>>,
    /// By why grading ended early or never began. Whatever fails then says little about the kata.
    stopped: IndexMap<(Key, &'a str), Vec<&'a Member<'a>>>,
}

impl<'a> Groups<'a> {
    pub fn of(members: &'a [Member<'a>]) -> Groups<'a> {
        let (mut failed, mut stopped) =
            (IndexMap::<_, Vec<_>>::new(), IndexMap::<_, Vec<_>>::new());
        for member in members {
            let sheet = member.sheet;
            if let Some(stop) = &sheet.stopped {
                stopped.entry((sheet.stop_heading(), &*stop.reason)).or_default().push(member);
            } else if let Some(&(test, failure)) = sheet.failures().first() {
                // Each language words an exception in its own way, so that is no part of the key.
                let key = (test.verdict.name(), &failure.input, &failure.actual);
                failed.entry(key).or_default().push(Failing { member, test, failure });
            }
        }
        failed.sort_by_cached_key(|_, group| Reverse(group.len()));
        stopped.sort_by_cached_key(|_, group| Reverse(group.len()));
        Groups { failed: failed.into_values().collect(), stopped }
    }

    /// A sentence on the largest group, if one stands out.
    pub fn commonest(&self) -> String {
        let size = |place: usize| self.failed.get(place).map_or(1, Vec::len);
        if size(0) == size(1) {
            return String::new();
        }
        format!(
            "<p id=commonest><a href=#groups>{}</a>, {}.</p>",
            message!(report_page.commonest, count = size(0)),
            failure_heading(self.failed[0][0].test),
        )
    }

    pub fn section(&self) -> String {
        let failed = self.failed.iter().map(|group| failed(group));
        let stopped = self.stopped.iter().map(|(&why, group)| stopped(why, group));
        match failed.chain(stopped).collect::<String>() {
            groups if groups.is_empty() => groups,
            groups => format!(
                "<section class=card id=groups><h2>{}</h2><p class=muted>{}</p>\
                 <div class=groups>{groups}</div></section>",
                key!(report_page.groups),
                key!(report_page.groups_explained),
            ),
        }
    }
}

fn failed(group: &[Failing]) -> String {
    let Failing { test, failure, .. } = group[0];
    let is_shared = |fact: &(Fact, &str)| group.iter().all(|it| it.failure.facts().contains(fact));
    let told = [Fact::Given, Fact::Expected, Fact::Actual, Fact::Problem, Fact::Exception];
    let mut facts = failure.facts();
    facts.retain(|fact| told.contains(&fact.0) && is_shared(fact));
    facts.sort_by_key(|fact| told.iter().position(|&heading| heading == fact.0));
    if !facts.iter().any(|(heading, _)| *heading == Fact::Given) {
        facts.insert(0, (Fact::Input, &failure.input));
    }
    let shown = |(fact, text)| block(fact, &abridged(text, MAX_LINES, MAX_COLUMNS));
    let facts: String = facts.into_iter().map(shown).collect();
    let links = group.iter().map(|it| (it.member.failure_id(it.test), it.member));
    let body = format!("<div class=facts>{facts}</div>{}", hint(failure));
    card(&failure_heading(test), &body, links.collect())
}

fn stopped((heading, reason): (Key, &str), group: &[&Member]) -> String {
    let links = group.iter().map(|&member| (member.id(), member));
    card(&format!("<span class=muted>{heading}</span>: {}", escape(reason)), "", links.collect())
}

fn card(heading: &str, body: &str, links: Vec<(String, &Member)>) -> String {
    let count = message!(solution_count, count = links.len());
    let link = |(id, member): (String, &Member)| format!("<li><a href=#{id}>{}</a>", member.label);
    format!(
        "<article class=group><p class=count>{count}</p><h3>{heading}</h3>{body}\
         <ul class=names>{}</ul></article>",
        links.into_iter().map(link).collect::<String>()
    )
}
