use crate::diagnostic::FileId;
use crate::syntax::parse;

/// The script after the quick fix of each first error in turn, until there is no such fix.
fn mended(script: &str) -> String {
    let mut script = script.to_owned();
    while let Some(error) = parse(FileId::default(), &script).errors.first()
        && let (Some(span), Some(fix)) = (error.span(), &error.replacement)
    {
        script.replace_range(span.range(), fix);
    }
    script
}

#[test]
fn quick_fixes_turn_a_spanish_line_into_katas() {
    for (spanish, english) in [
        ("IMPRIMIR 1", "print 1"),
        ("mostrar 1", "print 1"),
        ("mostrar board", "show board"),
        ("colocar rover en (1, 2) mirando al N", "place rover at (1, 2) facing N"),
        ("si a { b() } sino si no c { d() }", "if a { b() } else if not c { d() }"),
        ("if a {\n} si no {\n}", "if a {\n} else {\n}"),
        ("if a {\n}\nsino {\n}", "if a {\n}\nelse {\n}"),
        ("if a entonces { b() }", "if a { b() }"),
        ("para cada x en xs {}", "for x in xs {}"),
        ("Mientras a o b {}", "while a or b {}"),
        ("funcio\u{301}n f(y) { devolver y }", "fn f(y) { return y }"),
        (
            "for (x, y) en ps { expect x > 0 y y > 0 }",
            "for (x, y) in ps { expect x > 0 and y > 0 }",
        ),
    ] {
        assert_eq!(mended(spanish), english);
    }
}

#[test]
fn a_scripts_own_names_are_not_taken_for_spanish() {
    for script in [
        "print x y",
        "let y = 1\nprint x y z",
        "let para = 1\npara 2",
        "fn f(en) { for x en xs {} }",
        "place rover si at (0, 0) facing N\nsi 1 {}",
        "print p.o 1",
    ] {
        assert!(!parse(FileId::default(), script).errors.is_empty(), "{script}");
        assert_eq!(mended(script), script);
    }
}
