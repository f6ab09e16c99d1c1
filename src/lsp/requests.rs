//! Answers each kind of request.

use lsp_server::{ErrorCode, Request, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::position::{Position, Range};
use super::{Server, encode};
use crate::analysis::workspace::DocumentId;
use crate::analysis::{Analysis, completion, diagnostics, highlighting, hover, navigation, rename};
use crate::formatter;
use crate::language::{Message, message};

type Handled<T = Value> = Result<T, (ErrorCode, Message)>;

impl Server {
    pub fn answer(&self, Request { id, method, params }: Request) -> Response {
        match self.dispatch(&method, &params) {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message.to_string()),
        }
    }

    fn dispatch(&self, method: &str, params: &Value) -> Handled {
        let handler = match method {
            "textDocument/codeAction" => Query::code_actions,
            "textDocument/completion" => Query::completion,
            "textDocument/definition" => Query::definition,
            "textDocument/documentSymbol" => Query::symbols,
            "textDocument/formatting" => Query::formatting,
            "textDocument/hover" => Query::hover,
            "textDocument/prepareRename" => Query::prepare_rename,
            "textDocument/references" => Query::references,
            "textDocument/rename" => Query::rename,
            "textDocument/semanticTokens/full" => Query::semantic_tokens,
            _ => {
                return Err((ErrorCode::MethodNotFound, message!(lsp_refusal.method, method)));
            }
        };
        let uri: &str = parameter(params, "/textDocument/uri")?;
        let document = DocumentId::Open(uri.into());
        let analysis = self.workspace.analysis(&document);
        let analysis = analysis.ok_or_else(|| failed(message!(lsp_refusal.not_open, uri)))?;
        handler(&Query { server: self, params, uri, document, analysis })
    }
}

fn parameter<'a, T: Deserialize<'a>>(params: &'a Value, pointer: &str) -> Handled<T> {
    T::deserialize(params.pointer(pointer).unwrap_or(&Value::Null))
        .map_err(|error| (ErrorCode::InvalidParams, format!("{pointer}: {error}").into()))
}

fn failed(reason: impl Into<Message>) -> (ErrorCode, Message) {
    (ErrorCode::RequestFailed, reason.into())
}

/// A request about an open document.
struct Query<'a> {
    server: &'a Server,
    params: &'a Value,
    uri: &'a str,
    document: DocumentId,
    analysis: &'a Analysis,
}

impl Query<'_> {
    fn cursor(&self) -> Handled<usize> {
        Ok(parameter::<Position>(self.params, "/position")?.offset_in(self.analysis.source()))
    }

    /// Offers the fixes on all the lines of the range, so the cursor need not be on the word.
    fn code_actions(&self) -> Handled {
        let (asked, source) = (parameter::<Range>(self.params, "/range")?, self.analysis.source());
        let markers = diagnostics::markers(self.analysis).into_iter().filter(|marker| {
            let Range { start, end } = Range::of(source, marker.bytes.clone());
            asked.start.line <= end.line && start.line <= asked.end.line
        });
        Ok(markers.filter_map(|marker| encode::quick_fix(self.uri, source, &marker)).collect())
    }

    fn completion(&self) -> Handled {
        let items = completion::at(self.analysis, self.cursor()?);
        Ok(items.iter().enumerate().map(encode::completion).collect())
    }

    fn definition(&self) -> Handled {
        let found = navigation::definition(self.analysis, self.cursor()?);
        let location = found.and_then(|span| self.server.workspace.location(&self.document, span));
        Ok(location.as_ref().map(encode::location).into())
    }

    fn symbols(&self) -> Handled {
        Ok(encode::symbols(self.analysis.source(), &navigation::outline(&self.analysis.statements)))
    }

    /// A script with a syntax error is left alone, since the editor shows that error already.
    fn formatting(&self) -> Handled {
        let source = self.analysis.source();
        Ok(match formatter::format(self.analysis.file, &source.text) {
            Ok(formatted) if formatted == source.text => json!([]),
            Ok(formatted) => json!([encode::text_edit(source, 0..source.text.len(), &formatted)]),
            Err(_) => Value::Null,
        })
    }

    fn hover(&self) -> Handled {
        let found = hover::at(self.analysis, self.cursor()?).map(|hover| {
            let range = Range::of(self.analysis.source(), hover.bytes);
            json!({ "contents": encode::markup(hover.markdown), "range": range })
        });
        Ok(found.into())
    }

    fn prepare_rename(&self) -> Handled {
        let (name, _) = rename::target(self.analysis, self.cursor()?).map_err(failed)?;
        Ok(json!(Range::of(self.analysis.source(), name.range())))
    }

    fn references(&self) -> Handled {
        let with_declaration = parameter(self.params, "/context/includeDeclaration")?;
        let workspace = &self.server.workspace;
        let found = rename::references(workspace, &self.document, self.cursor()?, with_declaration);
        Ok(found.iter().map(encode::location).collect())
    }

    fn rename(&self) -> Handled {
        let name = parameter(self.params, "/newName")?;
        let places = rename::rename(&self.server.workspace, &self.document, self.cursor()?, name);
        Ok(encode::workspace_edit(&places.map_err(failed)?, name))
    }

    fn semantic_tokens(&self) -> Handled {
        let highlights = highlighting::highlights(self.analysis);
        Ok(encode::semantic_tokens(self.analysis.source(), &highlights))
    }
}
