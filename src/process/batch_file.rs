//! On Windows `npm`, `npx` and `mvn` are batch files, and Rust looks only for `.exe` files.

use std::env;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The same command with the full path of its batch file, if that is what a shell would run. Rust
/// then starts it through `cmd.exe`, and escapes the arguments for that.
pub fn resolve(command: &Command) -> Option<Command> {
    let (program, folder) = (Path::new(command.get_program()), command.get_current_dir());
    let mut resolved = Command::new(find(program, folder, &env::var_os("PATH")?)?);
    resolved.args(command.get_args());
    if let Some(folder) = folder {
        resolved.current_dir(folder);
    }
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => resolved.env(name, value),
            None => resolved.env_remove(name),
        };
    }
    Some(resolved)
}

fn find(program: &Path, working_folder: Option<&Path>, search_path: &OsStr) -> Option<PathBuf> {
    let folders = match program.components().count() {
        1 => env::split_paths(search_path).collect(),
        _ => vec![working_folder.unwrap_or(Path::new(".")).to_owned()],
    };
    let mut candidates = folders.iter().flat_map(|folder| {
        ["exe", "cmd", "bat"].map(|end| (end, folder.join(program).with_added_extension(end)))
    });
    let (extension, file) = candidates.find(|(_, file)| file.is_file())?;
    path::absolute(file).ok().filter(|_| extension != "exe")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_match_on_the_path_decides() {
        let root = tempfile::tempdir().unwrap();
        let [early, late] = ["early", "late"].map(|name| root.path().join(name));
        for file in ["early/npm", "early/node.exe", "late/npm.cmd", "late/node.cmd", "gradlew.bat"]
        {
            let file = root.path().join(file);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, "").unwrap();
        }
        let search_path = env::join_paths([&early, &late]).unwrap();
        let found = |program| find(Path::new(program), Some(root.path()), &search_path);
        assert_eq!(found("npm"), Some(late.join("npm.cmd")));
        assert_eq!(found("./gradlew"), Some(root.path().join("gradlew.bat")));
        assert_eq!([found("node"), found("gradlew"), found("mvn")], [None, None, None]);
    }
}
