//! Arguments that are records with the solution's own keys.

use super::arguments::{Argument, Binder, Place, product};
use super::outline::Parameter;
use super::roles::Role;

/// How many records and constructors may be around a record.
const MAX_DEPTH: usize = 3;
/// How many spellings of one record are kept.
const MAX_SPELLINGS: usize = 12;

impl Binder<'_> {
    /// Records with the keys that the source reads from anything of that name, as far as they mean something.
    pub(super) fn records(
        &self,
        name: &str,
        role: Option<Role>,
        place: Place,
        depth: usize,
    ) -> Vec<Argument> {
        let place = match role {
            _ if depth >= MAX_DEPTH => return Vec::new(),
            Some(Role::Surface(_)) => Place::Surface,
            None | Some(Role::Position | Role::Rover) => place,
            Some(_) => return Vec::new(),
        };
        let mut whole = vec![Argument::default()];
        for key in self.usage.keys_of(name).iter().filter(|key| self.role(key).is_some()) {
            let field = Parameter { name: (*key).to_owned(), ..Parameter::default() };
            let longer = product(&whole, &self.fields(&field, place, depth), ", ");
            if !longer.is_empty() {
                whole = longer;
            }
        }
        whole.retain(|record| !record.facts.is_empty());
        whole
            .iter()
            .take(MAX_SPELLINGS)
            .map(|record| record.with_code(format!("{{{}}}", record.code)))
            .collect()
    }

    /// The values of a parameter that takes its argument apart.
    pub(super) fn destructured(
        &self,
        parameter: &Parameter,
        place: Place,
        depth: usize,
    ) -> Vec<Argument> {
        let is_record = parameter.name == "{}";
        let mut whole = vec![Argument::default()];
        for field in &parameter.fields {
            let values = if is_record {
                self.fields(field, place, depth)
            } else {
                self.values(field, place, depth + 1)
            };
            if !(values.is_empty() && field.optional && is_record) {
                whole = product(&whole, &values, ", ");
            }
        }
        let (open, close) = if is_record { ('{', '}') } else { ('[', ']') };
        whole.iter().map(|value| value.with_code(format!("{open}{}{close}", value.code))).collect()
    }

    fn fields(&self, field: &Parameter, place: Place, depth: usize) -> Vec<Argument> {
        let values = self.values(field, place, depth + 1).into_iter();
        values.map(|value| value.with_code(self.dialect.field(&field.name, &value.code))).collect()
    }
}
