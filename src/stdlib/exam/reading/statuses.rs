//! Finds what a text says about a king, in English or Spanish.

use super::Found;
use super::tokens::{Token, tokens};
use crate::engines::chess::Status;

/// The words that may stand between a denial and what it denies.
const LINKS: &[&[&str]] =
    &[&[], &["in"], &["a"], &["es"], &["hay"], &["esta", "en"], &["es", "un"]];

/// Every status that is named. A denial counts as the status that it leaves.
pub fn statuses(text: &str) -> Vec<Found<Status>> {
    let tokens = tokens(text);
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let Some((named, last)) = named_at(&tokens, at) else {
            at += 1;
            continue;
        };
        let denial = denial_before(&tokens, at);
        let flag = flag_after(&tokens, last);
        let value = if denial.is_some() || flag == Some(false) { denied(named) } else { named };
        let start = tokens[denial.unwrap_or(at)].span.start;
        let span = start..tokens[last + usize::from(flag.is_some())].span.end;
        // `check_position` is a name in the code, but `in_check: true` is a statement.
        let is_name = text[..span.start].ends_with('_') || text[span.end..].starts_with('_');
        if flag.is_some() || !is_name {
            found.push(Found { value, span });
        }
        at = last + 1;
    }
    found
}

/// The last thing that each line says. Lines that say nothing are left out.
pub fn last_of_each_line(text: &str) -> Vec<Status> {
    text.lines().filter_map(|line| Some(statuses(line).pop()?.value)).collect()
}

/// Every yes or no, as the answer to whether it is mate.
pub fn truths(text: &str) -> Vec<Found<Status>> {
    let found = |token: Token| Some(Found { value: mate_if(truth(&token)?), span: token.span });
    tokens(text).into_iter().filter_map(found).collect()
}

pub fn mate_if(truth: bool) -> Status {
    if truth { Status::Checkmate } else { Status::Check }
}

fn denied(status: Status) -> Status {
    if status == Status::Check { Status::Safe } else { Status::Check }
}

/// The status whose name starts here, and the name's last token.
fn named_at(tokens: &[Token], at: usize) -> Option<(Status, usize)> {
    let token = &tokens[at];
    let is_joined = [" ", "_", "-"].contains(&token.gap)
        && tokens.get(at + 1).is_some_and(|next| next.word == "mate");
    Some(match token.word.as_str() {
        "check" | "jaque" if is_joined => (Status::Checkmate, at + 1),
        "stale" if is_joined => (Status::Stalemate, at + 1),
        "check" | "jaque" => (Status::Check, at),
        "checkmate" | "checkmated" | "jaquemate" | "mate" => (Status::Checkmate, at),
        "stalemate" | "ahogado" => (Status::Stalemate, at),
        "safe" => (Status::Safe, at),
        _ => return None,
    })
}

/// Where a denial such as `not in` or `no está en` starts, if one ends here.
fn denial_before(tokens: &[Token], at: usize) -> Option<usize> {
    LINKS.iter().find_map(|link| {
        let start = at.checked_sub(link.len() + 1)?;
        let words = &tokens[start..at];
        let is_phrase = words.iter().all(|word| [" ", "_"].contains(&word.gap))
            && words[1..].iter().map(|word| &word.word).eq(link.iter());
        // The `t` is that of `isn't`.
        let is_contraction = words[0].word == "t" && start > 0 && tokens[start - 1].word == "isn";
        (is_phrase && (words[0].is(&["not", "no", "sin"]) || is_contraction))
            .then(|| start - usize::from(is_contraction))
    })
}

/// The yes or no that follows a name, as in `checkmate: false` but not `checkmate: no way out`.
fn flag_after(tokens: &[Token], at: usize) -> Option<bool> {
    let flag = tokens.get(at + 1).filter(|flag| flag.line == tokens[at].line)?;
    let ends_line = tokens.get(at + 2).is_none_or(|next| next.line > flag.line);
    truth(flag).filter(|_| {
        flag.is(&["true", "false"]) || ends_line || tokens[at].gap.contains('?') && flag.gap != " "
    })
}

fn truth(token: &Token) -> Option<bool> {
    let is_yes = token.is(&["true", "yes", "si", "verdadero"]);
    (is_yes || token.is(&["false", "no", "falso"])).then_some(is_yes)
}
