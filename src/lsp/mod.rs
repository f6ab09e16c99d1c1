//! The Language Server Protocol over [`crate::analysis`].

mod conversation;
mod disk;
mod encode;
mod position;
mod requests;
#[cfg(test)]
mod tests;
mod uri;

use std::path::PathBuf;

use lsp_server::Notification;
use serde_json::{Value, json};

use crate::analysis::diagnostics;
use crate::analysis::workspace::{DocumentId, Workspace};
pub use conversation::{Setup, serve};
use disk::Disk;

/// The open documents of an initialized session.
struct Server {
    workspace: Workspace,
    /// The documents whose diagnostics the editor shows. They must be cleared when one closes.
    published: Vec<DocumentId>,
    has_changed: bool,
}

impl Server {
    /// Takes the parameters of `initialize`, and the folders of `--allow-read`.
    fn new(client: &Value, allowed: &[PathBuf]) -> Server {
        let folders = client["workspaceFolders"].as_array().into_iter().flatten();
        let uris = folders.map(|folder| &folder["uri"]).chain([&client["rootUri"]]);
        let roots = uris.filter_map(|root| uri::to_path(root.as_str()?)).collect();
        let workspace = Workspace::new(Disk { roots, allowed: allowed.to_vec() });
        Server { workspace, published: Vec::new(), has_changed: false }
    }

    /// A notification has no reply, so one that is unknown or malformed is ignored.
    fn notify(&mut self, Notification { method, params }: Notification) {
        let Some(uri) = params["textDocument"]["uri"].as_str() else { return };
        let last_change = params["contentChanges"].as_array().and_then(|changes| changes.last());
        let text = last_change.unwrap_or(&params["textDocument"])["text"].as_str();
        let document = DocumentId::Open(uri.into());
        match (method.as_str(), text) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(text)) => {
                self.workspace.set(document, uri::to_path(uri), text.into());
            }
            ("textDocument/didClose", _) => self.workspace.close(&document),
            ("textDocument/didSave", _) => self.workspace.invalidate(),
            _ => return,
        }
        self.has_changed = true;
    }

    /// The diagnostics of all open documents, if any has changed: each may import the others.
    fn new_diagnostics(&mut self) -> Vec<Notification> {
        if !std::mem::take(&mut self.has_changed) {
            return Vec::new();
        }
        let mut closed = std::mem::replace(&mut self.published, self.workspace.documents());
        closed.retain(|document| !self.published.contains(document));
        let publish = |document: &DocumentId| {
            let uri = uri::of(document);
            let found = self.workspace.analysis(document).into_iter().flat_map(|analysis| {
                let markers = diagnostics::markers(analysis).into_iter();
                markers.map(|marker| encode::diagnostic(&uri, analysis.source(), &marker))
            });
            let params = json!({ "uri": uri, "diagnostics": found.collect::<Value>() });
            Notification::new("textDocument/publishDiagnostics".into(), params)
        };
        closed.iter().chain(&self.published).map(publish).collect()
    }
}
