//! A headless Firefox, steered through Marionette. That is WebDriver's commands over a socket, and is
//! built into Firefox, whereas Debian has no package of `geckodriver`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{Engine, PHONE, Request, Settings, wait_for};
use crate::support::Folder;

/// Firefox chooses a free port, and stays off the network. Its scroll bars take no room, as on a phone.
const PREFERENCES: &str = r#"
    user_pref("marionette.port", 0);
    user_pref("network.dns.disabled", true);
    user_pref("network.proxy.type", 0);
    user_pref("ui.useOverlayScrollbars", 1);
    user_pref("dom.w3c_touch_events.enabled", 1);
"#;

pub struct Firefox {
    process: Child,
    /// `None` until Firefox listens.
    socket: Option<TcpStream>,
    profile: Folder,
}

impl Firefox {
    pub fn start() -> Box<dyn Engine> {
        let profile = Folder::new();
        profile.write("user.js", PREFERENCES);
        let mut command = Command::new("firefox-esr");
        command.args(["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]);
        command.args(["--width=1280", "--height=900", "--profile"]).arg(profile.path());
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let process = process.expect("these tests need `firefox-esr`");
        let mut firefox = Firefox { process, socket: None, profile };

        let announcement = firefox.profile.path().join("MarionetteActivePort");
        let port: u16 = wait_for("Firefox to listen", || {
            std::fs::read_to_string(&announcement).ok()?.trim().parse().ok()
        });
        let socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
        receive(&socket).expect("a greeting");
        firefox.socket = Some(socket);
        firefox.command("WebDriver:NewSession", json!({}));
        Box::new(firefox)
    }

    /// The answer is a list of its kind, the command's number, an error and a result.
    fn exchange(&self, name: &str, parameters: Value) -> io::Result<Value> {
        let mut socket = self.socket.as_ref().ok_or(io::ErrorKind::NotConnected)?;
        let message = json!([0, 0, name, parameters]).to_string();
        socket.write_all(format!("{}:{message}", message.len()).as_bytes())?;
        receive(socket)
    }

    fn command(&self, name: &str, parameters: Value) -> Value {
        let mut answer = self.exchange(name, parameters).unwrap();
        assert!(answer[2].is_null(), "{name}: {}", answer[2]["message"]);
        answer[3]["value"].take()
    }

    /// Runs a script in Firefox's own window, and not in the page.
    fn run_in_window(&self, script: &str, arguments: Value) -> Value {
        self.command("Marionette:SetContext", json!({ "value": "chrome" }));
        let result =
            self.send(Request::ExecuteScript, json!({ "script": script, "args": arguments }));
        self.command("Marionette:SetContext", json!({ "value": "content" }));
        result
    }
}

/// Reads one message, which is its length, a colon and JSON.
fn receive(socket: &TcpStream) -> io::Result<Value> {
    let (mut reader, mut length) = (BufReader::new(socket), Vec::new());
    reader.read_until(b':', &mut length)?;
    let length = String::from_utf8_lossy(&length).trim_end_matches(':').parse();
    Ok(serde_json::from_reader(reader.take(length.map_err(io::Error::other)?))?)
}

impl Engine for Firefox {
    fn name(&self) -> &'static str {
        "Firefox"
    }

    fn send(&self, request: Request, body: Value) -> Value {
        self.command(&format!("WebDriver:{request:?}"), body)
    }

    fn apply(&self, Settings { dark, motion, phone, print }: Settings) {
        // A window cannot be as narrow as a phone, so the page's frame in it is made smaller.
        let script = r#"
            const [dark, motion, print, size] = arguments;
            Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", dark ? 0 : 1);
            Services.prefs.setIntPref("ui.prefersReducedMotion", motion ? 0 : 1);
            const { browsingContext, style } = gBrowser.selectedBrowser;
            browsingContext.mediumOverride = print ? "print" : "";
            if (size) {
              style.minWidth = style.maxWidth = `${size[0]}px`;
              style.minHeight = style.maxHeight = `${size[1]}px`;
            }"#;
        self.run_in_window(script, json!([dark, motion, print, phone.then_some(PHONE)]));
    }

    /// Firefox keeps no list of requests for files, so the elements that make them stand in.
    fn complaints(&self, page: &str) -> Vec<String> {
        let console = r#"
            const messages = Services.console.getMessageArray().map(({ message }) => message);
            Services.console.reset();
            return messages.filter((message) => message.includes(arguments[0]));"#;
        let requests = r#"
            const addresses = [...document.querySelectorAll("[src], link")].map((e) => e.src ?? e.href);
            return addresses.filter((address) => !address.startsWith("data:"));"#;
        let requests = self.send(Request::ExecuteScript, json!({ "script": requests, "args": [] }));
        let lists = [self.run_in_window(console, json!([page])), requests];
        lists.map(|list| serde_json::from_value::<Vec<String>>(list).unwrap()).concat()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        // Its other processes end when this one does.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
