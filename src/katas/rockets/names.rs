//! What the bots of a duel and its rules are called.

use crate::engines::rockets::{Arena, Rules};
use crate::language::{Language, Message, key, message};

/// The names at the bottom and at the top, each as `shown` gives it. A side without a bot goes by its seat.
pub(super) fn bot_names(
    arena: &Arena,
    language: Language,
    shown: fn(&str) -> String,
) -> [String; 2] {
    let seats = [key!(arena_seat.bottom), key!(arena_seat.top)].map(|seat| seat.text(language));
    match arena.names() {
        Some([one, other]) if one == other => seats.map(|seat| format!("{} ({seat})", shown(one))),
        Some(names) => names.map(shown),
        None => seats.map(String::from),
    }
}

pub fn rules_in_words(rules: Rules) -> Message {
    match rules {
        Rules::Standard => message!(rule_set.standard),
        Rules::Contest => message!(rule_set.contest),
    }
}

/// With the word that `set rules` takes. Scripts print this form, and people's golden files hold it.
pub(super) fn rules_by_keyword(rules: Rules) -> Message {
    message!(rule_set.by_keyword, rules = rules.name())
}
