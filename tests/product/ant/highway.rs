//! Proven highways.

use kata::engines::ant::{Grid, MAX_REMEMBERED_EVENTS, Size};
use kata::engines::{Heading, Point};

use super::{QUINTILLION, after, start};

/// The period, displacement and start.
fn highway(grid: &Grid) -> Option<(u64, (i64, i64), Option<u64>)> {
    let found = grid.highway(0, &mut |_| Ok(())).unwrap()?;
    Some((found.period, (found.displacement.x, found.displacement.y), found.start))
}

const CLASSIC: Option<(u64, (i64, i64), Option<u64>)> = Some((104, (-2, 2), Some(9977)));

#[test]
fn the_classic_highway_is_proven_from_its_first_step_on() {
    assert_eq!(highway(&after(start("RL"), 9976)), None);
    for steps in [9977, 11_000, 1_000_000, QUINTILLION] {
        assert_eq!(highway(&after(start("RL"), steps)), CLASSIC, "after {steps}");
    }
}

#[test]
fn chaos_cycles_widening_growth_and_wrapping_grids_have_none() {
    for rule in ["RLR", "RR", "RRLLLRLLLRRR"] {
        assert_eq!(highway(&after(start(rule), 100_000)), None, "{rule}");
    }
    let mut grid = start("N");
    assert_eq!(highway(&grid), Some((1, (0, -1), Some(0))));
    grid.set_size(Some(Size { width: 9, height: 9 })).unwrap();
    assert_eq!(highway(&grid), None);
}

#[test]
fn a_cell_in_the_way_spoils_it_however_far_ahead() {
    let far = after(start("RL"), QUINTILLION / 2).ants()[0].position();
    let mut grid = after(start("RL"), 20_000);
    grid.paint(Point::new(far.x, far.y + 20), 1).unwrap();
    assert_eq!(highway(&grid), CLASSIC);
    grid.paint(far, 1).unwrap();
    assert_eq!(highway(&grid), None);

    let (period, _, began) = highway(&after(grid, QUINTILLION)).unwrap();
    assert_eq!(period, 104);
    assert!(began.unwrap().abs_diff(QUINTILLION / 2) < 1_000_000, "{began:?}");
}

#[test]
fn a_highway_beside_an_endless_older_one_is_proven() {
    let mut grid = after(start("RL"), QUINTILLION);
    grid.place_ant(None, Point::new(0, 90), Heading::North).unwrap();
    assert_eq!(highway(&after(grid, 20_000)), CLASSIC);
}

#[test]
fn its_start_is_found_among_other_ants() {
    let mut grid = start("RL");
    grid.add_ant(Point::new(500, 0), Heading::South).unwrap();
    assert_eq!(highway(&after(grid, QUINTILLION)), CLASSIC);
}

#[test]
fn its_start_is_unknown_once_the_grid_has_forgotten_it() {
    let mut grid = after(start("RL"), 20_000);
    for _ in 1..MAX_REMEMBERED_EVENTS {
        grid.paint(Point::new(500, 0), 1).unwrap();
    }
    assert_eq!(highway(&grid), CLASSIC);
    grid.paint(Point::new(500, 0), 1).unwrap();
    assert_eq!(highway(&grid), Some((104, (-2, 2), None)));
}

/// A grid remembers its answers, so one that is asked at every step is compared with one that never was.
#[test]
fn asking_again_and_again_changes_no_answer() {
    // The last has a period of 276, so it is first looked for after 1,104 steps.
    for (rule, first, rock) in [
        ("RL", 9900, 10_030),
        ("RRL", 0, 100),
        ("RLR", 1000, 1100),
        ("RRRRRRRRRRRRRRRRRL", 1000, 0),
    ] {
        let mut asked = after(start(rule), first);
        let mut fresh = asked.clone();
        for step in first..first + 160 {
            assert_eq!(highway(&asked), highway(&fresh.clone()), "{rule} after {step}");
            if step == rock {
                let ahead = after(fresh.clone(), 5000).ants()[0].position();
                [&mut asked, &mut fresh].into_iter().for_each(|grid| grid.paint(ahead, 1).unwrap());
            }
            (asked, fresh) = (after(asked, 1), after(fresh, 1));
        }
    }
}
