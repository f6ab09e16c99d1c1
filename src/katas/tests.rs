//! The history of worlds, which takes real ones to test.

use super::LIBRARY;
use super::ant::GridEdit;
use super::rover::PlateauEdit;
use crate::engines::ant::Grid;
use crate::engines::rover::{Command, Plateau};
use crate::geometry::{Heading, Point};
use crate::vm::worlds::{Recording, Worlds};

fn worlds(recording: Recording) -> Worlds {
    let mut worlds = LIBRARY.worlds.thaw();
    worlds.recording = recording;
    worlds
}

#[test]
fn no_edit_is_built_while_recording_is_off() {
    let mut worlds = worlds(Recording::Off).fresh();
    worlds.record::<Grid>(|_| unreachable!());
    worlds.restart_history::<Grid>();
    assert!(worlds.history::<Grid>().start().is_none());
}

#[test]
fn a_bounded_history_forgets_its_older_half_when_it_is_full() {
    let start_and_length = |recording, drives| {
        let mut worlds = worlds(recording);
        worlds.edit::<Plateau>().place(None, Point::new(0, 0), Heading::East).unwrap();
        worlds.restart_history::<Plateau>();
        for _ in 0..drives {
            worlds.edit::<Plateau>().apply(0, Command::Forward).unwrap();
            worlds.record::<Plateau>(|_| PlateauEdit::Drive(0, vec![Command::Forward]));
        }
        let history = worlds.history::<Plateau>();
        (history.start().unwrap().rovers()[0].position().x as usize, history.edits().count())
    };
    let full = 200_000;
    assert_eq!(start_and_length(Recording::Bounded, full - 1), (0, full - 1));
    assert_eq!(start_and_length(Recording::Bounded, full), (full / 2, full / 2));
    assert_eq!(start_and_length(Recording::Complete, full), (0, full));
}

#[test]
fn single_steps_in_a_row_are_one_edit() {
    let mut worlds = worlds(Recording::Complete).fresh();
    (0..1000).for_each(|_| worlds.record::<Grid>(|_| GridEdit::Step(0, 1)));
    let edits: Vec<_> = worlds.history::<Grid>().edits().collect();
    assert!(matches!(edits[..], [GridEdit::Step(0, 1000)]));
}

#[test]
fn a_long_set_up_is_kept_as_the_world_that_it_makes() {
    let mut worlds = worlds(Recording::Complete);
    for point in (0..50_000).map(|x| Point::new(x, 0)) {
        worlds.edit::<Grid>().paint(point, 1).unwrap();
        worlds.record::<Grid>(|_| GridEdit::Paint(point, 1));
    }
    let history = worlds.history::<Grid>();
    let kept = history.edits().count();
    assert!(kept < 12_000);
    assert_eq!(history.start().unwrap().count() as usize + kept, 50_000);
}
