#[derive(Clone, Copy, Debug, PartialEq)]
struct Rover {
    x: i64,
    y: i64,
    heading: char,
}

#[allow(unused_variables)]
fn drive(max_x: i64, max_y: i64, rover: Rover, commands: &str) -> Rover {
    // en: Your turn: return the rover as it is after its commands.
    // es: Te toca: devuelve el rover tal como queda tras sus órdenes.
    rover
}

fn solve(input: &str) -> String {
    let lines: Vec<Vec<&str>> =
        input.trim().lines().map(|line| line.split(' ').collect()).collect();
    let (max_x, max_y) = (parse(lines[0][0]), parse(lines[0][1]));
    let mut answers = Vec::new();
    for pair in lines[1..].chunks(2) {
        let (x, y, heading) = (parse(pair[0][0]), parse(pair[0][1]), parse(pair[0][2]));
        let commands = pair.get(1).map_or("", |line| line[0]);
        let end = drive(max_x, max_y, Rover { x, y, heading }, commands);
        answers.push(format!("{} {} {}", end.x, end.y, end.heading));
    }
    answers.join("\n")
}

fn parse<T: std::str::FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("cannot read {word:?}"))
}

fn main() -> std::io::Result<()> {
    println!("{}", solve(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
