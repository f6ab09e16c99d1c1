//! `--language` and `KATA_LANGUAGE`: what they change, and what they must not.

use crate::support::{Folder, KATA, Run, command_for, finish, kata, repository};

const WEST: &str = "print W";

fn in_spanish(arguments: &str) -> Run {
    Folder::new().kata_speaking("es", &arguments.split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn the_option_wins_over_the_variable() {
    let folder = Folder::new();
    let west = |variable, options: &[&str]| {
        folder.kata_speaking(variable, &[&["run", "-"], options].concat(), WEST)
    };
    for (variable, options, printed) in [
        ("es", &[][..], "O\n"),
        ("es_AR.UTF-8", &[], "O\n"),
        ("", &[], "W\n"),
        ("es", &["--language", "en"], "W\n"),
        ("klingon", &["--language=es"], "O\n"),
    ] {
        assert_eq!(west(variable, options).success(), printed, "{variable} {options:?}");
    }
    west("klingon", &[]).fails(2, "KATA_LANGUAGE is `klingon`").fails(2, "`en` or `es`");
}

#[test]
fn every_golden_file_passes_in_spanish() {
    let mut command = command_for(KATA);
    command.args(["test", "--exact", "tests/golden", "scripts"]).current_dir(repository());
    let report = finish(command.env("KATA_LANGUAGE", "es"), b"").success();
    assert!(report.contains("archivos correctos, 0 con fallos"), "{report}");
}

#[test]
fn golden_files_are_blessed_in_english_and_failures_are_shown_in_spanish() {
    let folder = Folder::new();
    folder.write("a.kata", "print W\nlet wrong = [1][3]");
    let report = folder.kata_speaking("es", &["test", "--bless"], "").success();
    assert!(report.contains("se escribió"), "{report}");
    assert_eq!(folder.read("a.out"), "W\n");
    folder.kata(&["test", "--exact"]).success();

    folder.write("b.kata", "let count = 1\nprint cuont");
    for arguments in [&["test"][..], &["test", "--format", "junit"], &["check"]] {
        let run = folder.kata_speaking("es", arguments, "");
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains("ayuda: ¿quisiste decir `count`?"), "{shown}");
    }
    let json = folder.kata_speaking("es", &["check", "--format", "json", "b.kata"], "").stdout;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!([&json[0]["severity"], &json[0]["help"]], ["error", "¿quisiste decir `count`?"]);
}

#[test]
fn the_option_changes_what_a_tested_script_prints_but_not_its_err_file() {
    let folder = Folder::new();
    folder.write("a.kata", WEST);
    folder.write("b.kata", "let count = 1\nprint cuont");
    folder.kata(&["test", "--bless", "--language", "es"]).success();
    assert_eq!(folder.read("a.out"), "O\n");
    assert!(folder.read("b.err").contains("help: did you mean `count`?"));
}

#[test]
fn a_solution_does_not_inherit_the_variable() {
    let folder = Folder::new();
    folder.write("exam.kata", r#"test "west" { expect ask("").trim() == "W" }"#);
    folder.kata_speaking("es", &["grade", "exam.kata", "--", KATA, "-e", WEST], "").success();
}

#[test]
fn no_line_of_any_help_stays_english() {
    let overview = kata(&["-h"]).success();
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let subcommands: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(subcommands.len() > 10, "{overview}");
    let requests = subcommands.iter().map(|name| format!("{name} -h"));
    for request in requests.chain(["-h".into(), "--help".into(), "solve --help".into()]) {
        let english = kata(&request.split(' ').collect::<Vec<_>>()).success();
        let spanish = in_spanish(&request).success();
        for line in english.lines() {
            // The gap separates an option or an example from its description.
            let prose = line.trim().rsplit("  ").next().unwrap();
            let is_code = ["", "kata", "[FILE]"].contains(&prose.split(' ').next().unwrap());
            let is_label = prose.starts_with(['-', '<']);
            assert!(is_code || is_label || !spanish.contains(prose), "{request}: {prose}");
        }
        let leftover = ["[default", "[possible", "OPTIONS", "FILE", "FOLDER", "NAME", "PATH"];
        assert!(!leftover.iter().any(|word| spanish.contains(word)), "{spanish}");
    }
}

#[test]
fn the_man_page_and_completions_are_spanish() {
    for request in ["man", "completions fish", "completions zsh"] {
        let text = in_spanish(request).success();
        assert!(text.contains("Muestra la ayuda") && text.contains("primer fallo"), "{text}");
        let leftover = ["Print help", "Print version", "[default", "Possible", "SYNOPSIS"];
        assert!(!leftover.iter().any(|word| text.contains(word)), "{text}");
    }
}

/// These are clap's own phrases, so this also notices a release of clap that rewords one.
#[test]
fn usage_errors_are_spanish() {
    for (arguments, shown) in [
        ("--sed 1", "no se esperaba el argumento '--sed'"),
        ("--sed 1", "sugerencia: hay un argumento parecido: '--seed'"),
        ("--nope", "para pasar '--nope' como valor, escribe '-- --nope'"),
        ("--nope", "Uso: kata"),
        ("--nope", "Para más información, usa '--help'."),
        ("--bless test", "existe 'test --bless'"),
        ("a -- test", "para usarlo, quita el '--'"),
        ("a tets", "el subcomando 'tets' no existe"),
        ("a tets", "hay un subcomando parecido: 'test'"),
        ("--seed", "falta el valor de '--seed <NÚMERO>'"),
        ("--seed 1 --seed 2", "no se puede repetir"),
        ("--timeout 0", "'0' no es válido para '--timeout <SEGUNDOS>': escribe un número"),
        ("--color alway", "[valores posibles: auto, always, never]"),
        ("--color alway", "hay un valor parecido: 'always'"),
        ("test --bless=1", "sobra el valor '1'"),
        ("test --bless --watch", "'--bless' no se puede usar junto con '--watch'"),
        ("fmt", "faltan argumentos obligatorios:\n  <RUTAS>..."),
        ("grade rover . -j 0", "0 está fuera del rango 1..=256"),
        ("tournament -j 0", "mayor que 0"),
        ("tournament -j x", "solo con cifras"),
        ("tournament -j 99999999999999999999", "demasiado grande"),
    ] {
        in_spanish(arguments).fails(2, shown);
    }
    kata(&["--nope", "--language=es"]).fails(2, "no se esperaba");
    in_spanish("--nope --language en").fails(2, "unexpected argument");
}

#[test]
fn the_reference_is_spanish_and_finds_topics_in_either_language() {
    for (topic, shown) in [
        ("drive", "`L` gira a la izquierda"),
        ("list", "Campos y métodos de `list`:"),
        ("chess", "El capítulo sobre ajedrez:"),
        ("Ajedrez", "El capítulo sobre ajedrez:"),
        ("examenes", "El capítulo sobre exámenes:"),
        ("núcleo", "El capítulo sobre el núcleo:"),
        ("cliffs", "acantilados"),
        ("códigos", "name::unknown"),
        ("fmt", "Uso: kata fmt"),
        ("--markdown", "# Referencia"),
    ] {
        let text = in_spanish(&format!("help {topic}")).success();
        assert!(text.contains(shown), "{topic}:\n{text}");
    }
    in_spanish("help ordenar").fails(2, "¿quisiste decir `sort`?");
    in_spanish("help hormiga").fails(2, "¿quisiste decir `hormigas`?");
    assert_eq!(kata(&["help", "ajedrez"]).success(), kata(&["help", "chess"]).success());
}

#[test]
fn the_prompt_is_spanish() {
    let run = Folder::new().kata_speaking("es", &["repl"], "ayuda\n:ayuda let\nW\n:lod\n");
    let shown = run.fails(0, "el comando `:lod` no existe").stdout;
    for words in [":load ARCHIVO  ejecuta un script", "Declara una variable", "\nO\n"] {
        assert!(shown.contains(words), "no {words:?} in:\n{shown}");
    }
}

#[test]
fn a_new_folder_follows_the_variable() {
    let folder = Folder::new();
    let said = folder.kata_speaking("es", &["new", "rover", "--ci", "github"], "").success();
    assert!(said.contains("El enunciado está en README.md"), "{said}");
    assert!(folder.read("rover/README.md").contains("kata grade rover . --language es --next"));
    assert!(folder.read("rover/.github/workflows/kata.yml").contains("- name: Buscar kata"));
    folder.kata(&["test", "rover"]).success();
}
