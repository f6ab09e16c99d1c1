use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Robot {
    x: i64,
    y: i64,
    heading: char,
    lost: bool,
}

type Scents = HashSet<(i64, i64)>;

#[allow(unused_variables)]
fn drive(max_x: i64, max_y: i64, scents: &mut Scents, robot: Robot, commands: &str) -> Robot {
    // en: Your turn: return the robot as it is after its commands. All robots share `scents`.
    // es: Te toca: devuelve el robot tal como queda tras sus órdenes. Todos comparten `scents`.
    robot
}

fn solve(input: &str) -> String {
    let lines: Vec<Vec<&str>> =
        input.trim().lines().map(|line| line.split(' ').collect()).collect();
    let (max_x, max_y) = (parse(lines[0][0]), parse(lines[0][1]));
    let (mut scents, mut answers) = (Scents::new(), Vec::new());
    for pair in lines[1..].chunks(2) {
        let (x, y, heading) = (parse(pair[0][0]), parse(pair[0][1]), parse(pair[0][2]));
        let commands = pair.get(1).map_or("", |line| line[0]);
        let end = drive(max_x, max_y, &mut scents, Robot { x, y, heading, lost: false }, commands);
        let fate = if end.lost { " LOST" } else { "" };
        answers.push(format!("{} {} {}{fate}", end.x, end.y, end.heading));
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
