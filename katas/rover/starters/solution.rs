#[derive(Clone, Copy, Debug, PartialEq)]
struct Rover {
    x: i64,
    y: i64,
    heading: char,
}

#[allow(unused_variables)]
fn drive(max_x: i64, max_y: i64, rover: Rover, commands: &str) -> Rover {
    // en: Your turn: return the rover as it is after its commands.
    // es: Te toca: devuelve el róver tal como queda tras sus órdenes.
    rover
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let lines: Vec<Vec<&str>> =
        input.trim().lines().map(|line| line.split(' ').collect()).collect();
    let (max_x, max_y) = (lines[0][0].parse()?, lines[0][1].parse()?);
    for pair in lines[1..].chunks(2) {
        let (x, y, heading) = (pair[0][0].parse()?, pair[0][1].parse()?, pair[0][2].parse()?);
        let commands = pair.get(1).map_or("", |line| line[0]);
        let end = drive(max_x, max_y, Rover { x, y, heading }, commands);
        println!("{} {} {}", end.x, end.y, end.heading);
    }
    Ok(())
}
