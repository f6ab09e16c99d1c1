//! `kata new`. What it writes comes from `katas/`, where a comment that begins with `en:` or `es:`
//! is kept only in that language.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::{Options, output};
use crate::files;
use crate::kata_folder::KataFolder;
use crate::language::Language;
use crate::script::Outcome;
use crate::text::printable;
use crate::vm::fault::{FILE, Fault, Result};

#[derive(clap::Args)]
pub struct Arguments {
    /// The kata to practise. `--language es` sets its task in Spanish
    #[arg(ignore_case = true)]
    kata: Kata,

    /// Where to put it [default: a folder named after the kata]
    folder: Option<PathBuf>,

    /// Add a program in this language, with one function to fill in
    #[arg(long = "in", value_name = "LANGUAGE", ignore_case = true)]
    toolchain: Option<Toolchain>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kata {
    Rover,
    Martian,
    Ant,
    Chess,
    Rockets,
}

#[derive(Clone, Copy, ValueEnum)]
enum Toolchain {
    Python,
    #[value(alias = "js")]
    Javascript,
    Java,
    Rust,
}

impl Toolchain {
    /// The program's file, the command that builds it, and the one that runs it.
    fn usage(self) -> (&'static str, Option<&'static str>, &'static str) {
        match self {
            Toolchain::Python if cfg!(windows) => ("solution.py", None, "py solution.py"),
            Toolchain::Python => ("solution.py", None, "python3 solution.py"),
            Toolchain::Javascript => ("solution.js", None, "node solution.js"),
            Toolchain::Java => {
                ("Solution.java", Some("javac Solution.java"), "java -cp . Solution")
            }
            Toolchain::Rust => {
                ("solution.rs", Some("rustc --edition 2021 solution.rs"), "./solution")
            }
        }
    }
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let name = arguments.kata.to_possible_value().expect("no kata is hidden");
    let (kata, language) = (KataFolder::open(name.get_name().as_ref())?, options.language);
    let starters = kata.starters()?;
    let starter = |name: &str| {
        let (_, bytes) = starters.iter().find(|(path, _)| path == name).expect("it is bundled");
        in_language(&String::from_utf8_lossy(bytes), language)
    };
    let scenario =
        language.pick("", "set language spanish\n\n").to_owned() + &starter("scenario.kata");
    let commands = arguments.commands(&kata, language);
    let (task, heading) =
        (kata.task(language)?.unwrap_or_default(), language.pick("Commands", "Comandos"));
    let mut contents = vec![
        (
            "README.md",
            format!("{}\n## {heading}\n\n```sh\n{commands}```\n", in_language(&task, language)),
        ),
        ("scenario.out", crate::run(&scenario).output),
        ("scenario.kata", scenario),
    ];
    contents.extend(
        arguments.toolchain.map(|toolchain| (toolchain.usage().0, starter(toolchain.usage().0))),
    );

    let folder = arguments.folder.as_deref().unwrap_or(Path::new(&kata.name));
    write_all_or_none(folder, &contents)?;
    let names: Vec<&str> = contents.iter().map(|(name, _)| *name).collect();
    let (wrote, next) = language.pick(
        ("wrote", "The task is in README.md. In that folder:"),
        ("creado", "El enunciado está en README.md. En esa carpeta:"),
    );
    let folder = printable(&folder.to_string_lossy());
    output::print(&format!("{wrote} {folder}: {}\n{next}\n\n{commands}", names.join(", ")));
    Ok(Outcome::Success)
}

impl Arguments {
    /// What to type next, each line below a comment that says why.
    fn commands(&self, kata: &KataFolder, language: Language) -> String {
        let usage = self.toolchain.map(Toolchain::usage);
        let run = usage.map(|(_, _, run)| run);
        let examine = match (kata.has_exam(), run) {
            (false, None) => "kata tournament --classics --rounds 10 scenario.kata".into(),
            (false, Some(run)) => {
                format!("kata tournament --classics --rounds 10 --bot \"{run}\"")
            }
            (_, run) => format!(
                "kata grade {} -- {}",
                kata.name,
                run.unwrap_or(language.pick("YOUR COMMAND", "TU COMANDO"))
            ),
        };
        let [see, compare, grade] = language.pick(
            [
                "See the scenario.",
                "Compare it with scenario.out, which --bless rewrites.",
                "Put your solution to the test.",
            ],
            [
                "Mira el escenario.",
                "Compáralo con scenario.out, que --bless reescribe.",
                "Pon a prueba tu solución.",
            ],
        );
        let build = usage
            .and_then(|(_, build, _)| build)
            .map_or(String::new(), |build| format!("{build}\n"));
        format!(
            "# {see}\nkata scenario.kata\n# {compare}\nkata test\n# {grade}\n{build}{examine}\n"
        )
    }
}

fn in_language(template: &str, language: Language) -> String {
    let (kept, dropped) = language.pick((" en: ", " es: "), (" es: ", " en: "));
    let lines = template.lines().filter(|line| !line.contains(dropped));
    lines.map(|line| line.replacen(kept, " ", 1) + "\n").collect()
}

fn write_all_or_none(folder: &Path, contents: &[(&str, String)]) -> Result<()> {
    let paths: Vec<PathBuf> = contents.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let fault = Fault::new(FILE, format!("`{}` exists already", taken.display()));
        return Err(fault.help("nothing was written; name another folder after the kata"));
    }
    std::fs::create_dir_all(folder)
        .map_err(|error| files::failure("make", &folder.to_string_lossy(), &error))?;
    for (done, (path, (_, text))) in paths.iter().zip(contents).enumerate() {
        files::write_atomically(path, text.as_bytes()).inspect_err(|_| {
            paths[..done].iter().for_each(|written| _ = std::fs::remove_file(written));
        })?;
    }
    Ok(())
}
