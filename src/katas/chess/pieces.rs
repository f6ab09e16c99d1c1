//! Setting up a position piece by piece.

use super::BoardEdit;
use super::PLACE;
use crate::diagnostic::Span;
use crate::engines::chess::{Board, Colour, Piece, PlaceError, Role, Square};
use crate::language::ToMessage;
use crate::vm::builtin::Literal;
use crate::vm::prelude::*;

const ENTRIES: &[Literal] = &[literal::<Piece>(Rule::piece), literal::<Square>(Rule::square)];

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "board",
        about: key!(about_board),
        example: "place white king at A1\nprint board  # 8/8/8/8/8/8/8/K7 w - - 0 1",
        kind: World(Board::ID),
    },
    Builtin {
        usage: "set pieces { PIECE at SQUARE, SQUARE…; … }",
        about: key!(about_set_pieces),
        example: "set pieces { white king at A1; black rook at A5, B5 }\nprint board.status  # checkmate",
        kind: Command(Rule::set_pieces, ENTRIES, |call| {
            let (mut board, context) = (Board::default(), call.worlds_mut().context_mut::<Board>());
            board.set_turn(context.opener);
            let origins = Origins { spans: std::mem::take(&mut context.origins.spans), known: 0 };
            place_entries(call, &mut board, origins)?;
            call.worlds_mut().replace(board);
            call.worlds_mut().restart_history::<Board>();
            Ok(())
        }),
    },
    Builtin {
        usage: "place PIECE at SQUARE, SQUARE…",
        about: key!(about_place_piece),
        example: "place white pawn at a2, b2\nprint board[B2]  # white pawn",
        kind: Command(Rule::place_pieces, ENTRIES, |call| {
            let mut board = call.world::<Board>().clone();
            let origins = std::mem::take(&mut call.worlds_mut().context_mut::<Board>().origins);
            place_entries(call, &mut board, origins)?;
            call.worlds_mut().replace(board);
            call.record::<Board>(|board| BoardEdit::Position(board.clone()));
            Ok(())
        }),
    },
    Builtin {
        usage: "set turn COLOUR",
        about: key!(about_set_turn),
        example: "set turn black\nprint board.turn  # black",
        kind: Command(Rule::set_turn, &[literal::<Colour>(Rule::colour)], |call| {
            let side = call.get(Rule::colour)?;
            call.world_mut::<Board>().set_turn(side);
            call.worlds_mut().context_mut::<Board>().opener = side;
            call.record::<Board>(|board| BoardEdit::Position(board.clone()));
            Ok(())
        }),
    },
];

/// Where in the script each piece was placed, until a move is made.
#[derive(Clone, Default)]
pub struct Origins {
    /// One for each square. They are allocated at the first use, so that a default is free.
    spans: Vec<Span>,
    /// One bit for each square whose span counts, so that to forget them all costs nothing.
    known: u64,
}

impl Origins {
    pub fn clear(&mut self) {
        self.known = 0;
    }

    fn of(&self, square: Square) -> Option<Span> {
        self.spans.get(square.index()).copied().filter(|_| self.known >> square.index() & 1 == 1)
    }
}

/// Adds the command's pieces to a board. The origins are taken out of the worlds meanwhile, so that they
/// are not looked up for each piece.
#[inline(always)]
fn place_entries(call: &mut Call, board: &mut Board, mut origins: Origins) -> Result<()> {
    origins.spans.resize(64, Span::default());
    let mut piece = Piece { colour: Colour::White, role: Role::King };
    // Each piece is followed by its squares.
    for (position, argument) in call.site.arguments.iter().enumerate() {
        let value = call.read(argument);
        if argument.role == Rule::piece {
            piece = value.to().map_err(|fault| not_a_piece(fault, call, position))?;
            continue;
        }
        let square = value.to().map_err(|fault| fault.blame(position))?;
        board.place(piece, square).map_err(|error| refusal(error, &origins).blame(position))?;
        origins.spans[square.index()] = argument.place.span;
        origins.known |= 1 << square.index();
    }
    call.worlds_mut().context_mut::<Board>().origins = origins;
    Ok(())
}

#[cold]
fn not_a_piece(fault: Fault, call: &Call, position: usize) -> Fault {
    let help = message!(not_a_piece.goal);
    let is_goal = call.machine.program.sources.text(call.span(position)) == "goal";
    if is_goal { fault.help(help) } else { fault }.blame(position)
}

#[cold]
fn refusal(error: PlaceError, origins: &Origins) -> Fault {
    let fault = Fault::new(PLACE, error.to_message());
    let (fault, other) = match error {
        PlaceError::Occupied(other) => {
            (fault.label(message!(square_taken.label)).help(message!(square_taken.help)), other)
        }
        PlaceError::SecondKing(other) => {
            let help = message!(second_king.help);
            (fault.label(message!(second_king.label)).help(help), other)
        }
        PlaceError::PawnOnEndRank(_) => return fault.help(message!(pawn_on_end_rank.help)),
    };
    match origins.of(other.square) {
        Some(span) => fault
            .also(span, message!(square_taken.other, piece = other.piece, role = other.piece.role)),
        None => fault,
    }
}
