//! A call to start from, for a solution whose own could not be found.

use super::arguments::{Argument, Binder, Place};
use super::entries::{CHORES, VERBS, entries};
use super::outline::{Function, Parameter};
use super::roles::Words;
use super::{Dialect, Outline, Task};

/// The likeliest call that was tried, if its names leave no doubt. Otherwise it is the call that takes
/// the most of the exam's variables. A parameter that means nothing to kata is left for the user to
/// fill in, as its name in capitals.
pub fn suggestion(
    task: &Task,
    outline: &Outline,
    dialect: Dialect,
    source: &str,
) -> Option<String> {
    let likeliest = entries(task, outline, dialect, source).into_iter().next();
    if let Some(entry) = likeliest.filter(|entry| entry.is_worth_suggesting()) {
        return entry.spellings.into_iter().next();
    }
    let binder = Binder::new(task, outline, dialect, source);
    let merit = |function: &Function, call: &Argument| {
        let facts = call.facts.iter().filter(|fact| *fact != "input").count();
        let words = Words::of(function.short_name());
        (
            !words.starts_with(CHORES),
            call.facts.contains("commands"),
            facts,
            words.any(VERBS),
            !function.internal,
        )
    };
    let mut calls = Vec::new();
    for function in &outline.functions {
        let list = binder.sketch(&function.parameters);
        calls.push((merit(function, &list), dialect.call(&function.name, &list.code)));
    }
    for class in &outline.classes {
        for (parts, method) in class.constructors.iter().flat_map(|parameters| {
            let parts = binder.sketch(parameters);
            class.methods.iter().map(move |method| (parts.clone(), method))
        }) {
            let mut list = binder.sketch(&method.parameters);
            list.facts.extend(parts.facts);
            let object = dialect.assign("r", &dialect.construct(&class.name, &parts.code));
            let work = dialect.call(&format!("r.{}", method.name), &list.code);
            calls.push((merit(method, &list), format!("{object}; {work}; r")));
        }
    }
    let usual = || dialect.call("FUNCTION", &task.usual_arguments().join(", "));
    let ((_, _, facts, ..), code) = calls.into_iter().rev().max_by_key(|(merit, _)| *merit)?;
    Some(if facts == 0 { usual() } else { code })
}

impl Binder<'_> {
    fn sketch(&self, parameters: &[Parameter]) -> Argument {
        let mut list = Argument::default();
        let mut codes = Vec::new();
        for parameter in parameters.iter().filter(|parameter| !parameter.optional) {
            let values = self.arguments(std::slice::from_ref(parameter), Place::Start, 0);
            let value = values
                .into_iter()
                .next()
                .unwrap_or_else(|| Argument::new(parameter.name.to_uppercase(), "", &[]));
            list.facts.extend(value.facts);
            codes.push(value.code);
        }
        list.with_code(codes.join(", "))
    }
}
