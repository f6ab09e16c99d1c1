//! Why the side to move is or is not mated, in words.

mod phrases;

use self::phrases::Phrases;
use crate::engines::chess::{Board, Colour, Explanation, NoKing, Status, Stuck};
use crate::language::Language;
use crate::picture::scene::Section;

/// Where each side's pieces stand, for a screen reader.
pub fn position(board: &Board, language: Language) -> Vec<String> {
    let side = |colour| {
        let pieces: Vec<_> =
            board.pieces().filter(|placed| placed.piece.colour == colour).collect();
        (!pieces.is_empty()).then(|| Phrases(language).army(colour, &pieces))
    };
    [Colour::White, Colour::Black].into_iter().filter_map(side).collect()
}

/// The [`sections`] as lines of text.
pub fn explain_board(board: &Board, language: Language) -> Result<String, NoKing> {
    let mut text = String::new();
    for Section { heading, rows } in sections(board, &board.explain()?, language) {
        text.extend([&heading, "\n"]);
        text.extend(rows.iter().flat_map(|row| ["  ", row, "\n"]));
    }
    Ok(text)
}

/// The verdict, the checks, and every way out with the reason why it works or fails.
pub fn sections(board: &Board, facts: &Explanation, language: Language) -> Vec<Section> {
    let say = Phrases(language);
    let in_check = !facts.checks.is_empty();
    let is_alone = board.pieces().filter(|other| other.piece.colour == board.turn()).count() == 1;

    let mut sections = Vec::new();
    let mut section =
        |heading: &str, rows| sections.push(Section { heading: heading.to_owned(), rows });

    let verdict = say.verdict(facts, board.legal_moves().len());
    section(&verdict, facts.checks.iter().map(|check| say.check(check)).collect());
    if let Some(attacker) = board.attacker_of_waiting_king() {
        section(&say.wrong_turn(attacker), Vec::new());
    }

    let mut flights: Vec<String> = facts.flights.iter().map(|step| say.flight(step)).collect();
    if in_check && board.has_right_to_castle(board.turn()) {
        let rule = language.pick("a king in check cannot castle", "en jaque no se puede enrocar");
        flights.push(rule.into());
    }
    section(language.pick("Can the king move?", "¿Puede moverse el rey?"), flights);

    if in_check && is_alone {
        let english = "The king is alone, so no other piece can capture or block.";
        let spanish =
            "El rey está solo, así que ninguna otra pieza puede capturar ni interponerse.";
        section(language.pick(english, spanish), Vec::new());
    } else if in_check {
        let capture = language.pick("Can another piece capture?", "¿Puede capturar otra pieza?");
        section(capture, say.captures(facts));
        let block = language.pick("Can another piece block?", "¿Puede interponerse otra pieza?");
        section(block, say.blocks(facts));
    }

    // While there are moves to make, only a pin is worth telling.
    let matters = |stuck: &&Stuck| facts.status == Status::Stalemate || stuck.pinned_by.is_some();
    let stuck: Vec<String> = facts.stuck.iter().filter(matters).map(|s| say.stuck(s)).collect();
    if !stuck.is_empty() {
        section(
            language.pick("Which pieces cannot move?", "¿Qué piezas no pueden moverse?"),
            stuck,
        );
    }
    sections
}
