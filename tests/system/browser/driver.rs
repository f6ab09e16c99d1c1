//! A headless Chromium, steered through `chromedriver` by the WebDriver protocol.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// How WebDriver names the keys that have no character.
pub const ESCAPE: char = '\u{e00c}';
pub const END: char = '\u{e010}';
pub const HOME: char = '\u{e011}';
pub const LEFT: char = '\u{e012}';
pub const UP: char = '\u{e013}';
pub const RIGHT: char = '\u{e014}';

/// Several browsers at once would starve a small machine.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Browser {
    driver: Child,
    session: String,
    _turn: MutexGuard<'static, ()>,
}

impl Browser {
    /// Opens a file for a reader who has asked for no motion, so that no timeline plays by itself.
    pub fn open(file: &Path) -> Browser {
        let browser = Browser::start();
        browser.prefer("prefers-reduced-motion", "reduce");
        browser.go(file);
        browser
    }

    pub fn start() -> Browser {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("these tests need `chromedriver` and Chromium");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port =
            |line: String| Some(line.split_once("successfully on port ")?.1.replace('.', ""));
        let session = format!("http://127.0.0.1:{}/session", lines.find_map(port).expect("a port"));
        let mut browser = Browser { driver, session, _turn: turn };
        // Chromium's sandbox cannot start in a container, and the pages are the tests' own.
        let flags =
            ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1280,900"];
        let wishes = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "ALL", "performance": "ALL" },
        });
        let started = browser.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let request = minreq::post(format!("{}{path}", self.session)).with_json(&body).unwrap();
        let response = request.send().unwrap();
        let mut answer: Value = response.json().unwrap();
        assert_eq!(response.status_code, 200, "{path}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    fn emulate(&self, what: &str, params: Value) {
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": format!("Emulation.{what}"), "params": params }),
        );
    }

    pub fn prefer(&self, name: &str, value: &str) {
        self.emulate("setEmulatedMedia", json!({ "features": [{ "name": name, "value": value }] }));
    }

    pub fn become_a_phone(&self) {
        let screen = json!({ "width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": true });
        self.emulate("setDeviceMetricsOverride", screen);
    }

    pub fn go(&self, file: &Path) {
        self.post("/url", json!({ "url": format!("file://{}", file.display()) }));
    }

    pub fn run(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    pub fn value(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"))
    }

    pub fn wait_until(&self, condition: &str) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.value(condition) != true {
            assert!(Instant::now() < deadline, "never true: {condition}");
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    /// The text of every element that fits a selector.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        serde_json::from_value(self.value(&format!("{all}.map((e) => e.textContent)"))).unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).remove(0)
    }

    fn element(&self, selector: &str) -> Value {
        self.post("/element", json!({ "using": "css selector", "value": selector }))
    }

    pub fn click(&self, selector: &str) {
        let element = self.element(selector);
        let id = element.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), json!({}));
    }

    /// Drags the mouse to the right from the middle of an element.
    pub fn drag(&self, selector: &str, right: i32) {
        let actions = json!([
            { "type": "pointerMove", "origin": self.element(selector), "x": 0, "y": 0 },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerMove", "origin": "pointer", "x": right, "y": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        self.act("pointer", actions);
    }

    pub fn press(&self, key: char) {
        self.act(
            "key",
            json!([{ "type": "keyDown", "value": key }, { "type": "keyUp", "value": key }]),
        );
    }

    fn act(&self, device: &str, actions: Value) {
        self.post(
            "/actions",
            json!({ "actions": [{ "type": device, "id": device, "actions": actions }] }),
        );
    }

    /// What the console has shown, and every address asked for but the page's own, since the last call.
    pub fn complaints_and_requests(&self) -> Vec<String> {
        let log = |kind: &str| {
            let entries = self.post("/se/log", json!({ "type": kind }));
            let message = |entry: &Value| entry["message"].as_str().unwrap().to_owned();
            entries.as_array().unwrap().iter().map(message).collect::<Vec<_>>()
        };
        let page = self.value("location.href.split('#')[0]");
        let requests = log("performance").into_iter().filter_map(|entry| {
            let entry: Value = serde_json::from_str(&entry).unwrap();
            let url = entry["message"]["params"]["request"]["url"].as_str()?;
            (page != url && !url.starts_with("data:")).then(|| url.to_owned())
        });
        log("browser").into_iter().chain(requests).collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = minreq::delete(&self.session).send();
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}
