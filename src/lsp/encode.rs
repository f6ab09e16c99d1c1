//! The results of analysis as the protocol's JSON. The numbers are those of its specification.

use serde_json::{Map, Value, json};

use super::position::{Range, utf16_len};
use super::uri;
use crate::analysis::completion::{Completion, CompletionKind};
use crate::analysis::diagnostics::Marker;
use crate::analysis::highlighting::{Class, Highlight};
use crate::analysis::navigation::{OutlineItem, OutlineKind};
use crate::analysis::workspace::Location;
use crate::diagnostic::Source;
use crate::language::message;
use crate::reference::markdown;
use crate::text::shortened;

/// The protocol's name for each class of token. A token is sent as its index in this list.
const TOKEN_TYPES: [(Class, &str); 11] = [
    (Class::Comment, "comment"),
    (Class::String, "string"),
    (Class::Number, "number"),
    (Class::Operator, "operator"),
    (Class::Keyword, "keyword"),
    (Class::Variable, "variable"),
    (Class::Function, "function"),
    (Class::Bot, "class"),
    (Class::Constant, "enumMember"),
    (Class::Field, "property"),
    (Class::Method, "method"),
];

pub fn capabilities() -> Value {
    const FULL_TEXT: u8 = 1;
    let types = TOKEN_TYPES.map(|(_, name)| name);
    json!({
        "textDocumentSync": { "openClose": true, "change": FULL_TEXT, "save": true },
        "completionProvider": { "triggerCharacters": ["."] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "documentSymbolProvider": true,
        "documentFormattingProvider": true,
        "codeActionProvider": true,
        "semanticTokensProvider": {
            "legend": { "tokenTypes": types, "tokenModifiers": ["defaultLibrary"] },
            "full": true,
        },
    })
}

pub fn markup(markdown: String) -> Value {
    json!({ "kind": "markdown", "value": markdown })
}

pub fn location(Location { document, source, bytes }: &Location) -> Value {
    json!({ "uri": uri::of(document), "range": Range::of(source, bytes.clone()) })
}

pub fn text_edit(source: &Source, bytes: std::ops::Range<usize>, text: &str) -> Value {
    json!({ "range": Range::of(source, bytes), "newText": text })
}

/// Writes one text in all these places, which are grouped by document.
pub fn workspace_edit(places: &[Location], text: &str) -> Value {
    let edits = |group: &[Location]| {
        let edits = group.iter().map(|place| text_edit(&place.source, place.bytes.clone(), text));
        (uri::of(&group[0].document), edits.collect())
    };
    let groups = places.chunk_by(|one, next| one.document == next.document);
    json!({ "changes": groups.map(edits).collect::<Map<_, _>>() })
}

pub fn diagnostic(uri: &str, source: &Source, marker: &Marker) -> Value {
    let related = marker.related.iter().map(|(bytes, label)| {
        let range = Range::of(source, bytes.clone());
        json!({ "location": { "uri": uri, "range": range }, "message": label })
    });
    json!({
        "range": Range::of(source, marker.bytes.clone()),
        "severity": if marker.diagnostic.is_error() { 1 } else { 2 },
        "code": marker.diagnostic.code.name,
        "source": "kata",
        "message": marker.message,
        "relatedInformation": related.collect::<Value>(),
    })
}

pub fn quick_fix(uri: &str, source: &Source, marker: &Marker) -> Option<Value> {
    let fix = marker.fix?;
    Some(json!({
        "title": message!(lsp_quick_fix, fix).to_string(),
        "kind": "quickfix",
        "diagnostics": [diagnostic(uri, source, marker)],
        "isPreferred": true,
        "edit": { "changes": { uri: [text_edit(source, marker.bytes.clone(), fix)] } },
    }))
}

/// `rank` is the item's place in the list, which an editor would otherwise sort by name.
pub fn completion((rank, item): (usize, &Completion)) -> Value {
    let kind = match item.kind {
        CompletionKind::Method => 2,
        CompletionKind::Function => 3,
        CompletionKind::Field => 5,
        CompletionKind::Variable => 6,
        CompletionKind::Bot => 7,
        CompletionKind::Module => 9,
        CompletionKind::Keyword => 14,
        CompletionKind::Constant => 21,
    };
    let mut json = json!({ "label": item.label, "kind": kind, "sortText": format!("{rank:06}") });
    if let Some(detail) = item.detail {
        json["detail"] = detail.into();
    }
    if let Some(builtin) = item.builtin {
        json["documentation"] = markup(markdown::entry(builtin));
    }
    json
}

pub fn symbols(source: &Source, outline: &[OutlineItem]) -> Value {
    let encode = |symbol: &OutlineItem| {
        let kind = match symbol.kind {
            OutlineKind::Bot => 5,
            OutlineKind::Test => 6,
            OutlineKind::Function => 12,
            OutlineKind::Variable => 13,
            OutlineKind::Path => 14,
            OutlineKind::Entity => 19,
        };
        json!({
            "name": shortened(&source.text[symbol.name.range()], 200),
            "kind": kind,
            "range": Range::of(source, symbol.statement.range()),
            "selectionRange": Range::of(source, symbol.name.range()),
            "children": symbols(source, &symbol.children),
        })
    };
    outline.iter().map(encode).collect()
}

/// Each token is five numbers, of which the first two place it relative to the one before.
pub fn semantic_tokens(source: &Source, highlights: &[Highlight]) -> Value {
    let (mut data, mut previous) = (Vec::new(), 0);
    for Highlight { bytes, class, is_builtin } in highlights {
        let kind = TOKEN_TYPES.iter().take_while(|(known, _)| known != class).count();
        let mut start = bytes.start;
        // Not every editor takes a token that spans lines.
        for part in source.text[bytes.clone()].split('\n') {
            if !part.is_empty() {
                let between = &source.text[std::mem::replace(&mut previous, start)..start];
                let lines = between.matches('\n').count();
                let columns = utf16_len(between.rsplit('\n').next().unwrap_or_default());
                data.extend([lines, columns, utf16_len(part), kind, usize::from(*is_builtin)]);
            }
            start += part.len() + 1;
        }
    }
    json!({ "data": data })
}
