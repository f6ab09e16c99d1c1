fn main() {
    let words: Vec<String> = std::env::args().skip(3).collect();
    for rover in words.chunks(4) {
        let [mut x, mut y] = [0, 1].map(|at| rover[at].parse::<i64>().unwrap());
        let mut way = "NESW".find(&rover[2]).unwrap();
        for command in rover[3].chars() {
            match command {
                'M' => (x, y) = (x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]),
                _ => way = (way + if command == 'R' { 1 } else { 3 }) % 4,
            }
        }
        println!("{x} {y} {}", &"NESW"[way..=way]);
    }
}
