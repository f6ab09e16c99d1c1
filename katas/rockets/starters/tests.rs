use super::*;

#[test]
fn it_fires_from_the_last_slot_that_stands() {
    let (slot, path) = aim(0, &[2], &[&[b'.'; 15][..]; 9]);
    assert_eq!(slot, 2);
    assert!(!path.is_empty() && path.chars().all(|digit| digit.is_digit(8)));
}
