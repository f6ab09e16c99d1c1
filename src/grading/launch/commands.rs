//! The commands that may run a project as a program, by the signs in its source.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::child::Surroundings;
use super::program::{FILE_MARK, WORDS_MARK};
use super::project::{Project, SourceFile};
use super::source_files::{Kind, imports, walk};
use super::toolchain::interpreter;
use super::{Launcher, Program, Result, Way, build};
use crate::grading::Trouble;
use crate::grading::discovery::Dialect;

/// How many of a project's files are tried as its program.
const MAX_MAINS: usize = 3;

const READS_STDIN: &str =
    "stdin STDIN input( raw_input fileinput gets ARGF readline System.in readFileSync(0 prompt";
const READS_ARGUMENTS: &str = "argv ARGV ARGF argparse fileinput click args[ args. (args) (args,";
const MAIN_GUARDS: &str = "__main__ require.main $PROGRAM_NAME $0 #!";
const MAIN_NAMES: &str = "main __main__ app index cli run solution";

/// A way to start the project, before the input is thought of.
struct Start {
    words: Vec<OsString>,
    /// The same with the user's own paths, and without kata's options.
    shown: Vec<OsString>,
    /// Whether `shown` does the same, from the user's working folder.
    is_portable: bool,
}

/// Each start with each way of taking input that the source shows signs of.
pub fn programs(
    launcher: &Launcher,
    project: &Project,
    java_mains: &[String],
) -> Result<Vec<(Program, Way)>> {
    let text = project.text();
    let has = |signs: &str| {
        !matches!(project.kind, Kind::Callable(_))
            || signs.split(' ').any(|sign| text.contains(sign))
    };
    let marks = [
        (None, READS_STDIN),
        (Some(FILE_MARK), READS_ARGUMENTS),
        (Some(WORDS_MARK), READS_ARGUMENTS),
    ];
    let mut programs = Vec::new();
    for start in starts(launcher, project, java_mains)? {
        let program =
            |surroundings, words| Program::within(surroundings, words, launcher.time_limit);
        for (mark, _) in marks
            .iter()
            .filter(|(mark, signs)| has(signs) && (mark.is_none() || project.kind != Kind::Kata))
        {
            let [words, shown] = [&start.words, &start.shown]
                .map(|words| words.iter().cloned().chain(mark.map(OsString::from)).collect());
            let way = if start.is_portable {
                Way::Command(shown)
            } else {
                Way::Prepared(format!("`{}`", spaced(&shown)))
            };
            programs.push((program(project.surroundings(), words), way));
        }
        for name in input_files(&text) {
            let (surroundings, files) = with_fixed_file(project, name);
            let way = Way::Prepared(format!(
                "`{}`, with the input in a file `{name}`",
                spaced(&start.shown)
            ));
            programs.push((program(surroundings, start.words.clone()).reading(files), way));
        }
    }
    Ok(programs)
}

pub fn spaced(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}

fn starts(launcher: &Launcher, project: &Project, java_mains: &[String]) -> Result<Vec<Start>> {
    let mut starts = Vec::new();
    if project.kind == Kind::Callable(Dialect::Java) {
        for class in java_mains.iter().take(MAX_MAINS) {
            let words = launcher.toolchain.java(project, class)?;
            starts.push(Start {
                words,
                shown: vec!["java".into(), class.into()],
                is_portable: false,
            });
        }
        return Ok(starts);
    }
    for main in mains(project) {
        let (file, own) = (project.root.join(&main.path), project.home.join(&main.path));
        let own = own.strip_prefix(".").unwrap_or(&own).to_owned();
        let with = |words: &[OsString], file: &Path| [words, &[file.into()]].concat();
        let is_nested = main.path.components().count() > 1;
        match project.kind {
            Kind::Callable(dialect) => {
                let plain = interpreter(dialect, project);
                let needs_loader = dialect == Dialect::JavaScript && needs_loader(main);
                let words = if needs_loader {
                    launcher.toolchain.runner(dialect, project)?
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
                let kata = std::env::current_exe()
                    .map_err(|error| Trouble(format!("cannot find kata itself: {error}")))?;
                starts.push(Start {
                    words: vec![kata.into(), "run".into(), file.into()],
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
                let words = vec![build::executable(project, main)?.into()];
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

/// Node itself may not take TypeScript, or `import` without a file's ending.
fn needs_loader(source: &SourceFile) -> bool {
    let ending = source.path.extension().unwrap_or_default().to_string_lossy();
    ending.ends_with("ts")
        || ending == "js"
            && source
                .text
                .lines()
                .any(|line| line.starts_with("import ") || line.starts_with("export "))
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

/// The names in the source of files such as `input.txt`, that stay within its folder.
fn input_files(text: &str) -> Vec<&str> {
    let is_input = |name: &&str| {
        let is_inside = Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let is_output = ["output", "out.", "log", "result", "salida", "requirements"]
            .iter()
            .any(|word| name.to_lowercase().contains(word));
        [".txt", ".in", ".dat"]
            .iter()
            .any(|ending| name.len() > ending.len() && name.ends_with(ending))
            && name.chars().all(|letter| letter.is_alphanumeric() || "_-./".contains(letter))
            && is_inside
            && !is_output
    };
    let mut names: Vec<&str> = text
        .split(['"', '\'', '`'])
        .map(|name| name.trim_start_matches('/'))
        .filter(is_input)
        .collect();
    names.dedup();
    names.truncate(2);
    names
}

/// Where to run a program that opens a file by name, and the files to write the input to. These
/// are never the user's own.
fn with_fixed_file(project: &Project, name: &str) -> (Surroundings, Vec<PathBuf>) {
    let mut surroundings = project.surroundings();
    let folder =
        if project.is_folder { project.root.clone() } else { project.scratch.join("work") };
    let namesakes = walk(&folder, usize::MAX)
        .filter(|entry| Some(entry.file_name()) == Path::new(name).file_name());
    let files = namesakes.map(walkdir::DirEntry::into_path).chain([folder.join(name)]).collect();
    surroundings.folder = Some(folder);
    (surroundings, files)
}
