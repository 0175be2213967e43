//! What a run adds to a player's record.

use crate::profile::{Attempt, Settings, terms};
use crate::recording::take::Take;

/// `par` is the solver's fewest steps, if that is known yet.
pub fn of(take: &Take, key: &str, par: Option<i64>) -> Attempt {
    let won = take.run().medals(par).into_iter().filter(|&(_, won)| won);
    Attempt {
        level_id: key.into(),
        settings: scored_under(take).clone(),
        score: take.run().score(),
        stars: take.run().tally().stars(),
        medals: won.map(|(medal, _)| <&str>::from(medal).into()).collect(),
    }
}

/// Where settings changed on the way, a score counts for those under which most of the presses
/// were made. So it is kept, and no change near the end gives harder settings an unbeatable best.
fn scored_under(take: &Take) -> &Settings {
    let mut presses: Vec<(String, &Settings, usize)> = Vec::new();
    for leg in take.legs() {
        let terms = terms(&leg.settings);
        match presses.iter_mut().find(|(other, ..)| *other == terms) {
            Some((.., count)) => *count += leg.edges.len(),
            None => presses.push((terms, &leg.settings, leg.edges.len())),
        }
    }
    presses.into_iter().max_by_key(|&(.., count)| count).map_or(take.settings(), |(_, it, _)| it)
}
