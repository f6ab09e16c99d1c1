//! Converts between paths and `file:` URIs.
//!
//! Editors disagree about which characters to escape, so a URI is never validated. It is only
//! decoded to find its file, and goes back to the editor exactly as it came.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::analysis::workspace::DocumentId;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The file behind a URI, with its links resolved as they are for an import.
pub fn to_path(uri: &str) -> Option<PathBuf> {
    let (_, rest) =
        uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let path = match host {
        "" | "localhost" if cfg!(windows) => PathBuf::from(path.trim_start_matches('/')),
        "" | "localhost" => PathBuf::from(&*path),
        host => PathBuf::from(format!("//{host}{path}")),
    };
    Some(path.canonicalize().unwrap_or(path))
}

pub fn of(document: &DocumentId) -> String {
    match document {
        DocumentId::Open(uri) => uri.clone(),
        DocumentId::Saved(path) => from_path(path),
    }
}

fn from_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    // These are the two forms of a canonical path on Windows.
    let path = match (path.strip_prefix(r"\\?\UNC\"), path.strip_prefix(r"\\?\")) {
        (Some(shared), _) => shared.replace('\\', "/"),
        (_, Some(on_drive)) => format!("/{}", on_drive.replace('\\', "/")),
        _ => path.to_string(),
    };
    format!("file://{}", utf8_percent_encode(&path, ESCAPED))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_file_names_the_same_path() {
        let path = Path::new("/nowhere/año [1]^|{x} 5%+/a.kata");
        let escaped = "file:///nowhere/a%C3%B1o%20%5B1%5D%5E%7C%7Bx%7D%205%25%2B/a.kata";
        assert_eq!(from_path(path), escaped);
        for uri in [
            escaped,
            "file:///nowhere/a%c3%b1o%20[1]^|{x}%205%25+/a.kata",
            "file:/nowhere/año [1]^|{x} 5%+/a.kata",
            "FILE://localhost/nowhere/año%20[1]^|{x}%205%25+/a.kata",
        ] {
            assert_eq!(to_path(uri).as_deref(), Some(path), "{uri}");
        }
        assert_eq!(to_path("untitled:Untitled-1"), None);
    }
}
