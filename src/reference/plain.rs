//! The reference as text for a terminal.

use super::Article;
use crate::katas::PACKAGES;
use crate::text::listed;
use crate::vm::builtin::Builtin;
use crate::vm::library::Signature;

const WIDTH: usize = 80;
const INDENT: &str = "    ";

/// What can be looked up.
pub fn contents() -> String {
    let chapters = PACKAGES.iter().map(|chapter| format!("`{}`", super::chapter_name(chapter)));
    let text = format!(
        "There is help on each statement (`drive`, `set plateau`), builtin (`random`, `split`), \
         type (`list`, `rover`) and diagnostic (`rover::command`; `codes` lists them), and on these \
         chapters: {}.",
        listed(chapters, "and")
    );
    textwrap::fill(&text, WIDTH) + "\n"
}

pub(super) fn article(Article { builtins, members, chapter, related, codes }: &Article) -> String {
    let mut parts: Vec<String> = builtins.iter().copied().map(entry).collect();
    if let Some((owner, members)) = members {
        let heading = format!("Fields and methods of `{}`:", owner.name());
        parts.push(list(&heading, members.iter().map(member)));
    }
    if let Some(chapter) = chapter {
        let heading = format!("The chapter on {}:", chapter.title.in_english().to_lowercase());
        parts.push(list(&heading, chapter.builtins().flat_map(forms)));
    }
    if !related.is_empty() {
        parts.push(list("Statements with this word:", related.iter().copied().flat_map(forms)));
    }
    parts.extend(codes.iter().map(|code| {
        format!("{}\n{}", code.name, paragraph(code.meaning.map_or("", |it| it.in_english())))
    }));
    parts.join("\n")
}

fn entry(builtin: &Builtin) -> String {
    let example = textwrap::indent(builtin.example, &INDENT.repeat(2));
    format!("{}\n\n{}\n{example}\n", builtin.usage, paragraph(builtin.about.in_english()))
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
        .in_english()
        .split_inclusive(". ")
        .next()
        .unwrap_or_default()
        .trim_end();
    let hanging = " ".repeat(COLUMN + 2);
    let options = textwrap::Options::new(WIDTH - INDENT.len()).subsequent_indent(&hanging);
    textwrap::fill(&format!("{form:COLUMN$}  {sentence}"), options)
}

fn list(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| textwrap::indent(&line, INDENT) + "\n").collect();
    format!("{heading}\n{lines}")
}

fn paragraph(text: &str) -> String {
    textwrap::indent(&textwrap::fill(text, WIDTH - INDENT.len()), INDENT) + "\n"
}
