//! Works out a rule from the shape of a few replies.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::finding::{Answer, Context, Finding};
use super::rule::{Noise, Pick, Rule, is_echo};
use crate::grading::solution::Question;

/// How many different contexts are looked into. A solution has a few, unless it prints at random.
const MAX_CONTEXTS: usize = 50;

const FINAL_WORDS: &[&str] = &[
    "final",
    "finally",
    "finished",
    "end",
    "ends",
    "ended",
    "result",
    "output",
    "answer",
    "resultado",
    "salida",
];
const START_WORDS: &[&str] = &[
    "start", "started", "starting", "initial", "landing", "landed", "input", "was", "origin",
    "inicial", "inicio",
];

/// What was found in the reply to a sample.
#[derive(Clone)]
pub struct Example<'a> {
    pub question: &'a Question,
    pub count: usize,
    pub findings: Vec<Finding>,
}

pub fn rule_for(examples: &[Example]) -> Rule {
    let asks_for_several = examples.iter().any(|example| example.count > 1);
    let examples: Vec<_> = examples.iter().filter(|it| !it.findings.is_empty()).cloned().collect();
    let (examples, mut rule) = (&examples[..], Rule::default());
    for noise in suspected_noise(examples) {
        // What never changes is the answer after all if there is nothing else.
        rule.noise.push(noise);
        if cleaned(&rule, examples).iter().any(|example| example.findings.is_empty()) {
            rule.noise.pop();
        }
    }
    if examples.windows(2).all(|pair| pair[0].findings == pair[1].findings) {
        rule.noise.clear();
    }
    let cleaned = cleaned(&rule, examples);
    rule.pick = pick(&cleaned, asks_for_several);
    let differ = |one: &Example, other: &Example| {
        one.findings.len() * other.count != other.findings.len() * one.count
    };
    rule.has_steps = cleaned.windows(2).any(|pair| differ(&pair[0], &pair[1]));
    if let Pick::Labelled(label) = &rule.pick {
        rule.answer_labels.insert(label.clone());
    } else if rule.pick == Pick::Each {
        rule.answer_labels =
            cleaned.iter().flat_map(|it| &it.findings).map(|it| it.context.label.clone()).collect();
    }
    // What only a longer input calls forth may be answers given twice, and deserves a warning.
    let fewest = examples.iter().map(|example| example.count).min();
    let shortest = examples.iter().filter(|example| Some(example.count) == fewest);
    let others: Vec<_> =
        shortest.flat_map(|it| rule.apply(it.findings.clone(), it.question, it.count).1).collect();
    rule.other_labels = others.into_iter().map(|finding| finding.context.label).collect();
    if rule.pick == Pick::Trace {
        rule.other_labels.remove("");
    }
    rule
}

fn cleaned<'a>(rule: &Rule, examples: &[Example<'a>]) -> Vec<Example<'a>> {
    let clean = |it: &Example<'a>| Example {
        findings: rule.without_noise(it.findings.clone(), it.question),
        ..*it
    };
    examples.iter().map(clean).collect()
}

/// The contexts that only ever hold a constant or repeat a start, the commonest first.
fn suspected_noise(examples: &[Example]) -> Vec<Noise> {
    let all = || {
        examples.iter().flat_map(|it| it.findings.iter().map(move |finding| (finding, it.question)))
    };
    let noise_in = |context: &Context| {
        let here = || all().filter(|(finding, _)| finding.context == *context);
        let text = &here().next()?.0.text;
        let is_constant = here().all(|(finding, _)| finding.text == *text)
            && examples.iter().all(|it| it.findings.iter().any(|finding| finding.text == *text));
        // A summary that is wrong may well be constant, or repeat the start.
        let comes_last = examples
            .iter()
            .any(|it| it.findings.last().is_some_and(|last| last.context == *context));
        let is_reminder =
            !comes_last || context.shares_line || has_word(&context.label, START_WORDS);
        let constant = match is_constant {
            _ if comes_last && has_word(&context.label, FINAL_WORDS) => return None,
            true => Some(text.clone()),
            false
                if is_reminder && here().all(|(finding, question)| is_echo(finding, question)) =>
            {
                None
            }
            false => return None,
        };
        Some((here().count(), Noise { context: context.clone(), constant }))
    };
    let contexts: IndexSet<&Context> = all().map(|(finding, _)| &finding.context).collect();
    let mut noise: Vec<_> = contexts.into_iter().take(MAX_CONTEXTS).filter_map(noise_in).collect();
    noise.sort_by_key(|(count, _)| Reverse(*count));
    noise.into_iter().map(|(_, noise)| noise).collect()
}

fn pick(examples: &[Example], asks_for_several: bool) -> Pick {
    // A reply with too few findings is wrong or cut short, and has no shape to learn from.
    let whole: Vec<&Example> = examples.iter().filter(|it| it.findings.len() >= it.count).collect();
    let several: Vec<&Example> = whole.iter().copied().filter(|it| it.count > 1).collect();
    if whole.iter().all(|it| it.findings.len() == it.count) {
        Pick::Each
    } else if let Some(label) = answer_label(&whole) {
        Pick::Labelled(label)
    } else if !asks_for_several {
        Pick::Last
    } else if several.len() < 2 || several.windows(2).any(|pair| is_rotation(pair[0], pair[1])) {
        Pick::Trace
    } else {
        Pick::Summary
    }
}

/// The label that stands exactly once for each answer, and either comes last or says that it is final.
fn answer_label(examples: &[&Example]) -> Option<String> {
    let fits = |label: &str| {
        let count_in =
            |it: &Example| it.findings.iter().filter(|found| found.context.label == label).count();
        !label.is_empty() && examples.iter().all(|it| count_in(it) == it.count)
    };
    let labels = examples.first()?.findings.iter().rev().map(|finding| &finding.context.label);
    let mut likely =
        labels.enumerate().filter(|(place, label)| *place == 0 || has_word(label, FINAL_WORDS));
    let label = likely.find(|(_, label)| fits(label))?.1;
    // After a line for each rover there may still be a summary, and that has the last word.
    let ends_in_summary = examples.iter().all(|it| {
        let after = it.findings.iter().rev().take_while(|found| found.context.label != *label);
        after.count() == it.count
    });
    (!ends_in_summary).then(|| label.clone())
}

/// Two samples have the same rovers in another order. If the findings only move with them, then
/// each rover has a stretch of its own, and there is no summary.
fn is_rotation(one: &Example, other: &Example) -> bool {
    let answers = |it: &'_ Example| -> Vec<Answer> {
        it.findings.iter().map(|found| found.answer.clone()).collect()
    };
    let (one, other) = (answers(one), answers(other));
    let banner = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[banner..], &other[banner..]);
    let is_turned_by = |by: usize| one[by..].iter().chain(&one[..by]).eq(other);
    one.len() == other.len() && (1..one.len()).any(is_turned_by)
}

fn has_word(label: &str, words: &[&str]) -> bool {
    label.split(' ').any(|word| words.contains(&word))
}
