//! The words that kata comes with. One declaration of each feeds dispatch, the checks before a run,
//! help, completion and the reference.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use foldhash::HashMap;

use super::call::Call;
use super::fault::Result;
use super::value::{FromValue, Type, Value};
use super::worlds::WorldKind;
use crate::diagnostic::Code;
use crate::syntax::Rule;
use crate::text::counted;
use crate::{katas, stdlib};

/// The chapters of the reference, in order.
pub static PACKAGES: &[Package] = &[
    stdlib::LANGUAGE,
    stdlib::NUMBERS,
    stdlib::STRINGS,
    stdlib::COLLECTIONS,
    stdlib::TESTS,
    katas::PACKAGE,
    katas::rover::PACKAGE,
    katas::ant::PACKAGE,
    katas::chess::PACKAGE,
    katas::rockets::PACKAGE,
    stdlib::display::PACKAGE,
    stdlib::exam::PACKAGE,
];

pub struct Package {
    pub title: &'static str,
    /// The words of each of its files.
    pub builtins: &'static [&'static [Builtin]],
    pub codes: &'static [&'static [Code]],
}

impl Package {
    pub fn builtins(&self) -> impl Iterator<Item = &'static Builtin> + use<> {
        self.builtins.iter().copied().flatten()
    }
}

pub struct Builtin {
    /// How it is written, one form a line. For a builtin this is also its signature:
    ///
    /// - `rovers` is a name, and `random(items)` a function;
    /// - `rover.x` is a field of a type, and `list|string.count(item)` a method of two;
    /// - `limit?` may be left out, and `more…` stands for any number of arguments;
    /// - `grid[point]` is a type's subscript;
    /// - `rovers[index]` and `rovers.len()` are short cuts past a name that is costly to read whole.
    pub usage: &'static str,
    pub about: &'static str,
    /// A script, in which a comment after a `print` is what it prints. The tests run it.
    pub example: &'static str,
    pub kind: BuiltinKind,
}

pub type Subscript = fn(&Value, &Value) -> Result<Value>;

pub enum BuiltinKind {
    /// A builtin that works out a value and changes nothing.
    Pure(fn(&Call) -> Result<Value>),
    /// A field that takes no time to read and cannot fail. A world's is read in the inner loop.
    Getter(fn(&Value) -> Value),
    /// A builtin that calls functions, draws on chance or reaches the host.
    Impure(fn(&mut Call) -> Result<Value>),
    /// A method that changes its variable, which stands for argument 0.
    Mutator(fn(&mut Value, &Call) -> Result<Value>),
    Index(Subscript),
    Constants(fn() -> Vec<(String, Value)>),
    World(WorldKind),
    /// A statement, by its rule in the grammar, and the roles that are checked before the run.
    Command(Rule, &'static [Literal], fn(&mut Call) -> Result<()>),
    /// What the `new_name` of that sentence stands for. The name is argument 0.
    Named(Rule, fn(&mut Call) -> Result<Value>),
    /// A part of the language that the resolver knows by itself.
    Syntax,
}

/// A check of the values that a sentence has written out in one of its roles.
pub struct Literal {
    pub role: Rule,
    /// Gives the value that may stand in for it.
    pub check: fn(&Value) -> Result<Option<Value>>,
}

pub const fn literal<T: for<'v> FromValue<'v>>(role: Rule) -> Literal {
    Literal { role, check: |value| Ok(T::from_value(value)?.prepared()) }
}

/// Constants, from values and all their names with spaces between.
pub fn named<T: Into<Value>>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> Vec<(String, Value)> {
    let each_name = |(names, value): (&'static str, T)| {
        let value = value.into();
        names.split(' ').map(move |name| (name.to_owned(), value.clone()))
    };
    values.into_iter().flat_map(each_name).collect()
}

/// One form of a word that is not a statement.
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
    pub fn describe_arity(&self) -> String {
        match self.arity.clone().map_or((0, 0), RangeInclusive::into_inner) {
            (least, most) if least == most => counted(least, "argument"),
            (least, usize::MAX) => format!("at least {}", counted(least, "argument")),
            (least, most) if least + 1 == most => format!("{least} or {most} arguments"),
            (least, most) => format!("{least} to {most} arguments"),
        }
    }
}

impl fmt::Debug for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.form)
    }
}

/// The fields of one name, or the methods of one name, by the types that have them.
pub struct Member {
    pub name: &'static str,
    pub is_method: bool,
    forms: Vec<Signature>,
    /// For each type, its place in `forms`.
    by_type: [Option<u8>; Type::ALL.len()],
}

impl Member {
    #[inline]
    pub fn of(&self, owner: Type) -> Option<&Signature> {
        self.by_type[owner as usize].map(|place| &self.forms[usize::from(place)])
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
    Constant(Value, &'static Builtin),
    World(WorldKind, &'static Builtin),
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

pub static LIBRARY: LazyLock<Library> = LazyLock::new(Library::gather);

#[derive(Default)]
pub struct Library {
    pub names: HashMap<String, Predefined>,
    members: [HashMap<&'static str, Member>; 2],
    subscripts: [Option<Subscript>; Type::ALL.len()],
    /// By the name, and the member or `[]` after it.
    fast_paths: Vec<(&'static str, Signature)>,
    commands: HashMap<Rule, &'static Builtin>,
    namers: HashMap<Rule, &'static Builtin>,
}

impl Library {
    fn gather() -> Library {
        let mut all = Library::default();
        for builtin in PACKAGES.iter().flat_map(Package::builtins) {
            match builtin.kind {
                BuiltinKind::Syntax => {}
                BuiltinKind::Command(rule, ..) => _ = all.commands.insert(rule, builtin),
                BuiltinKind::Named(rule, _) => _ = all.namers.insert(rule, builtin),
                BuiltinKind::World(kind) => {
                    all.define(builtin.usage, Predefined::World(kind, builtin))
                }
                BuiltinKind::Constants(constants) => {
                    for (name, value) in constants() {
                        all.define(name, Predefined::Constant(value, builtin));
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
        let types = Type::ALL.iter().filter(|owner| match owners {
            "value" => true,
            _ => owners.split('|').any(|name| name == owner.name()),
        });
        let types: Vec<usize> = types.map(|&owner| owner as usize).collect();
        match builtin.kind {
            _ if owners.is_empty() => self.define(name, Predefined::Builtin(signature)),
            _ if types.is_empty() => self.fast_paths.push((owners, signature)),
            BuiltinKind::Index(look_up) => self.subscripts[types[0]] = Some(look_up),
            _ => {
                let is_method = parameters.is_some();
                let blank = || Member { name, is_method, forms: Vec::new(), by_type: [None; _] };
                let member = self.members[usize::from(is_method)].entry(name).or_insert_with(blank);
                for owner in types {
                    let earlier = member.by_type[owner].replace(member.forms.len() as u8);
                    debug_assert!(earlier.is_none(), "`{form}` is defined twice");
                }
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
        self.subscripts[owner as usize]
    }

    pub fn fast_path(&self, name: &str, member: &str) -> Option<&Signature> {
        let fits = |(owner, builtin): &&(&str, Signature)| *owner == name && builtin.name == member;
        self.fast_paths.iter().find(fits).map(|(_, builtin)| builtin)
    }

    pub fn command(&self, rule: Rule) -> Option<&'static Builtin> {
        self.commands.get(&rule).copied()
    }

    /// What the names that a sentence gives stand for.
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
