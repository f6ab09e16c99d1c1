//! Reads `attempts.txt`, whose first lines describe it.

pub struct Attempt {
    pub exercise: &'static str,
    pub passes: bool,
    pub sentence: &'static str,
    edits: Vec<Edit>,
}

#[derive(Default)]
struct Edit {
    old: Option<String>,
    new: Vec<&'static str>,
}

pub fn attempts() -> Vec<Attempt> {
    let mut attempts: Vec<Attempt> = Vec::new();
    let lines = include_str!("attempts.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(old) = line.strip_prefix("- ") {
            let edit = Edit { old: Some(old.replace("\\n", "\n")), new: Vec::new() };
            attempts.last_mut().unwrap().edits.push(edit);
        } else if let Some(new) = line.strip_prefix('+') {
            let edits = &mut attempts.last_mut().unwrap().edits;
            if edits.is_empty() {
                edits.push(Edit::default());
            }
            edits.last_mut().unwrap().new.push(new.trim_start());
        } else {
            let words: Vec<_> = line.split(' ').collect();
            let [exercise, verb @ ("passes" | "fails"), sentence] = words[..] else {
                panic!("not the heading of an attempt: {line}")
            };
            let passes = verb == "passes";
            attempts.push(Attempt { exercise, passes, sentence, edits: Vec::new() });
        }
    }
    attempts
}

impl Attempt {
    pub fn applied_to(&self, starter: String) -> String {
        self.edits.iter().fold(starter, |script, Edit { old, new }| match old {
            Some(old) => {
                assert!(script.contains(old), "no {old:?} in {}", self.exercise);
                script.replacen(old, &new.join("\n"), 1)
            }
            None => script + &new.join("\n"),
        })
    }
}
