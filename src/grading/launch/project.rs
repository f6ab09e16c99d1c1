//! A solution's source, wherever it came from.

use std::path::PathBuf;

use super::source_files::Kind;

pub struct Project {
    pub kind: Kind,
    /// Its folder as the user would write it, and never a copy.
    pub home: PathBuf,
    /// Of a file, that file and then those which it names. Of a folder, all, the least deep first.
    pub sources: Vec<SourceFile>,
    pub is_folder: bool,
}

pub struct SourceFile {
    /// From the project's root.
    pub path: PathBuf,
    pub text: String,
}

impl Project {
    /// The files that kata runs. Those which a named file uses are for that file to load.
    pub fn own_sources(&self) -> &[SourceFile] {
        if self.is_folder { &self.sources } else { &self.sources[..1] }
    }

    pub fn text(&self) -> String {
        self.sources.iter().flat_map(|source| [&source.text, "\n"]).collect()
    }
}

impl SourceFile {
    pub fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Whether it is JavaScript that Node itself may not take: TypeScript, or a file that imports.
    pub fn needs_loader(&self) -> bool {
        let ending = self.path.extension().unwrap_or_default().to_string_lossy();
        let is_of_module = |line: &str| line.starts_with("import ") || line.starts_with("export ");
        ending.ends_with("ts") || ending == "js" && self.text.lines().any(is_of_module)
    }
}
