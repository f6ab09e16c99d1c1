//! Calls that hold the loop over the commands, for a solution that takes one at a time.

use super::Dialect;
use super::arguments::{Argument, Binder};
use super::outline::Function;
use super::roles::{Role, Words, command_named};
use super::task::Kata;

const TURNS: &str = "turn rotate spin girar virar";
const MOVES: &str = "move go advance mover avanzar";

/// Writes the call of a function or a method, given its own argument if it has one.
type Write<'a> = &'a dyn Fn(&Function, &str) -> String;

impl Binder<'_> {
    /// Loops that give a method one command at a time.
    pub(super) fn one_by_one(&self, method: &Function) -> Vec<Argument> {
        let parameter = &method.parameters[0];
        let classes = self.classes_for(parameter, Some(Role::Commands));
        let mut items: Vec<String> =
            classes.iter().filter_map(|class| self.each_command(class)).collect();
        match (self.dialect, parameter.declared.as_deref()) {
            (Dialect::Java, Some("char" | "Character")) => items.push("c.charAt(0)".to_owned()),
            (Dialect::Java, declared) if declared != Some("String") => {}
            (Dialect::Ruby, _) => {
                items.extend(["c", "c.to_sym", "c.downcase.to_sym"].map(String::from))
            }
            _ => items.push("c".to_owned()),
        }
        let each = |item: String| {
            self.dialect.for_each_letter("commands", &format!("r.{}({item})", method.name))
        };
        items
            .into_iter()
            .map(|item| Argument { cost: 4, ..Argument::new(each(item), "", &["commands"]) })
            .collect()
    }

    /// Loops that choose a function for each command, such as `turnLeft()` or `turn("L")`. `given` is
    /// the number of parameters that `write` fills by itself.
    pub(super) fn dispatches(
        &self,
        functions: &[Function],
        write: Write,
        given: usize,
    ) -> Vec<Argument> {
        if !self.task.drives_one_rover() || self.has_own_dispatch() {
            return Vec::new();
        }
        let required = |function: &Function| {
            function.parameters.iter().filter(|parameter| !parameter.optional).count()
        };
        let statement = |(letter, word): (&'static str, &str),
                         (spelling, is_symbol): (usize, bool)| {
            let named = functions.iter().filter(|function| {
                required(function) == given
                    && command_named(function.short_name()).contains(&letter)
            });
            if let Some(function) = named.max_by_key(|function| function.name.len()) {
                return Some((letter, write(function, "")));
            }
            let verbs = if "LR".contains(letter) { TURNS } else { MOVES };
            let function = functions.iter().find(|function| {
                let words = Words::of(function.short_name());
                required(function) == given + 1
                    && words.any(verbs)
                    && words.all(&format!("{verbs} rover"))
            })?;
            let text = [letter, &letter.to_lowercase(), word][spelling].to_owned();
            let argument = match function.parameters[given].declared.as_deref() {
                _ if is_symbol => format!(":{text}"),
                Some("char") => format!("'{text}'"),
                _ => format!("\"{text}\""),
            };
            Some((letter, write(function, &argument)))
        };
        let commands: &[_] = match self.task.kata {
            Kata::Planet => &[("F", "forward"), ("B", "backward"), ("L", "left"), ("R", "right")],
            _ => &[("M", "forward"), ("L", "left"), ("R", "right")],
        };
        let symbols = (0..3).filter(|_| self.dialect == Dialect::Ruby).map(|it| (it, true));
        let tables = (0..3).map(|it| (it, false)).chain(symbols).filter_map(|spelling| {
            commands.iter().map(|&command| statement(command, spelling)).collect::<Option<Vec<_>>>()
        });
        let each = |table: Vec<_>| {
            self.dialect.for_each_letter(
                &self.dialect.upper_case("commands"),
                &self.dialect.dispatch(&table),
            )
        };
        tables.map(|table| Argument::new(each(table), "", &["commands"])).collect()
    }

    /// If something in the solution takes commands, the single moves may count on its help.
    fn has_own_dispatch(&self) -> bool {
        let methods = self.outline.classes.iter().flat_map(|class| &class.methods);
        self.outline.functions.iter().chain(methods).any(|function| {
            let takes_commands = function
                .parameters
                .iter()
                .any(|parameter| self.role(&parameter.name) == Some(Role::Commands));
            takes_commands
                && !Words::of(function.short_name()).all(&format!("{TURNS} {MOVES} rover"))
        })
    }
}

/// When the call holds the loop, it is not the solution that stops at an obstacle.
pub(super) fn without_obstacles(mut calls: Vec<Argument>) -> Vec<Argument> {
    calls.retain(|call| !call.facts.contains("obstacles"));
    calls
}
