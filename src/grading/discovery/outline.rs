//! A solution's functions and classes, as a runner lists them.

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Outline {
    /// A static method is a function too, and is named as it is called: `Rover.parse`.
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    /// The classes that have a `main`.
    pub programs: Vec<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// The result's type, in a language that declares it.
    pub returns: Option<String>,
    /// Whether the solution keeps it from other modules.
    pub internal: bool,
}

/// A class, or anything else that holds constants, such as an enum.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Class {
    pub name: String,
    pub constructors: Vec<Vec<Parameter>>,
    pub methods: Vec<Function>,
    pub constants: Vec<String>,
    pub supertypes: Vec<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Parameter {
    pub name: String,
    #[serde(rename = "type")]
    pub declared: Option<String>,
    pub optional: bool,
    /// Whether its argument must be given by name.
    pub keyword: bool,
    /// The parts of a parameter that is destructured. Its name is then `{}` or `[]`.
    pub fields: Vec<Parameter>,
}

impl Function {
    /// Its name without that of its class or module.
    pub fn short_name(&self) -> &str {
        short(&self.name)
    }

    pub fn needs_no_argument(&self) -> bool {
        self.parameters.iter().all(|parameter| parameter.optional)
    }
}

impl Class {
    pub fn short_name(&self) -> &str {
        short(&self.name)
    }

    /// Whether the text of a type names this class or one that it extends.
    pub fn is_named_in(&self, declared: &str) -> bool {
        let mut names = declared.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        names.any(|name| name == self.short_name() || self.supertypes.iter().any(|own| own == name))
    }
}

fn short(name: &str) -> &str {
    name.rsplit(['.', ':']).next().unwrap_or(name)
}
