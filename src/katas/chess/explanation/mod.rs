//! Why the side to move is or is not mated, in words.

mod phrases;

use crate::engines::chess::{Board, Colour, Explanation, NoKing, Status, Stuck};
use crate::language::{Language, Message, message};
use crate::picture::scene::Section;

/// Where each side's pieces stand, for a screen reader.
pub fn position(board: &Board, language: Language) -> Vec<String> {
    let side = |colour| {
        let pieces: Vec<_> =
            board.pieces().filter(|placed| placed.piece.colour == colour).collect();
        (!pieces.is_empty()).then(|| phrases::army(colour, &pieces).text(language))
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
    let in_check = !facts.checks.is_empty();
    let is_alone = board.pieces().filter(|other| other.piece.colour == board.turn()).count() == 1;

    let mut sections = Vec::new();
    let mut section = |heading: Message, rows: Vec<Message>| {
        let rows = rows.iter().map(|row| row.text(language)).collect();
        sections.push(Section { heading: heading.text(language), rows });
    };

    let verdict = phrases::verdict(facts, board.legal_moves().len());
    section(verdict, facts.checks.iter().map(phrases::check).collect());
    if let Some(attacker) = board.attacker_of_waiting_king() {
        section(phrases::wrong_turn(attacker), Vec::new());
    }

    let mut flights: Vec<_> = facts.flights.iter().map(phrases::flight).collect();
    if in_check && board.has_right_to_castle(board.turn()) {
        flights.push(message!(mate_question.no_castling));
    }
    section(message!(mate_question.flight), flights);

    if in_check && is_alone {
        section(message!(mate_question.alone), Vec::new());
    } else if in_check {
        section(message!(mate_question.capture), phrases::captures(facts));
        section(message!(mate_question.block), phrases::blocks(facts));
    }

    // While there are moves to make, only a pin is worth telling.
    let matters = |stuck: &&Stuck| facts.status == Status::Stalemate || stuck.pinned_by.is_some();
    let stuck: Vec<_> = facts.stuck.iter().filter(matters).map(phrases::stuck).collect();
    if !stuck.is_empty() {
        section(message!(mate_question.stuck), stuck);
    }
    sections
}
