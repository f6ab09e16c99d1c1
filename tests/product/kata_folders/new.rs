use super::with_kata;
use crate::support::Folder;

#[test]
fn every_practice_folder_passes_its_own_test_in_both_languages() {
    let folder = Folder::new();
    for kata in ["rover", "martian", "ant", "chess", "rockets"] {
        folder.kata(&["new", kata]).success();
        folder
            .kata(&["new", kata, &format!("es/{kata}"), "--language", "es", "--in", "java"])
            .success();
        // An older `javac` reads a file in the system's encoding.
        let program = folder.read(&format!("es/{kata}/Solution.java"));
        assert!(
            program.is_ascii() && program.contains("// Te toca") && !program.contains("Your turn")
        );
    }
    assert!(folder.kata(&["test"]).success().starts_with("10 files passed, 0 failed ("));
    folder.kata(&["fmt", "--check", "."]).success();
    assert!(folder.read("chess/scenario.out").starts_with("checkmate\n"));
    assert!(folder.read("es/chess/scenario.out").starts_with("jaque mate\n"));
    assert!(
        folder
            .read("es/ant/README.md")
            .contains("kata grade ant --language es -- java -cp . Solution\n")
    );
}

#[test]
fn the_example_in_each_task_is_the_reference_answer() {
    for (kata, language) in ["rover", "martian", "ant", "chess"]
        .into_iter()
        .flat_map(|kata| [(kata, "en"), (kata, "es")])
    {
        let folder = Folder::new();
        folder.kata(&["new", kata, ".", "--language", language]).success();
        let task = folder.read("README.md");
        let blocks: Vec<&str> =
            task.split("```").filter_map(|part| part.strip_prefix("text\n")).collect();
        assert_eq!(folder.kata_with_input(&["solve", kata], blocks[0]).success(), blocks[1]);
    }
}

#[test]
fn nothing_is_written_where_one_file_is_in_the_way() {
    let folder = Folder::new();
    folder.write("rover/solution.py", "mine");
    folder.kata(&["new", "rover", "--in", "python"]).fails(2, "solution.py` exists already");
    assert_eq!(folder.read("rover/solution.py"), "mine");
    assert_eq!(std::fs::read_dir(folder.path().join("rover")).unwrap().count(), 1);
}

#[test]
fn a_project_keeps_its_own_manifest() {
    let folder = Folder::new();
    folder.write("package.json", "{}");
    assert!(!folder.kata(&["new", "rover", ".", "--in", "js"]).success().contains("package.json"));
    assert_eq!(folder.read("package.json"), "{}");
}

#[test]
fn a_kata_is_not_started_in_its_own_folder() {
    let folder = with_kata("squares");
    folder.kata(&["new", "./squares"]).fails(2, "`squares` is the kata itself");
}

#[test]
fn starters_go_to_their_language_by_folder_or_ending_and_others_to_all() {
    let folder = with_kata("squares");
    let python = "# en: Square it.\r\n# es: Elévalo.\r\nprint('el cuadrado es: ', 0)\r\n";
    folder.write("squares/starters/cuadrado.py", python);
    folder.write("squares/starters/java/src/Main.java", "class Main {}");
    folder.write("squares/starters/java/notes.txt", "");
    folder.write("squares/starters/figures/square.png", [0x89, 0xff]);
    folder.write("squares/starters/__pycache__/cuadrado.pyc", "");
    let written = |toolchain| {
        let printed = folder.kata(&["new", "squares", toolchain, "--in", toolchain]).success();
        printed.lines().next().unwrap().split_once(": README.md, ").unwrap().1.to_owned()
    };
    assert_eq!(written("python"), "cuadrado.py, figures/square.png");
    assert_eq!(
        folder.read("python/cuadrado.py"),
        "# Square it.\r\nprint('el cuadrado es: ', 0)\r\n"
    );
    assert_eq!(
        std::fs::read(folder.path().join("python/figures/square.png")).unwrap(),
        [0x89, 0xff]
    );
    assert_eq!(written("java"), "figures/square.png, notes.txt, src/Main.java");
    assert_eq!(written("ruby"), "figures/square.png, solution.rb, solution_test.rb");
}

#[test]
fn a_workflow_comes_with_a_copy_of_the_exam_and_its_imports() {
    let folder = with_kata("Cuadrados ñ");
    let exam = folder.read("Cuadrados ñ/exam.kata");
    let (helper, tests) = exam.trim().split_once('\n').unwrap();
    folder.write("Cuadrados ñ/parts/helper.kata", helper);
    folder.write("Cuadrados ñ/exam.kata", format!("import \"parts/helper.kata\"\n{tests}"));
    folder.kata(&["new", "Cuadrados ñ", ".", "--in", "python", "--ci", "github"]).success();
    let workflow = folder.read(".github/workflows/kata.yml");
    assert!(workflow.contains("- run: pytest\n"));
    assert!(workflow.ends_with("  kata grade .github/katas/cuadrados-n .\n"));
    assert!(super::last_line(&folder, ".github/katas/cuadrados-n").starts_with("passed"));

    folder.write("helper.kata", helper);
    folder.write("Cuadrados ñ/exam.kata", format!("import \"../helper.kata\"\n{tests}"));
    folder.kata(&["new", "Cuadrados ñ", "out", "--ci", "github"]).fails(2, "outside its folder");
}
