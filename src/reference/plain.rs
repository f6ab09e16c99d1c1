//! The reference as text for a terminal.

use super::{Article, names};
use crate::katas::PACKAGES;
use crate::language::{Key, Language, Message, message};
use crate::vm::builtin::Builtin;
use crate::vm::library::Signature;

const WIDTH: usize = 80;
const INDENT: &str = "    ";

/// What can be looked up.
pub fn contents() -> String {
    let names = PACKAGES.iter().map(|chapter| names::of_chapter(chapter, Language::of_reader()));
    let chapters = Message::all_of(names.map(|name| format!("`{name}`")));
    textwrap::fill(&message!(help_contents, chapters).to_string(), WIDTH) + "\n"
}

pub(super) fn article(Article { builtins, members, chapter, related, codes }: &Article) -> String {
    let mut parts: Vec<String> = builtins.iter().copied().map(entry).collect();
    if let Some((owner, members)) = members {
        let heading = message!(help_members, owner = owner.name());
        parts.push(list(&heading, members.iter().map(member)));
    }
    if let Some(chapter) = chapter {
        let heading = message!(help_chapter, title = chapter.title.for_reader().to_lowercase());
        parts.push(list(&heading, chapter.builtins().flat_map(forms)));
    }
    if !related.is_empty() {
        parts.push(list(&message!(help_related), related.iter().copied().flat_map(forms)));
    }
    parts.extend(codes.iter().map(|code| {
        format!("{}\n{}", code.name, paragraph(code.meaning.map_or("", Key::for_reader)))
    }));
    parts.join("\n")
}

fn entry(builtin: &Builtin) -> String {
    let example = textwrap::indent(builtin.example, &INDENT.repeat(2));
    format!("{}\n\n{}\n{example}\n", builtin.usage, paragraph(builtin.about.for_reader()))
}

fn forms(builtin: &Builtin) -> impl Iterator<Item = String> {
    builtin.usage.lines().map(str::to_owned)
}

/// A line for a field or a method, with the first sentence of its entry.
fn member(member: &Signature) -> String {
    const COLUMN: usize = 24;
    let form = member.form.split_once('.').map_or(member.form, |(_, form)| form);
    let sentence = member
        .builtin
        .about
        .for_reader()
        .split_inclusive(". ")
        .next()
        .unwrap_or_default()
        .trim_end();
    let hanging = " ".repeat(COLUMN + 2);
    let options = textwrap::Options::new(WIDTH - INDENT.len()).subsequent_indent(&hanging);
    textwrap::fill(&format!("{form:COLUMN$}  {sentence}"), options)
}

fn list(heading: &Message, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| textwrap::indent(&line, INDENT) + "\n").collect();
    format!("{heading}\n{lines}")
}

fn paragraph(text: &str) -> String {
    textwrap::indent(&textwrap::fill(text, WIDTH - INDENT.len()), INDENT) + "\n"
}
