//! The ways to write the arguments for a list of parameters.

use super::Dialect;
use super::outline::{Outline, Parameter};
use super::roles::{Role, Words};
use super::task::{Facts, Kata, Task};
use super::usage::Usage;

/// How many spellings are kept at each step. The least likely are dropped.
const MAX_SPELLINGS: usize = 400;

/// Code for one argument, or for several with commas between them.
#[derive(Clone, Default)]
pub struct Argument {
    pub code: String,
    /// Its type in Java, or nothing if any may do.
    pub java: String,
    /// What it tells the solution.
    pub facts: Facts,
    /// How unlikely this spelling is.
    pub cost: usize,
}

impl Argument {
    pub fn new(code: impl Into<String>, java: &str, facts: &[&str]) -> Argument {
        let facts = facts.iter().map(|&fact| fact.to_owned()).collect();
        Argument { code: code.into(), java: java.to_owned(), facts, cost: 0 }
    }

    pub fn with_code(&self, code: String) -> Argument {
        Argument { code, ..self.clone() }
    }
}

/// Each of `firsts` joined with each of `seconds` that does not tell the same thing again.
pub fn product(firsts: &[Argument], seconds: &[Argument], separator: &str) -> Vec<Argument> {
    let mut pairs: Vec<_> =
        firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second))).collect();
    pairs.sort_by_key(|(first, second)| first.cost + second.cost);
    let agree = |(first, second): &(&Argument, &Argument)| {
        let has = |fact| first.facts.contains(fact) || second.facts.contains(fact);
        let is_size = |fact: &String| ["width", "height", "max_x"].contains(&fact.as_str());
        first.facts.intersection(&second.facts).all(is_size) && !(has("height") && has("max_x"))
    };
    let join = |(first, second): (&Argument, &Argument)| {
        let separator =
            if first.code.is_empty() || second.code.is_empty() { "" } else { separator };
        Argument {
            code: format!("{}{separator}{}", first.code, second.code),
            java: String::new(),
            facts: &first.facts | &second.facts,
            cost: first.cost + second.cost,
        }
    };
    pairs.into_iter().filter(agree).take(MAX_SPELLINGS).map(join).collect()
}

/// Whose parameters are being filled, which decides what `x` and `y` mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Start,
    Surface,
    /// One of the obstacles, which the code calls `o`.
    Obstacle,
}

pub struct Binder<'a> {
    pub task: &'a Task,
    pub outline: &'a Outline,
    pub dialect: Dialect,
    pub usage: Usage<'a>,
}

impl<'a> Binder<'a> {
    pub fn new(task: &'a Task, outline: &'a Outline, dialect: Dialect, source: &'a str) -> Self {
        Binder { task, outline, dialect, usage: Usage::of(source, dialect) }
    }

    pub fn role(&self, name: &str) -> Option<Role> {
        Words::of(name).role(self.task.kata)
    }

    /// The argument lists for parameters. `depth` counts the constructors that they are within.
    pub fn arguments(&self, parameters: &[Parameter], place: Place, depth: usize) -> Vec<Argument> {
        let mut lists = vec![Argument::default()];
        let mut has_skipped = false;
        for parameter in parameters {
            let mut values = self.values(parameter, place, depth);
            if parameter.optional {
                values.retain(|value| !value.facts.is_empty());
            }
            if parameter.keyword || has_skipped {
                let named = |value: &Argument| {
                    Some(value.with_code(self.dialect.keyword(&parameter.name, &value.code)?))
                };
                let can_be_named = parameter.keyword || self.dialect == Dialect::Python;
                values = values.iter().filter(|_| can_be_named).filter_map(named).collect();
            }
            let longer = product(&lists, &values, ", ");
            let is_last = std::ptr::eq(parameter, &parameters[parameters.len() - 1]);
            // Half of a size or of a position would fail the solution for kata's omission.
            let is_half =
                matches!(self.role(&parameter.name), Some(Role::Coordinate(_) | Role::Extent(..)));
            match parameter.optional {
                true if longer.is_empty() => has_skipped = true,
                true if (is_last || parameter.keyword) && !is_half => lists.extend(longer),
                _ => lists = longer,
            }
        }
        lists
    }

    /// The spellings of one argument, each costing more than the one before.
    pub fn values(&self, parameter: &Parameter, place: Place, depth: usize) -> Vec<Argument> {
        let name = parameter.name.as_str();
        if self.task.kata == Kata::Other && self.task.has(name) {
            return vec![Argument::new(name, "", &[name])];
        }
        if !parameter.fields.is_empty() {
            return self.destructured(parameter, place, depth);
        }
        let declared = parameter.declared.as_deref().unwrap_or_default();
        let roles = match self.role(name).or_else(|| self.role(declared)) {
            Some(Role::Input) => vec![Role::Commands, Role::Input],
            Some(Role::Commands)
                if !self.task.drives_one_rover() || self.task.kata == Kata::Plateau =>
            {
                vec![Role::Commands, Role::Input]
            }
            role => role.into_iter().collect(),
        };
        let mut forms: Vec<Argument> =
            roles.iter().flat_map(|&role| self.forms(role, place)).collect();
        forms.retain(|form| self.fits(form, declared));
        forms.iter_mut().enumerate().for_each(|(rank, form)| form.cost += rank);
        let mut objects = self.objects(parameter, roles.first().copied(), place, depth);
        objects.extend(self.records(name, roles.first().copied(), place, depth));
        // A solution that has a class for a thing is likely to want it, and is sure to if it says so.
        // What looks like an enum of headings or of commands is as often a table.
        let is_letter = matches!(roles.first(), Some(Role::Heading | Role::Commands));
        let names_class = self.outline.classes.iter().any(|class| class.is_named_in(declared));
        let (later, by) = match (!names_class, is_letter) {
            _ if objects.is_empty() => (&mut forms, 0),
            (true, true) => (&mut objects, 1),
            (true, false) => (&mut forms, 1),
            (false, _) => (&mut forms, 8),
        };
        later.iter_mut().for_each(|value| value.cost += by);
        objects.extend(forms);
        objects
    }

    /// Whether a value can be passed for a parameter of that type. Only Java enforces types.
    pub fn fits(&self, value: &Argument, declared: &str) -> bool {
        let declared = declared
            .replace("ArrayList<", "List<")
            .replace("Collection<", "List<")
            .replace("Iterable<", "List<");
        let is_boxed =
            |plain: &str, others: &[&str]| value.java == plain && others.contains(&&*declared);
        self.dialect != Dialect::Java
            || value.java.is_empty()
            || value.java == declared
            || is_boxed("int", &["Integer", "long", "double", "float"])
            || is_boxed("char", &["Character"])
    }
}
