//! The replay of a pair's typical duel, for a tournament's page.

use crate::engines::rockets::{Pairing, TypicalDuel};
use crate::katas::rockets::names::bot_names;
use crate::katas::rockets::scene;
use crate::language::{Language, message};
use crate::picture::captions::grouped;
use crate::picture::page::Timeline;
use crate::picture::{Camera, PAGE, Scene};
use crate::text::shortened;

/// How many characters of the reason for a forfeit are shown.
const LONGEST_REASON: usize = 300;

/// `rounds` is how many duels the pair played.
pub fn timeline(pairing: &Pairing, rounds: u64, language: Language) -> Timeline {
    let (mut timeline, mut camera) = (Timeline::default(), Camera::new(language, PAGE));
    let arena = pairing.typical_duel();
    let TypicalDuel { outcome, count, .. } = pairing.typical;
    let [left, right] = outcome.score;
    let how_typical = (rounds > 1).then(|| {
        let (count, rounds) = (grouped(count, language), grouped(rounds, language));
        message!(duel_replay.typical, count, rounds, left, right).text(language)
    });
    for (turn, mut scene) in (0..).zip(scene::replay(arena, &mut camera)) {
        if turn == arena.turn() && outcome.forfeited.contains(&true) {
            tell_forfeit(&mut scene, pairing, language);
        }
        if turn == 0 || turn == arena.turn() {
            scene.notes.extend(how_typical.clone());
        }
        timeline.add(&scene);
    }
    timeline
}

/// Gives the last frame the score that was awarded, in place of the one that the slots make.
fn tell_forfeit(scene: &mut Scene, pairing: &Pairing, language: Language) {
    let (arena, TypicalDuel { outcome, reasons, .. }) = (pairing.typical_duel(), &pairing.typical);
    let (names, [left, right]) = (bot_names(arena, language, str::to_owned), outcome.score);
    let ([bottom, top], turn) = (&names, arena.turn());
    scene.notes =
        vec![message!(duel_replay.by_forfeit, turn, bottom, left, top, right).text(language)];
    for (who, reason) in names.iter().zip(reasons) {
        scene.notes.extend(reason.iter().map(|reason| {
            let reason = shortened(&reason.text(language), LONGEST_REASON);
            message!(duel_replay.forfeit, who, reason).text(language)
        }));
    }
}
