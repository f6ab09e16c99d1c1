//! A headless Chromium, steered through `chromedriver`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{Engine, PHONE, Request, Settings};

pub struct Chromium {
    driver: Child,
    session: String,
}

impl Chromium {
    pub fn start() -> Box<dyn Engine> {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("these tests need `chromedriver` and Chromium");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port =
            |line: String| Some(line.split_once("successfully on port ")?.1.replace('.', ""));
        let session = format!("http://127.0.0.1:{}/session", lines.find_map(port).expect("a port"));
        let mut chromium = Chromium { driver, session };
        // Chromium's sandbox cannot start in a container, and the pages are the tests' own.
        let flags =
            ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1280,900"];
        let wishes = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "ALL", "performance": "ALL" },
        });
        let started = chromium.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        chromium.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        Box::new(chromium)
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let request = minreq::post(format!("{}{path}", self.session)).with_json(&body).unwrap();
        let response = request.send().unwrap();
        let mut answer: Value = response.json().unwrap();
        assert_eq!(response.status_code, 200, "{path}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    fn emulate(&self, what: &str, params: Value) {
        let command = json!({ "cmd": format!("Emulation.{what}"), "params": params });
        self.post("/goog/cdp/execute", command);
    }

    fn log(&self, kind: &str) -> Vec<String> {
        let entries = self.post("/se/log", json!({ "type": kind }));
        let message = |entry: &Value| entry["message"].as_str().unwrap().to_owned();
        entries.as_array().unwrap().iter().map(message).collect()
    }
}

impl Engine for Chromium {
    fn name(&self) -> &'static str {
        "Chromium"
    }

    fn send(&self, request: Request, body: Value) -> Value {
        let path = match request {
            Request::Navigate => "/url",
            Request::Back => "/back",
            Request::ExecuteScript => "/execute/sync",
            Request::FindElement => "/element",
            Request::ElementClick => &format!("/element/{}/click", body["id"].as_str().unwrap()),
            Request::PerformActions => "/actions",
            Request::Print => "/print",
        };
        self.post(path, body)
    }

    fn apply(&self, settings: Settings) {
        let features = json!([
            { "name": "prefers-color-scheme", "value": if settings.dark { "dark" } else { "light" } },
            { "name": "prefers-reduced-motion", "value": if settings.motion { "no-preference" } else { "reduce" } },
        ]);
        let media = if settings.print { "print" } else { "" };
        self.emulate("setEmulatedMedia", json!({ "media": media, "features": features }));
        if settings.phone {
            let [width, height] = PHONE;
            let screen =
                json!({ "width": width, "height": height, "deviceScaleFactor": 2, "mobile": true });
            self.emulate("setDeviceMetricsOverride", screen);
        }
    }

    fn complaints(&self, page: &str) -> Vec<String> {
        let requests = self.log("performance").into_iter().filter_map(|entry| {
            let entry: Value = serde_json::from_str(&entry).unwrap();
            let url = entry["message"]["params"]["request"]["url"].as_str()?;
            (page != url && !url.starts_with("data:")).then(|| url.to_owned())
        });
        self.log("browser").into_iter().chain(requests).collect()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        _ = minreq::delete(&self.session).send();
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}
