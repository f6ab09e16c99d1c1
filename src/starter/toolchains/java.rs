//! Java, with JUnit and Maven. Its types are those that the runner gives to an exam's variables.

use super::{Toolchain, commas, is_among, quoted};
use crate::grading::Json;
use crate::starter::function::Function;
use crate::starter::names::camel_case;
use crate::starter::types::Type;

pub const JAVA: Toolchain = Toolchain {
    name: "java",
    endings: &["java"],
    solution_file: "Solution.java",
    test_file: "SolutionTest.java",
    manifest: Some(("pom.xml", include_str!("pom.xml"))),
    test_hook: None,
    ignored: "*.class\n/target\n",
    build_command: Some("javac Solution.java"),
    run_command: "java -cp . Solution",
    test_command: "mvn --quiet test",
    workflow_steps: "\
- uses: actions/setup-java@v4
  with:
    distribution: temurin
    java-version: '21'
",
    is_callable: true,
    allows_name: |name| !is_among(name, KEYWORDS),
    callee: |name| format!("Solution.{}", camel_case(name)),
    stub,
    tests,
};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while";

fn stub(function: &Function, comment: &str) -> String {
    let (name, result) = (camel_case(&function.name), &function.result);
    let parameters = function.parameter_list(|name, of| format!("{} {name}", declared(of)));
    let (returns, value) = (declared(result), literal(&result.placeholder(), result));
    with_imports(&format!(
        "\
public class Solution {{
    static {returns} {name}({parameters}) {{
        // {comment}
        return {value};
    }}
}}
"
    ))
}

fn tests(function: &Function) -> String {
    let assertion = if is_array(&function.result) { "assertArrayEquals" } else { "assertEquals" };
    let methods = function.tests.iter().map(|test| {
        let title = camel_case(&format!("step_{}", test.words.join("_")));
        let answer = literal(&test.answer, &function.result);
        let arguments = function.argument_list(test, literal);
        let call = format!("{}({arguments})", (JAVA.callee)(&function.name));
        format!(
            "    @Test
    void {title}() {{
        var answer = {call};
        {assertion}({answer}, answer);
    }}
"
        )
    });
    let methods = methods.collect::<Vec<_>>().join("\n");
    format!("import static org.junit.jupiter.api.Assertions.{assertion};\n\n")
        + &with_imports(&format!(
            "import org.junit.jupiter.api.Test;\n\nclass SolutionTest {{\n{methods}}}\n"
        ))
}

fn with_imports(code: &str) -> String {
    let is_used =
        |class: &&str| ["<", ".of("].iter().any(|end| code.contains(&format!("{class}{end}")));
    let import = |class| format!("import java.util.{class};\n");
    let imports: String = ["List", "Map"].into_iter().filter(is_used).map(import).collect();
    let gap = if imports.is_empty() || code.starts_with("import") { "" } else { "\n" };
    imports + gap + code
}

/// It is all ASCII, since `javac` before version 18 reads a file in the system's encoding.
fn string(text: &str) -> String {
    let escape = |unit| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    quoted(text).encode_utf16().map(escape).collect()
}

/// A list is an array, unless it holds maps, of which Java makes no arrays.
fn is_array(of: &Type) -> bool {
    matches!(of, Type::List(item) if !declared(item).contains('<'))
}

fn declared(of: &Type) -> String {
    match of {
        Type::Unknown | Type::Any => "Object".to_owned(),
        Type::Boolean => "boolean".to_owned(),
        Type::Int => "int".to_owned(),
        Type::Long => "long".to_owned(),
        Type::Text => "String".to_owned(),
        Type::List(item) if is_array(of) => format!("{}[]", declared(item)),
        Type::List(item) => format!("List<{}>", declared(item)),
        Type::Map => "Map<String, Object>".to_owned(),
    }
}

fn literal(value: &Json, of: &Type) -> String {
    match is_array(of) {
        true => format!("new {} {}", declared(of), initialiser(value, of)),
        false => initialiser(value, of),
    }
}

/// A value as it is written inside an array.
fn initialiser(value: &Json, of: &Type) -> String {
    match value {
        Json::Number(number) if [of, &Type::of(value)].contains(&&Type::Long) => {
            format!("{number}L")
        }
        Json::Array(items) => {
            let item = if let Type::List(item) = of { item } else { &Type::Any };
            let items = commas(items.iter().map(|value| initialiser(value, item)));
            if is_array(of) { format!("{{{items}}}") } else { format!("List.of({items})") }
        }
        Json::Object(fields) => {
            let field = |(key, value): (&String, _)| {
                format!("{}, {}", string(key), initialiser(value, &Type::Any))
            };
            format!("Map.of({})", commas(fields.iter().map(field)))
        }
        Json::String(text) => string(text),
        _ => value.to_string(),
    }
}
