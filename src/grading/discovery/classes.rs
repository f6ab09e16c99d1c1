//! Calls that make an object `r`, set it to work, and read the result from it.

use super::arguments::{Argument, Binder, Place, product};
use super::entries::{Entry, VERBS};
use super::loops::without_obstacles;
use super::outline::{Class, Function, Parameter};
use super::roles::{Axis, Role, Words};
use super::task::Kata;

/// How the name of a method that places the rover starts.
const SETTERS: &str = "set place land deploy init initialize start colocar";
/// The words of a method that tells where the rover is.
const REPORTS: &str = "get current final last rover to as print show report status state position location pos \
    pose coordinates coords return describe result results output posicion obtener";

impl Binder<'_> {
    pub(super) fn class_entries(&self, class: &Class) -> Vec<Entry> {
        if Words::of(&class.name).any("error exception") {
            return Vec::new();
        }
        let objects = self.prepared(class);
        let readings = self.readings(class);
        let run = |work: &[Argument]| product(&product(&objects, work, "; "), &readings, "; ");
        let mut entries = Vec::new();
        for method in &class.methods {
            let words = Words::of(&method.name);
            let is_accessor = (words.starts_with("set get") || method.name.ends_with('='))
                && method.parameters.len() < 2;
            // Nothing tells what the work of a teacher's kata is called, so any method may do it.
            let may_work = words.any(VERBS) || self.task.kata == Kata::Other && !words.all(REPORTS);
            if is_accessor || method.parameters.is_empty() && !may_work {
                continue;
            }
            let callee = format!("r.{}", method.name);
            let lists = self.arguments_or_usual(&method.parameters);
            let work: Vec<_> = lists
                .iter()
                .map(|list| list.with_code(self.dialect.call(&callee, &list.code)))
                .collect();
            let mut calls = product(&objects, &work, "; ");
            calls.retain(|_| {
                method.returns.as_deref() != Some("void") || !self.task.drives_one_rover()
            });
            calls.extend(run(&work));
            if self.task.kata == Kata::Planet && method.returns.as_deref() != Some("void") {
                // What the method returns may be its only report of an obstacle.
                let both = |call: &Argument| Argument {
                    cost: call.cost + 4,
                    ..call.with_code(self.dialect.list(&["r", &call.code]))
                };
                let mut reports =
                    product(&objects, &work.iter().map(both).collect::<Vec<_>>(), "; ");
                reports.retain(|call| call.facts.contains("obstacles"));
                calls.extend(reports);
            }
            let is_single = method
                .parameters
                .first()
                .is_some_and(|only| Words::of(&only.name).is_one_command());
            if is_single && self.task.drives_one_rover() && method.parameters.len() == 1 {
                calls.extend(without_obstacles(run(&self.one_by_one(method))));
            }
            let demotion = usize::from(is_single && method.returns.as_deref() != Some("String"));
            entries.extend(self.entry(method, calls).map(|entry| entry.demoted(demotion)));
        }
        let unnamed = Function::default();
        // A teacher's kata has no probe to show that an object was made and never set to work.
        if self.task.kata != Kata::Other || entries.is_empty() {
            entries.extend(
                self.entry(&unnamed, run(&[Argument::default()])).map(|entry| entry.demoted(1)),
            );
        }
        let loops = self.dispatches(
            &class.methods,
            &|method, argument| self.dialect.call(&format!("r.{}", method.name), argument),
            0,
        );
        entries.extend(
            self.entry(&unnamed, without_obstacles(run(&loops))).map(|entry| entry.demoted(3)),
        );
        entries
    }

    /// Statements that make the object, and that place it if its constructor does not.
    fn prepared(&self, class: &Class) -> Vec<Argument> {
        let place = if matches!(self.role(class.short_name()), Some(Role::Surface(_))) {
            Place::Surface
        } else {
            Place::Start
        };
        let lists = class.constructors.iter().flat_map(|parameters| match place {
            Place::Start => self.arguments_or_usual(parameters),
            _ => self.arguments(parameters, place, 0),
        });
        let make = |list: Argument| {
            list.with_code(
                self.dialect.assign("r", &self.dialect.construct(&class.name, &list.code)),
            )
        };
        let mut objects: Vec<Argument> = lists.map(make).collect();
        let setters =
            class.methods.iter().filter(|method| Words::of(&method.name).starts_with(SETTERS));
        for setter in setters.filter(|_| self.task.kata != Kata::Codurance) {
            let lists = self.arguments(&setter.parameters, Place::Start, 0).into_iter();
            let placings =
                lists.filter(|list| list.facts.contains("heading") || list.facts.contains("y"));
            let call = |list: Argument| {
                list.with_code(self.dialect.call(&format!("r.{}", setter.name), &list.code))
            };
            objects.extend(product(&objects, &placings.map(call).collect::<Vec<_>>(), "; "));
        }
        if self.task.drives_one_rover() {
            objects.extend(product(&objects, &self.commands_set(class), "; "));
        }
        objects
    }

    /// Calls such as `r.setCommands(…)`, which leave the commands for another method to obey.
    fn commands_set(&self, class: &Class) -> Vec<Argument> {
        let mut calls = Vec::new();
        for method in class.methods.iter().filter(|it| self.role(&it.name) == Some(Role::Commands))
        {
            let is_setter =
                method.name.ends_with('=') || Words::of(&method.name).starts_with("set");
            if let (true, [only]) = (is_setter, &method.parameters[..]) {
                let parameter = Parameter { name: "commands".to_owned(), ..only.clone() };
                let values = self.values(&parameter, Place::Start, 0).into_iter();
                let callee = format!("r.{}", method.name);
                let call =
                    |value: Argument| value.with_code(self.dialect.call(&callee, &value.code));
                calls.extend(values.filter(|value| value.facts.contains("commands")).map(call));
            }
        }
        calls
    }

    /// The last statement: what a reporting method says, what the getters say, or the object itself.
    fn readings(&self, class: &Class) -> Vec<Argument> {
        let getters = class.methods.iter().filter(|method| method.needs_no_argument());
        let call = |method: &Function| self.dialect.call(&format!("r.{}", method.name), "");
        let getter = |role| {
            let is_it = |method: &&Function| {
                self.role(&method.name) == Some(role)
                    && !Words::of(&method.name).any("next change turn update set move")
            };
            getters.clone().find(is_it).map(call)
        };
        let reports = getters.clone().filter(|method| Words::of(&method.name).all(REPORTS));
        let mut codes: Vec<String> = reports.map(call).collect();
        let [x, y] = [Axis::X, Axis::Y].map(|axis| getter(Role::Coordinate(axis)));
        match (getter(Role::Position), x, y, getter(Role::Heading)) {
            (_, Some(x), Some(y), Some(heading)) => {
                codes.push(self.dialect.list(&[&x, &y, &heading]))
            }
            (Some(position), _, _, Some(heading)) => {
                codes.push(self.dialect.list(&[&position, &heading]))
            }
            _ => {}
        }
        codes.push("r".to_owned());
        codes
            .into_iter()
            .zip(1..)
            .map(|(code, cost)| Argument { code, cost, ..Argument::default() })
            .collect()
    }
}
