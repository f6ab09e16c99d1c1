//! The entry points of a solution, the likeliest first.

use super::Dialect;
use super::arguments::{Argument, Binder, Place};
use super::outline::{Function, Outline, Parameter};
use super::roles::{Role, Words};
use super::task::{Kata, Task};

/// What entry points are called.
pub(super) const VERBS: &str = "execute exec run process navigate drive go solve solution main start play simulate \
    explore follow receive perform apply handle send command commands instructions move walk result output \
    ejecutar procesar mover resolver simular executar mate checkmate status evaluate";
/// What they are also called in the katas that teachers bring, such as Life and bowling.
const OTHER_VERBS: &str = "next tick step evolve advance update iterate score calculate compute \
    convert siguiente avanzar evolucionar puntuar calcular convertir";
/// How the names of a solution's other functions start.
pub(super) const CHORES: &str = "parse validate valid validar read load draw render save write test generate create build \
    make add format split init initialize assert delete remove";

/// A function or a method, with the calls that may be right for it.
pub struct Entry {
    /// The code of each, the likeliest first.
    pub spellings: Vec<String>,
    /// The lower, the likelier.
    rank: [usize; 4],
}

pub fn entries(task: &Task, outline: &Outline, dialect: Dialect, source: &str) -> Vec<Entry> {
    let binder = Binder::new(task, outline, dialect, source);
    let functions = outline.functions.iter().filter_map(|function| binder.function_entry(function));
    let methods = outline.classes.iter().flat_map(|class| binder.class_entries(class));
    let mut entries: Vec<Entry> = functions.chain(methods).chain(binder.free_moves()).collect();
    entries.sort_by_key(|entry| entry.rank);
    entries.dedup_by(|one, other| one.spellings == other.spellings);
    entries
}

impl Binder<'_> {
    fn function_entry(&self, function: &Function) -> Option<Entry> {
        let mut calls = Vec::new();
        for list in self.arguments_or_usual(&function.parameters) {
            calls.push(list.with_code(self.dialect.call(&function.name, &list.code)));
        }
        // A function may change the rover that it is given, and return nothing.
        for (at, parameter) in function.parameters.iter().enumerate() {
            if self.role(&parameter.name) == Some(Role::Rover) && !parameter.keyword {
                calls.extend(self.calls_that_change(function, at));
            }
        }
        calls.extend(self.calls_on_global(function));
        self.entry(function, calls)
    }

    /// Where names say nothing, the parameters are taken to be those of the kata's statement.
    pub(super) fn arguments_or_usual(&self, parameters: &[Parameter]) -> Vec<Argument> {
        let lists = self.arguments(parameters, Place::Start, 0);
        if !lists.is_empty() {
            return lists;
        }
        let lists = self.by_elimination(parameters);
        if !lists.is_empty() {
            return lists;
        }
        // A stub takes all of the exam's variables, even those that say the same thing twice.
        let names: Vec<&str> = parameters.iter().map(|parameter| &*parameter.name).collect();
        let is_variable = |it: &Parameter| !it.keyword && self.task.has(&it.name);
        if names.len() == self.task.sample.variables.len() && parameters.iter().all(is_variable) {
            return vec![Argument::new(names.join(", "), "", &names)];
        }
        let initials: String =
            parameters.iter().map(|parameter| parameter.name.to_lowercase()).collect();
        let usual = self.task.usual_arguments();
        let apart: Vec<&str> = usual
            .iter()
            .flat_map(|&name| if name == "position" { vec!["x", "y"] } else { vec![name] })
            .collect();
        let mut orders = vec![usual.clone(), apart, vec!["input"], vec!["commands"]];
        // Only the statements of the bundled katas give their variables an order.
        orders.retain(|order| self.task.kata != Kata::Other || order.len() == 1);
        for letters in ["krbn", "rtac"].into_iter().filter(|_| self.task.kata == Kata::Chess) {
            if let Some(order) =
                initials.chars().map(|initial| Some(usual[letters.find(initial)?])).collect()
            {
                orders.insert(0, order);
            }
        }
        let required: Vec<_> = parameters.iter().filter(|parameter| !parameter.optional).collect();
        let agrees = |(parameter, name): (&&Parameter, &&str)| {
            !parameter.keyword
                && self.role(&parameter.name).is_none_or(|role| Some(role) == self.role(name))
        };
        orders.retain(|order| {
            order.len() == required.len() && required.iter().zip(order).all(agrees)
        });
        orders.dedup();
        orders.truncate(if required.len() == 1 { 3 } else { 1 });
        let renamed = |order: Vec<&str>| -> Vec<Parameter> {
            required
                .iter()
                .zip(order)
                .map(|(&parameter, name)| Parameter { name: name.to_owned(), ..parameter.clone() })
                .collect()
        };
        let lists =
            orders.into_iter().flat_map(|order| self.arguments(&renamed(order), Place::Start, 0));
        lists.map(|list| Argument { cost: list.cost + GUESS, ..list }).collect()
    }

    /// If the other parameters place the rover, the one whose name says nothing takes its commands.
    fn by_elimination(&self, parameters: &[Parameter]) -> Vec<Argument> {
        let mut renamed = parameters.to_vec();
        let is_unknown = |it: &&mut Parameter| !it.optional && self.role(&it.name).is_none();
        match &mut renamed.iter_mut().filter(is_unknown).collect::<Vec<_>>()[..] {
            [only] => "commands".clone_into(&mut only.name),
            _ => return Vec::new(),
        }
        let mut lists = self.arguments(&renamed, Place::Start, 0);
        lists.retain(drives_from_a_start);
        lists.iter_mut().for_each(|list| list.cost += GUESS);
        lists
    }

    /// An entry, if any of the calls tells the solution all that it needs.
    pub(super) fn entry(&self, function: &Function, mut calls: Vec<Argument>) -> Option<Entry> {
        let words = Words::of(function.short_name());
        // A rover's `parseCommands` often obeys them as well, which the probe then shows.
        let is_chore = words.starts_with(CHORES);
        let may_obey =
            |call: &Argument| words.starts_with("parse read") && drives_from_a_start(call);
        calls.retain(|call| self.task.is_met_by(&call.facts) && (!is_chore || may_obey(call)));
        let omissions = |call: &Argument| {
            let is_omitted = |fact: &&str| {
                !call.facts.contains(*fact) && (self.task.has(fact) || *fact == "width")
            };
            let wanted: &[&str] = if self.task.kata == Kata::Ant {
                &["grid", "x", "heading"]
            } else {
                &["width", "obstacles"]
            };
            wanted.iter().copied().filter(is_omitted).count()
        };
        let lacks_start = |call: &Argument| {
            matches!(self.task.kata, Kata::Plateau | Kata::Planet)
                && call.facts.contains("commands")
                && !call.facts.contains("x")
        };
        calls.sort_by_key(|call| (lacks_start(call), call.cost + 3 * omissions(call)));
        let is_guess = calls.first()?.cost >= GUESS;
        let is_helper = function.internal
            || is_chore
            || function.short_name().starts_with('_')
            || words.starts_with("is has can es esta");
        // What takes the whole text goes first, since the others are likely to be parts of it.
        let reach = match calls.iter().all(|call| call.facts.contains("input")) {
            true => 0,
            false => 1 + calls.iter().map(omissions).min()?,
        };
        let rank = [
            usize::from(is_helper)
                + usize::from(is_guess)
                + 2 * usize::from(lacks_start(&calls[0])),
            reach,
            usize::from(
                !(words.any(VERBS) || self.task.kata == Kata::Other && words.any(OTHER_VERBS)),
            ),
            self.usage.mentions(function.short_name()),
        ];
        let mut spellings: Vec<String> = calls.into_iter().map(|call| call.code).collect();
        let mut seen = std::collections::HashSet::new();
        spellings.retain(|code| seen.insert(code.clone()));
        Some(Entry { spellings, rank })
    }
}

fn drives_from_a_start(call: &Argument) -> bool {
    ["x", "y", "heading", "commands"].iter().all(|fact| call.facts.contains(*fact))
}

impl Entry {
    /// Whether its names leave no doubt that it is meant to take a whole case.
    pub fn is_certain(&self) -> bool {
        self.rank[0] == 0
    }

    /// Whether it is certain, and not one that takes the whole text only to parse it.
    pub(super) fn is_worth_suggesting(&self) -> bool {
        let [_, reach, lacks_verb, _] = self.rank;
        self.is_certain() && (reach > 0 || lacks_verb == 0)
    }

    /// Puts it after the entries that leave less of the work to the call.
    pub(super) fn demoted(mut self, by: usize) -> Entry {
        self.rank[0] += by;
        self
    }
}

/// The cost of going by the order of parameters, and not by their names.
const GUESS: usize = 100;
