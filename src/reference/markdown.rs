//! The reference as Markdown: one entry for an editor, and all of them for the manual.

use crate::katas::PACKAGES;
use crate::vm::builtin::Builtin;

const INTRODUCTION: &str = "\
# Reference

Every statement, builtin and diagnostic. `kata help WORD` prints one entry, and \
`kata help --markdown` prints this page, so change the builtins in `src/stdlib` and `src/katas`, and not the page.

Capitals stand for something of yours. `list|string.len()` is a method of both types, `limit?` may be \
left out, and `more…` is any number of values. A comment after `print` is what it prints.
";

/// An entry, for an editor to show.
pub fn entry(builtin: &Builtin) -> String {
    format!("```text\n{}\n```\n\n{}", builtin.usage, body(builtin))
}

fn body(builtin: &Builtin) -> String {
    format!("{}\n\n```kata\n{}\n```\n", builtin.about.in_english(), builtin.example)
}

/// The manual's page.
pub fn page() -> String {
    let titles = PACKAGES.iter().map(|chapter| chapter.title.in_english()).chain(["Diagnostics"]);
    let link = |title: &str| {
        format!("[{title}](#{})", title.to_lowercase().replace(',', "").replace(' ', "-"))
    };
    let links: Vec<String> = titles.map(link).collect();
    let mut page = format!("{INTRODUCTION}\n{}\n", links.join(" · "));
    for chapter in PACKAGES {
        page += &format!("\n## {}\n", chapter.title.in_english());
        for builtin in chapter.builtins() {
            let mut forms = builtin.usage.lines().map(|form| format!("`{form}`"));
            page += &format!("\n### {}\n\n", forms.next().unwrap_or_default());
            let others: Vec<String> = forms.collect();
            if !others.is_empty() {
                page += &format!("Also {}.\n\n", others.join(", "));
            }
            page += &body(builtin);
        }
    }
    page += "\n## Diagnostics\n\n| code | meaning |\n|---|---|\n";
    for code in super::all_codes() {
        page += &format!(
            "| `{}` | {} |\n",
            code.name,
            code.meaning.map_or("", |it| it.in_english()).replace('|', "\\|")
        );
    }
    page
}
