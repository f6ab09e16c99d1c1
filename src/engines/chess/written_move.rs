//! Parses a move in SAN or UCI, without looking at a board.

use super::{ReadError, ReadErrorKind, Role, Square};
use crate::language::{Message, key, message};

/// The letters that name the pieces in a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// K, Q, R, B and N.
    #[default]
    English,
    /// R, D, T, A and C, for rey, dama, torre, alfil and caballo.
    Spanish,
}

impl Notation {
    pub(crate) fn letter(self, role: Role) -> char {
        match self {
            Notation::English => role.letter(),
            Notation::Spanish => char::from(b"RDTACP"[role as usize]),
        }
    }

    pub(super) fn other(self) -> Notation {
        match self {
            Notation::English => Notation::Spanish,
            Notation::Spanish => Notation::English,
        }
    }

    /// The role that a letter of either case, or a figurine of either colour, stands for.
    fn role(self, symbol: char) -> Option<Role> {
        if ('♔'..='♟').contains(&symbol) {
            return Some(Role::ALL[(symbol as usize - '♔' as usize) % 6]);
        }
        Role::ALL.into_iter().find(|&role| self.letter(role) == symbol.to_ascii_uppercase())
    }
}

/// The side of the board towards which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingSide {
    King,
    Queen,
}

/// A written move.
#[derive(Clone, Copy, Debug)]
pub enum WrittenMove {
    Castle(CastlingSide),
    /// The first reading, and a second where letter case leaves a doubt: `bc4` may be the move of
    /// a pawn or of a bishop.
    Step(Pattern, Option<Pattern>),
}

/// What is said about a move that is not castling.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// Unknown when only squares are given, as in UCI.
    pub role: Option<Role>,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    pub fn origin(&self) -> Option<Square> {
        Square::new(self.file?, self.rank?)
    }
}

/// Marks of check and of opinion. They say nothing about which move is meant, and are not verified.
pub const MARKS: &str = "+#!?=/-‼⁇⁈⁉†‡±∓⩲⩱∞−–~□";

/// The ways to write "en passant" and "al paso", after a move or as a word of their own.
pub const EN_PASSANT: [&str; 5] = ["e.p.", "e.p", "ep", "a.p.", "a.p"];

const CAPTURE_SIGNS: [char; 4] = ['x', 'X', '×', ':'];
const DASHES: [char; 4] = ['-', '–', '—', '‑'];

impl WrittenMove {
    pub fn read(word: &str, notation: Notation) -> Result<WrittenMove, ReadError> {
        if let Some(written) = WrittenMove::parse(word, notation) {
            return Ok(written);
        }
        let unreadable = |reason| ReadErrorKind::UnreadableMove.at(0..word.len(), reason);
        if is_null_move(word) {
            let hint = message!(null_move.help);
            return Err(unreadable(message!(null_move)).hint(hint));
        }
        if word.contains(char::REPLACEMENT_CHARACTER) {
            return Err(unreadable(message!(move_not_utf8)).hint(message!(move_not_utf8.help)));
        }
        let letters = Role::ALL[..5].iter().map(|&role| notation.letter(role));
        if WrittenMove::parse(word, notation.other()).is_some() {
            let reason = match notation.other() {
                Notation::English => key!(other_notation.english),
                Notation::Spanish => key!(other_notation.spanish),
            };
            let hint = message!(other_notation.pieces, letters = Message::all_of(letters));
            return Err(ReadErrorKind::OtherNotation.at(0..word.len(), reason).hint(hint));
        }
        let knight = notation.letter(Role::Knight);
        let queen = notation.letter(Role::Queen);
        let hint = message!(not_a_chess_move.help, knight, queen);
        Err(unreadable(message!(not_a_chess_move)).hint(hint))
    }

    pub fn parse(word: &str, notation: Notation) -> Option<WrittenMove> {
        let is_mark = |symbol| MARKS.contains(symbol) || symbol == '.';
        let word = word.trim_end_matches(is_mark);
        let word = EN_PASSANT.iter().find_map(|note| word.strip_suffix(note)).unwrap_or(word);
        let word = word.trim_end_matches(is_mark);

        if word.chars().all(|symbol| "Oo0".contains(symbol) || DASHES.contains(&symbol)) {
            return match word.chars().filter(|symbol| !DASHES.contains(symbol)).count() {
                2 => Some(WrittenMove::Castle(CastlingSide::King)),
                3 => Some(WrittenMove::Castle(CastlingSide::Queen)),
                _ => None,
            };
        }

        let (word, promotion) = split_promotion(word);
        let (prefix, name) = word.split_at_checked(word.len().checked_sub(2)?)?;
        let to = Square::from_name(name)?;
        let captures = prefix.ends_with(CAPTURE_SIGNS);
        let prefix =
            prefix.strip_suffix(CAPTURE_SIGNS).or(prefix.strip_suffix(DASHES)).unwrap_or(prefix);
        let pattern =
            |role, origin: &str| Parts { role, origin, captures, to, promotion }.pattern(notation);

        let mut symbols = prefix.chars();
        let role = symbols.next().and_then(|symbol| notation.role(symbol));
        let named = role.and_then(|role| pattern(Some(role), symbols.as_str()));
        let (Some(named), Some(bare)) = (named, pattern(None, prefix)) else {
            return named.or(pattern(None, prefix)).map(|only| WrittenMove::Step(only, None));
        };
        // What is proper SAN or UCI has one meaning only.
        let is_capital = |text: &str| text.starts_with(char::is_uppercase);
        Some(match (is_capital(prefix), is_capital(name)) {
            (true, false) => WrittenMove::Step(named, None),
            (false, _) if captures || bare.role.is_none() => WrittenMove::Step(bare, None),
            _ => WrittenMove::Step(bare, Some(named)),
        })
    }
}

/// Whether a word passes the move to the other side, as analysis programs write it.
pub fn is_null_move(word: &str) -> bool {
    matches!(word.trim_end_matches(['!', '?']), "--" | "Z0" | "z0" | "0000" | "@@@@")
}

/// Takes the `=Q`, `Q`, `/Q` or `(Q)` off a word.
fn split_promotion(word: &str) -> (&str, Option<char>) {
    let mut symbols = word.strip_suffix(')').unwrap_or(word).chars();
    match symbols.next_back() {
        Some(symbol) if !symbol.is_ascii_digit() => {
            let rest = symbols.as_str();
            (rest.strip_suffix(['=', '/', '(']).unwrap_or(rest), Some(symbol))
        }
        _ => (word, None),
    }
}

/// One way to cut a word up.
struct Parts<'a> {
    role: Option<Role>,
    origin: &'a str,
    captures: bool,
    to: Square,
    promotion: Option<char>,
}

impl Parts<'_> {
    fn pattern(self, notation: Notation) -> Option<Pattern> {
        let file =
            |letter: u8| Some(letter.to_ascii_lowercase().wrapping_sub(b'a')).filter(|&n| n < 8);
        let rank = |digit: u8| Some(digit.wrapping_sub(b'1')).filter(|&n| n < 8);
        let (mut file, rank) = match *self.origin.as_bytes() {
            [] => (None, None),
            [digit] if digit.is_ascii_digit() && self.role.is_some() => (None, Some(rank(digit)?)),
            [letter] => (Some(file(letter)?), None),
            [letter, digit] => (Some(file(letter)?), Some(rank(digit)?)),
            _ => return None,
        };
        let role = if rank.is_some() { self.role } else { self.role.or(Some(Role::Pawn)) };
        if role == Some(Role::Pawn) && rank.is_none() {
            match file {
                Some(file) if file.abs_diff(self.to.file()) != 1 => return None,
                None if !self.captures => file = Some(self.to.file()),
                _ => {}
            }
        }
        let promotion = match self.promotion {
            // UCI is English everywhere, and nothing is promoted to a king, so its `r` is a rook.
            Some(symbol) if role.is_none() => {
                Some(Notation::English.role(symbol).or(notation.role(symbol))?)
            }
            Some(symbol) => Some(notation.role(symbol)?),
            None => None,
        };
        Some(Pattern { role, file, rank, to: self.to, promotion })
    }
}
