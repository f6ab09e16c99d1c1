//! Random changes and snapshots, against the standard library's collections.

use std::collections::HashMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Map, OrderedSet, Sliceable, Vector};

fn dice() -> impl FnMut(usize) -> usize {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    move |bound| random.next_u32() as usize % bound
}

#[test]
fn a_vector_and_its_snapshots_hold_what_plain_copies_would() {
    let (mut below, mut snapshots) = (dice(), vec![(Vector::default(), Vec::new())]);
    let (mut vector, mut model) = (Sliceable::default(), Vec::new());
    for turn in 0..3000 {
        vector.push(turn);
        model.push(turn);
        let changed = below(model.len());
        (vector[changed], model[changed]) = (turn + 1, turn + 1);
        if below(30) == 0 {
            assert_eq!(vector.as_slice(), model);
            snapshots.push((Vector::clone(&vector), model.clone()));
        }
    }
    for (new, wanted) in &snapshots {
        assert!(new.iter().eq(wanted) && new.get(wanted.len()).is_none());
        let (old, list) = &snapshots[below(snapshots.len())];
        assert_eq!(new == old, wanted == list);
        let mut list = list.clone();
        new.update(old, &mut list, |_, &item| item);
        assert_eq!(&list, wanted);
    }
}

#[test]
fn an_update_makes_only_the_items_that_changed() {
    let mut vector = Vector::default();
    vector.extend(0..7);
    vector.extend(7..1024);
    assert!(vector.iter().copied().eq(0..1024));
    let (old, mut made) = (vector.clone(), Vec::new());
    vector[700] = 0;
    assert_ne!(vector, old);
    vector.push(0);
    vector.update(&old, &mut vec![(); 1024], |index, _| made.push(index));
    assert_eq!(made, [700, 1024]);
}

#[test]
fn a_map_and_its_snapshots_hold_what_plain_copies_would() {
    let (mut below, mut snapshots) = (dice(), Vec::new());
    let (mut map, mut model) = (Map::default(), HashMap::new());
    for turn in 0..5000 {
        let [added, changed, removed] = [(); 3].map(|()| below(3000));
        map.insert(added, turn);
        model.insert(added, turn);
        map.get_mut(&changed).into_iter().chain(model.get_mut(&changed)).for_each(|it| *it += 1);
        map.remove(&removed);
        model.remove(&removed);
        if below(200) == 0 {
            snapshots.push((map.clone(), model.clone()));
        }
    }
    for (map, model) in snapshots {
        assert!((0..3000).all(|key| map.get(&key) == model.get(&key)));
        assert_eq!((map.len(), map.iter().copied().collect()), (model.len(), model));
    }
}

#[test]
fn a_set_keeps_its_order_and_is_compared_without_it() {
    let set = |items: &[u8]| {
        let mut set = OrderedSet::default();
        items.iter().for_each(|&item| _ = set.insert(item));
        set
    };
    assert!(set(&[3, 1, 3, 2]).items().iter().eq(&[3, 1, 2]));
    assert_eq!(set(&[1, 2]), set(&[2, 1]));
    assert_ne!(set(&[1, 2]), set(&[1, 3]));
    assert_ne!(set(&[1]), set(&[1, 3]));
}
