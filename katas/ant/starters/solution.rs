#[derive(Clone, Copy, Debug, PartialEq)]
struct Ant {
    column: usize,
    row: usize,
    heading: char,
}

type Grid = Vec<Vec<u32>>;

#[allow(unused_variables)]
fn walk(grid: Grid, ant: Ant, steps: u64) -> (Grid, Ant) {
    // en: Your turn: return the grid and the ant as they are after the steps.
    // es: Te toca: devuelve la matriz y la hormiga tal como quedan tras los pasos.
    (grid, ant)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let (matrix, rest) = input.rsplit_once(']').ok_or("no matrix")?;
    let cells = |row: &str| row.chars().filter_map(|letter| letter.to_digit(10)).collect();
    let grid = matrix.trim_end().split_terminator(']').map(cells).collect();
    let words: Vec<&str> = rest.split_whitespace().collect();
    let ant = Ant { column: words[0].parse()?, row: words[1].parse()?, heading: words[2].parse()? };
    let (grid, ant) = walk(grid, ant, words[3].parse()?);
    println!("{grid:?}\n{} {} {}", ant.column, ant.row, ant.heading);
    Ok(())
}
