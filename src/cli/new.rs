//! `kata new`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::grade::quoted;
use super::usage::words;
use super::{Options, output};
use crate::files;
use crate::kata_folder::{KataFolder, Place, bundled_names};
use crate::language::message;
use crate::script::Outcome;
use crate::starter::{Request, Starter, toolchains};
use crate::text::{printable, printable_line};
use crate::vm::fault::{FILE, Fault, Result};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = words!(cli_new.kata))]
    kata: PathBuf,

    #[arg(help = words!(cli_new.folder), value_name = words!(cli_value.folder))]
    folder: Option<PathBuf>,

    #[arg(long = "in", ignore_case = true)]
    #[arg(help = words!(cli_new.toolchain), value_name = words!(cli_value.toolchain))]
    toolchain: Option<Toolchain>,

    #[arg(long, ignore_case = true)]
    #[arg(help = words!(cli_new.ci), value_name = words!(cli_value.service))]
    ci: Option<Service>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Toolchain {
    Python,
    #[value(alias = "js")]
    Javascript,
    Java,
    Ruby,
    Rust,
}

#[derive(Clone, Copy, ValueEnum)]
enum Service {
    Github,
}

/// The subcommand as a shell should complete it. The real one takes any path as well.
pub fn with_kata_names(new: clap::Command) -> clap::Command {
    new.mut_args(|it| if it.get_id() == "kata" { it.value_parser(bundled_names()) } else { it })
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let kata = &KataFolder::open(&arguments.kata)?;
    let folder = arguments.folder.as_deref().unwrap_or(Path::new(&kata.name));
    let argument = argument(kata, folder)?;
    let source = kata.has_exam().then(|| kata.exam()).transpose()?;
    let translation = kata.translation(options.language)?;
    let exam = source.and_then(|source| options.read_exam(source, translation));
    if kata.has_exam() && exam.is_none() {
        return Ok(Outcome::Error);
    }
    let toolchain = arguments.toolchain.map(|toolchain| match toolchain {
        Toolchain::Python => &toolchains::PYTHON,
        Toolchain::Javascript => &toolchains::JAVASCRIPT,
        Toolchain::Java => &toolchains::JAVA,
        Toolchain::Ruby => &toolchains::RUBY,
        Toolchain::Rust => &toolchains::RUST,
    });
    let (exam, language, has_workflow) = (exam.as_ref(), options.language, arguments.ci.is_some());
    match Starter::new(Request { kata, exam, argument, toolchain, language, has_workflow }) {
        Ok(starter) => write(starter, folder),
        Err(error) => {
            output::report(&error, exam.map_or(&Default::default(), |exam| exam.sources()));
            Ok(Outcome::Error)
        }
    }
}

fn write(mut starter: Starter, folder: &Path) -> Result<Outcome> {
    let exists = |path: &str| folder.join(path).symlink_metadata().is_ok();
    starter.files.retain(|(path, _)| !(starter.optional.contains(&&**path) && exists(path)));
    if let Some((taken, _)) = starter.files.iter().find(|(path, _)| exists(path)) {
        let fault = Fault::new(FILE, message!(starter_exists, file = folder.join(taken).display()));
        return Err(fault.help(message!(starter_exists.help)));
    }
    files::write_all_or_none(folder, &starter.files)?;

    let names: Vec<&str> = starter.files.iter().map(|(name, _)| &**name).collect();
    let files = printable_line(&format!("{}: {}", folder.display(), names.join(", ")));
    output::print(&format!(
        "{}\n\n{}",
        message!(starter_written, files),
        printable(&starter.commands())
    ));
    if starter.lacks_examples {
        output::eprint_line(message!(starter_no_tests));
    }
    Ok(Outcome::Success)
}

/// How a command in the new folder names the kata.
fn argument(kata: &KataFolder, folder: &Path) -> Result<String> {
    let (Place::Folder(path) | Place::Script(path)) = &kata.place else {
        return Ok(kata.name.clone());
    };
    let [from, to] =
        [folder, path].map(|path| std::path::absolute(path).map(|it| files::resolved(&it)));
    let (from, to) = from
        .and_then(|from| Ok((from, to?)))
        .map_err(|error| files::failure("make", &folder.to_string_lossy(), &error))?;
    if from == to {
        let fault = Fault::new(FILE, message!(starter_in_kata, folder = folder.display()));
        return Err(fault.help(message!(starter_in_kata.help)));
    }
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    // The dot keeps a kata from being taken for a bundled one of its name.
    let up: PathBuf = match from.components().count() - shared {
        0 => ".".into(),
        levels => std::iter::repeat_n("..", levels).collect(),
    };
    Ok(quoted(&[up.join(to.components().skip(shared).collect::<PathBuf>()).into()]))
}
