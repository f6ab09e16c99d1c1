#[allow(unused_variables)]
fn execute(commands: &str, obstacles: &[(i64, i64)]) -> String {
    // en: Your turn: return where the rover ends, such as "2:3:N".
    // es: Te toca: devuelve dónde termina el rover, como en "2:3:N".
    String::new()
}

fn solve(input: &str) -> String {
    let mut lines = input.lines();
    let commands = lines.next().unwrap_or_default();
    let cell = |line: &str| {
        let (x, y) = line.split_once(' ')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    execute(commands, &lines.filter_map(cell).collect::<Vec<_>>())
}

fn main() -> std::io::Result<()> {
    println!("{}", solve(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
