//! The mouse, the keyboard and fingers.

use serde_json::{Value, json};

use super::{Browser, Request};

/// How WebDriver names the keys that have no character.
pub const SHIFT: char = '\u{e008}';
pub const ESCAPE: char = '\u{e00c}';
pub const END: char = '\u{e010}';
pub const HOME: char = '\u{e011}';
pub const LEFT: char = '\u{e012}';
pub const UP: char = '\u{e013}';
pub const RIGHT: char = '\u{e014}';

impl Browser {
    fn element(&self, selector: &str) -> Value {
        self.engine
            .send(Request::FindElement, json!({ "using": "css selector", "value": selector }))
    }

    pub fn click(&self, selector: &str) {
        let element = self.element(selector);
        let id = element.as_object().unwrap().values().next().unwrap();
        self.engine.send(Request::ElementClick, json!({ "id": id }));
    }

    /// Drags the mouse to the right from the middle of an element.
    pub fn drag(&self, selector: &str, right: i32) {
        self.act([self.stroke(selector, "mouse", 0, right)]);
    }

    /// Moves two fingers from so many pixels either side of an element's middle to so many.
    pub fn pinch(&self, selector: &str, from: i32, to: i32) {
        self.act([-1, 1].map(|side| self.stroke(selector, "touch", side * from, side * to)));
    }

    /// A pointer's way along the middle line of an element, while it is pressed.
    fn stroke(&self, selector: &str, kind: &str, from: i32, to: i32) -> Value {
        let origin = self.element(selector);
        let actions = json!([
            { "type": "pointerMove", "origin": origin, "x": from, "y": 0 },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerMove", "origin": origin, "x": to, "y": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let (id, parameters) = (format!("{kind} {from}"), json!({ "pointerType": kind }));
        json!({ "type": "pointer", "id": id, "parameters": parameters, "actions": actions })
    }

    pub fn press(&self, key: char) {
        self.press_together(&[key]);
    }

    pub fn press_together(&self, keys: &[char]) {
        let down = keys.iter().map(|key| json!({ "type": "keyDown", "value": key }));
        let up = keys.iter().rev().map(|key| json!({ "type": "keyUp", "value": key }));
        let actions: Value = down.chain(up).collect();
        self.act([json!({ "type": "key", "id": "keyboard", "actions": actions })]);
    }

    fn act(&self, devices: impl IntoIterator<Item = Value>) {
        self.engine.send(Request::PerformActions, json!({ "actions": Value::from_iter(devices) }));
    }
}
