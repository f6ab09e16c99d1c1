use super::Language::{English, Spanish};
use super::*;
use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::grading::Trouble;
use crate::vm::fault::Fault;
use crate::vm::limits::{self, Budget, Interrupt};

#[test]
fn a_language_is_found_by_its_names_its_code_or_a_locale() {
    for name in ["es", "ES", "Español", "espanol", "spanish", "es-AR", "es_ES.UTF-8"] {
        assert_eq!(Language::from_name(name), Some(Spanish), "{name}");
    }
    assert_eq!(Language::from_name("inglés"), Some(English));
    assert_eq!(["", "e", "fr", "-es"].map(Language::from_name), [None; 4]);
}

#[test]
fn a_nested_message_is_worded_in_the_language_of_the_whole() {
    let inner = Message::any_of([1, 2, 3]);
    let whole = Message::all_of([inner, "{$last}".into()]);
    assert_eq!(whole.text(English), "1, 2 or 3 and {$last}");
    assert_eq!(whole.text(Spanish), "1, 2 o 3 y {$last}");
    assert_eq!(Message::all_of([7]).text(Spanish), "7");
    assert!(Message::all_of([7; 0]).is_empty());
}

#[test]
fn a_variant_is_chosen_by_a_number_or_a_word() {
    let hidden = |count: u32| message!(trace.hidden, count).text(Spanish);
    assert_eq!([1, 11].map(hidden), ["… 1 llamada más", "… 11 llamadas más"]);

    let missing = std::fs::read("no such file").unwrap_err();
    assert_eq!(missing.to_message().text(English), missing.to_string());
    assert_eq!(missing.to_message().text(Spanish), "no existe");
}

/// `tests/product/tooling/codes.rs` words all other codes.
#[test]
fn the_diagnostics_that_no_script_can_cause_are_worded_in_spanish() {
    let endless = || -> Result<(), Fault> {
        loop {
            limits::use_fuel(1)?;
        }
    };
    let out_of_fuel = limits::within_budget(Budget::Operations(5), endless).unwrap_err();
    let trouble: Box<Diagnostic> = Trouble(Default::default()).into();
    for (diagnostic, words) in [
        (out_of_fuel.into(), "el script hizo más de 5 operaciones"),
        (Interrupt::CtrlC.fault().into(), "ejecución interrumpida"),
        (*trouble, "ayuda: no es un fallo de la solución"),
    ] {
        let shown = Diagnostic::render(&diagnostic, &Sources::default(), Style::Plain, Spanish);
        assert!(shown.contains(words), "{shown}");
    }
}
