//! Semantic tokens, which can tell the keyword `step` from a variable of that name.

use foldhash::HashSet;
use lsp_types::{
    SemanticToken, SemanticTokenModifier, SemanticTokenType as Type, SemanticTokens,
    SemanticTokensLegend,
};

use super::analysis::Analysis;
use super::places::units;
use crate::compiler::{Kind, Referent};
use crate::syntax::scan::{self, Scanner, Token};
use crate::syntax::{self, rule_starts};
use crate::vm::library::BuiltinKind;

static TYPES: [Type; 11] = [
    Type::COMMENT,
    Type::STRING,
    Type::NUMBER,
    Type::OPERATOR,
    Type::KEYWORD,
    Type::VARIABLE,
    Type::FUNCTION,
    Type::CLASS,
    Type::ENUM_MEMBER,
    Type::PROPERTY,
    Type::METHOD,
];

pub fn legend() -> SemanticTokensLegend {
    let token_modifiers = vec![SemanticTokenModifier::DEFAULT_LIBRARY];
    SemanticTokensLegend { token_types: TYPES.to_vec(), token_modifiers }
}

pub fn tokens(analysis: &Analysis) -> SemanticTokens {
    let text = &analysis.source().text;
    let keywords = rule_starts(text).filter(|(rule, _)| rule.keyword().is_some());
    let keywords: HashSet<usize> = keywords.map(|(_, start)| start).collect();
    let (mut data, mut delta_line, mut delta_start) = (Vec::new(), 0, 0);
    for token in Scanner::new(text) {
        let class = match keywords.contains(&token.start) {
            true => Some((Type::KEYWORD, false)),
            false => classify(analysis, token),
        };
        // Not every editor takes a token that spans lines.
        for (index, line) in token.text.split('\n').enumerate() {
            if index > 0 {
                (delta_line, delta_start) = (delta_line + 1, 0);
            }
            if let Some((kind, is_predefined)) = class.as_ref().filter(|_| !line.is_empty()) {
                data.push(SemanticToken {
                    delta_line: std::mem::take(&mut delta_line),
                    delta_start: std::mem::take(&mut delta_start),
                    length: units(line),
                    token_type: TYPES.iter().take_while(|known| *known != kind).count() as u32,
                    token_modifiers_bitset: u32::from(*is_predefined),
                });
            }
            delta_start += units(line);
        }
    }
    SemanticTokens { result_id: None, data }
}

/// A token's type, and whether it is a name that comes with kata.
fn classify(analysis: &Analysis, token: Token) -> Option<(Type, bool)> {
    let kind = match token.kind {
        scan::Kind::Comment => Type::COMMENT,
        scan::Kind::Text => Type::STRING,
        scan::Kind::Number => Type::NUMBER,
        scan::Kind::Symbol if !matches!(token.text, "," | ";" | ":" | ".") => Type::OPERATOR,
        scan::Kind::Word => return classify_word(analysis, token),
        _ => return None,
    };
    Some((kind, false))
}

fn classify_word(analysis: &Analysis, token: Token) -> Option<(Type, bool)> {
    let Some(reference) = analysis.reference_at(token.start) else {
        // The statement is unfinished, so the word is judged by its looks.
        return syntax::keywords().any(|word| word == token.text).then_some((Type::KEYWORD, false));
    };
    let text = &analysis.source().text;
    let is_member = text[..token.start].ends_with('.') && !text[..token.start].ends_with("..");
    let is_called = text[token.range().end..].starts_with('(');
    Some(match reference.referent {
        Referent::Declared(_, Kind::Function) => (Type::FUNCTION, false),
        Referent::Declared(_, Kind::Bot) => (Type::CLASS, false),
        Referent::Declared(..) => (Type::VARIABLE, false),
        _ if is_member => (if is_called { Type::METHOD } else { Type::PROPERTY }, true),
        Referent::Builtin(word) if matches!(word.kind, BuiltinKind::Constants(_)) => {
            (Type::ENUM_MEMBER, true)
        }
        _ => (if is_called { Type::FUNCTION } else { Type::VARIABLE }, true),
    })
}
