//! Python, with pytest.

use super::{Literals, Toolchain, is_among, quoted};
use crate::starter::function::Function;
use crate::starter::types::Type;

pub const PYTHON: Toolchain = Toolchain {
    name: "python",
    endings: &["py"],
    solution_file: "solution.py",
    test_file: "test_solution.py",
    manifest: None,
    test_hook: None,
    ignored: "__pycache__/\n",
    build_command: None,
    run_command: if cfg!(windows) { "py solution.py" } else { "python3 solution.py" },
    test_command: "pytest",
    workflow_steps: "\
- uses: actions/setup-python@v5
  with:
    python-version: '3.x'
- run: pip install pytest
",
    is_callable: true,
    allows_name: |name| !is_among(name, KEYWORDS),
    callee: str::to_owned,
    stub,
    tests,
};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return \
    try while with yield";
const LITERALS: Literals =
    Literals { constants: ["None", "False", "True"], string: quoted, arrow: ": " };

fn stub(function: &Function, comment: &str) -> String {
    let Function { name, result, .. } = function;
    let parameters = function.parameter_list(|name, of| format!("{name}: {}", annotation(of)));
    let (returns, value) = (annotation(result), LITERALS.write(&result.placeholder()));
    format!("def {name}({parameters}) -> {returns}:\n    # {comment}\n    return {value}\n")
}

fn tests(function: &Function) -> String {
    let name = &function.name;
    let mut file = format!("from solution import {name}\n");
    for test in &function.tests {
        let arguments = function.argument_list(test, |value, _| LITERALS.write(value));
        let (title, answer) = (test.words.join("_"), LITERALS.write(&test.answer));
        file += &format!(
            "

def test_{title}() -> None:
    answer = {name}({arguments})
    assert answer == {answer}
"
        );
    }
    file
}

fn annotation(of: &Type) -> String {
    match of {
        Type::Unknown | Type::Any => "object".to_owned(),
        Type::Boolean => "bool".to_owned(),
        Type::Int | Type::Long => "int".to_owned(),
        Type::Text => "str".to_owned(),
        Type::List(item) => format!("list[{}]", annotation(item)),
        Type::Map => "dict[str, object]".to_owned(),
    }
}
