//! Chromium and Firefox behind one interface, which does what a reader of a page does.

mod chromium;
mod firefox;
mod input;

use std::cell::Cell;
use std::io::Read;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::read::ZlibDecoder;
pub use input::*;
use regex::bytes::Regex;
use serde_json::{Value, json};

/// The width and the height of a small phone's screen.
pub const PHONE: [u32; 2] = [360, 740];

/// Several browsers at once would starve a small machine.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// The commands of WebDriver that the tests use.
#[derive(Clone, Copy, Debug)]
enum Request {
    Navigate,
    Back,
    ExecuteScript,
    FindElement,
    ElementClick,
    PerformActions,
    Print,
}

/// The reader's device and preferences. Without `motion`, no replay plays by itself.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub dark: bool,
    pub motion: bool,
    /// It cannot be undone.
    pub phone: bool,
    /// Whether the page is styled as for paper.
    pub print: bool,
}

/// What differs from one browser to the other.
trait Engine {
    fn name(&self) -> &'static str;

    fn send(&self, request: Request, body: Value) -> Value;

    fn apply(&self, settings: Settings);

    /// What the console has shown about the page at this address, and what else the page has asked
    /// for, since the last call.
    fn complaints(&self, page: &str) -> Vec<String>;
}

pub struct Browser {
    engine: Box<dyn Engine>,
    settings: Cell<Settings>,
    _turn: MutexGuard<'static, ()>,
}

impl Browser {
    /// Opens a file in Chromium, and once that has been dropped, in Firefox.
    pub fn each(file: &Path) -> impl Iterator<Item = Browser> + use<> {
        let file = file.to_owned();
        [chromium::Chromium::start, firefox::Firefox::start].into_iter().map(move |start| {
            let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
            let browser = Browser { engine: start(), settings: Cell::default(), _turn: turn };
            // A failed test's output then says which browser it failed in.
            println!("in {}", browser.engine.name());
            browser.engine.apply(Settings::default());
            browser.go(&file);
            browser
        })
    }

    /// Changes the settings, and waits for the page to notice.
    pub fn set(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get();
        change(&mut settings);
        self.settings.set(settings);
        self.engine.apply(settings);
        for (query, holds) in [
            ("(prefers-color-scheme: dark)", settings.dark),
            ("(prefers-reduced-motion: no-preference)", settings.motion),
            (&format!("(device-width: {0}px), (width: {0}px)", PHONE[0]), settings.phone),
            ("print", settings.print),
        ] {
            self.wait_until(&format!("matchMedia('{query}').matches === {holds}"));
        }
        self.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    pub fn become_a_phone(&self) {
        self.set(|settings| settings.phone = true);
    }

    pub fn go(&self, file: &Path) {
        self.engine.send(Request::Navigate, json!({ "url": format!("file://{}", file.display()) }));
    }

    /// Presses the browser's own button.
    pub fn go_back(&self) {
        self.engine.send(Request::Back, json!({}));
    }

    pub fn run(&self, script: &str) -> Value {
        self.engine.send(Request::ExecuteScript, json!({ "script": script, "args": [] }))
    }

    pub fn value(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"))
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        wait_for(condition, || (self.value(condition) == true).then_some(()));
    }

    /// The text of every element that fits a selector.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        serde_json::from_value(self.value(&format!("{all}.map((e) => e.textContent)"))).unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).remove(0)
    }

    /// How many sheets of A4 the page takes.
    pub fn printed_sheets(&self) -> usize {
        let paper = json!({ "page": { "width": 21.0, "height": 29.7 } });
        let pdf = self.engine.send(Request::Print, paper);
        let pdf = BASE64_STANDARD.decode(pdf.as_str().unwrap()).unwrap();
        // Firefox lists its pages inside a compressed stream.
        let mut unpacked = pdf.clone();
        for start in Regex::new(r"(?s-u)/ObjStm.*?stream\r?\n").unwrap().find_iter(&pdf) {
            ZlibDecoder::new(&pdf[start.end()..]).read_to_end(&mut unpacked).unwrap();
        }
        Regex::new(r"(?-u)/Type\s*/Page\b").unwrap().find_iter(&unpacked).count()
    }

    /// What the console has shown, and what the page has asked for besides itself, since the last call.
    pub fn complaints_and_requests(&self) -> Vec<String> {
        self.engine.complaints(self.value("location.href.split('#')[0]").as_str().unwrap())
    }
}

#[track_caller]
fn wait_for<T>(what: &str, poll: impl Fn() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = poll() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}
