//! Holds the vocabulary to its own examples.

use crate::compiler::Mode;
use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::katas::PACKAGES;
use crate::script::{Outcome, Session, Settings};
use crate::vm::builtin::Package;
use crate::vm::fault::Result;
use crate::vm::host::Host;

#[derive(Default)]
struct Listener {
    printed: String,
    reported: String,
}

impl Host for Listener {
    fn print(&mut self, text: &str) -> Result<()> {
        self.printed += text;
        Ok(())
    }

    fn report(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        self.reported += &diagnostic.render(sources, Style::Plain);
    }

    fn save(&mut self, _name: &str, _bytes: &[u8]) -> Result<()> {
        Ok(())
    }
}

#[test]
fn every_word_has_an_example_that_prints_what_it_says() {
    let mut problems = String::new();
    for word in PACKAGES.iter().flat_map(Package::builtins) {
        let (mut session, mut host) =
            (Session::new(&Settings::default(), Mode::Script), Listener::default());
        let outcome = session.run(Source::new("example", word.example), &mut host);
        let prints = word.example.lines().filter(|line| line.trim_start().starts_with("print "));
        let mut promised = prints.filter_map(|line| Some(line.rsplit_once("  # ")?.1));
        let mut printed = host.printed.lines();
        let kept = promised.all(|promise| printed.any(|line| line == promise));
        if word.example.is_empty() || outcome != Outcome::Success || !kept {
            problems += &format!(
                "\n== {}\n{}\n{}{}",
                word.usage, word.example, host.printed, host.reported
            );
        }
    }
    assert!(problems.is_empty(), "{problems}");
}
