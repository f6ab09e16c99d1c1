#[allow(unused_variables)]
fn is_mate(king: &str, rook: &str, bishop: &str, knight: &str) -> bool {
    // en: Your turn: say whether the king has no way out. A square is written like "A1".
    // es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
    false
}

fn solve(input: &str) -> String {
    let squares: Vec<&str> = input.split_whitespace().collect();
    let mates = squares.chunks(4).map(|four| is_mate(four[0], four[1], four[2], four[3]));
    mates.map(|mate| if mate { "jaque mate" } else { "jaque" }).collect::<Vec<_>>().join("\n")
}

fn main() -> std::io::Result<()> {
    println!("{}", solve(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
