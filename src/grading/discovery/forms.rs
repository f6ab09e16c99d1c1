//! The plain forms in which solutions take each thing: a heading as a letter or a word, a position as
//! a pair or a record, and so on. The likeliest form comes first.

use super::arguments::{Argument, Binder, Place};
use super::dialect::Dialect::{self, Java, Python, Ruby};
use super::roles::{Measure, Role};
use super::task::Kata;

const HEADING_WORDS: [[&str; 4]; 2] =
    [["north", "east", "south", "west"], ["norte", "este", "sur", "oeste"]];

impl Binder<'_> {
    pub(super) fn forms(&self, role: Role, place: Place) -> Vec<Argument> {
        let kata = self.task.kata;
        let has_rover = self.task.drives_one_rover();
        let has_start = has_rover || kata == Kata::Ant;
        let has_size = has_rover || kata == Kata::Martian;
        match role {
            Role::Coordinate(axis) if place == Place::Surface => {
                self.forms(Role::Extent(axis, Measure::Unsaid), place)
            }
            Role::Position if place == Place::Surface => {
                self.forms(Role::Surface(Measure::Unsaid), place)
            }
            Role::Coordinate(axis) if place == Place::Obstacle => {
                vec![Argument::new(format!("o[{}]", axis as usize), "int", &[])]
            }
            Role::Position if place == Place::Obstacle => {
                self.pairs("o", ["o[0]", "o[1]"], ["x", "y"], &[])
            }
            Role::Coordinate(axis) if has_start => {
                let name = ["x", "y"][axis as usize];
                vec![Argument::new(self.task.value(name), "int", &[name])]
            }
            Role::Position if has_start => [self.positions(), self.poses()].concat(),
            Role::Rover if has_start => self.poses(),
            Role::Heading if has_start => self.headings(),
            Role::Commands if has_rover => {
                self.sequences("commands", self.dialect.letters("commands"))
            }
            Role::Surface(Measure::CellCount) if kata == Kata::Ant => {
                vec![Argument::new("size", "int", &["width"])]
            }
            Role::Extent(axis, Measure::CellCount) if kata == Kata::Ant => {
                vec![Argument::new(["width", "height"][axis as usize], "int", &["width"])]
            }
            Role::Surface(_) if kata == Kata::Ant => {
                vec![Argument::new("grid", "int[][]", &["grid"])]
            }
            Role::Extent(axis, measure) if has_size => {
                let sizes = self.sizes(measure, place).into_iter();
                sizes
                    .map(|size| Argument::new(size[axis as usize], "int", &size_facts(size)))
                    .collect()
            }
            Role::Surface(measure) if has_size => self.surfaces(measure),
            Role::Empty if self.dialect != Java => vec![Argument::new("[]", "", &[])],
            Role::Origin => vec![
                Argument::new("0", "int", &[]),
                Argument::new(self.dialect.list(&["0", "0"]), "Object[]", &[]),
            ],
            Role::Label => {
                vec![Argument::new("\"1\"", "String", &[]), Argument::new("1", "int", &[])]
            }
            Role::Input => self.sequences("input", self.dialect.lines("input")),
            Role::Variable(name) if kata == Kata::Chess => {
                let spellings = [name.to_owned(), self.dialect.lower_case(name)];
                spellings.into_iter().map(|code| Argument::new(code, "String", &[name])).collect()
            }
            Role::Variable(name) => vec![Argument::new(name, "", &[name])],
            _ => Vec::new(),
        }
    }

    /// The variables that a size may mean. Only where its name leaves that open are there two, since
    /// the second would hide a solution's error by one.
    fn sizes(&self, measure: Measure, place: Place) -> Vec<[&str; 2]> {
        let [count, last] = [["width", "height"], ["max_x", "max_y"]]
            .map(|names| names.map(|name| self.task.value(name)));
        match (self.task.kata, measure) {
            (Kata::Martian, _) | (Kata::Plateau, Measure::LastCell | Measure::Unsaid) => vec![last],
            // People call the `5 5` of the statement a width and a height.
            (Kata::Plateau, Measure::CellCount) if place == Place::Surface => vec![last, count],
            (_, Measure::CellCount) => vec![count],
            (_, Measure::LastCell) => vec![last, count],
            (_, Measure::Unsaid) => vec![count, last],
        }
    }

    fn surfaces(&self, measure: Measure) -> Vec<Argument> {
        let mut forms = Vec::new();
        for size @ [x, y] in self.sizes(measure, Place::Surface) {
            let pair = if self.dialect == Java {
                format!("new int[] {{{x}, {y}}}")
            } else {
                self.dialect.list(&size)
            };
            forms.extend(self.record(&[("width", x), ("height", y)], &size_facts(size)));
            forms.extend(self.pairs(&pair, size, ["x", "y"], &size_facts(size)));
            if matches!(self.task.kata, Kata::Codurance | Kata::Planet) {
                forms.push(Argument::new(x, "int", &size_facts(size)));
            }
        }
        forms
    }

    fn positions(&self) -> Vec<Argument> {
        let pair = match (self.task.kata, self.dialect) {
            (Kata::Codurance, Java) => "new int[2]",
            (Kata::Codurance, _) => "[0, 0]",
            _ => "position",
        };
        self.pairs(pair, ["x", "y"].map(|name| self.task.value(name)), ["x", "y"], &["x", "y"])
    }

    fn pairs(
        &self,
        pair: &str,
        [x, y]: [&str; 2],
        keys: [&str; 2],
        facts: &[&str],
    ) -> Vec<Argument> {
        let mut forms = vec![Argument::new(pair, "int[]", facts)];
        match self.dialect {
            Python => forms.push(Argument::new(format!("({x}, {y})"), "", facts)),
            Java => {
                forms.push(Argument::new(format!("new java.awt.Point({x}, {y})"), "Point", facts))
            }
            _ => {}
        }
        forms.extend(self.record(&[(keys[0], x), (keys[1], y)], facts));
        forms.extend(self.texts(&[x, y], facts));
        forms
    }

    /// A position and a heading in one value.
    fn poses(&self) -> Vec<Argument> {
        let facts = ["x", "y", "heading"];
        let parts @ [x, y, heading] = facts.map(|name| self.task.value(name));
        let mut forms = self.texts(&parts, &facts);
        forms.insert(1, Argument::new(self.dialect.list(&parts), "Object[]", &facts));
        for key in ["direction", "heading", "orientation", "facing", "dir"] {
            forms.extend(self.record(&[("x", x), ("y", y), (key, heading)], &facts));
        }
        forms
    }

    fn texts(&self, parts: &[&str], facts: &[&str]) -> Vec<Argument> {
        let text = |separator| match self.task.kata {
            Kata::Codurance if parts[0] != "o[0]" => {
                format!("\"{}\"", parts.join(separator).replace('"', ""))
            }
            _ => self.dialect.text(parts, separator),
        };
        // A pair is seldom given as text, so that is tried late. A position with its heading often is.
        let cost = if parts.len() == 2 { 4 } else { 0 };
        [" ", ",", ":"]
            .map(|separator| Argument { cost, ..Argument::new(text(separator), "String", facts) })
            .into()
    }

    /// A record, if the solution has a word for each of its keys.
    fn record(&self, fields: &[(&str, &str)], facts: &[&str]) -> Option<Argument> {
        let fields: Vec<_> = fields.iter().map(|&(key, value)| (key, value.to_owned())).collect();
        let code = self.dialect.record(&fields)?;
        fields
            .iter()
            .all(|(key, _)| self.usage.mentions(key) > 0)
            .then(|| Argument::new(code, "", facts))
    }

    fn headings(&self) -> Vec<Argument> {
        let (heading, dialect) = (self.task.value("heading"), self.dialect);
        let mut forms = vec![Argument::new(heading, "String", &["heading"])];
        let mut add =
            |code: String, java: &str| forms.push(Argument::new(code, java, &["heading"]));
        match dialect {
            Java => add(format!("{heading}.charAt(0)"), "char"),
            Ruby => add(format!("{heading}.to_sym"), ""),
            _ => {}
        }
        let cases: [fn(&str) -> String; 3] =
            [str::to_owned, str::to_uppercase, |word| word[..1].to_uppercase() + &word[1..]];
        let spellings = HEADING_WORDS.iter().flat_map(|words| cases.map(|case| words.map(case)));
        for words in spellings.chain([["n", "e", "s", "w"].map(String::from)]) {
            if words.iter().all(|word| self.usage.mentions(word) > 0) {
                add(self.by_heading(words.each_ref().map(|word| format!("\"{word}\""))), "String");
                if dialect == Ruby {
                    add(self.by_heading(words.map(|word| format!(":{word}"))), "");
                }
            }
        }
        if self.usage.lists_headings {
            add(self.by_heading(["0", "1", "2", "3"].map(String::from)), "int");
        }
        forms
    }

    /// Chooses among the values for north, east, south and west.
    pub(super) fn by_heading(&self, values: [String; 4]) -> String {
        match self.task.kata {
            Kata::Codurance => values[0].clone(),
            _ => self.dialect.lookup(
                &["N", "E", "S", "W"].into_iter().zip(values).collect::<Vec<_>>(),
                "heading",
            ),
        }
    }

    /// A string whole, or as the list of its `parts`.
    fn sequences(&self, name: &str, parts: String) -> Vec<Argument> {
        let mut forms = vec![(name.to_owned(), "String"), (parts.clone(), "String[]")];
        let characters = format!("{name}.chars().mapToObj(c -> (char) c)");
        match self.dialect {
            Dialect::Java => forms.extend([
                (format!("new ArrayList<>(List.of({parts}))"), "List<String>"),
                (format!("{name}.toCharArray()"), "char[]"),
                (format!("{characters}.toArray(Character[]::new)"), "Character[]"),
                (
                    format!("{characters}.collect(Collectors.toCollection(ArrayList::new))"),
                    "List<Character>",
                ),
                (format!("new Scanner({name})"), "Scanner"),
                (format!("new java.io.ByteArrayInputStream({name}.getBytes())"), "InputStream"),
            ]),
            Dialect::Ruby if name == "commands" => {
                forms.push((format!("{parts}.map(&:to_sym)"), ""))
            }
            _ => {}
        }
        forms.into_iter().map(|(code, java)| Argument::new(code, java, &[name])).collect()
    }
}

/// The second fact tells the two readings of a size apart, so that no call mixes them.
fn size_facts([x, _]: [&str; 2]) -> [&'static str; 2] {
    ["width", if matches!(x, "max_x" | "9") { "max_x" } else { "height" }]
}
