//! What is wrong with a move or a position, in Spanish, where words agree with a piece's gender.

use crate::support::kata;

#[test]
fn a_refusal_agrees_with_its_pieces() {
    for (fen, written, reason) in [
        ("k3r3/8/8/8/8/8/4R3/4K3 w", "Ra2", "la torre de e2 está clavada por la torre de e8"),
        ("k3q3/8/8/8/8/8/4B3/4K3 w", "Bd3", "el alfil de e2 está clavado por la dama de e8"),
        ("k7/8/8/8/8/8/8/K7 w", "Qd4", "las blancas no tienen ninguna dama"),
        ("k7/8/8/8/8/8/8/K7 b", "Nd4", "las negras no tienen ningún caballo"),
        ("start", "Rh4", "la torre de h1 está bloqueada por el peón de h2"),
        ("start", "e2e5", "el peón de e2 no puede llegar a e5"),
        ("start", "d8d4", "en d8 hay una dama negra"),
        ("7k/8/8/8/2B1B3/8/2B5/K7 w", "Bd3", "tres alfiles llegan a d3"),
        ("k7/8/8/8/8/8/8/K7 w Q", "Kb1", "las blancas no pueden enrocar sin un rey en e1"),
    ] {
        let script = format!("set board '{fen}'; play '{written}'");
        kata(&["--language", "es", "-e", &script]).fails(2, reason);
    }
}

#[test]
fn the_readers_language_does_not_choose_the_notation() {
    let script = "play 'Nf3'; print board[F3]; play 'Cf6'";
    let run = kata(&["--language", "es", "-e", script]).fails(2, "esto es notación española");
    assert_eq!(run.stdout, "caballo blanco\n");
}
