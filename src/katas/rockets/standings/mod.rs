//! A tournament's results as a value.

mod page;
mod replay;
mod table;

pub use page::tournament_page;
pub use replay::timeline;
pub use table::{table, table_name};

use super::names::rules_by_keyword;
use crate::engines::rockets::Standings;
use crate::language::{Key, Language, key};
use crate::progress::ProgressCallback;
use crate::vm::fault::Result;
use crate::vm::value::Object;
use crate::vm::view::{Report, View};

impl Object for Standings {
    const NAME: &str = "tournament";
    const NOUN: Key = key!(a_tournament);

    fn display(&self, _language: Language) -> String {
        let lines =
            Standings::table(self).into_iter().map(|line| format!("{} {}", line.name, line.points));
        lines.collect::<Vec<_>>().join(", ")
    }

    fn equals(&self, other: &Standings) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::Report(self)
    }
}

impl Report for Standings {
    fn text(&self, language: Language) -> String {
        table(self, rules_by_keyword(self.rules()), language)
    }

    fn ending(&self) -> &'static str {
        "html"
    }

    fn file(
        &self,
        title: Option<&str>,
        language: Language,
        progress: ProgressCallback,
    ) -> Result<String> {
        Ok(tournament_page(self, title, language, progress)?)
    }
}
