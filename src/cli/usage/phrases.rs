//! clap writes its headings and its errors in English, and has no way to change that. So each of its
//! phrases is a message here: the English finds it in clap's text, and the reader's takes its place.

use regex::{Captures, Regex};

use crate::language::{Message, key, message};

/// Makes a phrase from the parts of it that vary, in the order that they have in English.
type Phrase = fn(&str, &str) -> Message;

/// A phrase comes before any shorter one that it contains.
const PHRASES: &[Phrase] = &[
    |_, _| message!(clap.usage),
    |_, _| message!(clap.commands),
    |_, _| message!(clap.arguments),
    |_, _| message!(clap.options),
    |_, _| message!(clap.any_options),
    |_, _| message!(clap.any_command),
    |value, _| message!(clap.default, value),
    |values, _| message!(clap.values, values),
    |_, _| message!(clap.values_heading),
    |_, _| message!(clap.error),
    |_, _| message!(clap.tip),
    |flag, _| message!(clap.try_help, flag),
    |argument, _| message!(clap.unexpected_argument, argument),
    |value, argument| message!(clap.unexpected_value, value, argument),
    |name, _| message!(clap.unknown_subcommand, name),
    |value, argument| message!(clap.invalid_value, value, argument),
    |argument, _| message!(clap.missing_value, argument),
    |_, _| message!(clap.missing_arguments),
    |argument, _| message!(clap.repeated, argument),
    |argument, _| message!(clap.conflict, argument),
    |_, _| message!(clap.not_utf8),
    |_, _| message!(clap.similar_argument),
    |_, _| message!(clap.similar_value),
    |_, _| message!(clap.similar_subcommand),
    |_, _| message!(clap.similar_subcommands),
    |value, form| message!(clap.as_value, value, form),
    |name, dashes| message!(clap.without_dashes, name, dashes),
    |form, _| message!(clap.in_subcommand, form),
    |value, range| message!(clap.out_of_range, value, range),
    |_, _| message!(clap.not_a_number),
    |_, _| message!(clap.no_number),
    |_, _| message!(clap.too_large),
    |_, _| message!(clap.too_small),
    |_, _| message!(clap.zero),
];

/// clap's text in the reader's language. Its colours stay, since they never split a phrase's words.
pub fn reworded(text: &str) -> String {
    PHRASES.iter().fold(text.to_owned(), |text, phrase| {
        let reword = |found: &Captures| {
            let part = |index| found.get(index).map_or("", |part| part.as_str());
            phrase(part(1), part(2)).to_string()
        };
        pattern(*phrase).replace_all(&text, reword).into_owned()
    })
}

pub fn reworded_man_page(page: &str) -> String {
    let requests = [
        (".SH ", key!(clap_man.name)),
        (".SH ", key!(clap_man.synopsis)),
        (".SH ", key!(clap_man.description)),
        (".SH ", key!(clap_man.options)),
        (r"[\fI", key!(clap_man.subcommands)),
    ];
    requests.iter().fold(reworded(page), |page, (request, word)| {
        page.replace(&format!("{request}{}", word.in_english()), &format!("{request}{word}"))
    })
}

/// A part in the middle of a phrase is any text, and one at an end is a single word.
fn pattern(phrase: Phrase) -> Regex {
    const PART: &str = "\0";
    let english = regex::escape(&phrase(PART, PART).in_english());
    let (start, rest) = english.strip_prefix(PART).map_or(("", &*english), |it| ("([^ \n]+)", it));
    let (middle, end) = rest.strip_suffix(PART).map_or((rest, ""), |it| (it, "([^ \n]+)"));
    Regex::new(&[start, &middle.replace(PART, "(.*?)"), end].concat())
        .expect("its words are escaped")
}
