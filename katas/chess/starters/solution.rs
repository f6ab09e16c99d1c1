#[allow(unused_variables)]
fn judge(king: &str, rook: &str, bishop: &str, knight: &str) -> &'static str {
    // en: Your turn: return "jaque mate" or "jaque". A square is written like "A1".
    // es: Te toca: devuelve "jaque mate" o "jaque". Una casilla se escribe como "A1".
    ""
}

fn solve(input: &str) -> String {
    let squares: Vec<&str> = input.split_whitespace().collect();
    let answers = squares.chunks(4).map(|four| judge(four[0], four[1], four[2], four[3]));
    answers.collect::<Vec<_>>().join("\n")
}

fn main() -> std::io::Result<()> {
    println!("{}", solve(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
