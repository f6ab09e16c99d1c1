//! One conversation with an editor, from `initialize` to `exit`.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use lsp_server::{ErrorCode, Message, Request, RequestId, Response};
use serde_json::{Value, json};

use super::{Server, encode};
use crate::language::{Key, Language, key, message};
use crate::script::Outcome;

/// What the command line says about a conversation.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// The folders of `--allow-read`.
    pub allowed: &'a [PathBuf],
    /// Whether the editor's locale chooses the language, as it does unless the user has chosen one.
    pub follows_locale: bool,
}

/// Serves until the editor leaves. The protocol asks for exit status 1 if it leaves without a
/// `shutdown`.
pub fn serve(
    mut input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
    setup: Setup,
) -> io::Result<Outcome> {
    // Reading on a thread of its own lets the server see what has queued up behind a message.
    let (sender, incoming) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        while let Some(message) = Message::read(&mut input).transpose() {
            let is_last = message.is_err();
            if sender.send(message).is_err() || is_last {
                break;
            }
        }
    })?;
    let (mut conversation, mut queue) =
        (Conversation { phase: Phase::New, output, setup }, VecDeque::new());
    loop {
        queue.extend(incoming.try_iter());
        if queue.is_empty() {
            // Only now are the changes analysed, so a burst of keystrokes costs one analysis.
            conversation.publish()?;
            queue.extend(incoming.recv());
        }
        match queue.pop_front().transpose()? {
            None => return conversation.outcome(),
            Some(Message::Notification(note)) if note.method == "exit" => {
                return conversation.outcome();
            }
            Some(Message::Notification(note)) => {
                if let Phase::Serving(server) = &mut conversation.phase {
                    server.notify(note);
                }
            }
            Some(Message::Request(request)) => {
                let is_cancelled = queue.iter().flatten().any(|later| cancels(later, &request.id));
                Message::from(conversation.answer(request, is_cancelled)?)
                    .write(&mut conversation.output)?;
            }
            Some(Message::Response(_)) => {}
        }
    }
}

fn cancels(message: &Message, id: &RequestId) -> bool {
    matches!(message, Message::Notification(note)
        if note.method == "$/cancelRequest" && note.params["id"] == json!(id))
}

enum Phase {
    New,
    Serving(Server),
    ShutDown,
}

struct Conversation<'a> {
    phase: Phase,
    output: &'a mut dyn Write,
    setup: Setup<'a>,
}

impl Conversation<'_> {
    fn publish(&mut self) -> io::Result<()> {
        let Phase::Serving(server) = &mut self.phase else { return Ok(()) };
        let mut messages = server.new_diagnostics().into_iter().map(Message::from);
        messages.try_for_each(|message| message.write(&mut self.output))
    }

    fn answer(&mut self, request: Request, is_cancelled: bool) -> io::Result<Response> {
        let id = request.id.clone();
        let refuse =
            |code: ErrorCode, why: Key| Response::new_err(id.clone(), code as i32, why.to_string());
        if !is_cancelled {
            self.publish()?;
        }
        Ok(match (&self.phase, request.method.as_str()) {
            (Phase::New, "initialize") => {
                let locale = request.params["locale"].as_str().and_then(Language::from_name);
                if let Some(language) = locale.filter(|_| self.setup.follows_locale) {
                    language.set_for_reader();
                }
                self.phase = Phase::Serving(Server::new(&request.params, self.setup.allowed));
                let about = json!({ "name": "kata", "version": env!("CARGO_PKG_VERSION") });
                let result = json!({ "capabilities": encode::capabilities(), "serverInfo": about });
                Response::new_ok(request.id, result)
            }
            (Phase::New, _) => {
                refuse(ErrorCode::ServerNotInitialized, key!(lsp_refusal.uninitialized))
            }
            (Phase::ShutDown, _) => refuse(ErrorCode::InvalidRequest, key!(lsp_refusal.shut_down)),
            (_, "initialize") => refuse(ErrorCode::InvalidRequest, key!(lsp_refusal.initialized)),
            (_, "shutdown") => {
                self.phase = Phase::ShutDown;
                Response::new_ok(request.id, Value::Null)
            }
            _ if is_cancelled => refuse(ErrorCode::RequestCanceled, key!(lsp_refusal.cancelled)),
            (Phase::Serving(server), _) => server.answer(request),
        })
    }

    fn outcome(&self) -> io::Result<Outcome> {
        match self.phase {
            Phase::New => Err(io::Error::other(message!(lsp_left_early))),
            Phase::Serving(_) => Ok(Outcome::Failure),
            Phase::ShutDown => Ok(Outcome::Success),
        }
    }
}
