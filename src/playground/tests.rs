//! The requests, without a browser. Those that need an interrupt or another language, which are the
//! whole process's, are tested in `web/tests/worker`.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::{Browser, Playground};

/// Its clock stands still, so every event after the first waits for the end of the request.
#[derive(Clone, Default)]
struct Batches(Rc<RefCell<Vec<Vec<Value>>>>);

impl Browser for Batches {
    fn send(&self, events: &str) {
        self.0.borrow_mut().push(serde_json::from_str(events).unwrap());
    }

    fn ask(&self, _question: &str) -> String {
        unreachable!("only grading asks")
    }

    fn now(&self) -> f64 {
        0.0
    }
}

struct Page {
    playground: Playground,
    batches: Batches,
}

impl Page {
    fn new() -> Page {
        let batches = Batches::default();
        Page { playground: Playground::new(Box::new(batches.clone())), batches }
    }

    fn ask(&mut self, kind: &str, mut request: Value) -> Value {
        self.batches.0.take();
        request["language"] = "en".into();
        let envelope = json!({ "reader": { "language": "en" }, "request": { kind: request } });
        serde_json::from_str(&self.playground.handle(&envelope.to_string()).unwrap()).unwrap()
    }

    /// A field of each event that has it, from the latest request.
    fn heard(&self, pointer: &str) -> Value {
        let batches = self.batches.0.borrow();
        batches.iter().flatten().filter_map(|event| event.pointer(pointer)).cloned().collect()
    }
}

fn run(source: &str) -> Page {
    let mut page = Page::new();
    page.ask("run", json!({ "source": source }));
    page
}

#[test]
fn events_keep_their_order_and_prints_are_joined() {
    let page = run("print 1; print 2; print 3\ntest \"t\" {}\nshow board\nprint 4\nprint [][0]");
    let kinds = json!(["output", "output", "test", "picture", "output", "diagnostic"]);
    assert_eq!(page.heard("/kind"), kinds);
    assert_eq!(page.heard("/text")[1], "2\n3\n");
    assert!(page.heard("/svg")[0].as_str().unwrap().starts_with("<svg"));
    assert_eq!(page.batches.0.borrow().len(), 2);
}

#[test]
fn each_changed_world_is_replayed_even_after_an_error() {
    let page = run("place ant at (0, 0) facing N; step ant 5\nplace rover at (0, 0) facing N\n\
                    place white king at A1; clear board\nprint [][0]");
    assert_eq!(page.heard("/replay/world"), json!(["plateau", "grid"]));
    assert_eq!(run("print grid.count").heard("/replay"), json!([]));
    assert_eq!(run("watch [board, grid]").heard("/replay/world"), json!(["frames"]));
}

#[test]
fn a_run_with_a_budget_ends_at_the_line_of_its_endless_loop() {
    let mut page = Page::new();
    page.ask("run", json!({ "source": "print 1\nwhile true {}", "operations": 10_000 }));
    assert_eq!(page.heard("/diagnostic/code"), json!(["limit::fuel"]));
    assert_eq!(page.heard("/diagnostic/place/line"), json!([2]));
}

#[test]
fn a_script_reads_dropped_files_its_input_and_what_it_saved() {
    let (mut page, files) =
        (Page::new(), json!([{ "name": "two.kata", "text": "\u{feff}let two = 2\r\n" }]));
    let source = "import \"lib/two.kata\"\nplace ant at (0, 0) facing N; step ant 3\nsave grid \"a.rle\"\n\
                  clear grid\nload grid \"a.rle\"\nprint two, input(), grid.count\nload grid \"tow.kata\"";
    let reply = page.ask("run", json!({ "source": source, "files": files, "input": "in" }));
    assert_eq!((&reply["outcome"], page.heard("/name")), (&json!("error"), json!(["a.rle"])));
    assert_eq!(page.heard("/text"), json!(["2 in 3\n"]));
    assert_eq!(page.heard("/diagnostic/help"), json!(["did you mean `two.kata`?"]));
}

#[test]
fn places_count_utf16_units_of_the_text_as_it_was_sent() {
    let source = "\u{feff}let año = \"🚀\"\r\nprint ano\nprint \"🚀\", año";
    let units: Vec<u16> = source.encode_utf16().collect();
    let text = |range: &Value| {
        let [from, to] = ["from", "to"].map(|end| range[end].as_u64().unwrap() as usize);
        String::from_utf16(&units[from..to]).unwrap()
    };
    let mut page = Page::new();
    let analysed = page.ask("analyse", json!({ "source": source }));
    let diagnostic = &analysed["diagnostics"][0];
    assert_eq!((text(&diagnostic["place"]), &diagnostic["fix"]), ("ano".into(), &json!("año")));
    let words: Vec<String> = analysed["highlights"].as_array().unwrap().iter().map(text).collect();
    assert_eq!(words, ["let", "año", "=", "\"🚀\"", "print", "print", "\"🚀\"", "año"]);

    let cursor = json!({ "source": source, "offset": units.len() - 1 });
    let hover = page.ask("hover", cursor.clone());
    assert_eq!((text(&hover), &hover["declaration"]), ("año".into(), &json!("let año = \"🚀\"")));
    assert_eq!(page.ask("complete", cursor)["from"], units.len() - 3);
    for offset in 0..units.len() + 3 {
        page.ask("complete", json!({ "source": source, "offset": offset }));
    }
}

#[test]
fn an_error_in_another_file_is_placed_at_what_leads_there() {
    let mut page = Page::new();
    let files = json!([{ "name": "a.kata", "text": "\n\nfn first(xs) { return xs[0] }" }]);
    let mut script = json!({ "source": "import \"a.kata\"\nfirst([])", "files": files });
    page.ask("run", script.clone());
    assert_eq!(page.heard("/diagnostic/place/line"), json!([2]));
    script["edited"] = "a.kata".into();
    page.ask("run", script.clone());
    assert_eq!(page.heard("/diagnostic/place/line"), json!([3]));
    script["files"][0]["text"] = "\n\nfn first(xs) { return x }".into();
    let diagnostic = &page.ask("analyse", script)["diagnostics"][0];
    assert_eq!((&diagnostic["place"]["line"], &diagnostic["fix"]), (&json!(1), &Value::Null));
}

#[test]
fn the_prompt_waits_for_the_rest_of_an_entry_and_takes_entries_back() {
    let mut page = Page::new();
    let mut enter = |source: &str| page.ask("enter", json!({ "source": source }));
    assert_eq!(enter("let xs = [1,")["outcome"], "unfinished");
    assert_eq!(enter("let xs = [1,\n2]")["names"], json!(["xs"]));
    assert_eq!(enter("xs.push(3); xs[9]")["outcome"], "error");
    assert_eq!(enter("print \"open")["outcome"], "error");
    assert_eq!(enter(":quit")["outcome"], "error");
    for source in ["xs.push(4)", "help push", ":undo", "xs"] {
        assert_eq!(enter(source)["outcome"], "success");
    }
    assert_eq!(page.heard("/text"), json!(["[1, 2]\n"]));
    assert_eq!(page.ask("enter", json!({ "source": ":reset" }))["names"], json!([]));
}

#[test]
fn a_fight_ranks_the_users_bot_and_replays_any_pair() {
    let mut page = Page::new();
    let source = "bot Simple { on volley { fire \"9\" * arena.volley from slot 0 } }";
    let results = page.ask("fight", json!({ "source": source, "rounds": 2 }));
    let last = &results["table"][12];
    assert_eq!(
        [&last["name"], &last["own"], &last["forfeits"]],
        [&json!("Simple (2)"), &json!(true), &json!(24)]
    );
    assert_eq!((&results["points"][0][12], &results["points"][0][0]), (&json!(6.0), &Value::Null));
    assert_eq!(page.heard("/diagnostic/place/line"), json!([1]));
    assert_eq!(page.ask("duel", json!({ "entries": [12, 0] }))["world"], "arena");
    for entries in [[3, 3], [0, 13]] {
        assert_eq!(page.ask("duel", json!({ "entries": entries })), Value::Null);
    }
    assert_eq!(page.ask("fight", json!({ "source": "import classics" })), Value::Null);
    assert_eq!(page.heard("/diagnostic/code"), json!(["rockets::tournament"]));
}

#[test]
fn a_search_finds_names_first() {
    let mut page = Page::new();
    let mut best = |query: &str| page.ask("search", json!({ "query": query }))[0]["usage"].clone();
    for (query, start) in [
        ("PUSH", "list.push"),
        ("drive", "drive"),
        ("ordenar", "list|tuple.sort"),
        ("aleatorio", "random"),
        ("limit::output", "limit::output"),
    ] {
        assert!(best(query).as_str().unwrap().starts_with(start), "{query}");
    }
    assert_eq!([best("xyzzy"), best(" ")], [Value::Null, Value::Null]);
}

#[test]
fn a_fight_ends_as_the_same_tournament_in_a_script_does() {
    let bot = "bot Mine { on volley { fire \"0\" * 11 from slot random(0..3) } }";
    let results = Page::new().ask("fight", json!({ "source": bot, "rounds": 3 }));
    let line = |row: &Value| format!("{} {}", row["name"].as_str().unwrap(), row["points"]);
    let lines: Vec<String> = results["table"].as_array().unwrap().iter().map(line).collect();
    let script = format!(
        "import classics\n{bot}\nset rules contest\nprint tournament(classics + [Mine], 3)"
    );
    assert_eq!(run(&script).heard("/text"), json!([lines.join(", ") + "\n"]));
}
