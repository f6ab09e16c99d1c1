//! The function that a starter's tests call, with the exam's first examples of it.

use super::names::{is_identifier, words};
use super::types::Type;
use crate::grading::examples::Example;
use crate::grading::{Json, Question};
use crate::language::{Message, message};
use crate::text::shortened;
use crate::vm::fault::{FILE, Fault, Result};

/// The file among the starters that names the function and its parameters.
pub const CALL_FILE: &str = "call.txt";
/// The variable that every exam has, which is the whole text.
const INPUT: &str = "input";
pub const MAX_TESTS: usize = 4;
/// A longer input is hard to read in a test.
const MAX_INPUT_BYTES: usize = 200;

/// A function's name, and the exam's variables that it takes.
#[derive(Clone)]
pub struct Call {
    pub name: String,
    pub variables: Vec<String>,
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<(String, Type)>,
    pub result: Type,
    pub tests: Vec<Test>,
}

pub struct Test {
    /// The name of the exam's test, and the same as words for an identifier, after its number.
    pub title: String,
    pub words: Vec<String>,
    pub arguments: Vec<Json>,
    pub answer: Json,
}

impl Call {
    pub fn of_text() -> Call {
        Call { name: "solve".to_owned(), variables: vec![INPUT.to_owned()] }
    }

    pub fn of_all_variables(question: &Question) -> Call {
        match question.variables.is_empty() {
            true => Call::of_text(),
            false => {
                Call { variables: question.variables.keys().cloned().collect(), ..Call::of_text() }
            }
        }
    }

    /// Reads a call such as `score(rolls)`, whose variables the question must have.
    pub fn read(text: &str, question: &Question) -> Result<Call> {
        let known = || question.variables.keys().map(String::as_str).chain([INPUT]);
        let fault = |message: Message| {
            let known = Message::all_of(known().map(|name| format!("`{name}`")));
            Fault::new(FILE, message).help(message!(starter_call.help, known))
        };
        let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
        let Some((name, list)) = parts.filter(|(name, _)| is_identifier(name.trim())) else {
            let text = shortened(text.trim(), 60);
            return Err(fault(message!(starter_call.malformed, text, file = CALL_FILE)));
        };
        let mut variables: Vec<String> = Vec::new();
        for variable in list.split(',').map(|variable| variable.trim().to_owned()) {
            if !known().any(|name| name == variable) || variables.contains(&variable) {
                let text = shortened(&variable, 60);
                return Err(fault(message!(starter_call.variable, text, file = CALL_FILE)));
            }
            variables.push(variable);
        }
        Ok(Call { name: name.trim().to_owned(), variables })
    }

    pub fn takes_text(&self) -> bool {
        self.variables == [INPUT]
    }

    pub fn leaves_out_some_of(&self, question: &Question) -> bool {
        !self.takes_text() && question.variables.keys().any(|name| !self.variables.contains(name))
    }

    fn arguments(&self, question: &Question) -> Option<Vec<Json>> {
        let value = |name: &String| match name.as_str() {
            INPUT => Some(question.input.clone().into()),
            _ => question.variables.get(name).cloned(),
        };
        self.variables.iter().map(value).collect()
    }
}

impl Function {
    pub fn new(call: &Call, examples: &[Example]) -> Function {
        let cases: Vec<(&Example, Vec<Json>)> = (examples.iter())
            .filter_map(|example| Some((example, call.arguments(&example.question)?)))
            .collect();
        let type_at = |at: usize| Type::of_all(cases.iter().map(|(_, arguments)| &arguments[at]));
        let parameters = call.variables.iter().cloned().zip((0..).map(type_at)).collect();
        let answers = || examples.iter().flat_map(|example| &example.answer);
        // An exam sees the number 1 as it sees the string "1", so one word makes all answers text.
        let is_text = answers().any(Json::is_string);
        let result = if is_text { Type::Text } else { Type::of_all(answers()) };

        let mut tests: Vec<Test> = Vec::new();
        for (example, arguments) in cases.into_iter().filter(|(example, _)| is_fit(example)) {
            let is_new = tests.iter().all(|test| test.arguments != arguments);
            if let (Some(answer), true) = (&example.answer, is_new && tests.len() < MAX_TESTS) {
                let is_recast = is_text && !answer.is_string();
                let answer = if is_recast { answer.to_string().into() } else { answer.clone() };
                let mut words = words(example.test.trim_start_matches(char::is_numeric));
                words.insert(0, (tests.len() + 1).to_string());
                tests.push(Test { title: example.test.clone(), words, arguments, answer });
            }
        }
        Function { name: call.name.clone(), parameters, result, tests }
    }

    /// Each parameter as `write` has it, with commas between them.
    pub fn parameter_list(&self, write: impl Fn(&str, &Type) -> String) -> String {
        self.parameters.iter().map(|(name, of)| write(name, of)).collect::<Vec<_>>().join(", ")
    }

    /// Each of a test's arguments as `write` has it, with commas between them.
    pub fn argument_list(&self, test: &Test, write: impl Fn(&Json, &Type) -> String) -> String {
        let pairs = test.arguments.iter().zip(&self.parameters);
        pairs.map(|(value, (_, of))| write(value, of)).collect::<Vec<_>>().join(", ")
    }
}

pub fn is_fit(example: &Example) -> bool {
    example.answer.is_some() && example.question.input.len() <= MAX_INPUT_BYTES
}
