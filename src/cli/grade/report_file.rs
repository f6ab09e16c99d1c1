//! The files that `--report` writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::files;
use crate::grading::report::{self, Report};
use crate::language::{Message, message};
use crate::vm::fault::Result;

#[derive(Clone)]
pub struct ReportFile {
    pub path: PathBuf,
    form: fn(&Report) -> String,
}

impl FromStr for ReportFile {
    type Err = Message;

    /// Any other ending is more likely a slip, such as the solution's own file, than a wish.
    fn from_str(text: &str) -> std::result::Result<ReportFile, Message> {
        let form = match text.to_lowercase().rsplit_once('.') {
            Some((_, "html" | "htm")) => report::page,
            Some((_, "csv")) => for_excel,
            _ => return Err(message!(report_file_ending)),
        };
        Ok(ReportFile { path: text.into(), form })
    }
}

impl ReportFile {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Makes its folder, and fails now if writing would fail after all the grading.
    pub fn prepare(&self) -> Result<()> {
        let folder = self.folder();
        fs::create_dir_all(folder)
            .map_err(|error| files::failure("make_folder", &folder.to_string_lossy(), &error))?;
        // Opening it also fails where Excel holds it, on Windows.
        let old = self.path.exists().then(|| fs::File::options().append(true).open(&self.path));
        (old.transpose())
            .and_then(|_| tempfile::tempfile_in(Path::new(".").join(folder)))
            .map(drop)
            .map_err(|error| files::failure("write", &self.path.to_string_lossy(), &error))
    }

    pub fn write(&self, report: &Report) -> Result<()> {
        files::write_atomically(&self.path, (self.form)(report).as_bytes())
    }
}

/// Without a byte-order mark Excel does not read UTF-8, and garbles every accent.
fn for_excel(report: &Report) -> String {
    format!("\u{feff}{}", report::csv(report))
}
