//! The changes that a rover must react to: its start, its heading, its commands and its surface.

use std::collections::{BTreeSet, HashMap};

use serde_json::json;

use super::{Ask, Level, Reaction};
use crate::geometry::Point;
use crate::grading::discovery::{Call, Kata, Task};
use crate::grading::{Json, Reply};

const MOVE_LETTERS: [&str; 3] = ["M", "L", "R"];
const FORWARD_LETTERS: [[&str; 3]; 2] = [["f", "l", "r"], ["F", "L", "R"]];

pub fn reaction(task: &Task, call: &Call, offered: &BTreeSet<String>, ask: Ask) -> Reaction {
    let has_start = call.names.contains("heading");
    let mut rover =
        Rover { task, call, has_start, letters: MOVE_LETTERS, ask, replies: HashMap::new() };
    let with_move = rover.reaction(offered);
    // `--set commands=…` may have given the other tellings these letters too.
    let sample = task.sample.variables.get("commands").and_then(Json::as_str).unwrap_or_default();
    let asks_forward = task.kata == Kata::Planet || sample.contains(['F', 'f']);
    if with_move.is_full || with_move.level == Level::Sound && !asks_forward {
        return with_move;
    }
    let with_forward = FORWARD_LETTERS.map(|letters| {
        (rover.letters, rover.replies) = (letters, HashMap::new());
        rover.reaction(offered)
    });
    match with_forward[0].max(with_forward[1]) {
        best if asks_forward => best.max(with_move),
        Reaction { level: Level::Sound, points, .. } => {
            Reaction { level: Level::OtherLetters, points, is_full: false }
        }
        _ => with_move,
    }
}

/// One question to a rover. The commands are written with `F`, `L` and `R`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Drive {
    start: [i64; 2],
    heading: &'static str,
    commands: String,
    side: i64,
    obstacle: Option<[i64; 2]>,
}

struct Rover<'a> {
    task: &'a Task,
    call: &'a Call,
    /// Whether the call says where the rover starts. If not, that is taken to be `0 0 N`.
    has_start: bool,
    /// Its letters for forward, left and right.
    letters: [&'a str; 3],
    ask: Ask<'a>,
    replies: HashMap<Drive, Reply>,
}

impl Rover<'_> {
    /// A drive from the usual start. Where that is fixed, the rover first turns to the heading.
    fn drive(&self, heading: &'static str, commands: &str) -> Drive {
        let (start, heading, turns) = match self.has_start {
            false => ([0, 0], "N", "R".repeat("NESW".find(heading).unwrap_or(0))),
            true => ([2, 2], heading, String::new()),
        };
        Drive { start, heading, commands: turns + commands, side: 10, obstacle: None }
    }

    fn reply(&mut self, drive: &Drive) -> &Reply {
        let letter = |command| self.letters["FLR".find(command).unwrap_or(0)];
        let (commands, [x, y], side) =
            (drive.commands.chars().map(letter).collect::<String>(), drive.start, drive.side);
        let all = json!({
            "x": x, "y": y, "position": [x, y], "heading": drive.heading, "commands": commands,
            "max_x": side - 1, "max_y": side - 1, "width": side, "height": side,
            "obstacles": Vec::from_iter(drive.obstacle),
        });
        let mut question = self.task.sample.clone();
        question.variables.extend(all.as_object().cloned().unwrap_or_default());
        self.replies.entry(drive.clone()).or_insert_with(|| (self.ask)(&question))
    }

    fn pose(&mut self, drive: &Drive) -> Option<(Point, String)> {
        self.reply(drive).poses().pop()
    }

    fn tells_apart(&mut self, first: &Drive, second: &Drive) -> bool {
        self.pose(first)
            .is_some_and(|first| self.pose(second).is_some_and(|second| first != second))
    }

    /// In how many directions a second move takes it further.
    fn moves(&mut self) -> usize {
        let pairs = ["N", "E", "S", "W"]
            .map(|heading| ["F", "FF"].map(|commands| self.drive(heading, commands)));
        pairs.iter().filter(|[one, two]| self.tells_apart(one, two)).count()
    }

    fn reaction(&mut self, offered: &BTreeSet<String>) -> Reaction {
        let simplest = ["F", "R"].map(|commands| self.drive("N", commands));
        let Some(base) = simplest.into_iter().find(|drive| self.pose(drive).is_some()) else {
            return Reaction::default();
        };
        let starts = [([3, 2], "N"), ([2, 3], "N"), ([2, 2], "E")].map(|(start, heading)| Drive {
            start,
            heading,
            ..base.clone()
        });
        let [heeds_x, heeds_y, heeds_heading] =
            starts.map(|other| !self.has_start || self.tells_apart(&base, &other));
        let moves = self.moves();
        let turns =
            [["R", "RR"], ["L", "LL"]].map(|pair| pair.map(|commands| self.drive("N", commands)));
        let turns = turns.iter().filter(|[one, two]| self.tells_apart(one, two)).count();
        // A method for one command does nothing for two, whichever they are.
        let [twice_ahead, about_turn] =
            ["FF", "RR"].map(|commands| self.pose(&self.drive("N", commands)));
        let takes_several = twice_ahead != about_turn;
        let is_returned = self.reply(&base).result.is_some();
        let mut checks = vec![heeds_x, heeds_y, heeds_heading, is_returned];
        if offered.contains("obstacles") {
            if self.pose(&Drive { obstacle: Some([5, 7]), ..base.clone() }) != self.pose(&base) {
                // An obstacle that is out of the way upsets it, so it expects another form.
                return Reaction::default();
            }
            let [stops, tells] = self.heeds_obstacle();
            if stops && !tells && self.task.kata == Kata::Codurance && self.call.steps.len() > 1 {
                // The `O:` is likely to come from a method that this call leaves out.
                return Reaction::default();
            }
            checks.extend([stops, tells]);
        }
        if offered.contains("width")
            || offered.contains("max_x")
            || self.task.kata == Kata::Codurance
        {
            checks.extend(self.keeps_to_size());
        }
        let level = match (moves > 0, turns > 0) {
            _ if !heeds_x || !heeds_y || !takes_several => Level::Unmoved,
            (true, true) if heeds_heading => Level::Sound,
            (true, true) => Level::Partial,
            _ if heeds_heading && (moves > 0 || turns == 2) => Level::Partial,
            _ => Level::Unmoved,
        };
        let points = moves + turns + checks.iter().filter(|&&holds| holds).count();
        Reaction { level, points, is_full: level == Level::Sound && points == 6 + checks.len() }
    }

    /// Whether an obstacle changes where it ends, and whether the reply shows that it met one.
    fn heeds_obstacle(&mut self) -> [bool; 2] {
        let free = self.drive("E", "FF");
        let blocked = Drive { obstacle: Some([free.start[0] + 2, free.start[1]]), ..free.clone() };
        let short = Drive { obstacle: blocked.obstacle, ..self.drive("E", "F") };
        let tells = match self.task.kata {
            Kata::Codurance => self.reply(&blocked).text().contains("O:"),
            _ => self.reply(&short).clone() != *self.reply(&blocked),
        };
        [self.pose(&free) != self.pose(&blocked), tells]
    }

    /// Whether it gets to the last column, and no further. That settles what its size means.
    fn keeps_to_size(&mut self) -> [bool; 2] {
        let start = self.drive("E", "").start[0];
        let last = if self.task.kata == Kata::Codurance { 9 } else { 6 };
        let [there, beyond] = [last, last + 1].map(|x| {
            let drive = self.drive("E", &"F".repeat((x - start) as usize));
            self.pose(&Drive { side: last + 1, ..drive }).map(|(position, _)| position.x)
        });
        [there == Some(last), beyond != Some(last + 1)]
    }
}
