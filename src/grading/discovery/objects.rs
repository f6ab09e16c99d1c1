//! Arguments that are made of the solution's own classes and enums.

use super::arguments::{Argument, Binder, Place};
use super::dialect::Dialect::Java;
use super::outline::{Class, Parameter};
use super::roles::{Measure, Role, Words, command_named, heading_named};
use super::task::Kata;

/// How many constructors may be within one another, as in `Control(Rover(Grid(Point(…))))`.
const MAX_DEPTH: usize = 4;
/// How many spellings of one object are kept.
const MAX_SPELLINGS: usize = 40;

impl Binder<'_> {
    pub(super) fn objects(
        &self,
        parameter: &Parameter,
        role: Option<Role>,
        place: Place,
        depth: usize,
    ) -> Vec<Argument> {
        let declared = parameter.declared.as_deref().unwrap_or_default();
        if depth >= MAX_DEPTH {
            return Vec::new();
        }
        let classes = self.classes_for(parameter, role);
        let mut objects: Vec<Argument> = match role {
            Some(Role::Obstacles) => self.obstacles(&classes, declared, depth),
            Some(Role::Commands | Role::Input) if self.task.drives_one_rover() => {
                let commands = |class: &&Class| self.each_command(class);
                let letters = self.dialect.letters("commands");
                let lists = classes
                    .iter()
                    .filter_map(commands)
                    .filter_map(|item| self.list_of(&letters, "c", &item, declared));
                lists.map(|code| Argument::new(code, "", &["commands"])).collect()
            }
            Some(Role::Heading) => self.heading_objects(&classes, declared),
            _ if declared.contains(['<', '[']) && self.dialect == Java => Vec::new(),
            _ => {
                classes.iter().flat_map(|class| self.instances(class, role, place, depth)).collect()
            }
        };
        if matches!(role, Some(Role::Commands | Role::Input)) {
            // A class with such a name may be a request, which holds the whole case.
            let requests = classes
                .iter()
                .filter(|class| class.is_named_in(declared) && !declared.contains(['<', '[']));
            objects.extend(
                requests
                    .flat_map(|class| self.instances(class, None, place, depth))
                    .filter(|request| !request.facts.is_empty()),
            );
        }
        objects.extend(role.into_iter().flat_map(|role| self.parsed(role, place, declared)));
        objects.sort_by_key(|object| object.cost);
        objects.truncate(MAX_SPELLINGS);
        objects
    }

    /// The classes that its type names, or else those that are named as it is or for the same thing.
    pub(super) fn classes_for(&self, parameter: &Parameter, role: Option<Role>) -> Vec<&Class> {
        let all = self.outline.classes.iter();
        let declared = parameter.declared.as_deref().unwrap_or_default();
        let named: Vec<&Class> = all.clone().filter(|class| class.is_named_in(declared)).collect();
        if !named.is_empty() || self.dialect == Java {
            return named;
        }
        let is_namesake =
            |class: &Class| Words::of(class.short_name()).is_same_as(&Words::of(&parameter.name));
        let is_alike = |class: &Class| match (role, self.role(class.short_name())) {
            _ if Words::of(&class.name).any("error exception test") => false,
            (Some(Role::Surface(_)), Some(Role::Surface(_)))
            | (Some(Role::Obstacles), Some(Role::Position)) => true,
            // A table such as `left = {N: "W", …}` has an enum's keys, and is none.
            _ if Words::of(&class.name)
                .any("left right turn turns rotate rotation rotations opposite") =>
            {
                false
            }
            (Some(Role::Heading | Role::Commands), _) => !class.constants.is_empty(),
            (wanted, own) => wanted.is_some() && wanted == own,
        };
        let mut classes: Vec<&Class> =
            all.filter(|class| is_namesake(class) || is_alike(class)).collect();
        classes.sort_by_key(|class| !is_namesake(class));
        classes
    }

    fn instances(
        &self,
        class: &Class,
        role: Option<Role>,
        place: Place,
        depth: usize,
    ) -> Vec<Argument> {
        let place = match (role, self.role(class.short_name())) {
            (Some(Role::Origin), _) => {
                let is_pair = class.constructors.iter().any(|parameters| parameters.len() == 2);
                return is_pair
                    .then(|| Argument::new(self.dialect.construct(&class.name, "0, 0"), "", &[]))
                    .into_iter()
                    .collect();
            }
            // A surface is made neither of surfaces nor of the rover that is being given it.
            (_, Some(own @ (Role::Surface(_) | Role::Rover)))
                if place != Place::Start && own != Role::Surface(Measure::CellCount) =>
            {
                return Vec::new();
            }
            (Some(Role::Surface(_)), _) | (_, Some(Role::Surface(_))) => Place::Surface,
            _ => place,
        };
        let lists = class
            .constructors
            .iter()
            .flat_map(|parameters| self.arguments(parameters, place, depth + 1));
        lists.map(|list| list.with_code(self.dialect.construct(&class.name, &list.code))).collect()
    }

    /// The results of the solution's functions that make that type from one plain value.
    fn parsed(&self, role: Role, place: Place, declared: &str) -> Vec<Argument> {
        let makers = self
            .outline
            .classes
            .iter()
            .filter(|class| class.constructors.iter().any(Vec::is_empty));
        let methods = makers.flat_map(|class| {
            let maker = self.dialect.construct(&class.name, "");
            class.methods.iter().map(move |method| (format!("{maker}.{}", method.name), method))
        });
        let functions =
            self.outline.functions.iter().map(|function| (function.name.clone(), function));
        let is_own = self.outline.classes.iter().any(|class| class.is_named_in(declared));
        let mut results = Vec::new();
        for (callee, function) in functions.chain(methods) {
            if let [only] = &function.parameters[..]
                && is_own
                && function.returns.as_deref() == Some(declared)
                && function.short_name() != "valueOf"
            {
                let fitting =
                    |form: &Argument| self.fits(form, only.declared.as_deref().unwrap_or_default());
                let form = self.forms(role, place).into_iter().find(fitting);
                results.extend(form.map(|form| Argument {
                    cost: 1,
                    ..form.with_code(self.dialect.call(&callee, &form.code))
                }));
            }
        }
        results
    }

    fn heading_objects(&self, classes: &[&Class], declared: &str) -> Vec<Argument> {
        let table = |named: &[(&str, String)]| {
            let find = |letter| {
                named
                    .iter()
                    .find(|(name, _)| heading_named(name) == Some(letter))
                    .map(|(_, code)| code.clone())
            };
            Some(self.by_heading([find("N")?, find("E")?, find("S")?, find("W")?]))
        };
        let mut codes: Vec<String> =
            classes.iter().filter_map(|class| table(&self.constants(class))).collect();
        let is_plain = |class: &&Class| {
            class.constructors.iter().any(Vec::is_empty)
                && (self.dialect != Java || class.is_named_in(declared))
        };
        let plain = self.outline.classes.iter().filter(is_plain);
        codes.extend(table(
            &plain
                .map(|class| (class.short_name(), self.dialect.construct(&class.name, "")))
                .collect::<Vec<_>>(),
        ));
        let wrappers = self.outline.classes.iter().filter(|class| {
            let takes_one = class.constructors.iter().any(|parameters| parameters.len() == 1);
            takes_one
                && self.role(class.short_name()) == Some(Role::Heading)
                && (self.dialect != Java || class.is_named_in(declared))
        });
        codes.extend(
            wrappers.map(|class| self.dialect.construct(&class.name, self.task.value("heading"))),
        );
        codes.into_iter().map(|code| Argument::new(code, "", &["heading"])).collect()
    }

    fn constants<'c>(&self, class: &'c Class) -> Vec<(&'c str, String)> {
        class
            .constants
            .iter()
            .map(|name| (name.as_str(), self.dialect.constant(&class.name, name)))
            .collect()
    }

    /// The class's constant for the letter `c`, if it has one for each turn and for a move.
    pub(super) fn each_command(&self, class: &Class) -> Option<String> {
        let table = self.command_table(self.constants(class))?;
        Some(self.dialect.lookup(&table, &self.dialect.upper_case("c")))
    }

    /// For each letter of this exam, the code whose name is that of its command.
    pub(super) fn command_table(
        &self,
        named: Vec<(&str, String)>,
    ) -> Option<Vec<(&'static str, String)>> {
        let letters: &[&str] =
            if self.task.kata == Kata::Planet { &["F", "B", "L", "R"] } else { &["M", "L", "R"] };
        let code_for = |letter| {
            let fitting = named.iter().filter(|(name, _)| command_named(name).contains(&letter));
            fitting.max_by_key(|(name, _)| name.len()).map(|(_, code)| (letter, code.clone()))
        };
        letters.iter().copied().map(code_for).collect()
    }

    /// The obstacles as objects or in each plain form, and last of all none, which leaves them unmarked.
    fn obstacles(&self, classes: &[&Class], declared: &str, depth: usize) -> Vec<Argument> {
        let mut items: Vec<Argument> = classes
            .iter()
            .flat_map(|class| self.instances(class, None, Place::Obstacle, depth))
            .collect();
        let item_type = declared
            .split_once('<')
            .map_or(declared.strip_suffix("[]"), |(_, rest)| rest.strip_suffix('>'));
        let forms = self.forms(Role::Position, Place::Obstacle).into_iter();
        items.extend(forms.filter(|form| self.fits(form, item_type.unwrap_or_default())));
        items.retain(|item| {
            self.task.has("obstacles") && item.code.contains(['o']) && item.facts.is_empty()
        });
        let lists = items.iter().filter_map(|item| match item.code.as_str() {
            "o" if !declared.contains('<') => Some("obstacles".to_owned()),
            code => self.list_of("obstacles", "o", code, declared),
        });
        let mut lists: Vec<Argument> =
            lists.map(|code| Argument::new(code, "", &["obstacles"])).collect();
        let none = match (self.dialect, java_collection(declared)) {
            (Java, Some(collection)) => Some(format!("new {collection}<>()")),
            (Java, None) => declared.contains("[]").then(|| format!("new {declared} {{}}")),
            _ => Some("[]".to_owned()),
        };
        lists.extend(none.map(|code| Argument::new(code, "", &[])));
        lists.iter_mut().enumerate().for_each(|(rank, list)| list.cost = rank);
        lists
    }

    /// The `body` for each `item` of a list, in the kind of collection that is declared.
    fn list_of(&self, list: &str, item: &str, body: &str, declared: &str) -> Option<String> {
        let mapped = self.dialect.map(list, item, body);
        match (self.dialect, java_collection(declared)) {
            (Java, Some(collection)) => {
                Some(format!("{mapped}.collect(Collectors.toCollection({collection}::new))"))
            }
            (Java, None) => {
                declared.ends_with("[]").then(|| format!("{mapped}.toArray({declared}::new)"))
            }
            _ => Some(mapped),
        }
    }
}

/// A class that implements the declared collection.
fn java_collection(declared: &str) -> Option<&'static str> {
    match declared.split_once('<')?.0 {
        "List" | "ArrayList" | "Collection" | "Iterable" => Some("ArrayList"),
        "Set" | "HashSet" => Some("HashSet"),
        "Queue" | "Deque" | "LinkedList" => Some("LinkedList"),
        _ => None,
    }
}
