//! Solutions of the chess kata that share no code with the engine.

type Square = (i32, i32);

pub const ROOK: usize = 0;
pub const BISHOP: usize = 1;
pub const KNIGHT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    RetreatsAlongTheRay,
    /// The king never captures this piece.
    MissesCapture(usize),
    /// The king captures the first piece although the second defends it.
    IgnoresDefence(usize, usize),
    /// The first piece's line passes through the second.
    SeesThrough(usize, usize),
    /// This piece's line ends after six squares.
    ShortSighted(usize),
    AlwaysMate,
    NeverMate,
}

/// Words the answer from the input line and the kata's own words.
pub type Style = fn(&str, &str) -> String;

pub const PLAIN: Style = |_, words| words.to_owned();

pub const STYLES: [Style; 4] = [
    |line, words| format!("{line} -> {}!\r", words.to_uppercase()),
    |_, words| format!("¿jaque o jaque mate?\nResultado: \"{words}\" "),
    |_, words| {
        format!("checking...\n{}", words.replace("jaque ", "check").replace("jaque", "Check"))
    },
    |_, words| if words == "jaque" { "check, but not mate" } else { "Mate" }.to_owned(),
];

/// Answers every line.
pub fn answer(input: &str, bug: Option<Bug>, style: Style) -> String {
    input.lines().map(|line| style(line, status(line, bug)) + "\n").collect()
}

fn status(line: &str, bug: Option<Bug>) -> &'static str {
    let has = |suspect| bug == Some(suspect);
    let square = |name: &[u8]| (i32::from(name[0] - b'A'), i32::from(name[1] - b'1'));
    let squares: Vec<Square> = line.split(' ').map(|name| square(name.as_bytes())).collect();
    let (king, pieces) = (squares[0], &squares[1..]);
    let attacks = |piece: usize, target: Square| {
        let from = pieces[piece];
        let (dx, dy) = (target.0 - from.0, target.1 - from.1);
        let distance = dx.abs().max(dy.abs());
        let blocks = |square| {
            (square == king && has(Bug::RetreatsAlongTheRay))
                || (0..3)
                    .any(|other| pieces[other] == square && !has(Bug::SeesThrough(piece, other)))
        };
        let is_open =
            !(1..distance).any(|n| blocks((from.0 + n * dx.signum(), from.1 + n * dy.signum())));
        let reaches = distance > 0 && is_open && !(distance == 7 && has(Bug::ShortSighted(piece)));
        [dx * dy == 0 && reaches, dx.abs() == dy.abs() && reaches, (dx * dy).abs() == 2][piece]
    };
    let is_way_out = |to: Square| match pieces.iter().position(|&piece| piece == to) {
        Some(victim) if has(Bug::MissesCapture(victim)) => false,
        Some(victim) => (0..3).all(|by| !attacks(by, to) || has(Bug::IgnoresDefence(victim, by))),
        None => (0..3).all(|by| !attacks(by, to)),
    };
    let can_move = (0..9)
        .map(|n| (king.0 + n % 3 - 1, king.1 + n / 3 - 1))
        .any(|to| to != king && (0..8).contains(&to.0) && (0..8).contains(&to.1) && is_way_out(to));
    match ((0..3).any(|by| attacks(by, king)), can_move) {
        _ if has(Bug::AlwaysMate) => "jaque mate",
        (true, false) if !has(Bug::NeverMate) => "jaque mate",
        (true, _) => "jaque",
        (false, true) => "sin jaque",
        (false, false) => "ahogado",
    }
}
