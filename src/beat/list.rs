use super::{BAR_RANGE, Bars, Beat, TEMPO_RANGE};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MICROS: f64 = 1e6;
/// The first count-in takes its tempo from this many beats.
const OPENING_BEATS: usize = 8;

/// The beats of a song that keeps to no one tempo, and their bars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeatList {
    /// Whole microseconds into the song, so that writing and reading them changes nothing.
    micros: Vec<i64>,
    bars: Bars,
}

/// Why beats make no list, and which of them is at fault, from 0.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{fault}")]
pub struct BadBeat {
    pub index: usize,
    pub fault: BeatFault,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BeatFault {
    #[error("there are fewer than two beats")]
    TooFew,
    #[error("this beat is not within the song's first {} seconds", BeatList::LATEST_SECONDS)]
    OutOfRange,
    #[error("this beat is earlier than the one before it")]
    Unsorted,
    #[error("this beat is listed twice")]
    Doubled,
    #[error("this beat is less than {} seconds after the one before it", BeatList::LEAST_GAP)]
    TooClose,
    #[error("this beat is more than {} seconds after the one before it", BeatList::LONGEST_GAP)]
    TooFar,
    #[error("most beats are slower than {} a minute", TEMPO_RANGE.start())]
    TooSlow,
    #[error("this beat's place in the bar is {given}, where 1 or {expected} should come")]
    Miscounted { given: u32, expected: u32 },
    #[error("places in the bar are counted from 1, not 0")]
    PlaceZero,
    #[error("most bars have a length of {0}, not {min} to {max} beats", min = BAR_RANGE.start(), max = BAR_RANGE.end())]
    OddBars(u32),
}

impl BeatList {
    pub const LATEST_SECONDS: f64 = 20.0 * 60.0;
    /// In seconds.
    pub const LEAST_GAP: f64 = 60.0 / *TEMPO_RANGE.end();
    /// A tracker lists no beats while a band rests.
    pub const LONGEST_GAP: f64 = 60.0;

    /// Each beat is its seconds into the song and, if known, its place in the bar from 1. Where
    /// fewer than two are downbeats, every bar has `beats_per_bar`.
    pub fn new(beats: &[(f64, Option<u32>)], beats_per_bar: u32) -> Result<Self, BadBeat> {
        let micros = times(beats)?;
        let list = Self { micros, bars: bars(beats, beats_per_bar)? };
        if 60.0 / list.usual_beat() < *TEMPO_RANGE.start() {
            return Err(BadBeat { index: 1, fault: BeatFault::TooSlow });
        }
        Ok(list)
    }

    pub fn bars(&self) -> &Bars {
        &self.bars
    }

    /// The first beat that is not listed.
    pub fn end(&self) -> Beat {
        Beat(self.micros.len() as i64)
    }

    /// How far into the song beat 0 is.
    pub fn first_beat_ms(&self) -> f64 {
        self.micros[0] as f64 / 1000.0
    }

    /// Each beat's seconds into the song, and its place in the bar: what makes this list again.
    pub fn beats(&self) -> impl Iterator<Item = (f64, u32)> {
        let first = self.bars.downbeat(1).0;
        // However long a pickup is, it has no downbeat.
        let pickup_bar = i64::from(self.bars.usual()).max(first + 1);
        (0..).zip(&self.micros).map(move |(beat, &micros)| {
            let place = match first - beat {
                ..=0 => self.bars.place_of(Beat(beat)).place,
                early => pickup_bar + 1 - early,
            };
            (micros as f64 / MICROS, place as u32)
        })
    }

    /// Each beat's microseconds from beat 0.
    pub fn offsets(&self) -> impl Iterator<Item = i64> {
        self.micros.iter().map(|micros| micros - self.micros[0])
    }

    /// The seconds of the median beat.
    pub(super) fn usual_beat(&self) -> f64 {
        median_gap(&self.micros)
    }

    /// The same among the first few.
    pub(super) fn opening_beat(&self) -> f64 {
        let opening = median_gap(&self.micros[..self.micros.len().min(OPENING_BEATS)]);
        opening.min(60.0 / TEMPO_RANGE.start())
    }
}

fn median_gap(micros: &[i64]) -> f64 {
    let mut gaps = Vec::from_iter(micros.windows(2).map(|pair| pair[1] - pair[0]));
    let middle = (gaps.len() - 1) / 2;
    *gaps.select_nth_unstable(middle).1 as f64 / MICROS
}

fn times(beats: &[(f64, Option<u32>)]) -> Result<Vec<i64>, BadBeat> {
    let mut all: Vec<i64> = Vec::new();
    for (index, &(seconds, _)) in beats.iter().enumerate() {
        let micros = (seconds * MICROS).round() as i64;
        let fault = match all.last().map(|last| (micros.saturating_sub(*last)) as f64 / MICROS) {
            _ if !(0.0..=BeatList::LATEST_SECONDS).contains(&seconds) => BeatFault::OutOfRange,
            Some(0.0) => BeatFault::Doubled,
            Some(..0.0) => BeatFault::Unsorted,
            Some(..BeatList::LEAST_GAP) => BeatFault::TooClose,
            Some(gap) if gap > BeatList::LONGEST_GAP => BeatFault::TooFar,
            _ => {
                all.push(micros);
                continue;
            }
        };
        return Err(BadBeat { index, fault });
    }
    if all.len() < 2 { Err(BadBeat { index: 0, fault: BeatFault::TooFew }) } else { Ok(all) }
}

fn bars(beats: &[(f64, Option<u32>)], beats_per_bar: u32) -> Result<Bars, BadBeat> {
    let mut downbeats = marked_downbeats(beats)?;
    let mut counts = BTreeMap::<u32, usize>::new();
    for pair in downbeats.windows(2) {
        *counts.entry((pair[1].0 - pair[0].0) as u32).or_default() += 1;
    }
    // On a tie the longer wins, since it is short bars that are the exception.
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count).map(|(length, _)| length);
    if let Some(length) = commonest.filter(|length| !BAR_RANGE.contains(length)) {
        return Err(BadBeat { index: downbeats[1].0 as usize, fault: BeatFault::OddBars(length) });
    }
    let (usual, end) = (commonest.unwrap_or(beats_per_bar), Beat(beats.len() as i64));
    if commonest.is_some() && beats.last().and_then(|&(_, place)| place) > Some(usual) {
        downbeats.push(end);
    }
    let mut last = downbeats.pop().unwrap_or_default();
    while *downbeats.push_mut(last) < end {
        last = last + i64::from(usual);
    }
    Ok(Bars::listed(downbeats, usual))
}

/// A beat with no place counts on from the one before.
fn marked_downbeats(beats: &[(f64, Option<u32>)]) -> Result<Vec<Beat>, BadBeat> {
    let (mut downbeats, mut expected) = (Vec::new(), None::<u32>);
    for (index, &(_, place)) in beats.iter().enumerate() {
        match (place, expected) {
            (Some(0), _) => return Err(BadBeat { index, fault: BeatFault::PlaceZero }),
            (Some(1), _) => downbeats.push(Beat(index as i64)),
            (Some(given), Some(expected)) if given != expected => {
                return Err(BadBeat { index, fault: BeatFault::Miscounted { given, expected } });
            }
            _ => {}
        }
        expected = place.or(expected).map(|place| place.saturating_add(1));
    }
    Ok(downbeats)
}
