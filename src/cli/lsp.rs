//! `kata lsp`.

use lsp_server::{Connection, Message, ProtocolError};
use serde_json::json;

use super::{Options, output};
use crate::lsp::{self, Server};
use crate::script::Outcome;
use crate::vm::fault::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Speak on standard input and output, which is the only way. Some editors pass this
    #[arg(long)]
    stdio: bool,
}

pub fn run(options: &Options) -> Result<Outcome> {
    let (connection, threads) = Connection::stdio();
    let served = serve(&connection, options);
    drop(connection);
    // After a breach of the protocol the reader may still be waiting, so it is not joined.
    let ended = served
        .map_err(|error| error.to_string())
        .and_then(|outcome| threads.join().map(|()| outcome).map_err(|error| error.to_string()));
    Ok(ended.unwrap_or_else(|error| {
        output::tell(&format!(
            "kata lsp serves an editor, and this one is not understood: {error}\n"
        ));
        Outcome::Error
    }))
}

/// The protocol asks for exit status 1 if the editor leaves without a `shutdown`.
fn serve(connection: &Connection, options: &Options) -> Result<Outcome, ProtocolError> {
    let (id, client) = connection.initialize_start()?;
    let about = json!({ "name": "kata", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(
        id,
        json!({ "capabilities": lsp::capabilities(), "serverInfo": about }),
    )?;
    let mut server = Server::new(&client, &options.allow_read);
    let send = |message: Message| _ = connection.sender.send(message);
    for message in &connection.receiver {
        // Keystrokes that have queued up are diagnosed once, together.
        let is_due = connection.receiver.is_empty() || matches!(message, Message::Request(_));
        let request = match message {
            Message::Notification(notification) => {
                server.notify(notification);
                None
            }
            Message::Request(request) => Some(request),
            Message::Response(_) => None,
        };
        if is_due {
            server.new_diagnostics().into_iter().for_each(|news| send(news.into()));
        }
        match request {
            Some(request) if connection.handle_shutdown(&request)? => return Ok(Outcome::Success),
            Some(request) => send(server.answer(request).into()),
            None => {}
        }
    }
    Ok(Outcome::Failure)
}
