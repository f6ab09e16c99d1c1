//! Puts atoms on lines, with their spaces and indents.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::atoms::{Atom, Role, last_line};

const INDENT: usize = 2;
/// Nothing is lined up further to the right than this.
pub const LAST_ALIGNED_COLUMN: usize = 60;

#[derive(Default)]
pub struct Line<'a> {
    pub indent: usize,
    /// It has line ends of its own where it holds a block string.
    pub code: String,
    /// The column where the code ends.
    pub end: usize,
    /// With the column where its author put it.
    pub comment: Option<(&'a str, usize)>,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.code.is_empty() && self.comment.is_none()
    }
}

/// A bracket or a block that is open.
#[derive(Clone, Copy)]
struct Level {
    is_block: bool,
    /// The indent of a line that begins with its closer.
    outside: usize,
    inside: usize,
}

const TOP: Level = Level { is_block: true, outside: 0, inside: 0 };

#[derive(Default)]
struct Layout<'a> {
    done: Vec<Line<'a>>,
    line: Line<'a>,
    levels: Vec<Level>,
    /// The indent that a bracket opened now would return to.
    margin: usize,
    /// The last atom of code.
    previous: Option<Atom<'a>>,
    /// How many line ends have passed since the last code or comment.
    line_ends: usize,
}

pub fn lines<'a>(atoms: &[Atom<'a>]) -> Vec<Line<'a>> {
    let mut layout = Layout::default();
    for (index, &atom) in atoms.iter().enumerate() {
        match atom.role {
            Role::Newline => layout.line_ends += 1,
            Role::Comment(column) => {
                layout.break_line_before(atom);
                layout.line.comment = Some((atom.text.trim_end(), column));
            }
            _ => layout.add(atom, atoms.get(index + 1)),
        }
    }
    layout.done.extend(Some(layout.line).filter(|line| !line.is_blank()));
    layout.done
}

impl<'a> Layout<'a> {
    fn level(&self) -> Level {
        self.levels.last().copied().unwrap_or(TOP)
    }

    fn add(&mut self, atom: Atom<'a>, next: Option<&Atom>) {
        let previous = self.previous.map(|previous| previous.role);
        if previous == Some(Role::OpenBlock { spans_lines: true })
            || atom.role == (Role::CloseBlock { spans_lines: true })
        {
            self.line_ends = self.line_ends.max(1);
        } else if atom.text == "else" && self.line.code == "}" && self.line.comment.is_none() {
            self.line_ends = 0;
        }
        self.break_line_before(atom);
        if !self.line.code.is_empty() && self.previous.is_some_and(|left| has_space(left, atom)) {
            self.write(" ");
        }
        self.write(&reindented(atom.text, self.margin));
        self.previous = Some(atom);

        match atom.role {
            Role::OpenBlock { .. } => {
                // The block of a function among arguments is indented from the line that it begins on.
                let outside = if self.level().is_block { self.level().inside } else { self.margin };
                self.levels.push(Level { is_block: true, outside, inside: outside + INDENT });
            }
            Role::Open | Role::OpenTight => {
                // Items line up below a first one that follows its bracket, as a matrix's rows
                // must.
                let has_first =
                    next.is_some_and(|next| !matches!(next.role, Role::Newline | Role::Comment(_)));
                let aligns = has_first && self.line.end <= LAST_ALIGNED_COLUMN;
                let inside = if aligns { self.line.end } else { self.margin + INDENT };
                self.levels.push(Level { is_block: false, outside: self.margin, inside });
            }
            Role::Close | Role::CloseBlock { .. } => {
                self.margin = self.levels.pop().unwrap_or(TOP).outside;
            }
            _ => {}
        }
    }

    /// Begins a line for the atom if one is due, after at most one blank line.
    fn break_line_before(&mut self, atom: Atom) {
        let line_ends = std::mem::take(&mut self.line_ends);
        if line_ends == 0 || self.line.is_blank() {
            return;
        }
        let closes = matches!(atom.role, Role::Close | Role::CloseBlock { .. });
        let has_opened = self.line.code.ends_with(['(', '[', '{']);
        let level = self.level();
        let indent = match () {
            _ if closes => level.outside,
            _ if level.is_block && self.continues_statement(atom) => level.inside + INDENT,
            _ => level.inside,
        };
        let next = Line { indent, end: indent, ..Line::default() };
        self.done.push(std::mem::replace(&mut self.line, next));
        if line_ends > 1 && !closes && !has_opened {
            self.done.push(Line::default());
        }
        self.margin = indent;
    }

    fn continues_statement(&self, atom: Atom) -> bool {
        let wants_more = |last: Atom| {
            matches!(last.role, Role::Symbol | Role::Sign)
                || matches!(last.text, "and" | "or" | "not" | "in")
        };
        atom.text == "," || self.previous.is_some_and(wants_more)
    }

    fn write(&mut self, text: &str) {
        self.line.code += text;
        let start = if text.contains('\n') { 0 } else { self.line.end };
        self.line.end = start + last_line(text).width();
    }
}

fn has_space(left: Atom, right: Atom) -> bool {
    let binds_both = |atom: Atom| matches!(atom.text, "." | ".." | "..=" | "^");
    let no_space_after = matches!(left.role, Role::Open | Role::OpenTight | Role::Sign);
    let no_space_before = matches!(right.role, Role::OpenTight | Role::Close)
        || matches!(right.text, "," | ";" | ":");
    let is_empty_block = (left.text, right.text) == ("{", "}");
    !(binds_both(left) || binds_both(right) || no_space_after || no_space_before || is_empty_block)
}

/// A block string drops its common indent, so one whose quotes stand on lines of their own can move
/// with its statement. Any other atom stays as it is.
fn reindented(text: &str, margin: usize) -> Cow<'_, str> {
    const QUOTES: [&str; 2] = ["\"\"\"", "'''"];
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let is_blank = |line: &str| indent_of(line) == line.len();
    let parts =
        text.split_once('\n').and_then(|(first, rest)| Some((first, rest.rsplit_once('\n')?)));
    let Some((first, (body, last))) = parts else { return text.into() };
    let quote = first.trim_end_matches([' ', '\t']);
    let common = body.split('\n').filter(|line| !is_blank(line)).map(indent_of).min();
    let is_free = QUOTES.contains(&quote)
        && last[indent_of(last)..] == *quote
        && !QUOTES.iter().any(|inner| body.contains(inner));
    let Some(common) = common.filter(|_| is_free) else { return text.into() };
    let moved = body.split('\n').map(|line| match &line[common.min(line.len())..] {
        "" => "\n".to_owned(),
        rest => format!("{}{rest}\n", " ".repeat(margin + INDENT)),
    });
    format!("{quote}\n{}{}{quote}", moved.collect::<String>(), " ".repeat(margin)).into()
}
