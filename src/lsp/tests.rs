//! In these scripts `‸` is the cursor.

use lsp_server::{ErrorCode, Request};

use super::position::Range;
use super::*;
use crate::diagnostic::Source;
use crate::fuzz;
use crate::katas::PACKAGES;
use crate::vm::builtin::Package;

const URI: &str = "untitled:one";

fn open(text: &str) -> (Server, Value) {
    let source = Source::new("", text.replacen('‸', "", 1));
    let offset = Source::new("", text).text.find('‸').unwrap_or(0);
    let range = Range::of(&source, offset..offset);
    let mut server = Server::new(&Value::Null, &[]);
    let document = json!({ "uri": URI, "languageId": "kata", "version": 1, "text": source.text });
    server.notify(Notification::new(
        "textDocument/didOpen".into(),
        json!({ "textDocument": document }),
    ));
    // One object that has the parameters of every request.
    let params = json!({
        "textDocument": { "uri": URI }, "position": range.start, "range": range, "newName": "fresh",
        "context": { "diagnostics": [], "includeDeclaration": true, "triggerKind": 1 },
        "options": { "tabSize": 4, "insertSpaces": true },
    });
    (server, params)
}

fn send(server: &Server, method: &str, params: &Value) -> Result<Value, String> {
    let request = Request::new(1.into(), format!("textDocument/{method}"), params);
    server.answer(request).response_result.map_err(|error| {
        assert_eq!(error.code, ErrorCode::RequestFailed as i32, "{}", error.message);
        error.message
    })
}

fn ask(method: &str, text: &str) -> Result<Value, String> {
    let (server, params) = open(text);
    send(&server, method, &params)
}

fn strings(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|each| each[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn completion_offers_what_may_follow() {
    for (text, offered, withheld) in [
        ("dr‸", "drive place let rover", "facing"),
        ("set ‸", "plateau grid seed", "drive random"),
        ("place rover at (1, 2) f‸", "facing", "north drive"),
        ("place rover at (1, 2) facing ‸", "north N", "white facing"),
        ("set plateau 3 by 3 ‸", "wrapping cliffs", "by"),
        ("if true { place ‸", "rover ant another white", "let"),
        ("set pieces {\n  white king at ‸", "A1", "north"),
        ("place rover ‸", "at", "north"),
        ("let ‸", "", "north let"),
        ("fn f(a, ‸", "", "north f"),
        ("let (a, b) = (‸", "north", "let"),
        ("for i ‸", "in", "and north"),
        ("drive ‸", "rover", "and in"),
        ("while x ‸", "and in", "rover"),
        ("set rules ‸", "contest", "rules"),
        ("if x { y } ‸", "else", "rover"),
        ("if x { y } else ‸", "if", "rover"),
        ("set pieces {\n  ‸", "white rook", "another"),
        ("let r = (speed: 1)\nprint r.‸", "speed len", "r"),
        ("let r = (speed: 1)\nprint rover.‸", "heading", "speed"),
        ("print [1].map(fn(side) => ‸ + 1)", "abs", "drive"),
        ("print [1].map(fn(side) => si‸ + 1)", "side", "drive"),
        ("print [1].map(fn(side) {\n  let lap = 1\n  dr‸\n})", "drive side lap", "facing"),
        ("import ‸", "classics", "rover"),
        ("print rover.‸", "heading trail", "split print"),
        ("place rover spirit at (0, 0) facing N\nspirit.he‸", "heading", "split"),
        ("let xs = []\nxs.‸", "push split", "xs"),
        ("print \"{'a'.‸", "split", "push"),
        ("fn f(side) {\n  for i in 0..3 {\n    let sum = 1\n    print (‸", "side i sum f", "drive"),
        ("fn f(side) { let inner = 1 }\nprint ‸", "f random", "side inner"),
        ("print 1 # dr‸", "", "drive rover"),
        ("print \"dr‸", "", "drive rover"),
    ] {
        let labels = strings(&ask("completion", text).unwrap(), "label");
        let has = |word: &str| labels.iter().any(|label| label == word);
        assert!(offered.split_whitespace().all(has), "{text:?} offers {labels:?}");
        assert!(!withheld.split_whitespace().any(has), "{text:?} offers {labels:?}");
    }
}

#[test]
fn hover_explains_keywords_builtins_and_the_users_names() {
    for (text, shown) in [
        ("place rover at (0, 0) fa‸cing N", "place rover at POSITION"),
        ("if true { dri‸ve rover \"M\" }", "drive ROVER COMMANDS"),
        ("wh‸ile false {}", "while CONDITION"),
        ("print ran‸dom(0..2)", "random(items)"),
        ("print 'a'.split‸()", "string.split"),
        ("# Twice.\nfn double(n) {}\ndou‸ble(1)", "    # Twice.\n    fn double(n) {}\n"),
    ] {
        let hover = ask("hover", text).unwrap();
        assert!(hover["contents"]["value"].as_str().unwrap().contains(shown), "{text}: {hover}");
    }
    assert_eq!(ask("hover", "print 100‸0"), Ok(Value::Null));
}

#[test]
fn a_slip_after_an_emoji_is_marked_and_mended_in_utf16() {
    let text = "let año = 1\r\nprint \"😀é\", aña‸";
    let range =
        json!({ "start": { "line": 1, "character": 13 }, "end": { "line": 1, "character": 16 } });
    let news = open(text).0.new_diagnostics();
    assert_eq!(news[0].params["diagnostics"][0]["range"], range);
    assert_eq!(news[0].params["diagnostics"][0]["code"], "name::unknown");
    let fixes = ask("codeAction", text).unwrap();
    assert_eq!(fixes[0]["edit"]["changes"][URI], json!([{ "range": range, "newText": "año" }]));
}

fn renamed(text: &str) -> Result<String, String> {
    let edit = ask("rename", text)?;
    let source = Source::new("", text.replace('‸', ""));
    let mut text = source.text.clone();
    for edit in edit["changes"][URI].as_array().unwrap().iter().rev() {
        let range: Range = serde_json::from_value(edit["range"].clone()).unwrap();
        let [start, end] = [range.start, range.end].map(|place| place.offset_in(&source));
        text.replace_range(start..end, edit["newText"].as_str().unwrap());
    }
    Ok(text)
}

#[test]
fn rename_changes_one_name_and_no_namesake() {
    for text in [
        "let @‸ = 1; @ += 1; let @ = [@]; @[0] = 2; @.push(1); print \"😀{@}\"; fn f(x) { return x }",
        "let x = 1; fn f(@) { return @‸ + @ }; print x",
        "place rover @ at (0, 0) facing N; drive @‸ 'M'; place rover @ at @.position facing N",
        "bot B { let @‸ = 0; on volley { @ += 1; fire '0' from slot @ } }",
        "fn f(@‸) { return fn(y) { return [fn() => (step: @).step, @] } }; let x = 1",
        "let @‸ = 1; for i in 0..2 { @ += i }; print [1].map(fn(x) => x)",
        "fn @() {}; print [1].map(@‸), @()",
        "for (@‸, y) in [(1, 2)] { let z = ''; z += @; z = z + @; expect @ == y }",
    ] {
        assert_eq!(
            renamed(&text.replace('@', "x")),
            Ok(text.replace('@', "fresh").replace('‸', ""))
        );
    }
}

#[test]
fn rename_refuses_what_would_change_the_meaning() {
    for (text, reason) in [
        ("let fresh = 1; fn f(x‸) { return x + fresh }", "already means"),
        ("fn fresh() {}; fn x‸() {}", "already means"),
        ("print ran‸dom(0..1)", "comes with kata"),
        ("let x‸ = 1\nprint x +", "mend the syntax"),
    ] {
        assert!(renamed(text).is_err_and(|refusal| refusal.contains(reason)), "{text}");
    }
}

#[test]
fn the_outline_nests() {
    let symbols =
        ask("documentSymbol", "let (a, b) = (1, 2)\nfn f() { let c = 1 }\ntest 'it' {}").unwrap();
    assert_eq!(strings(&symbols, "name"), ["a", "b", "f", "'it'"]);
    assert_eq!(strings(&symbols[2]["children"], "name"), ["c"]);
}

#[test]
fn semantic_tokens_tell_a_keyword_from_a_variable_of_its_name() {
    let answer = ask("semanticTokens/full", "let step = '''😀\n'''\n\nprint step, N # é").unwrap();
    let legend = &encode::capabilities()["semanticTokensProvider"]["legend"]["tokenTypes"];
    let data: Vec<usize> = serde_json::from_value(answer["data"].clone()).unwrap();
    let tokens: Vec<_> =
        data.chunks(5).map(|t| (t[0], t[1], t[2], legend[t[3]].as_str().unwrap())).collect();
    #[rustfmt::skip]
    assert_eq!(tokens, [
        (0, 0, 3, "keyword"), (0, 4, 4, "variable"), (0, 5, 1, "operator"), (0, 2, 5, "string"),
        (1, 0, 3, "string"),
        (2, 0, 5, "keyword"), (0, 6, 4, "variable"), (0, 6, 1, "enumMember"), (0, 2, 3, "comment"),
    ]);
}

#[test]
fn a_records_field_is_no_keyword() {
    let answer = ask("semanticTokens/full", "let r = (step: fn() { print r.step })").unwrap();
    let legend = &encode::capabilities()["semanticTokensProvider"]["legend"]["tokenTypes"];
    let data: Vec<usize> = serde_json::from_value(answer["data"].clone()).unwrap();
    let kinds = Vec::from_iter(data.chunks(5).map(|token| legend[token[3]].as_str().unwrap()));
    assert_eq!(kinds[3..], ["property", "keyword", "keyword", "variable", "property"]);
}

fn ask_everything(text: &str) {
    let (mut server, params) = open(text);
    assert_eq!(server.new_diagnostics().len(), 1);
    for method in [
        "completion",
        "hover",
        "definition",
        "documentSymbol",
        "formatting",
        "codeAction",
        "semanticTokens/full",
        "references",
    ] {
        send(&server, method, &params).unwrap();
    }
    _ = send(&server, "rename", &params);
}

#[test]
fn every_half_typed_line_gets_its_answers() {
    let text =
        "fn f(é, b) {\n  set pieces { white king at A1 }\n  drive rovers[0] \"{b.len()}😀\" # c\n}";
    for (offset, _) in text.char_indices() {
        ask_everything(&format!("{}‸", &text[..offset]));
        ask_everything(&format!("{}‸{}", &text[..offset], &text[offset..]));
    }
}

#[test]
fn fuzz_mutated_examples_get_their_answers() {
    let examples: Vec<&str> =
        PACKAGES.iter().flat_map(Package::builtins).map(|word| word.example).collect();
    let mut turn = 0;
    fuzz::mutations(&examples, 200, |text| {
        turn += 7;
        let (before, after) = text.split_at(text.floor_char_boundary(turn % (text.len() + 1)));
        ask_everything(&format!("{before}‸{after}"));
    });
}
