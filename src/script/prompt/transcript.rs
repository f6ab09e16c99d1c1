//! Writes the entries of a prompt as one script that gives the same results.
//!
//! At the prompt a name may be declared again. In a script it has one meaning throughout, so an
//! earlier declaration becomes a comment if nothing used it, and otherwise gets a numbered name.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::Entry;
use super::declarations::{self, Declaration, DeclarationKind};
use crate::compiler::{Reference, Referent};
use crate::diagnostic::{FileId, Sources, Span};
use crate::language::key;
use crate::syntax::scan::Scanner;

pub struct Transcript {
    pub script: String,
    /// The imported names that entries replaced. A script cannot do that to the import's own code.
    pub replaced_imports: Vec<String>,
}

impl Transcript {
    pub(super) fn of(entries: &[Entry], sources: &Sources) -> Transcript {
        let mut by_name: BTreeMap<String, Vec<Declaration>> = BTreeMap::new();
        let mut replaced_imports = Vec::new();
        for Entry { compiled, redeclared, .. } in entries {
            let imported = redeclared.iter().filter(|name| !by_name.contains_key(*name));
            replaced_imports.extend(imported.cloned());
            for declaration in declarations::of(compiled, sources) {
                by_name.entry(declaration.name.text.clone()).or_default().push(declaration);
            }
        }
        let mut rewriter = Rewriter::new(entries, sources, by_name.values().flatten());
        by_name.iter().for_each(|(name, declarations)| rewriter.disambiguate(name, declarations));
        for echo in entries.iter().flat_map(|entry| &entry.echoes) {
            rewriter.insert(echo.file, echo.range().start, "print ".into());
        }
        Transcript { script: rewriter.apply(entries), replaced_imports }
    }
}

struct Rewriter<'a> {
    sources: &'a Sources,
    /// The uses of each declaration, by the place of its name.
    uses: HashMap<Span, Vec<Span>>,
    /// For each name, the entries in which it means something else, such as a builtin.
    other_meanings: HashMap<&'a str, Vec<FileId>>,
    /// The words that a new name must differ from.
    taken: HashSet<String>,
    edits: Vec<(Span, String)>,
}

impl<'a> Rewriter<'a> {
    fn new<'d>(
        entries: &[Entry],
        sources: &'a Sources,
        declarations: impl Iterator<Item = &'d Declaration>,
    ) -> Self {
        let mut uses: HashMap<_, _> = declarations.map(|d| (d.name.span, Vec::new())).collect();
        let mut other_meanings: HashMap<_, Vec<_>> = HashMap::default();
        for Entry { compiled, .. } in entries {
            let own = compiled.references.iter().filter(|each| each.span.file == compiled.file);
            for &Reference { span, referent } in own {
                match referent {
                    Referent::Declared(declared, _) if uses.contains_key(&declared) => {
                        uses.entry(declared)
                            .or_default()
                            .extend((span != declared).then_some(span));
                    }
                    // A local name hides the top level's in a script too.
                    Referent::Declared(declared, _) if declared.file == span.file => {}
                    Referent::Member(_) => {}
                    _ => other_meanings.entry(sources.text(span)).or_default().push(span.file),
                }
            }
        }
        let tokens = sources.files().flat_map(|file| Scanner::new(&sources[file].text));
        let taken = tokens.map(|token| token.text.to_owned()).collect();
        Rewriter { sources, uses, other_meanings, taken, edits: Vec::new() }
    }

    /// Leaves the name to the last thing that was declared by it, unless it had yet another meaning.
    fn disambiguate(&mut self, name: &str, declarations: &[Declaration]) {
        let last = &declarations[declarations.len() - 1];
        let is_last = |each: &Declaration| each.name.span == last.name.span;
        let mut others = self.other_meanings.get(name).into_iter().flatten();
        let is_free = others.all(|&file| file == last.statement.file);
        for versions in declarations.chunk_by(|earlier, later| later.replaces(earlier)) {
            let is_unused = |each: &&Declaration| {
                let is_recursion = |&usage: &Span| each.statement.contains(usage);
                let is_code = each.kind != DeclarationKind::Variable;
                is_code && !is_last(each) && self.uses[&each.name.span].iter().all(is_recursion)
            };
            let (unused, used) = versions.split_at(versions.iter().take_while(is_unused).count());
            for Declaration { statement, .. } in unused {
                let lines = self.sources.text(*statement).replace('\n', "\n# ");
                self.edits.push((*statement, format!("# {}\n# {lines}\n", key!(replaced_below))));
            }
            match used.last() {
                Some(latest) if is_last(latest) && is_free => self.rename(used, name),
                Some(_) => {
                    let numbered = self.new_name(name);
                    self.rename(used, &numbered);
                }
                None => {}
            }
        }
    }

    /// Gives one name to declarations that replace each other, and to their uses.
    fn rename(&mut self, versions: &[Declaration], name: &str) {
        let uses: Vec<Span> =
            versions.iter().flat_map(|v| &self.uses[&v.name.span]).copied().collect();
        self.edits.extend(uses.iter().map(|&usage| (usage, name.to_owned())));
        let first = &versions[0];
        match first.kind {
            DeclarationKind::Function { arity } if versions.len() > 1 => {
                self.bind_late(versions, name, arity, &uses);
            }
            DeclarationKind::Bot { has_title: false } if name != first.name.text => {
                self.edits.push((first.name.span, format!("{name} \"{}\"", first.name.text)));
            }
            _ => self.edits.extend(versions.iter().map(|each| (each.name.span, name.to_owned()))),
        }
    }

    /// Numbers the versions of a function, and keeps the current one in a variable.
    fn bind_late(&mut self, versions: &[Declaration], name: &str, arity: usize, uses: &[Span]) {
        let is_call =
            |span: &Span| self.sources[span.file].text[span.range().end..].starts_with('(');
        let mut variable = name.to_owned();
        // A function that was stored as a value must follow the later versions too.
        if !uses.iter().all(is_call) {
            variable = self.new_name(&format!("current_{name}"));
            let list = (1..=arity).map(|n| format!("a{n}")).collect::<Vec<_>>().join(", ");
            let forwarder = format!("fn {name}({list}) {{ return {variable}({list}) }}\n");
            self.insert(versions[0].statement.file, 0, forwarder);
        }
        for version in versions {
            let numbered = self.new_name(&version.name.text);
            self.insert(version.statement.file, 0, format!("let {variable} = {numbered}\n"));
            self.edits.push((version.name.span, numbered));
        }
    }

    fn new_name(&mut self, stem: &str) -> String {
        let mut candidates = (1..).map(|number| format!("{stem}_{number}"));
        candidates.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }

    fn insert(&mut self, file: FileId, offset: usize, text: String) {
        self.edits.push((Span::new(file, offset..offset), text));
    }

    fn apply(mut self, entries: &[Entry]) -> String {
        self.edits.sort_by_key(|&(span, _)| span);
        let (mut script, mut edits) = (String::new(), self.edits.into_iter().peekable());
        for file in entries.iter().map(|entry| entry.compiled.file) {
            let (text, mut copied) = (&self.sources[file].text, 0);
            while let Some((span, replacement)) = edits.next_if(|(span, _)| span.file == file) {
                // An edit inside a declaration that became a comment is dropped.
                if span.range().start >= copied {
                    script.extend([&text[copied..span.range().start], &replacement]);
                    copied = span.range().end;
                }
            }
            script += &text[copied..];
            script.truncate(script.trim_end().len());
            script.push('\n');
        }
        script
    }
}
