//! The reference as Markdown: one entry for an editor, and all of them for the manual.

use crate::katas::PACKAGES;
use crate::language::{Key, key, message};
use crate::vm::builtin::Builtin;

/// An entry, for an editor to show.
pub fn entry(builtin: &Builtin) -> String {
    format!("```text\n{}\n```\n\n{}", builtin.usage, body(builtin))
}

fn body(builtin: &Builtin) -> String {
    format!("{}\n\n```kata\n{}\n```\n", builtin.about, builtin.example)
}

/// The manual's page.
pub fn page() -> String {
    let titles = PACKAGES.iter().map(|chapter| chapter.title).chain([key!(help_page.diagnostics)]);
    let link = |title: Key| {
        format!(
            "[{title}](#{})",
            title.for_reader().to_lowercase().replace(',', "").replace(' ', "-")
        )
    };
    let links: Vec<String> = titles.map(link).collect();
    let mut page = format!(
        "# {}\n\n{}\n\n{}\n\n{}\n",
        key!(help_page.title),
        key!(help_page.about),
        key!(help_page.notation),
        links.join(" · ")
    );
    for chapter in PACKAGES {
        page += &format!("\n## {}\n", chapter.title);
        for builtin in chapter.builtins() {
            let mut forms = builtin.usage.lines().map(|form| format!("`{form}`"));
            page += &format!("\n### {}\n\n", forms.next().unwrap_or_default());
            let others: Vec<String> = forms.collect();
            if !others.is_empty() {
                page += &format!("{}\n\n", message!(help_page.also, forms = others.join(", ")));
            }
            page += &body(builtin);
        }
    }
    page += &format!(
        "\n## {}\n\n| {} | {} |\n|---|---|\n",
        key!(help_page.diagnostics),
        key!(help_page.code),
        key!(help_page.meaning)
    );
    for code in super::all_codes() {
        page += &format!(
            "| `{}` | {} |\n",
            code.name,
            code.meaning.map_or("", Key::for_reader).replace('|', "\\|")
        );
    }
    page
}
