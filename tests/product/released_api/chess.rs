use std::ops::Range;

use kata::engines::chess::{
    Attempt, Board, Check, Colour, Explanation, Fault, Hindrance, IllegalMove, MAX_DEPTH, Move,
    NoKing, Notation, Piece, PlaceError, Placed, ReadError, Replay, Role, SearchError, Square,
    Status, Stuck, Threat,
};

use super::*;

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

#[test]
fn signatures() {
    implement!(Board => Clone + Debug + Default + Eq + Hash);
    implement!(Colour, Role, Piece, Square, Move => Copy + Debug + Display + Hash + Ord);
    implement!(Status => Copy + Debug + Hash + Ord);
    implement!(Placed, Threat, Stuck, Fault, Notation => Copy + Debug + Eq);
    implement!(Explanation, Check, Attempt, Hindrance => Clone + Debug + Eq);
    implement!(PlaceError, IllegalMove, NoKing => Copy + Eq + Error);
    implement!(SearchError => Copy + Eq + Error + From<NoKing> + From<Stopped>);
    implement!(ReadError => Clone + Eq + Error);
    implement!(Replay => Clone + Debug + Iterator<Item = Result<Move, ReadError>>);
    variants!(Colour: White, Black);
    variants!(Role: King, Queen, Rook, Bishop, Knight, Pawn);
    variants!(Status: Safe, Check, Checkmate, Stalemate);
    variants!(Notation: English, Spanish);
    types! {
        Board::start => fn() -> Board;
        Board::from_fen => fn(&str) -> Result<Board, ReadError>;
        Board::fen => fn(&Board) -> String;
        Board::place => fn(&mut Board, Piece, Square) -> Result<(), PlaceError>;
        Board::piece_at => fn(&Board, Square) -> Option<Piece>;
        Board::king => fn(&Board, Colour) -> Option<Square>;
        Board::turn => fn(&Board) -> Colour;
        Board::set_turn => fn(&mut Board, Colour);
        Board::status => fn(&Board) -> Result<Status, NoKing>;
        Board::explain => fn(&Board) -> Result<Explanation, NoKing>;
        Board::play => fn(&mut Board, Move) -> Result<(), IllegalMove>;
        Board::legal_moves => fn(&Board) -> Vec<Move>;
        Board::san => fn(&Board, Move, Notation) -> Option<String>;
        Board::read_move => fn(&Board, &str, Notation) -> Result<Move, ReadError>;
        Board::perft => fn(&Board, u32, Pulse) -> Result<u64, SearchError>;
        Board::mate_in => fn(&Board, u32, Pulse) -> Result<Vec<Move>, SearchError>;
        Replay::new => fn(&'static str, Board, Notation) -> Result<Replay<'static>, ReadError>;
        Replay::board => for<'r> fn(&'r Replay<'static>) -> &'r Board;
        Replay::next_game => fn(&Replay<'static>) -> Option<Range<usize>>;
        Square::new => fn(u8, u8) -> Option<Square>;
        Attempt::works => fn(&Attempt) -> bool;
        |it| (it.king, it.status, it.checks) => fn(Explanation) -> (Placed, Status, Vec<Check>);
        |it| [it.flights, it.captures, it.blocks] => fn(Explanation) -> [Vec<Attempt>; 3];
        |it| it.stuck => fn(Explanation) -> Vec<Stuck>;
        |it| (it.by, it.ray) => fn(Check) -> (Placed, Vec<Square>);
        |it| (it.mover, it.to, it.victim) => fn(Attempt) -> (Placed, Square, Option<Placed>);
        |it| (it.by, it.through_king) => fn(Threat) -> (Placed, bool);
        |it| (it.piece, it.pinned_by) => fn(Stuck) -> (Placed, Option<Placed>);
        |it| (it.reason, it.hint) => fn(ReadError) -> (String, Option<String>);
        |it| match it {
            Hindrance::Occupied(by) | Hindrance::Pinned(by) | Hindrance::StillInCheck(by) => Ok(by),
            Hindrance::Attacked(threats) => Err(threats),
        } => fn(Hindrance) -> Result<Placed, Vec<Threat>>;
    }
    assert_eq!((Colour::default(), Notation::default()), (Colour::White, Notation::English));
    assert_eq!(MAX_DEPTH, 32_u32);
}

#[test]
fn pieces_and_squares() {
    const fn coordinates(square: Square) -> (u8, u8) {
        (square.file(), square.rank())
    }
    const KNIGHT: Piece = Piece { colour: Colour::White.opponent(), role: Role::ALL[4] };
    assert_eq!((const { KNIGHT.letter() }, KNIGHT.to_string()), ('n', "black knight".to_owned()));
    assert_eq!((coordinates(square("e2")), Square::new(8, 0)), ((4, 1), None));
    assert_eq!((Square::all().len(), Square::all().clone().next_back()), (64, Square::new(7, 7)));
    let placed = Placed { piece: KNIGHT, square: square("b4") };
    assert_eq!(format!("{placed} {0} {0:?}", placed.square), "knight on b4 B4 B4");

    let (mut board, king) = (Board::default(), Piece { role: Role::King, ..KNIGHT });
    board.place(KNIGHT, placed.square).unwrap();
    assert_eq!(board.pieces().collect::<Vec<_>>(), [placed]);
    assert_eq!(board.place(king, placed.square), Err(PlaceError::Occupied(placed)));
    board.place(king, square("a1")).unwrap();
    let first = Placed { piece: king, square: square("a1") };
    assert_eq!(board.place(king, square("a2")), Err(PlaceError::SecondKing(first)));
    let pawn = Piece { role: Role::Pawn, ..KNIGHT };
    assert_eq!(board.place(pawn, square("h1")), Err(PlaceError::PawnOnEndRank(square("h1"))));
    assert_eq!(board.status(), Err(NoKing(Colour::White)));
    board.set_turn(Colour::Black);
    assert_eq!((board.turn(), board.king(Colour::Black)), (Colour::Black, Some(first.square)));
    assert_eq!((board.piece_at(first.square), board.status()), (Some(king), Ok(Status::Safe)));
    assert_eq!(board.fen(), "8/8/8/8/1n6/8/8/k7 b - - 0 1");
    assert_eq!(board.mate_in(1, &mut go_on), Err(SearchError::NoKing(NoKing(Colour::White))));
}

#[test]
fn moves_and_searches() -> Result<(), Box<dyn Error>> {
    let mut board = Board::start();
    assert_eq!((board.legal_moves().len(), board.perft(3, &mut go_on)?), (20, 8902));
    assert_eq!(board.perft(33, &mut go_on), Err(SearchError::TooDeep));
    assert_eq!(board.perft(9, &mut stop), Err(SearchError::Stopped(Stopped)));
    let knight = Move { from: square("g1"), to: square("f3"), promotion: None };
    assert_eq!(board.read_move("Cf3", Notation::Spanish)?, knight);
    assert_eq!(board.san(knight, Notation::English).as_deref(), Some("Nf3"));
    board.play(knight)?;
    assert_eq!(board.play(knight), Err(IllegalMove(knight)));
    let keys = Board::from_fen("kbK5/pp6/1P6/8/8/8/8/R7 w")?.mate_in(2, &mut go_on)?;
    assert_eq!(keys.iter().map(Move::to_string).collect::<Vec<_>>(), ["a1a6"]);

    let text = "1. f3 e5 2. g4 Qh4# 0-1 [Event \"2\"]";
    let mut game = Replay::new(text, Board::start(), Notation::English)?;
    assert_eq!((game.by_ref().count(), game.next_game()), (4, Some(24..35)));
    let checkers = game.board().clone().checkers();
    assert_eq!(checkers.collect::<Vec<_>>(), [square("h4")]);
    let Explanation { status, checks, flights, .. } = game.board().explain()?;
    assert_eq!((status, &checks[0].ray[..]), (Status::Checkmate, &["g3", "f2"].map(square)[..]));
    assert!(flights.len() == 5 && flights.iter().all(|it| !it.works() && it.hindrance.is_some()));
    Ok(())
}

#[test]
fn refusals() {
    for (text, fault, range) in [
        ("[FEN \"8\"]", Fault::UnreadableFen, 6..7),
        ("[FEN \"8/8/8/8/8/8/8/8\"]", Fault::ImpossiblePosition, 6..21),
        ("e4 {", Fault::UnreadableGame, 3..4),
        ("e4 hello", Fault::UnreadableMove, 3..8),
        ("Cf3", Fault::OtherNotation, 0..3),
        ("e5", Fault::IllegalMove, 0..2),
        ("Nf3 a6 d3 a5 Nd2", Fault::AmbiguousMove, 13..16),
    ] {
        let played = Replay::new(text, Board::start(), Notation::English)
            .and_then(|game| game.collect::<Result<Vec<_>, _>>());
        let error = played.unwrap_err();
        assert_eq!((error.fault, error.range), (fault, range), "{text}");
    }
}
