fn aim(volley: usize, slots: &[usize], arena: &[&[u8]]) -> (usize, String) {
    // en: Your turn: return one of the slots that stand, and a path. Row 0 is nearest, and in
    // en: arena[y][x] ^ is your rocket, v the enemy's and X an explosion.
    // es: Te toca: devuelve una ranura en pie y una ruta. La fila 0 es la más cercana, y en
    // es: arena[y][x] ^ es un cohete tuyo, v uno del rival y X una explosión.
    (slots[volley % slots.len()], "0".repeat(arena.len() + 1))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        match line?.split(' ').collect::<Vec<_>>()[..] {
            ["hello", ..] => println!("bot 1 Mine"),
            ["duel", ..] => println!("ready"),
            ["volley", volley, own, _, tiles, ..] => {
                let slots: Vec<usize> = own.match_indices('1').map(|(slot, _)| slot).collect();
                let arena: Vec<&[u8]> = tiles.rsplit('/').map(str::as_bytes).collect();
                let (slot, path) = aim(volley.parse()?, &slots, &arena);
                println!("fire {slot} {path}");
            }
            _ => println!("done"),
        }
    }
    Ok(())
}
