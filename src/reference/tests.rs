use super::*;

#[test]
fn each_kind_of_topic_leads_to_its_entry() {
    for (topic, line) in [
        ("drive", "drive ROVER COMMANDS"),
        ("  set   plateau ", "set plateau endless"),
        ("DRIVE", "drive ROVER COMMANDS"),
        ("facing", "place rover at POSITION facing HEADING"),
        ("cliffs", "set plateau endless"),
        ("else", "if CONDITION { … } else if CONDITION { … } else { … }"),
        ("random()", "random(items)"),
        ("norte", "N E S W"),
        (".split", "string.split(separator?)"),
        ("map.insert", "map.insert(key, value)"),
        ("list", "Fields and methods of `list`:"),
        ("strings", "    string.trim()"),
        ("`rover::command`", "    A letter is not one of a rover's commands."),
        ("syntax::", "syntax::unclosed"),
        ("codes", "name::unknown"),
    ] {
        let text = explain(topic).unwrap_or_else(|_| panic!("nothing on {topic:?}"));
        assert!(text.lines().any(|shown| shown == line), "no {line:?} for {topic:?} in:\n{text}");
    }
    assert!(!explain("set plateau").unwrap().contains("set seed"));
}

#[test]
fn a_slip_gets_a_suggestion() {
    for (slip, meant) in
        [("drvie", "drive"), ("set plateua", "set plateau"), ("name::unkown", "name::unknown")]
    {
        let refusal = crate::diagnostic::Diagnostic::from(explain(slip).unwrap_err());
        assert_eq!(
            refusal.help.map(|help| help.in_english()),
            Some(format!("did you mean `{meant}`?"))
        );
    }
}

#[test]
fn every_keyword_has_help() {
    let lacking: Vec<&str> = syntax::keywords()
        .filter(|word| keyword(word).is_none() && explain(word).is_err())
        .collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn every_command_of_the_grammar_has_a_builtin() {
    let grammar = include_str!("../../grammar/kata.pest");
    let alternatives = grammar.split_once("\ncommand = _{").unwrap().1.split_once('}').unwrap().0;
    for name in alternatives.split('|').map(str::trim).chain(["expect_pose"]) {
        let rule = syntax::Rule::all_rules().iter().find(|rule| format!("{rule:?}") == name);
        assert!(LIBRARY.command(*rule.unwrap()).is_some(), "`{name}` has no word");
    }
}

#[test]
fn every_code_in_the_source_is_listed_once() {
    let declaration = regex::Regex::new(r#"(?m)^    [A-Z_]+ = "(\w+::\w+)":"#).unwrap();
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter();
    // The playground adds its own codes to its help, since the command never reports them.
    let files = files.filter_entry(|entry| entry.file_name() != "playground");
    let mut declared = Vec::new();
    for text in files.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok()) {
        declared.extend(declaration.captures_iter(&text).map(|found| found[1].to_owned()));
    }
    declared.sort();
    assert_eq!(all_codes().iter().map(|code| code.name).collect::<Vec<_>>(), declared);
}

/// The tests of the manual run these examples, in the reference.
#[test]
fn every_builtin_has_an_example() {
    all_builtins().for_each(|builtin| assert!(!builtin.example.is_empty(), "{}", builtin.usage));
}
