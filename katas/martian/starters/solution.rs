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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let lines: Vec<Vec<&str>> =
        input.trim().lines().map(|line| line.split(' ').collect()).collect();
    let (max_x, max_y) = (lines[0][0].parse()?, lines[0][1].parse()?);
    let mut scents = Scents::new();
    for pair in lines[1..].chunks(2) {
        let (x, y, heading) = (pair[0][0].parse()?, pair[0][1].parse()?, pair[0][2].parse()?);
        let commands = pair.get(1).map_or("", |line| line[0]);
        let end = drive(max_x, max_y, &mut scents, Robot { x, y, heading, lost: false }, commands);
        println!("{} {} {}{}", end.x, end.y, end.heading, if end.lost { " LOST" } else { "" });
    }
    Ok(())
}
