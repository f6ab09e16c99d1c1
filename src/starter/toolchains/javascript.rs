//! JavaScript, with the test runner that comes with Node.js.

use super::{Literals, Toolchain, is_among, quoted};
use crate::starter::function::Function;
use crate::starter::names::camel_case;
use crate::starter::types::Type;

pub const JAVASCRIPT: Toolchain = Toolchain {
    name: "javascript",
    endings: &["js", "cjs", "mjs", "ts"],
    solution_file: "solution.js",
    test_file: "solution.test.js",
    manifest: Some(("package.json", MANIFEST)),
    test_hook: None,
    ignored: "node_modules/\n",
    build_command: None,
    run_command: "node solution.js",
    test_command: "node --test",
    workflow_steps: "\
- uses: actions/setup-node@v4
  with:
    node-version: 'lts/*'
",
    is_callable: true,
    allows_name: |name| !is_among(name, KEYWORDS),
    callee: camel_case,
    stub,
    tests,
};

/// It gives the kind of module, which a project in a folder above would otherwise decide.
const MANIFEST: &str = r#"{
  "private": true,
  "type": "commonjs",
  "scripts": { "test": "node --test" }
}
"#;
const KEYWORDS: &str = "break case catch class const continue debugger default delete do else enum \
    export extends false finally for function if import in instanceof new null return super switch \
    this throw true try typeof var void while with";
const LITERALS: Literals =
    Literals { constants: ["null", "false", "true"], string: quoted, arrow: ": " };

fn stub(function: &Function, comment: &str) -> String {
    let typed = function.parameter_list(|name, of| format!("{name}: {}", annotation(of)));
    let parameters = function.parameter_list(|name, _| name.to_owned());
    let (name, returns) = (camel_case(&function.name), annotation(&function.result));
    let value = LITERALS.write(&function.result.placeholder());
    format!(
        "\
/** @type {{({typed}) => {returns}}} */
function {name}({parameters}) {{
  // {comment}
  return {value};
}}

module.exports = {{ {name} }};
"
    )
}

fn tests(function: &Function) -> String {
    let name = camel_case(&function.name);
    let mut file = format!(
        r#"const assert = require("node:assert/strict");
const {{ test }} = require("node:test");
const {{ {name} }} = require("./solution.js");
"#
    );
    for test in &function.tests {
        let arguments = function.argument_list(test, |value, _| LITERALS.write(value));
        let (title, answer) = (quoted(&test.title), LITERALS.write(&test.answer));
        file += &format!(
            "
test({title}, () => {{
  const answer = {name}({arguments});
  assert.deepEqual(answer, {answer});
}});
"
        );
    }
    file
}

fn annotation(of: &Type) -> String {
    match of {
        Type::Unknown | Type::Any => "unknown".to_owned(),
        Type::Boolean => "boolean".to_owned(),
        Type::Int | Type::Long => "number".to_owned(),
        Type::Text => "string".to_owned(),
        Type::List(item) => format!("{}[]", annotation(item)),
        Type::Map => "Record<string, unknown>".to_owned(),
    }
}
