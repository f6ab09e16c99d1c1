//! Ruby, with minitest.

use super::{Literals, Toolchain, is_among, quoted};
use crate::starter::function::Function;

pub const RUBY: Toolchain = Toolchain {
    name: "ruby",
    endings: &["rb"],
    solution_file: "solution.rb",
    test_file: "solution_test.rb",
    manifest: None,
    test_hook: None,
    ignored: ".bundle/\n",
    build_command: None,
    run_command: "ruby solution.rb",
    test_command: "ruby solution_test.rb",
    workflow_steps: "\
- uses: ruby/setup-ruby@v1
  with:
    ruby-version: '3.3'
",
    is_callable: true,
    allows_name: |name| !is_among(name, KEYWORDS) && !name.starts_with(char::is_uppercase),
    callee: str::to_owned,
    stub,
    tests,
};

const KEYWORDS: &str = "alias and begin break case class def do else elsif end ensure false for if \
    in module next nil not or redo rescue retry return self super then true undef unless until \
    when while yield";
const HEADER: &str = "# frozen_string_literal: true\n\n";
const LITERALS: Literals = Literals { constants: ["nil", "false", "true"], string, arrow: " => " };

fn stub(function: &Function, comment: &str) -> String {
    let (name, parameters) = (&function.name, function.parameter_list(|name, _| name.to_owned()));
    let value = LITERALS.write(&function.result.placeholder());
    format!("{HEADER}def {name}({parameters})\n  # {comment}\n  {value}\nend\n")
}

fn tests(function: &Function) -> String {
    let methods = function.tests.iter().map(|test| {
        let arguments = function.argument_list(test, |value, _| LITERALS.write(value));
        let (title, answer) = (test.words.join("_"), LITERALS.write(&test.answer));
        let call = format!("{}({arguments})", function.name);
        format!(
            "  def test_{title}
    answer = {call}
    assert_equal({answer}, answer)
  end
"
        )
    });
    let methods = methods.collect::<Vec<_>>().join("\n");
    format!(
        "{HEADER}require 'minitest/autorun'\nrequire_relative 'solution'\n\n\
         class SolutionTest < Minitest::Test\n{methods}end\n"
    )
}

/// Single quotes are the custom where they will do. Between double quotes `#` may start code.
fn string(text: &str) -> String {
    match text.contains(|letter: char| letter.is_control() || r"'\".contains(letter)) {
        true => quoted(text).replace("#{", r"\#{").replace("#$", r"\#$").replace("#@", r"\#@"),
        false => format!("'{text}'"),
    }
}
