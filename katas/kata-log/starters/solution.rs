#[derive(Clone, Copy, Debug, PartialEq)]
struct Rover {
    x: i64,
    y: i64,
    heading: char,
    blocked: bool,
}

#[allow(unused_variables)]
fn drive(width: i64, height: i64, obstacles: &[(i64, i64)], rover: Rover, commands: &str) -> Rover {
    // en: Your turn: return the rover as it is after its commands.
    // es: Te toca: devuelve el rover tal como queda tras sus órdenes.
    rover
}

fn solve(input: &str) -> String {
    let lines: Vec<Vec<&str>> =
        input.trim().lines().map(|line| line.split(' ').collect()).collect();
    let cell = |words: &Vec<&str>| (parse(words[0]), parse(words[1]));
    let ((max_x, max_y), (x, y)) = (cell(&lines[0]), cell(&lines[1]));
    let start = Rover { x, y, heading: parse(lines[1][2]), blocked: false };
    let commands = lines.get(2).map_or("", |line| line[0]);
    let obstacles: Vec<_> = lines.iter().skip(3).map(cell).collect();
    let end = drive(max_x + 1, max_y + 1, &obstacles, start, commands);
    format!("{} {} {}{}", end.x, end.y, end.heading, if end.blocked { " obstacle" } else { "" })
}

fn parse<T: std::str::FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("cannot read {word:?}"))
}

fn main() -> std::io::Result<()> {
    println!("{}", solve(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
