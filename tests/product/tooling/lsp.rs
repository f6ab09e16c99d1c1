//! The language server as a process, on files that import each other.

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::support::{Folder, Run};

const LIBRARY: &str = "# Twice.\nfn double(n) { return n * 2 }\n";

fn uri(folder: &Folder, name: &str) -> String {
    let path = folder.path().join(name).to_str().unwrap().replace('\\', "/");
    format!("file:///{}", path.trim_start_matches('/').replace(' ', "%20").replace('ñ', "%C3%B1"))
}

fn request(id: i32, method: &str, params: Value) -> Message {
    Request::new(id.into(), method.into(), params).into()
}

fn note(method: &str, params: Value) -> Message {
    Notification::new(method.into(), params).into()
}

fn open(uri: &str, text: &str) -> Message {
    let document = json!({ "uri": uri, "languageId": "kata", "version": 1, "text": text });
    note("textDocument/didOpen", json!({ "textDocument": document }))
}

/// Sends all the messages at once to a server that it starts and shuts down, and gives the replies.
fn exchange(folder: &Folder, messages: Vec<Message>) -> Vec<Value> {
    let start = [
        request(0, "initialize", json!({ "capabilities": {}, "rootUri": uri(folder, "") })),
        note("initialized", json!({})),
    ];
    let end = [request(99, "shutdown", Value::Null), note("exit", Value::Null)];
    let input = encoded(start.iter().chain(&messages).chain(&end));
    decoded(folder.kata_with_input(&["lsp", "--stdio"], input))
}

fn encoded<'a>(messages: impl IntoIterator<Item = &'a Message>) -> Vec<u8> {
    let mut input = Vec::new();
    messages.into_iter().for_each(|each| each.write(&mut input).unwrap());
    input
}

fn decoded(run: Run) -> Vec<Value> {
    let output = run.success().replace("\n\n", "\r\n\r\n");
    let mut output = output.as_bytes();
    std::iter::from_fn(|| Message::read(&mut output).unwrap()).map(|reply| json!(reply)).collect()
}

fn reply_to(replies: &[Value], id: i32) -> &Value {
    replies.iter().find(|reply| reply["id"] == id).unwrap()
}

/// Opens documents and asks one thing about the last. It gives the answer, and the last diagnostics.
fn session(
    folder: &Folder,
    documents: &[(&str, &str)],
    method: &str,
    place: [u32; 2],
) -> (Value, Value) {
    let mut messages = vec![
        note("textDocument/didOpen", json!("nonsense")),
        request(7, "no/such/method", json!({})),
    ];
    messages.extend(documents.iter().map(|(name, text)| open(&uri(folder, name), text)));
    let last = uri(folder, documents.last().unwrap().0);
    let position = json!({ "line": place[0], "character": place[1] });
    let params =
        json!({ "textDocument": { "uri": last }, "position": position, "newName": "twice" });
    messages.push(request(1, method, params));
    let replies = exchange(folder, messages);
    let news = replies.iter().rfind(|reply| reply["params"]["uri"] == *last).unwrap();
    (reply_to(&replies, 1)["result"].clone(), news["params"]["diagnostics"].clone())
}

#[test]
fn a_uri_with_unescaped_brackets_names_its_file() {
    let folder = Folder::new();
    folder.write("[x]^/lib.kata", LIBRARY);
    let documents = [("[x]^/a.kata", "import \"lib.kata\"\nprint double(nope)")];
    let (found, diagnostics) = session(&folder, &documents, "textDocument/definition", [1, 7]);
    assert!(found["uri"].as_str().unwrap().ends_with("/%5Bx%5D%5E/lib.kata"), "{found}");
    assert_eq!(diagnostics[0]["code"], "name::unknown");
}

#[test]
fn queued_changes_are_analysed_together_and_a_cancelled_request_is_not_answered() {
    let (uri, long) = ("untitled:one", "print [1, 2].map(abs).sum() + 1\n".repeat(1000));
    let document = json!({ "uri": uri });
    let mut messages = vec![open(uri, &long)];
    for n in 1..=40 {
        let change = json!([{ "text": format!("{long}print nope{n}") }]);
        messages.extend([
            note(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": change }),
            ),
            request(n, "textDocument/documentSymbol", json!({ "textDocument": document })),
            note("$/cancelRequest", json!({ "id": n })),
        ]);
    }
    let replies = exchange(&Folder::new(), messages);
    let published: Vec<_> = replies.iter().filter(|reply| reply["params"]["uri"] == uri).collect();
    assert!(published.len() <= 20, "{} analyses", published.len());
    assert!(published.last().unwrap().to_string().contains("nope40"));
    assert!(replies.iter().any(|reply| reply["error"]["code"] == -32800));
}

#[test]
fn a_request_after_shutdown_is_invalid() {
    let messages =
        vec![request(1, "shutdown", Value::Null), request(2, "textDocument/hover", json!({}))];
    let replies = exchange(&Folder::new(), messages);
    assert_eq!(reply_to(&replies, 2)["error"]["code"], -32600);
}

#[test]
fn a_definition_is_found_across_an_import_and_nothing_runs() {
    let folder = Folder::new();
    folder.write("año 1/lib.kata", LIBRARY);
    let text = "import \"año 1/lib.kata\"\nprint \"😀\", double(1)\nsave plateau \"ran.svg\"\nwhile true {}";
    let (found, diagnostics) =
        session(&folder, &[("a.kata", text)], "textDocument/definition", [1, 12]);
    assert!(found["uri"].as_str().unwrap().ends_with("/a%C3%B1o%201/lib.kata"), "{found}");
    assert_eq!(found["range"]["start"], json!({ "line": 1, "character": 3 }));
    assert_eq!(diagnostics, json!([]));
    assert!(!folder.path().join("ran.svg").exists());
}

#[test]
fn an_unsaved_error_in_an_import_is_shown_at_the_import() {
    let folder = Folder::new();
    folder.write("lib.kata", LIBRARY);
    let documents = [("lib.kata", "print nope"), ("a.kata", "\nimport \"lib.kata\"")];
    let (_, diagnostics) = session(&folder, &documents, "textDocument/hover", [0, 0]);
    assert_eq!(diagnostics[0]["range"]["start"], json!({ "line": 1, "character": 7 }));
    assert!(
        diagnostics[0]["message"].as_str().unwrap().starts_with("in lib.kata:1:7: "),
        "{diagnostics}"
    );
}

#[test]
fn rename_reaches_importers_that_are_not_open_and_spares_namesakes() {
    let folder = Folder::new();
    folder.write("lib.kata", LIBRARY);
    folder.write("sub/user.kata", "import \"../lib.kata\"\nprint double(double(1))");
    folder.write("stranger.kata", "fn double(n) {}\ndouble(1)");
    let text = "import \"lib.kata\"\ndouble(1)";
    let (edit, _) = session(&folder, &[("a.kata", text)], "textDocument/rename", [1, 2]);
    let changes = edit["changes"].as_object().unwrap().iter();
    let mut counts: Vec<_> = changes
        .map(|(uri, edits)| (uri.rsplit('/').next().unwrap(), edits.as_array().unwrap().len()))
        .collect();
    counts.sort();
    assert_eq!(counts, [("a.kata", 1), ("lib.kata", 1), ("user.kata", 2)]);
}

#[test]
fn input_that_is_not_the_protocol_ends_the_server() {
    Folder::new().kata_with_input(&["lsp"], "hello\n").fails(2, "serves an editor");
}

#[test]
fn the_server_speaks_the_editors_locale_unless_the_user_has_chosen() {
    let folder = Folder::new();
    let document = json!({ "uri": uri(&folder, "a.kata") });
    let start = json!({ "line": 0, "character": 0 });
    let place = json!({
        "textDocument": document,
        "position": start,
        "range": { "start": start, "end": { "line": 2, "character": 0 } },
    });
    for (locale, variable, options, is_spanish) in [
        ("es-419", "", &[][..], true),
        ("fr", "", &[], false),
        ("es", "en", &[], false),
        ("es", "", &["--language", "en"], false),
        ("en-US", "es", &[], true),
    ] {
        let input = encoded(&[
            request(0, "initialize", json!({ "capabilities": {}, "locale": locale })),
            open(&uri(&folder, "a.kata"), "let count = 1\nprint cuont\n"),
            request(1, "textDocument/hover", place.clone()),
            request(2, "textDocument/completion", place.clone()),
            request(3, "textDocument/codeAction", place.clone()),
            request(4, "no/such/method", json!({})),
            request(5, "shutdown", Value::Null),
        ]);
        let replies = decoded(folder.kata_speaking(variable, &[&["lsp"], options].concat(), input));
        for (id, spanish) in [
            (1, "Declara una variable"),
            (2, "Imprime valores"),
            (3, "Cambiar por `count`"),
            (3, "¿quisiste decir `count`?"),
            (4, "kata no admite"),
        ] {
            let reply = reply_to(&replies, id).to_string();
            assert_eq!(reply.contains(spanish), is_spanish, "{locale} {variable}: {reply}");
        }
    }
}
