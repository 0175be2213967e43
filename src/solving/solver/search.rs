//! Which gems and springs are worth their wait.
//!
//! Stops are visited in order. Each keeps the arrivals that no other arrival beats. Earlier and
//! richer beats later and poorer, because the player can wait; and since the patterns repeat, a
//! whole cycle of delay costs exactly its length. So a stop keeps at most one arrival for each
//! step of the cycle, however many gems lie behind it. Before a gate a delay may cost more,
//! so there only the first rule holds.

use super::Unsolved;
use super::ground::{Foothold, Ground};
use crate::level::Room;
use crate::rules::Aim;
use crate::work::Progress;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Arrivals that a search may go on from, shared out among the level's rooms.
const ARRIVALS: usize = 120_000;
/// However long the level, a stop may keep this many.
const FEWEST_KEPT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    FewestSteps,
    BestScore,
}

pub(super) struct Found {
    /// One for each stop on the way.
    pub aims: Vec<Aim>,
    /// No way was left untried.
    pub proven: bool,
}

#[derive(Clone, Copy)]
struct Arrival {
    place: Foothold,
    /// The last entry of the trail that led here.
    trail: Option<usize>,
}

pub(super) async fn search(
    ground: &Ground,
    goal: Goal,
    progress: &Progress,
) -> Result<Found, Unsolved> {
    let level = ground.level();
    let cycle_at = ground.cycles();
    let mut arrivals_left = ARRIVALS;
    let mut rooms_left = level.rooms.len();
    let mut trails: Vec<(Option<usize>, Aim)> = Vec::new();
    let mut proven = true;
    let mut obstacle = None;
    let first = Arrival { place: ground.opening().end, trail: None };
    let mut stops: BTreeMap<Room, Vec<Arrival>> = [(first.place.room, vec![first])].into();

    while let Some((room, mut arrivals)) = stops.pop_first() {
        // No gem is worth a flight. Where one cannot be helped, the way that came nearest stays.
        let least_late = arrivals.iter().map(|arrival| arrival.place.late).min();
        arrivals.retain(|arrival| Some(arrival.place.late) == least_late);
        if room == level.last_room() {
            let winner = arrivals.iter().max_by_key(|arrival| merit(arrival));
            let last = winner.and_then(|winner| winner.trail);
            let trail = std::iter::successors(last, |&entry| trails[entry].0);
            let mut aims: Vec<Aim> = trail.map(|entry| trails[entry].1).collect();
            aims.reverse();
            return Ok(Found { aims, proven });
        }
        drop_beaten(&mut arrivals, cycle_at(room));
        let most = (4 * arrivals_left / (rooms_left + 3)).max(FEWEST_KEPT);
        if arrivals.len() > most {
            arrivals.sort_by_key(|arrival| Reverse(merit(arrival)));
            arrivals.truncate(most);
            proven = false;
        }
        arrivals_left = arrivals_left.saturating_sub(arrivals.len());
        rooms_left = rooms_left.saturating_sub(1);

        // What cannot be done from one arrival cannot be done from any, since all can wait.
        let mut failed = Vec::new();
        for arrival in arrivals {
            ground.report(room, progress).await;
            let mut next_aim = Some(Aim::Soonest);
            while let Some(aim) = next_aim.take().filter(|aim| !failed.contains(aim)) {
                if ground.is_exhausted() {
                    return Err(Unsolved::TooLong(room + 1));
                }
                match ground.leg(arrival.place, aim) {
                    Ok(leg) => {
                        if aim == Aim::Soonest {
                            next_aim =
                                leg.took.map(|took| if took { Aim::Pass } else { Aim::Take });
                        }
                        let bonus = if goal == Goal::BestScore { leg.end.bonus } else { 0 };
                        let place = Foothold { bonus, ..leg.end };
                        let trail = Some(trails.len());
                        trails.push((arrival.trail, aim));
                        stops.entry(place.room).or_default().push(Arrival { place, trail });
                    }
                    Err(why) => {
                        failed.push(aim);
                        proven &= matches!(why, Unsolved::Blocked(_));
                        if aim == Aim::Soonest || !matches!(why, Unsolved::Blocked(_)) {
                            obstacle = Some(clearer(obstacle, why));
                        }
                    }
                }
            }
        }
    }
    Err(obstacle.expect("a search that ends early has met an obstacle"))
}

/// A level is only called impossible if no search on the way gave up.
fn clearer(earlier: Option<Unsolved>, later: Unsolved) -> Unsolved {
    earlier.filter(|why| matches!(why, Unsolved::TooLong(_))).unwrap_or(later)
}

/// Points so far, then speed.
fn merit(Arrival { place, .. }: &Arrival) -> (i64, i64) {
    (place.bonus - place.steps, -place.steps)
}

fn drop_beaten(arrivals: &mut Vec<Arrival>, cycle: i64) {
    // Each is moved back into the first cycle, and pays for the cycles that it took.
    let phase = |arrival: &Arrival| arrival.place.ready.0 % cycle;
    let worth = |arrival: &Arrival| merit(arrival).0 + phase(arrival);
    arrivals.sort_by_key(|arrival| (phase(arrival), Reverse(worth(arrival)), arrival.place.steps));
    // The richest can also wait until the next cycle begins.
    let mut to_beat = arrivals.iter().map(worth).max().unwrap_or(0) - cycle;
    arrivals.retain(|arrival| {
        let is_unbeaten = worth(arrival) > to_beat;
        to_beat = to_beat.max(worth(arrival));
        is_unbeaten
    });
}
