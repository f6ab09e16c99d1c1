//! Characters in pasted text that look like others, or like nothing.

use crate::language::{Key, key};

/// The name of such a character, and what to write for it.
pub(super) fn describe(letter: char) -> Option<(Key, Key)> {
    Some(match letter {
        '“' | '”' | '„' | '«' | '»' => {
            (key!(pasted.curly_quote), key!(pasted_advice.double_quote))
        }
        '‘' | '’' => (key!(pasted.curly_quote), key!(pasted_advice.single_quote)),
        '\u{a0}' | '\u{202f}' => (key!(pasted.no_break_space), key!(pasted_advice.space)),
        '–' | '—' | '−' => (key!(pasted.dash), key!(pasted_advice.dash)),
        '×' => (key!(pasted.times), key!(pasted_advice.times)),
        '…' => (key!(pasted.ellipsis), key!(pasted_advice.ellipsis)),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {
            (key!(pasted.invisible), key!(pasted_advice.delete))
        }
        '\n' | '\t' | ' ' => return None,
        _ if letter.is_control() => (key!(pasted.control), key!(pasted_advice.delete)),
        _ if letter.is_whitespace() => (key!(pasted.space), key!(pasted_advice.space)),
        _ => return None,
    })
}
