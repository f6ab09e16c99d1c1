//! Calls for a rover that is a plain record, which functions change in place.

use super::Dialect;
use super::arguments::{Argument, Binder, Place, product};
use super::entries::Entry;
use super::loops::without_obstacles;
use super::outline::{Function, Parameter};
use super::roles::Role;

impl Binder<'_> {
    /// Calls that keep the rover at that place among the arguments, and read it afterwards.
    pub(super) fn calls_that_change(&self, function: &Function, at: usize) -> Vec<Argument> {
        let [before, rover, after] = [0..at, at..at + 1, at + 1..function.parameters.len()]
            .map(|range| self.arguments(&function.parameters[range], Place::Start, 0));
        let lists = product(&before, &[Argument::new("r", "", &[])], ", ");
        let call = |list: &Argument| {
            list.with_code(format!("{}; r", self.dialect.call(&function.name, &list.code)))
        };
        let calls: Vec<_> = product(&lists, &after, ", ").iter().map(call).collect();
        let rovers: Vec<_> = rover
            .iter()
            .map(|rover| rover.with_code(self.dialect.assign("r", &rover.code)))
            .collect();
        product(&rovers, &calls, "; ")
    }

    /// Calls that first set the fields of a rover which is a global variable.
    pub(super) fn calls_on_global(&self, function: &Function) -> Vec<Argument> {
        let mut records = self.outline.classes.iter().filter(|class| class.constructors.is_empty());
        let global = records.find(|class| self.role(&class.name) == Some(Role::Rover));
        let Some(global) = global.filter(|_| self.dialect == Dialect::JavaScript) else {
            return Vec::new();
        };
        let mut settings = vec![Argument::default()];
        for key in &global.constants {
            let mut values = self.values(
                &Parameter { name: key.clone(), ..Parameter::default() },
                Place::Start,
                1,
            );
            values.retain(|value| {
                value.facts.iter().any(|fact| ["x", "y", "heading"].contains(&fact.as_str()))
            });
            values
                .iter_mut()
                .for_each(|value| value.code = format!("{}.{key} = {}", global.name, value.code));
            let longer = product(&settings, &values, "; ");
            if !longer.is_empty() {
                settings = longer;
            }
        }
        let mut lists = vec![Argument::default()];
        for parameter in &function.parameters {
            let values = match self.role(&parameter.name) {
                Some(Role::Rover) => vec![Argument::new(&global.name, "", &[])],
                _ => self.arguments_or_usual(std::slice::from_ref(parameter)),
            };
            lists = product(&lists, &values, ", ");
        }
        let call = |list: &Argument| {
            list.with_code(format!("{}({}); {}", function.name, list.code, global.name))
        };
        settings.retain(|setting| !setting.facts.is_empty());
        product(&settings, &lists.iter().map(call).collect::<Vec<_>>(), "; ")
    }

    /// The entry of a solution that has only a function for each move, such as `turnLeft(rover)`.
    pub(super) fn free_moves(&self) -> Option<Entry> {
        let takes_rover = |function: &&Function| {
            function
                .parameters
                .first()
                .is_some_and(|first| self.role(&first.name) == Some(Role::Rover))
        };
        let functions: Vec<Function> =
            self.outline.functions.iter().filter(takes_rover).cloned().collect();
        let write = |function: &Function, more: &str| {
            format!("{}(r{}{more})", function.name, if more.is_empty() { "" } else { ", " })
        };
        let loops = self.dispatches(&functions, &write, 1);
        let rovers = self.arguments(&functions.first()?.parameters[..1], Place::Start, 0);
        let rovers: Vec<_> = rovers
            .iter()
            .map(|rover| rover.with_code(self.dialect.assign("r", &rover.code)))
            .collect();
        let calls = product(&product(&rovers, &loops, "; "), &[Argument::new("r", "", &[])], "; ");
        Some(self.entry(&Function::default(), without_obstacles(calls))?.demoted(3))
    }
}
