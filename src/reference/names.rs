//! The topics that are words of a human language: the chapters, and the list of codes. Each is found
//! by its name in any language.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::katas::PACKAGES;
use crate::language::{Language, key};
use crate::vm::builtin::Package;

/// The first word of its title that says anything.
pub fn of_chapter(chapter: &Package, language: Language) -> String {
    let title = chapter.title.text(language).to_lowercase();
    let articles = key!(help_title_articles).text(language);
    let is_article = |word: &str| articles.split(' ').any(|article| article == word);
    title.split([' ', ',']).find(|word| !is_article(word)).unwrap_or(&title).to_owned()
}

pub fn chapter_named(topic: &str) -> Option<&'static Package> {
    let is_named = |chapter: &&Package| {
        Language::all().any(|language| is_spelling(topic, &of_chapter(chapter, language)))
    };
    PACKAGES.iter().find(is_named)
}

/// The chapters' names in the reader's language, where those are not the English ones.
pub fn translated_chapters() -> Vec<String> {
    let translated = |chapter| {
        let name = of_chapter(chapter, Language::of_reader());
        (name != of_chapter(chapter, Language::English)).then_some(name)
    };
    PACKAGES.iter().filter_map(translated).collect()
}

pub fn means_all_codes(topic: &str) -> bool {
    Language::all().any(|language| is_spelling(topic, key!(help_codes_topic).text(language)))
}

/// Accents may be left out.
fn is_spelling(typed: &str, name: &str) -> bool {
    let [typed, name] = [typed, name].map(|it| it.nfd().filter(|&c| !is_combining_mark(c)));
    typed.eq(name)
}
