//! Puts an exam's samples to a solution, and learns from the replies how to read it.

use std::collections::HashMap;
use std::sync::Arc;

use super::finding::{Answer, Facing, Finding};
use super::rule::{Pick, Rule, is_echo};
use super::shape::{Example, rule_for};
use super::source::Source;
use super::{AnswerPattern, Reader};
use crate::geometry::Heading;
use crate::grading::cache::Cache;
use crate::grading::reply::Reply;
use crate::grading::solution::Trouble;
use crate::grading::trial::Trial;
use crate::vm::examiner::{AnswerKind, Sample};

pub struct Lesson {
    pub reader: Reader,
    pub trial: Trial,
    /// Whether the first sample was answered differently the second time.
    pub leaks: bool,
}

type Exchange<'a> = (&'a Sample, Arc<Reply>);

pub fn learn(
    kind: AnswerKind,
    samples: &[Sample],
    cache: &Cache,
    pattern: Option<&AnswerPattern>,
) -> Result<Lesson, Trouble> {
    let source_of = |exchanges: &[Exchange]| {
        let replies: Vec<_> =
            exchanges.iter().map(|(sample, reply)| (&sample.question, &**reply)).collect();
        pattern.cloned().map(Source::Matched).or_else(|| Source::of(kind, &replies))
    };
    let exchanges = put(samples, cache, |exchanges| source_of(exchanges).is_some())?;
    let source = source_of(&exchanges);
    let findings = |sample: &Sample, reply: &Reply| {
        source.as_ref().map_or(Vec::new(), |source| source.findings(kind, &sample.question, reply))
    };
    // A crash may leave prompts and half a trace, so it is learnt from only if all runs end badly.
    let ends_well = |reply: &Reply| reply.ending.failure().is_none();
    let all_end_badly = !exchanges.iter().any(|(_, reply)| ends_well(reply));
    let examples: Vec<Example> = (exchanges.iter())
        .map(|(sample, reply)| Example {
            question: &sample.question,
            count: sample.count,
            findings: if all_end_badly || ends_well(reply) {
                findings(sample, reply)
            } else {
                Vec::new()
            },
        })
        .collect();
    let rule = match pattern {
        Some(_) => Rule { pick: Pick::Each, ..Rule::default() },
        None => rule_for(&examples),
    };
    let answers: Vec<_> = examples
        .iter()
        .map(|it| rule.apply(it.findings.clone(), it.question, it.count).0)
        .collect();
    let reader = Reader { kind, source: source.clone(), codes: codes(&answers), rule };

    let mut trial = Trial { asked: samples.len(), varies: varies(&answers), ..Trial::default() };
    for (index, (example, (_, reply))) in examples.iter().zip(&exchanges).enumerate() {
        let read = &answers[index];
        let wanted = if reader.rule.pick == Pick::Trace { 1 } else { example.count };
        let is_whole = read.iter().filter_map(|answer| reader.value(answer)).count() == wanted;
        let is_new = trial.varies && !read.iter().all(|answer| is_echo(answer, example.question));
        let stops_early =
            examples.iter().any(|it| it.count < example.count && it.findings == example.findings);
        if is_whole && !stops_early && (is_new || !all_end_badly) {
            trial.answered += 1;
        } else {
            trial.unanswered.get_or_insert_with(|| reply.clone());
        }
    }
    let leaks = match exchanges
        .first()
        .filter(|(_, reply)| cache.shares_processes && reply.ending.is_own())
    {
        Some((sample, first)) => {
            let said =
                |reply: &Reply| findings(sample, reply).into_iter().map(|finding| finding.answer);
            let again = cache.solution.run(&sample.question)?;
            again.ending != first.ending || !said(&again).eq(said(first))
        }
        None => false,
    };
    Ok(Lesson { reader, trial, leaks })
}

/// Many ways to run a solution may be tried, so a hopeless one is given up after the first and the
/// last sample, and one that hangs at once.
fn put<'s>(
    samples: &'s [Sample],
    cache: &Cache,
    is_promising: impl Fn(&[Exchange]) -> bool,
) -> Result<Vec<Exchange<'s>>, Trouble> {
    let ask = |samples: &mut dyn Iterator<Item = &'s Sample>| {
        let mut exchanges: Vec<Exchange> = Vec::new();
        for sample in samples {
            if exchanges.last().is_none_or(|(_, reply)| reply.ending.is_own()) {
                exchanges.push((sample, cache.reply_to(&sample.question)?));
            }
        }
        Ok(exchanges)
    };
    let ends = ask(&mut samples.first().into_iter().chain(samples.last()))?;
    if is_promising(&ends) { ask(&mut samples.iter()) } else { Ok(ends) }
}

/// The first four samples end facing N, E, S and W, which tells what a solution's codes stand for.
fn codes(answers: &[Vec<Finding>]) -> HashMap<String, Heading> {
    let code = |(answers, heading): (&Vec<Finding>, Heading)| match &answers
        .last()?
        .answer
        .place()?
        .facing
    {
        Some(Facing::Coded(code)) => Some((code.clone(), heading)),
        _ => None,
    };
    let codes: Vec<_> = answers.iter().zip(Heading::ALL).filter_map(code).collect();
    let meanings: HashMap<_, _> = codes.iter().cloned().collect();
    // What is the same for two headings is something else, such as a count of steps.
    if meanings.len() == codes.len() && codes.len() > 2 { meanings } else { HashMap::new() }
}

fn varies(answers: &[Vec<Finding>]) -> bool {
    let lasts: Vec<&Answer> =
        answers.iter().filter_map(|answers| Some(&answers.last()?.answer)).collect();
    lasts.windows(2).any(|pair| pair[0] != pair[1])
}
