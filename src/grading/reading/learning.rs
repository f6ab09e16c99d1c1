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
    let mut reader = Reader {
        kind,
        source: source_of(&exchanges),
        rule: Rule::default(),
        codes: HashMap::new(),
    };
    let examples = examples(&reader, &exchanges);
    reader.rule = match pattern {
        Some(_) => Rule { pick: Pick::Each, ..Rule::default() },
        None => rule_for(&examples),
    };
    let answers_in = |it: &Example| reader.rule.apply(it.findings.clone(), it.question, it.count).0;
    let answers: Vec<_> = examples.iter().map(answers_in).collect();
    reader.codes = codes(&answers);
    let trial = Trial { asked: samples.len(), ..trial(&reader, &exchanges, &examples, &answers) };
    let leaks = exchanges.first().map_or(Ok(false), |first| leaks(&reader, first, cache))?;
    Ok(Lesson { reader, trial, leaks })
}

fn all_end_badly(exchanges: &[Exchange]) -> bool {
    exchanges.iter().all(|(_, reply)| reply.ending.failure().is_some())
}

/// A crash may leave prompts and half a trace, so it is learnt from only if all runs end badly.
fn examples<'s>(reader: &Reader, exchanges: &[Exchange<'s>]) -> Vec<Example<'s>> {
    let example = |(Sample { question, count }, reply): &Exchange<'s>| {
        let counts = reply.ending.failure().is_none() || all_end_badly(exchanges);
        let findings = if counts { reader.findings(question, reply) } else { Vec::new() };
        Example { question, count: *count, findings }
    };
    exchanges.iter().map(example).collect()
}

fn trial(
    reader: &Reader,
    exchanges: &[Exchange],
    examples: &[Example],
    answers: &[Vec<Finding>],
) -> Trial {
    let lasts: Vec<&Answer> =
        answers.iter().filter_map(|read| Some(&read.last()?.answer)).collect();
    let mut trial =
        Trial { varies: lasts.windows(2).any(|pair| pair[0] != pair[1]), ..Trial::default() };
    for (((_, reply), example), read) in exchanges.iter().zip(examples).zip(answers) {
        let wanted = if reader.rule.pick == Pick::Trace { 1 } else { example.count };
        let is_whole = read.iter().filter_map(|answer| reader.value(answer)).count() == wanted;
        // Before it crashes on an input that it does not understand, a program may prompt or echo.
        let is_new = trial.varies && !read.iter().all(|answer| is_echo(answer, example.question));
        let stops_early =
            examples.iter().any(|it| it.count < example.count && it.findings == example.findings);
        if is_whole && !stops_early && (is_new || !all_end_badly(exchanges)) {
            trial.answered += 1;
        } else {
            trial.unanswered.get_or_insert_with(|| reply.clone());
        }
    }
    trial
}

/// Asks a function the same again, now that it has answered other questions.
fn leaks(reader: &Reader, (sample, first): &Exchange, cache: &Cache) -> Result<bool, Trouble> {
    if !cache.shares_processes || !first.ending.is_own() {
        return Ok(false);
    }
    let again = cache.solution.run(&sample.question)?;
    let said =
        |reply| reader.findings(&sample.question, reply).into_iter().map(|found| found.answer);
    Ok(again.ending != first.ending || !said(&again).eq(said(first)))
}

/// Many ways to run a solution may be tried, so one that gives nothing is given up after the first and the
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
    let mut codes = Vec::new();
    for (read, heading) in answers.iter().zip(Heading::ALL) {
        let facing = read.last().and_then(|last| last.answer.place()?.facing.as_ref());
        if let Some(Facing::Coded(code)) = facing {
            codes.push((code.clone(), heading));
        }
    }
    let meanings: HashMap<_, _> = codes.iter().cloned().collect();
    // What is the same for two headings is something else, such as a count of steps.
    if meanings.len() == codes.len() && codes.len() > 2 { meanings } else { HashMap::new() }
}
