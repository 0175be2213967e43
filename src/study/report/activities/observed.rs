//! What a teacher writes down of one activity in one sitting, and what several sittings suggest.

use crate::recording::activity::{Activity, ActivityRecord, Occurrence, Period, Pick};
use crate::statistics::median;
use jiff::Timestamp;
use std::collections::BTreeMap;

/// A longer break than this starts a new sitting.
const LONGEST_BREAK_MS: i64 = 3_600_000;
/// The next rung is suggested when this many sittings running each show the signs.
pub const SITTINGS: usize = 3;
const FEWEST_ANSWERS: usize = 8;
const SLOWEST_ANSWER_MS: f64 = 15_000.0;
const MOST_PROMPTED: f64 = 0.25;

#[derive(Default)]
pub struct Observed<'a> {
    pub date: Timestamp,
    pub ms: f64,
    pub presses: usize,
    /// Made during a reward or a wait, and how long those lasted.
    pub idle_presses: usize,
    idle_ms: f64,
    /// From a reward's end, or the creature's coming, to the next press.
    answers_ms: Vec<f64>,
    pub prompts: usize,
    picks: Vec<&'a Pick>,
}

impl<'a> Observed<'a> {
    /// `rounds` are of one activity, oldest first.
    pub fn sittings(rounds: &[&'a ActivityRecord]) -> Vec<Self> {
        let follows = |before: &&ActivityRecord, next: &&ActivityRecord| {
            next.began.saturating_sub(before.began)
                <= LONGEST_BREAK_MS + i64::from(before.length_ms)
        };
        let sitting = |rounds: &[&'a ActivityRecord]| {
            let mut observed = Self { date: rounds[0].date(), ..Self::default() };
            rounds.iter().for_each(|round| observed.add(round));
            observed
        };
        rounds.chunk_by(follows).map(sitting).collect()
    }

    fn add(&mut self, round: &'a ActivityRecord) {
        let (mut period, mut since, mut is_awaited) = (Period::Ready, 0.0, false);
        for (at, occurrence) in &round.occurrences {
            let at = f64::from(*at);
            match occurrence {
                Occurrence::Began(next) => {
                    let was_idle = period != Period::Ready;
                    self.idle_ms += if was_idle { at - since } else { 0.0 };
                    (period, since, is_awaited) = (*next, at, was_idle);
                }
                Occurrence::Press => {
                    self.presses += 1;
                    if period != Period::Ready {
                        self.idle_presses += 1;
                    } else if std::mem::take(&mut is_awaited) {
                        self.answers_ms.push(at - since);
                    }
                }
                Occurrence::Prompt => self.prompts += 1,
                Occurrence::Chose(pick) => self.picks.push(pick),
            }
        }
        let end = f64::from(round.length_ms);
        self.idle_ms += if period == Period::Ready { 0.0 } else { end - since };
        self.ms += end;
    }

    pub fn presses_a_minute(&self) -> Option<f64> {
        share(60_000.0 * self.presses as f64, self.ms)
    }

    pub fn answer_ms(&self) -> Option<f64> {
        median(&self.answers_ms)
    }

    pub fn idle_share(&self) -> Option<f64> {
        share(self.idle_presses as f64, self.presses as f64)
    }

    /// What that share would be for someone who pressed at random.
    pub fn chance_share(&self) -> Option<f64> {
        share(self.idle_ms, self.ms)
    }

    /// How often each was chosen, and how often of those it was the first to be lit.
    pub fn choices(&self) -> BTreeMap<Option<&'a str>, (usize, usize)> {
        let mut counts = BTreeMap::<_, (usize, usize)>::new();
        for pick in &self.picks {
            let (times, first) = counts.entry(pick.name.as_deref()).or_default();
            (*times, *first) = (*times + 1, *first + usize::from(pick.place == 0));
        }
        counts
    }

    pub fn shows_the_signs(&self, activity: Activity) -> bool {
        let answers = self.answers_ms.len();
        let is_eager = answers >= FEWEST_ANSWERS
            && self.answer_ms().is_some_and(|ms| ms <= SLOWEST_ANSWER_MS)
            && self.prompts as f64 <= MOST_PROMPTED * answers as f64;
        let with_blank = self.picks.iter().filter(|pick| pick.blank_offered);
        let blanks = with_blank.clone().filter(|pick| pick.name.is_none()).count() as f64;
        let by_chance: f64 = with_blank.clone().map(|pick| 1.0 / pick.of as f64).sum();
        is_eager
            && match activity {
                Activity::Music | Activity::Wait => {
                    self.idle_share() <= self.chance_share().map(|share| share / 3.0)
                }
                // A press during the music builds too.
                Activity::Build => true,
                Activity::Choose => {
                    with_blank.count() >= FEWEST_ANSWERS && blanks <= by_chance / 3.0
                }
            }
    }
}

fn share(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}
