//! The commands that start each language's interpreter and its runner.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::child::Surroundings;
use super::walk::walk;
use super::{Workspace, build, cannot_write};
use crate::files::Temporary;
use crate::grading::discovery::Dialect;
use crate::grading::launch::{Error, Project, Result};
use crate::language::message;

macro_rules! embedded {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("../../../../adapters/solutions/", $path)))),*] };
}

const RUNNERS: [(&str, &str); 15] = embedded![
    "python/runner.py",
    "python/kata_portable.py",
    "runner.rb",
    "javascript/runner.cjs",
    "javascript/loader.cjs",
    "javascript/portable/files.cjs",
    "javascript/portable/names.cjs",
    "javascript/portable/outline.cjs",
    "javascript/portable/plain.cjs",
    "javascript/portable/session.cjs",
    "java/katarunner/Call.java",
    "java/katarunner/Compiler.java",
    "java/katarunner/Json.java",
    "java/katarunner/Outline.java",
    "java/katarunner/Runner.java",
];

/// These make a JVM start quickly, write UTF-8, open no window, and leave no file when it is killed.
const JVM_OPTIONS: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// The runners are written out, and Java's is compiled, when they are first needed. A class
/// shares them.
#[derive(Default)]
pub struct Toolchain {
    folder: OnceCell<Temporary>,
    java_runner: OnceCell<PathBuf>,
}

impl Toolchain {
    pub(super) fn runner(&self, dialect: Dialect, workspace: &Workspace) -> Result<Vec<OsString>> {
        let mut words = interpreter(dialect, &workspace.project);
        let folder = self.folder()?;
        match dialect {
            Dialect::Python => words.push(folder.join("python/runner.py").into()),
            Dialect::Ruby => {
                words.extend(["-EUTF-8".into(), "-W0".into(), folder.join("runner.rb").into()])
            }
            Dialect::JavaScript => {
                let runner = folder.join("javascript/runner.cjs");
                words.extend([
                    "--experimental-vm-modules".into(),
                    "--no-warnings".into(),
                    runner.into(),
                ]);
            }
            Dialect::Java => {
                let folders = ["classes", "calls"].map(|name| workspace.scratch.join(name));
                folders.iter().try_for_each(fs::create_dir_all).map_err(cannot_write)?;
                words = self.java(workspace, "katarunner.Runner")?;
                words.extend(folders.map(OsString::from));
            }
        }
        Ok(words)
    }

    /// The command that runs a class, among the project's own, its jars and those of `CLASSPATH`.
    pub(super) fn java(&self, workspace: &Workspace, class: &str) -> Result<Vec<OsString>> {
        let project = &workspace.project;
        let own = [
            self.java_runner()?.to_owned(),
            workspace.scratch.join("classes"),
            workspace.scratch.join("calls"),
        ];
        let files = walk(&project.home, if project.is_folder { 3 } else { 0 })
            .map(walkdir::DirEntry::into_path);
        let is_library = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending == "jar")
                && path
                    .parent()
                    .is_some_and(|folder| folder.ends_with("lib") || folder.ends_with("libs"))
        };
        let given = env::var_os("CLASSPATH").unwrap_or_default();
        let libraries = files.filter(is_library).chain(env::split_paths(&given));
        let paths =
            own.into_iter().chain(libraries.filter_map(|path| std::path::absolute(path).ok()));
        let class_path = env::join_paths(paths).map_err(|error| {
            Error::no_way(message!(launch_trouble.class_path, error = error.to_string()))
        })?;
        let words = ["java"].into_iter().chain(JVM_OPTIONS).chain(["-cp"]).map(OsString::from);
        Ok(words.chain([class_path, class.into()]).collect())
    }

    fn folder(&self) -> Result<&Path> {
        if let Some(folder) = self.folder.get() {
            return Ok(folder.path());
        }
        let folder = Temporary::folder().map_err(cannot_write)?;
        for (name, text) in RUNNERS {
            let path = folder.path().join(name);
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, text))
                .map_err(cannot_write)?;
        }
        Ok(self.folder.get_or_init(|| folder).path())
    }

    fn java_runner(&self) -> Result<&Path> {
        if let Some(classes) = self.java_runner.get() {
            return Ok(classes);
        }
        let folder = self.folder()?;
        let options = JVM_OPTIONS[..3].iter().map(|option| format!("-J{option}"));
        let sources = RUNNERS.iter().map(|(name, _)| *name).filter(|name| name.ends_with(".java"));
        // The JVM takes long to link string concatenations, unless they are compiled the old way.
        let rest = ["-proc:none", "-XDstringConcat=inline", "-d", "java"]
            .into_iter()
            .chain(sources)
            .map(String::from);
        let words = ["javac".to_owned()].into_iter().chain(options).chain(rest).map(OsString::from);
        build::compile(
            words.collect(),
            Surroundings { folder: Some(folder.to_owned()), ..Surroundings::default() },
        )?;
        Ok(self.java_runner.get_or_init(|| folder.join("java")))
    }
}

/// The project's own Python if it has a virtual environment, and otherwise what is on the PATH.
pub fn interpreter(dialect: Dialect, project: &Project) -> Vec<OsString> {
    let (python, inside) =
        if cfg!(windows) { ("python", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let own = [".venv", "venv"]
        .into_iter()
        .map(|name| project.home.join(name).join(inside))
        .find(|path| path.is_file());
    vec![match dialect {
        Dialect::Python => own
            .and_then(|path| std::path::absolute(path).ok())
            .map_or(python.into(), OsString::from),
        Dialect::JavaScript => "node".into(),
        Dialect::Java => "java".into(),
        Dialect::Ruby => "ruby".into(),
    }]
}
