#[allow(unused_variables)]
fn is_mate(king: &str, rook: &str, bishop: &str, knight: &str) -> bool {
    // en: Your turn: say whether the king has no way out. A square is written like "A1".
    // es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
    false
}

fn main() -> std::io::Result<()> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let squares: Vec<&str> = input.split_whitespace().collect();
    for four in squares.chunks(4) {
        let mate = is_mate(four[0], four[1], four[2], four[3]);
        println!("{}", if mate { "jaque mate" } else { "jaque" });
    }
    Ok(())
}
