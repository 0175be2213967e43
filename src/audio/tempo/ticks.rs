//! Evenly counted moments that run through a whole song, and series laid over them.

use super::listener::FRAME_RATE;
use super::maths::{mean, median, summit};
use super::onsets::{ORIGIN, Onsets, at};

/// How many points stand for one beat when beats are laid over each other.
pub const FOLD_POINTS: usize = 48;
pub type Fold = [f64; FOLD_POINTS];

pub struct Pile {
    /// How far after the tick it is, in beats.
    pub share: f64,
    /// The tallest is 1.
    pub height: f64,
}

/// Times a beat apart, though perhaps not on the beat. There are at least two.
#[derive(Clone)]
pub struct Ticks(Vec<f64>);

impl Ticks {
    /// Carries `times` on at both ends, or cuts them, to cover the song's sound and no more.
    pub fn covering(onsets: &Onsets, times: Vec<f64>) -> Self {
        let given = Self(times);
        // A beat that opens the music, or the file, may be measured a little before it.
        let from = (onsets.sound.start - 0.04).max(-0.01 - ORIGIN);
        let mut first = 0.0;
        while given.time(first) >= from {
            first -= 1.0;
        }
        let times = (first as i32..).map(|count| given.time(count.into()));
        let times = times.skip_while(|&time| time < from).enumerate();
        let times = times.take_while(|&(count, time)| count < 2 || time <= onsets.sound.end);
        Self(times.map(|(_, time)| time).collect())
    }

    pub fn exactly(times: Vec<f64>) -> Option<Self> {
        (times.len() >= 2).then_some(Self(times))
    }

    pub fn steady(onsets: &Onsets, period: f64, through: f64) -> Self {
        let first = through.rem_euclid(period);
        Self::covering(onsets, vec![first, first + period])
    }

    pub fn times(&self) -> &[f64] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The time of any count, whole or not, inside the song or out.
    pub fn time(&self, count: f64) -> f64 {
        let index = (count as usize).min(self.len() - 2);
        self.0[index] + (count - index as f64) * (self.0[index + 1] - self.0[index])
    }

    /// The usual length of a beat.
    pub fn period(&self) -> f64 {
        median(self.0.windows(2).map(|pair| pair[1] - pair[0]))
    }

    /// The count, whole or not, at a time.
    pub fn count(&self, time: f64) -> f64 {
        let index = self.0.partition_point(|&tick| tick <= time).clamp(1, self.len() - 1) - 1;
        index as f64 + (time - self.0[index]) / (self.0[index + 1] - self.0[index])
    }

    /// The same number of times, each a share of a beat later.
    pub fn shifted(&self, share: f64) -> Self {
        Self((0..self.len()).map(|count| self.time(count as f64 + share)).collect())
    }

    /// The frames at which each beat starts, and at which the last ends.
    pub fn frames(&self) -> impl Iterator<Item = f64> {
        (0..=self.len()).map(|count| self.time(count as f64) * FRAME_RATE)
    }

    /// Lays some beats of a series over each other, and gives its mean through one beat.
    pub fn fold(&self, series: &[f32], beats: std::ops::Range<usize>) -> Fold {
        std::array::from_fn(|point| {
            let share = point as f64 / FOLD_POINTS as f64;
            mean(beats.clone().map(|beat| at(series, self.time(beat as f64 + share))))
        })
    }

    /// The places in a beat at which a series' onsets pile up. There is at least one.
    pub fn piles(&self, series: &[f32]) -> Vec<Pile> {
        const APART: usize = FOLD_POINTS / 12;
        let fold = self.fold(series, 0..self.len());
        let least = fold.into_iter().fold(f64::MAX, f64::min);
        let range = fold.into_iter().fold(least, f64::max) - least;
        let height = |point: usize| (fold[point % FOLD_POINTS] - least) / range;
        let stands_out = |&point: &usize| {
            (point - APART..=point + APART).all(|other| height(other) <= height(point))
        };
        let pile = |point: usize| {
            let exact = point as f64 + summit([point - 1, point, point + 1].map(height));
            Pile { share: exact / FOLD_POINTS as f64 - 1.0, height: height(point) }
        };
        if range <= 0.0 {
            return vec![Pile { share: 0.0, height: 1.0 }];
        }
        (FOLD_POINTS..2 * FOLD_POINTS).filter(stands_out).map(pile).collect()
    }

    /// The series as it would be if every beat had the usual length.
    pub fn straighten(&self, series: &[f32]) -> Vec<f32> {
        let frames = self.period() * FRAME_RATE;
        (0..(self.len() as f64 * frames) as usize)
            .map(|frame| at(series, self.time(frame as f64 / frames)) as f32)
            .collect()
    }
}
