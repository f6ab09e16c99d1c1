//! What all of kata's pages share: the frame, the stylesheet and escaping.

use crate::language::Language;

/// Makes text safe inside an element or a quoted attribute, in HTML and in SVG.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\n' | '\r' | '\t' => escaped.push(character),
            // XML has no way to write these.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A whole page that fetches nothing. `title` is text and `body` is markup.
///
/// Besides plain elements, the stylesheet knows the classes `card`, `side-by-side`, `scrolls`,
/// `number`, `right`, `wrong`, `muted`, `legend` and `explanation`.
pub fn document(title: &str, language: Language, body: &str) -> String {
    let (title, language) = (escape(title), language.code());
    let style = include_str!("style.css");
    fill(include_str!("document.html"), |name| match name {
        "title" => &title,
        "language" => language,
        "style" => style,
        "body" => body,
        _ => unreachable!("a page has no `{name}`"),
    })
}

/// Replaces each `{{name}}` of a template in one pass, so that no value is read as a template.
/// A checkout with other line ends gives the same page.
pub(super) fn fill<'a>(template: &str, value: impl Fn(&str) -> &'a str) -> String {
    let mut page = String::new();
    for piece in template.split("{{") {
        match piece.split_once("}}") {
            Some((name, rest)) => page.extend([value(name), rest]),
            None => page.push_str(piece),
        }
    }
    page.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_become_harmless() {
        assert_eq!(escape("<b a=\"'\">&\u{1b}"), "&lt;b a=&quot;&#39;&quot;&gt;&amp;\u{fffd}");
    }

    #[test]
    fn a_title_is_never_read_as_a_template() {
        let page = document("{{body}}", Language::English, "<p>hello</p>");
        assert!(page.contains("<title>{{body}}</title>"));
        assert_eq!(page.matches("hello").count(), 1);
    }
}
