//! Copies of values that threads can share, and from which each makes values of its own.

use std::rc::Rc;

use foldhash::HashMap;
use triomphe::Arc;

use super::{AnyObject, Callable, Callee, Identifier, Map, Range, SmallTuple, Value, Variant};
use crate::vm::bytecode::{Bot, FunctionId};

/// Values and all their parts in one flat table, in which each part stands before what holds it. A part
/// that is shared stands once, and no depth needs recursion.
#[derive(Default)]
pub struct Frozen(Vec<Node>);

/// The positions of a value's parts.
type Parts = Box<[u32]>;

enum Node {
    Unset,
    Empty,
    Bool(bool),
    Int(i64),
    Enum(&'static Variant),
    SmallTuple(SmallTuple),
    Text(Box<str>),
    Range(Range),
    Bot(Arc<Bot>),
    Object(Arc<AnyObject>),
    List(Parts),
    Tuple(Parts),
    /// Keys and values alternate.
    Map(Parts),
    Record(Box<[(Identifier, u32)]>),
    Function(Identifier, Callee, Parts),
}

impl Frozen {
    pub fn of(value: &Value) -> Frozen {
        let mut frozen = Frozen::default();
        frozen.add(value);
        frozen
    }

    /// The value that was added last.
    pub fn thaw(&self) -> Value {
        let mut values = Vec::new();
        self.thaw_into(&mut values);
        values.pop().unwrap_or_default()
    }

    /// Adds a value, and gives its position.
    pub fn add(&mut self, value: &Value) -> u32 {
        if address(value).is_none() || matches!(value, Value::Text(_)) {
            return self.push(value, &[]);
        }
        self.add_all(std::slice::from_ref(value))[0]
    }

    /// Adds values, which go on sharing what they share now.
    pub fn add_all(&mut self, values: &[Value]) -> Vec<u32> {
        let mut known: HashMap<*const (), u32> = HashMap::default();
        let mut positions = Vec::new();
        // A value is visited twice: first to queue its parts, and then, with their number, to add it.
        let mut pending = Vec::from_iter(values.iter().rev().map(|value| (value, None)));
        while let Some((value, count)) = pending.pop() {
            if let Some(count) = count {
                let first = positions.len() - count;
                let position = self.push(value, &positions[first..]);
                positions.splice(first.., [position]);
                known.extend(address(value).map(|address| (address, position)));
            } else if let Some(&position) = address(value).and_then(|address| known.get(&address)) {
                positions.push(position);
            } else {
                let parts = parts(value);
                pending.push((value, Some(parts.len())));
                pending.extend(parts.into_iter().rev().map(|part| (part, None)));
            }
        }
        positions
    }

    fn push(&mut self, value: &Value, parts: &[u32]) -> u32 {
        self.0.push(match value {
            Value::Unset => Node::Unset,
            Value::Empty => Node::Empty,
            Value::False => Node::Bool(false),
            Value::True => Node::Bool(true),
            Value::Int(number) => Node::Int(*number),
            Value::Enum(variant) => Node::Enum(variant),
            Value::SmallTuple(small) => Node::SmallTuple(*small),
            Value::Text(text) => Node::Text(text.as_str().into()),
            Value::Range(range) => Node::Range(**range),
            Value::Bot(bot) => Node::Bot(bot.clone()),
            Value::Object(object) => Node::Object(object.clone()),
            Value::List(_) => Node::List(parts.into()),
            Value::Tuple(_) => Node::Tuple(parts.into()),
            Value::Map(_) => Node::Map(parts.into()),
            Value::Record(record) => Node::Record(
                record.fields().zip(parts).map(|((name, _), &at)| (name, at)).collect(),
            ),
            Value::Function(it) => Node::Function(it.name, it.callee, parts.into()),
        });
        self.0.len() as u32 - 1
    }

    /// The number at a position, if that is what stands there.
    pub fn number(&self, position: u32) -> Option<i64> {
        if let Node::Int(number) = self.0.get(position as usize)? { Some(*number) } else { None }
    }

    pub fn text(&self, position: u32) -> Option<&str> {
        if let Node::Text(text) = self.0.get(position as usize)? { Some(text) } else { None }
    }

    pub fn script_function(&self, position: u32) -> Option<FunctionId> {
        if let Node::Function(_, Callee::Script(id), _) = self.0.get(position as usize)? {
            Some(*id)
        } else {
            None
        }
    }

    /// Makes the values that a list lacks, so that it has one for each position.
    pub fn thaw_into(&self, values: &mut Vec<Value>) {
        for node in &self.0[values.len()..] {
            values.push(node.thaw(values));
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl Node {
    fn thaw(&self, earlier: &[Value]) -> Value {
        let part = |position: &u32| earlier[*position as usize].clone();
        match self {
            Node::Unset => Value::Unset,
            Node::Empty => Value::Empty,
            Node::Bool(truth) => (*truth).into(),
            Node::Int(number) => Value::Int(*number),
            Node::Enum(variant) => Value::Enum(variant),
            Node::SmallTuple(small) => Value::SmallTuple(*small),
            Node::Text(text) => (**text).into(),
            Node::Range(range) => (*range).into(),
            Node::Bot(bot) => Value::Bot(bot.clone()),
            // Threads that update one reference count slow each other down, and bots handle paths all
            // the time. So each thread gets paths of its own.
            Node::Object(object) if let Some(path) = object.as_sequential() => path.repeat(1),
            Node::Object(object) => Value::Object(object.clone()),
            Node::List(parts) => Value::list(parts.iter().map(part)),
            Node::Tuple(parts) => Value::tuple(parts.iter().map(part)),
            Node::Map(parts) => {
                let mut map = Map::with_capacity(parts.len() / 2);
                parts.chunks(2).for_each(|entry| map.add(part(&entry[0]), part(&entry[1])));
                map.into()
            }
            Node::Record(fields) => {
                Value::Record(Rc::new(fields.iter().map(|(name, at)| (*name, part(at))).collect()))
            }
            &Node::Function(name, callee, ref parts) => {
                Callable { name, callee, captures: parts.iter().map(part).collect() }.into()
            }
        }
    }
}

/// Where a value lives, if it can be both large and shared.
fn address(value: &Value) -> Option<*const ()> {
    Some(match value {
        Value::Text(text) => Rc::as_ptr(text).cast(),
        Value::List(items) | Value::Tuple(items) => Rc::as_ptr(items).cast(),
        Value::Record(record) => Rc::as_ptr(record).cast(),
        Value::Map(map) => Rc::as_ptr(map).cast(),
        Value::Function(function) => Rc::as_ptr(function).cast(),
        Value::Object(object) => Arc::as_ptr(object).cast(),
        _ => return None,
    })
}

fn parts(value: &Value) -> Vec<&Value> {
    match value {
        Value::List(items) | Value::Tuple(items) => items.iter().collect(),
        Value::Record(record) => record.fields().map(|(_, value)| value).collect(),
        Value::Map(map) => map.entries().flat_map(|(key, value)| [key, value]).collect(),
        Value::Function(function) => function.captures.iter().collect(),
        _ => Vec::new(),
    }
}
