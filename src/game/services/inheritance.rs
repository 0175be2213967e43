//! In profile format 1, levels of one name shared a record. Its replays say whose it really is.

use super::attempt;
use crate::profile::{Change, Heir, Marks, Profile};
use crate::recording::replay::{Replay, Shelf};
use crate::recording::take::Take;
use crate::solving::solver;
use std::cmp::Reverse;
use std::sync::Arc;

/// One for each such record that has replays.
pub fn changes(profile: &Profile, shelf: &Shelf) -> Vec<Change> {
    let change = |key: &String| {
        let heirs = heirs(&shelf.of_level(key));
        (!heirs.is_empty()).then(|| Change::Inheritance(key.clone(), heirs))
    };
    profile.unowned_keys().filter_map(change).collect()
}

/// The one with the best score comes first.
fn heirs(replays: &[Replay]) -> Vec<Heir> {
    let mut heirs: Vec<Heir> = Vec::new();
    for replay in replays {
        let Ok(level) = replay.level() else { continue };
        // A replay has only its level's file name, which is no path.
        let marks = Marks { path: None, ..Marks::of(&level) };
        let take = Take::replay(Arc::new(level), &replay.legs);
        let solved = solver::solve(take.run().level(), take.settings()).ok();
        let attempt = attempt::of(&take, &replay.level_id, solved.map(|it| it.par.steps));
        let is_same = |heir: &&mut Heir| heir.marks.iter().any(|it| it.is_revised_as(&marks));
        match heirs.iter_mut().find(is_same) {
            Some(heir) => {
                heir.marks.push(marks);
                heir.attempts.push(attempt);
            }
            None => heirs.push(Heir { marks: vec![marks], attempts: vec![attempt] }),
        }
    }
    heirs.sort_by_key(|heir| Reverse(heir.attempts.iter().map(|attempt| attempt.score).max()));
    heirs
}
