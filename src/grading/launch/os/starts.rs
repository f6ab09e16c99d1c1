//! The commands that start a project: as a program, or in a runner.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::child::Surroundings;
use super::pipes::RunnerCommand;
use super::toolchain::interpreter;
use super::walk::walk;
use super::{Program, Workspace, build, kata_run};
use crate::grading::Solution;
use crate::grading::discovery::Dialect;
use crate::grading::launch::programs::{READS_ARGUMENTS, READS_STDIN};
use crate::grading::launch::source_files::imports;
use crate::grading::launch::{
    Inlet, Interpreter, Kind, Platform, Project, Result, SourceFile, Start,
};

/// How many of a project's files are tried as its program.
const MAX_MAINS: usize = 3;
const MAIN_GUARDS: &str = "__main__ require.main $PROGRAM_NAME $0 #!";
const MAIN_NAMES: &str = "main __main__ app index cli run solution";

impl Platform for Workspace<'_> {
    fn project(&self) -> &Project {
        &self.project
    }

    fn starts(&self, java_mains: &[String]) -> Result<Vec<Start>> {
        starts(self, java_mains)
    }

    fn program(&self, start: &Start, inlet: Inlet, time_limit: Duration) -> Box<dyn Solution> {
        let words = inlet.marked(&start.words);
        Box::new(match inlet {
            Inlet::File(name) => {
                let (surroundings, files) = with_fixed_file(self, &name);
                Program::within(surroundings, words, time_limit).reading(files)
            }
            _ => Program::within(self.surroundings(), words, time_limit),
        })
    }

    fn interpreter(&self, dialect: Dialect) -> Result<Box<dyn Interpreter>> {
        let words = self.toolchain.runner(dialect, self)?;
        Ok(Box::new(RunnerCommand { words, surroundings: self.surroundings() }))
    }
}

fn starts(workspace: &Workspace, java_mains: &[String]) -> Result<Vec<Start>> {
    let Workspace { project, toolchain, root, .. } = workspace;
    let mut starts = Vec::new();
    if project.kind == Kind::Callable(Dialect::Java) {
        for class in java_mains.iter().take(MAX_MAINS) {
            let words = toolchain.java(workspace, class)?;
            starts.push(Start {
                words,
                shown: vec!["java".into(), class.into()],
                is_portable: false,
            });
        }
        return Ok(starts);
    }
    for main in mains(project) {
        let (file, own) = (root.join(&main.path), project.home.join(&main.path));
        let own = own.strip_prefix(".").unwrap_or(&own).to_owned();
        let with = |words: &[OsString], file: &Path| [words, &[file.into()]].concat();
        let is_nested = main.path.components().count() > 1;
        match project.kind {
            Kind::Callable(dialect) => {
                let plain = interpreter(dialect, project);
                let needs_loader = dialect == Dialect::JavaScript && main.needs_loader();
                let words = if needs_loader {
                    toolchain.runner(dialect, workspace)?
                } else {
                    plain.clone()
                };
                let needs_folder = dialect == Dialect::Ruby
                    && ["require '", "require \""].iter().any(|sign| main.text.contains(sign));
                starts.push(Start {
                    words: with(&words, &file),
                    shown: with(&plain, &own),
                    is_portable: !needs_loader && !needs_folder,
                });
                if dialect == Dialect::Python && is_nested {
                    let module =
                        main.path.with_extension("").to_string_lossy().replace(['/', '\\'], ".");
                    let words = [plain, vec!["-m".into(), module.into()]].concat();
                    starts.push(Start { shown: words.clone(), words, is_portable: false });
                }
            }
            Kind::Kata => {
                starts.push(Start {
                    words: with(&kata_run()?, &file),
                    shown: vec![own.into()],
                    is_portable: true,
                });
            }
            Kind::Executable => {
                starts.push(Start {
                    words: vec![file.into()],
                    shown: vec![Path::new(".").join(own).into()],
                    is_portable: true,
                });
            }
            _ => {
                let words = vec![build::executable(workspace, main)?.into()];
                starts.push(Start {
                    words,
                    shown: vec![Path::new(".").join(main.stem()).into()],
                    is_portable: false,
                });
            }
        }
    }
    Ok(starts)
}

/// The files that may be the program, the likeliest first.
fn mains(project: &Project) -> Vec<&SourceFile> {
    let has =
        |source: &SourceFile, signs: &str| signs.split(' ').any(|sign| source.text.contains(sign));
    let is_imported = |source: &SourceFile| {
        project
            .own_sources()
            .iter()
            .any(|other| other.path != source.path && imports(&other.text, source.stem()))
    };
    let is_named_so = |source: &SourceFile| {
        MAIN_NAMES.split(' ').any(|name| source.stem().eq_ignore_ascii_case(name))
    };
    let mut mains: Vec<&SourceFile> = project.own_sources().iter().collect();
    mains.retain(|source| match project.kind {
        _ if !project.is_folder => true,
        Kind::Callable(_) => {
            !source.text.trim().is_empty()
                && (has(source, MAIN_GUARDS) || is_named_so(source) || !is_imported(source))
        }
        Kind::Kata => source.text.contains("input"),
        _ => build::has_main(source),
    });
    mains.sort_by_cached_key(|source| {
        let signs = [
            has(source, MAIN_GUARDS),
            is_named_so(source),
            has(source, READS_STDIN) || has(source, READS_ARGUMENTS),
        ];
        signs.iter().filter(|&&sign| !sign).count()
    });
    mains.truncate(MAX_MAINS);
    mains
}

/// Where to run a program that opens a file by name, and the files to write the input to. These
/// are never the user's own.
fn with_fixed_file(workspace: &Workspace, name: &str) -> (Surroundings, Vec<PathBuf>) {
    let mut surroundings = workspace.surroundings();
    let folder = if workspace.project.is_folder {
        workspace.root.clone()
    } else {
        workspace.scratch.join("work")
    };
    let namesakes = walk(&folder, usize::MAX)
        .filter(|entry| Some(entry.file_name()) == Path::new(name).file_name());
    let files = namesakes.map(walkdir::DirEntry::into_path).chain([folder.join(name)]).collect();
    surroundings.folder = Some(folder);
    (surroundings, files)
}
