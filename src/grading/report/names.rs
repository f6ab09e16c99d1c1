//! Short names for the solutions of a class, without what a learning platform adds to each.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::Sheet;

/// Moodle writes `Ana Ruiz_1234_assignsubmission_file`, and for a lone file its name after that.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"_[0-9]+_assignsubmission_[^/\\]*").expect("the pattern is valid")
});

/// The solutions' paths without Moodle's additions.
pub fn paths(sheets: &[Sheet]) -> Vec<String> {
    distinct(sheets, |name| MOODLE.replace(name, "").into_owned())
}

/// The same, without the folders that all are in.
pub fn labels(sheets: &[Sheet]) -> Vec<String> {
    let holds_all =
        |folder: &&Path| sheets.iter().all(|sheet| Path::new(&sheet.name).starts_with(folder));
    let shared = Path::new(&sheets[0].name).ancestors().skip(1).find(holds_all);
    let shared = shared.unwrap_or(Path::new(""));
    // GitHub Classroom clones each `rover-USER` into `rover-submissions`.
    let assignment = shared.file_name().and_then(|name| name.to_str()?.strip_suffix("submissions"));
    distinct(sheets, |name| {
        let own = Path::new(name).strip_prefix(shared).ok().and_then(Path::to_str).unwrap_or(name);
        let own = assignment
            .filter(|it| it.ends_with('-'))
            .and_then(|it| own.strip_prefix(it))
            .unwrap_or(own);
        MOODLE.replace(own, "").into_owned()
    })
}

/// Namesakes keep their whole names.
fn distinct(sheets: &[Sheet], shorten: impl Fn(&str) -> String) -> Vec<String> {
    let short: Vec<String> = sheets.iter().map(|sheet| shorten(&sheet.name)).collect();
    let mut seen = HashSet::from([""]);
    let repeated: HashSet<&String> = short.iter().filter(|name| !seen.insert(name)).collect();
    let choose = |(short, sheet): (&String, &Sheet)| {
        if repeated.contains(short) { sheet.name.clone() } else { short.clone() }
    };
    short.iter().zip(sheets).map(choose).collect()
}

#[test]
fn a_label_is_what_tells_one_solution_from_the_others() {
    let labels = |names: &[&str]| {
        let sheet = |name: &&str| Sheet { name: (*name).to_owned(), ..Sheet::default() };
        labels(&names.iter().map(sheet).collect::<Vec<_>>())
    };
    assert_eq!(labels(&["2B/ana/", "2B/ben.py"]), ["ana", "ben.py"]);
    assert_eq!(labels(&["all/2A/ana", "all/2B/ana"]), ["2A/ana", "2B/ana"]);
    assert_eq!(labels(&["rover-submissions/rover-ana", "rover-submissions/ben"]), ["ana", "ben"]);
    let moodle =
        ["Íñigo Ruiz_7", "Ana_8", "Ana_9"].map(|it| format!("{it}_assignsubmission_file_"));
    assert_eq!(
        labels(&moodle.each_ref().map(String::as_str)),
        ["Íñigo Ruiz", &moodle[1], &moodle[2]]
    );
    assert_eq!(labels(&["."]), ["."]);
}
