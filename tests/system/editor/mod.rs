//! Neovim as a real client of `kata lsp`, set up with the lines that the manual gives.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Folder, KATA, command_for, finish, repository};

#[test]
fn neovim_gets_a_diagnostic_a_completion_a_definition_and_a_formatted_buffer() {
    let manual = std::fs::read_to_string(repository().join("docs/editors.md")).unwrap();
    let folder = Folder::new();
    folder.write(
        "init.lua",
        manual.split("```").find_map(|block| block.strip_prefix("lua")).unwrap(),
    );
    folder.write("session.lua", include_str!("session.lua"));
    folder.write("lib.kata", "# Twice.\nfn double(n) { return n * 2 }\n");
    folder.write("main.kata", "import \"lib.kata\"\r\nprint \"😀é\",doubel( 1 )\r\n");

    let others = std::env::var_os("PATH").unwrap();
    let ours = Path::new(KATA).parent().unwrap().to_owned();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&others)));
    let mut neovim = command_for("nvim");
    neovim.args([
        "--headless",
        "--clean",
        "-n",
        "-u",
        "init.lua",
        "main.kata",
        "-S",
        "session.lua",
    ]);
    neovim.envs(
        ["XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())),
    );
    finish(neovim.current_dir(folder.path()).env("PATH", path.unwrap()), b"").success();

    let seen: Value = serde_json::from_str(&folder.read("seen.json")).unwrap();
    let expected = json!({
        "marked": "doubel",
        "code": "name::unknown",
        "definition": ["lib.kata", 1, 3],
        "first_completion": "facing",
    });
    assert_eq!(seen, expected);
    assert_eq!(folder.read("main.kata"), "import \"lib.kata\"\r\nprint \"😀é\", double(1)\r\n");
}
