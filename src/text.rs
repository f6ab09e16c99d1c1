//! Suggesting a word, and making users' text safe to print.

/// The candidate that a word is most likely a typo for. Ties go to the first in the alphabet, so the
/// order of the candidates does not matter.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = word.to_lowercase();
    let length = typed.chars().count();
    let tolerance = match length {
        0..=2 => 0,
        3..=5 => 1,
        6..=40 => 2,
        _ => return None,
    };
    // One typo adds at most one letter that a word lacks, which rules most candidates out cheaply.
    let is_new = |letter: &char| letter.is_ascii() && !typed.contains(letter.to_ascii_lowercase());
    candidates
        .into_iter()
        .filter(|&known| known != word && known.chars().count().abs_diff(length) <= tolerance)
        .filter(|known| known.chars().filter(is_new).nth(tolerance).is_none())
        .map(|known| (strsim::osa_distance(&typed, &known.to_lowercase()), known))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, known)| known)
}

/// The text, cut after `most` characters with an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The text with a visible stand-in for each character that could command a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| if letter == '\n' { letter } else { printable_char(letter) })
        .collect()
}

pub fn printable_char(letter: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match letter {
        '\t' => letter,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + letter as u32).unwrap_or('?'),
        '\x7f' => '␡',
        // The rest of the controls, and the marks that are invisible, reorder a line or are illegal in XML.
        '\u{80}'..='\u{9f}'
        | '\u{200b}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffe}'..='\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// As [`printable`], for what a program printed: with plain line ends, and none at the end.
pub fn printable_output(output: &str) -> String {
    printable(&output.trim_end_matches(['\n', '\r']).replace("\r\n", "\n"))
}

/// As [`printable`], for a name that must stay on one line.
pub fn printable_line(text: &str) -> String {
    printable_output(text).replace(['\n', '\t'], " ")
}

/// The text with each control character as an escape such as `\n`, the form that pictures and
/// tournament tables print.
pub fn escape_controls(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

/// Whether a character takes no room and means nothing in a kata's input: a zero-width space, a
/// direction mark, a byte-order mark, or the Ctrl-Z with which DOS ended a file.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}
