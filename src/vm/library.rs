//! The tables in which the compiler and the machine look builtins up.

use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::builtin::{Builtin, BuiltinKind, Constructor, Package, Subscript};
use super::value::{Frozen, Type};
use super::worlds::{FrozenWorlds, WorldId, Worlds};
use crate::language::{Message, message};
use crate::syntax::Rule;

/// One line of the usage of a function, a method or a field.
#[derive(Clone)]
pub struct Signature {
    pub builtin: &'static Builtin,
    pub name: &'static str,
    /// The line of the usage.
    pub form: &'static str,
    /// How many arguments stand in its brackets, if it has any brackets.
    pub arity: Option<RangeInclusive<usize>>,
}

impl Signature {
    pub fn takes(&self, arguments: usize) -> bool {
        self.arity.as_ref().is_none_or(|arity| arity.contains(&arguments))
    }

    /// `1 or 2 arguments`.
    pub fn describe_arity(&self) -> Message {
        match self.arity.clone().map_or((0, 0), RangeInclusive::into_inner) {
            (count, most) if count == most => message!(arity.exactly, count),
            (count, usize::MAX) => message!(arity.at_least, count),
            (least, most) if least + 1 == most => message!(arity.either, least, most),
            (least, most) => message!(arity.between, least, most),
        }
    }
}

/// The fields of one name, or the methods of one name, by the types that have them.
pub struct Member {
    pub name: &'static str,
    pub is_method: bool,
    forms: Vec<Signature>,
    /// Each type that has it, and the position of its signature in `forms`.
    by_type: Vec<(Type, usize)>,
}

impl Member {
    #[inline]
    pub fn of(&self, owner: Type) -> Option<&Signature> {
        self.by_type.iter().find(|(known, _)| *known == owner).map(|&(_, form)| &self.forms[form])
    }

    pub fn forms(&self) -> &[Signature] {
        &self.forms
    }

    pub fn only_reads(&self) -> bool {
        self.forms
            .iter()
            .all(|form| matches!(form.builtin.kind, BuiltinKind::Pure(_) | BuiltinKind::Getter(_)))
    }

    pub fn changes_variable(&self) -> bool {
        matches!(self.forms[0].builtin.kind, BuiltinKind::Mutator(_))
    }
}

/// What a predefined name stands for.
pub enum Predefined {
    Constant(Frozen, &'static Builtin),
    World(WorldId, &'static Builtin),
    Builtin(Signature),
}

impl Predefined {
    pub fn builtin(&self) -> &'static Builtin {
        match self {
            Predefined::Constant(_, builtin) | Predefined::World(_, builtin) => builtin,
            Predefined::Builtin(builtin) => builtin.builtin,
        }
    }
}

/// Everything that a script can use without declaring it.
#[derive(Default)]
pub struct Library {
    pub types: Vec<Type>,
    /// The empty worlds that a script begins with.
    pub worlds: FrozenWorlds,
    pub names: HashMap<String, Predefined>,
    /// The fields, and then the methods.
    members: [HashMap<&'static str, Member>; 2],
    subscripts: Vec<(Type, Subscript)>,
    constructors: Vec<(Rule, Constructor)>,
    /// By the name, and the member or `[]` after it.
    fast_paths: Vec<(&'static str, Signature)>,
    commands: HashMap<Rule, &'static Builtin>,
    namers: HashMap<Rule, &'static Builtin>,
}

impl Library {
    pub fn new(packages: &'static [Package], worlds: Worlds) -> Library {
        let native_types = packages.iter().flat_map(|package| package.types);
        let mut all = Library {
            types: Type::CORE.iter().chain(native_types).copied().collect(),
            worlds: worlds.freeze(),
            constructors: packages
                .iter()
                .flat_map(|package| package.constructors)
                .copied()
                .collect(),
            ..Library::default()
        };
        for builtin in packages.iter().flat_map(Package::builtins) {
            match builtin.kind {
                BuiltinKind::Syntax => {}
                BuiltinKind::Command(rule, ..) => _ = all.commands.insert(rule, builtin),
                BuiltinKind::Named(rule, _) => _ = all.namers.insert(rule, builtin),
                BuiltinKind::World(id) => all.define(builtin.usage, Predefined::World(id, builtin)),
                BuiltinKind::Constants(constants) => {
                    for (name, value) in constants() {
                        all.define(name, Predefined::Constant(Frozen::of(&value), builtin));
                    }
                }
                _ => builtin.usage.lines().for_each(|form| all.add_form(builtin, form)),
            }
        }
        all
    }

    fn define(&mut self, name: impl Into<String>, kind: Predefined) {
        let earlier = self.names.insert(name.into(), kind);
        debug_assert!(
            earlier.is_none(),
            "{:?} is defined twice",
            earlier.map(|e| e.builtin().usage)
        );
    }

    fn add_form(&mut self, builtin: &'static Builtin, form: &'static str) {
        let (head, parameters) = form.split_once('(').map_or((form, None), |(h, p)| (h, Some(p)));
        let (owners, name) = match head.split_once('[') {
            Some((owners, _)) => (owners, "[]"),
            None => head.split_once('.').unwrap_or(("", head)),
        };
        let signature = Signature { builtin, name, form, arity: parameters.map(arity) };
        let types = self.types.iter().copied().filter(|owner| match owners {
            "value" => true,
            _ => owners.split('|').any(|name| name == owner.name()),
        });
        let types: Vec<Type> = types.collect();
        match builtin.kind {
            _ if owners.is_empty() => self.define(name, Predefined::Builtin(signature)),
            _ if types.is_empty() => {
                assert!(
                    self.names.contains_key(owners),
                    "`{form}` belongs to no type of a package"
                );
                self.fast_paths.push((owners, signature));
            }
            BuiltinKind::Index(look_up) => self.subscripts.push((types[0], look_up)),
            _ => {
                let is_method = parameters.is_some();
                let blank = || Member { name, is_method, forms: Vec::new(), by_type: Vec::new() };
                let member = self.members[usize::from(is_method)].entry(name).or_insert_with(blank);
                for &owner in &types {
                    debug_assert!(member.of(owner).is_none(), "`{form}` is defined twice");
                }
                member.by_type.extend(types.iter().map(|&owner| (owner, member.forms.len())));
                member.forms.push(signature);
            }
        }
    }

    pub fn member(&self, name: &str, is_method: bool) -> Option<&Member> {
        self.members[usize::from(is_method)].get(name)
    }

    /// All fields and methods, in no order.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().flat_map(HashMap::values)
    }

    #[inline]
    pub fn subscript(&self, owner: Type) -> Option<Subscript> {
        self.subscripts.iter().find(|(known, _)| *known == owner).map(|&(_, subscript)| subscript)
    }

    /// # Panics
    ///
    /// If no package has a constructor for this rule.
    pub fn constructor(&self, rule: Rule) -> Constructor {
        let found = self.constructors.iter().find(|(known, _)| *known == rule);
        found.expect("a package has the constructor").1
    }

    pub fn type_named(&self, name: &str) -> Option<Type> {
        self.types.iter().copied().find(|known| known.name() == name)
    }

    pub fn fast_path(&self, name: &str, member: &str) -> Option<&Signature> {
        let fits = |(owner, builtin): &&(&str, Signature)| *owner == name && builtin.name == member;
        self.fast_paths.iter().find(fits).map(|(_, builtin)| builtin)
    }

    pub fn command(&self, rule: Rule) -> Option<&'static Builtin> {
        self.commands.get(&rule).copied()
    }

    /// What the names that a command gives stand for.
    pub fn namer(&self, rule: Rule) -> Option<&'static Builtin> {
        self.namers.get(&rule).copied()
    }
}

fn arity(parameters: &str) -> RangeInclusive<usize> {
    let parameters = parameters.trim_end_matches(')').split_terminator(", ");
    let least = parameters.clone().filter(|name| !name.ends_with(['?', '…'])).count();
    let endless = parameters.clone().any(|name| name.ends_with('…'));
    least..=if endless { usize::MAX } else { parameters.count() }
}
