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

fn solve(input: &str) -> String {
    let (matrix, rest) = input.rsplit_once(']').expect("the input starts with a matrix");
    let cells = |row: &str| row.chars().filter_map(|letter| letter.to_digit(10)).collect();
    let grid = matrix.trim_end().split_terminator(']').map(cells).collect();
    let words: Vec<&str> = rest.split_whitespace().collect();
    let ant = Ant { column: parse(words[0]), row: parse(words[1]), heading: parse(words[2]) };
    let (grid, ant) = walk(grid, ant, parse(words[3]));
    format!("{grid:?}\n{} {} {}", ant.column, ant.row, ant.heading)
}

fn parse<T: std::str::FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("cannot read {word:?}"))
}

fn main() -> std::io::Result<()> {
    println!("{}", solve(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
