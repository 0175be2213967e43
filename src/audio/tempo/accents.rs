//! Measures the signs that a moment is stressed, which tell beats from off-beats and downbeats
//! from other beats. Loudness is a poor sign alone: chords, bass notes and new parts begin on
//! strong beats, while the loudest drum is often on a weak one.

use std::ops::Range;

use super::listener::FRAMES_PER_NOTES;
use super::maths::{local_means, mean, median};
use super::onsets::{Onsets, REGISTERS, peak};
use super::rows::{Rows, distance};
use super::ticks::Ticks;
use crate::work::Progress;

/// A bass drum's pitch takes about this long to fall into the bass.
const BASS_LAG_SECONDS: f64 = 0.04;
/// An accent is measured against its mean over this many beats on each side.
const CONTEXT: usize = 8;

#[derive(Clone, Copy)]
pub enum Accent {
    /// An onset across the spectrum.
    Onset,
    BassDrum,
    /// An onset from 2.5 to 6 kHz, as of a snare or a clap.
    Crack,
    /// An onset above 6 kHz.
    Cymbal,
    /// Sound that was not in the beat before.
    NewSound,
    /// The next four beats differ from the last four.
    NewBar,
    /// The next eight beats differ from the last eight.
    NewPart,
    /// The next eight beats have sound that the last eight lacked.
    Entry,
    /// The music starts to repeat what comes some bars before or after.
    Return,
    NewChord,
    NewBassNote,
    /// The bass plays the root of the harmony that follows.
    Root,
}

/// The weighted sum of some accents at each beat of each of `rivals`, which have as many beats as
/// each other. An accent counts as a multiple of what is usual nearby among them all.
pub async fn stress(
    rivals: &[BeatSounds<'_>],
    weights: &[(Accent, f32)],
    progress: &Progress,
) -> Vec<Vec<f32>> {
    let count = rivals[0].ticks.len();
    let mut totals = vec![vec![0.0; count]; rivals.len()];
    for (index, &(accent, weight)) in weights.iter().enumerate() {
        progress.reach(index as f32 / weights.len() as f32).await;
        let sizes: Vec<Vec<f32>> = rivals.iter().map(|rival| rival.measure(accent)).collect();
        let pool = |beat: usize| sizes.iter().map(|size| size[beat] / rivals.len() as f32).sum();
        let pooled: Vec<f32> = (0..count).map(pool).collect();
        // Where an accent is faint, its ratios are noise.
        let overall = (pooled.iter().sum::<f32>() / count as f32).max(1e-12);
        let nearby = local_means(&pooled, CONTEXT);
        for (totals, sizes) in totals.iter_mut().zip(sizes) {
            for ((total, size), nearby) in totals.iter_mut().zip(sizes).zip(&nearby) {
                *total += weight * size * 3.0 / (2.0 * nearby + overall);
            }
        }
    }
    totals
}

/// What sounds during each beat.
pub struct BeatSounds<'a> {
    pub onsets: &'a Onsets,
    pub ticks: Ticks,
    /// The loudness of each band.
    pub sound: Rows,
    /// The loudness of the twelve notes in the bass, then above it.
    pub notes: Rows,
}

impl<'a> BeatSounds<'a> {
    pub fn of(onsets: &'a Onsets, ticks: Ticks) -> Self {
        // Rows are instants, so a beat's first is the one after its start.
        let edges = ticks.frames().map(|frame| frame / FRAMES_PER_NOTES as f64 + 0.5);
        let notes = onsets.notes.between(edges).map(|row| row.iter().map(|l| l.sqrt()).collect());
        Self { onsets, sound: onsets.loudness.between(ticks.frames()), notes, ticks }
    }

    /// For each beat, the onsets of each register in each quarter of it.
    pub fn rhythms(&self) -> Rows {
        let mut rhythms = Rows::new(4 * REGISTERS);
        for quarter in 0..4 * self.ticks.len() {
            let [from, to] = [quarter, quarter + 1].map(|at| self.ticks.time(at as f64 / 4.0));
            let lag = (to - from - 0.05).max(0.0);
            rhythms.push(self.onsets.rises.iter().map(|rises| peak(rises, from, lag)));
        }
        rhythms
    }

    fn measure(&self, accent: Accent) -> Vec<f32> {
        let Self { onsets, ticks, sound, notes } = self;
        let peaks = |series, lag| ticks.times().iter().map(|&at| peak(series, at, lag)).collect();
        let [.., crack, cymbal] = &onsets.rises;
        // Squaring leaves the few large changes, which come where phrases begin.
        match accent {
            Accent::Onset => peaks(&onsets.strength, 0.0),
            Accent::BassDrum => peaks(&onsets.bass, BASS_LAG_SECONDS),
            Accent::Crack => peaks(crack, 0.0),
            Accent::Cymbal => peaks(cymbal, 0.0),
            Accent::NewSound => changes(sound, 1, gained),
            Accent::NewBar => changes(sound, 4, |a, b| distance(a, b).powi(2)),
            Accent::NewPart => changes(sound, 8, |a, b| distance(a, b).powi(2)),
            Accent::Entry => changes(sound, 8, |a, b| gained(a, b).powi(2)),
            Accent::Return => changes(&unlike_other_bars(sound), 4, |a, b| gained(b, a)),
            Accent::NewChord => changes(&profiles(&notes.map(chord)), 1, distance),
            Accent::NewBassNote => changes(notes, 1, |a, b| distance(&a[..12], &b[..12])),
            Accent::Root => roots(notes),
        }
    }
}

/// For each beat, the difference between the `span` beats before it and those from it on.
fn changes(beats: &Rows, span: usize, differ: impl Fn(&[f32], &[f32]) -> f32) -> Vec<f32> {
    // A song may have been cut anywhere, so its ends say nothing.
    let inner: Range<usize> = span.min(4)..beats.len().saturating_sub(span.min(4) + 1);
    let change =
        |at: usize| differ(&beats.mean(at.saturating_sub(span)..at), &beats.mean(at..at + span));
    let changes: Vec<f32> = inner.clone().map(change).collect();
    let usual = median(changes.iter().copied().map(f64::from)) as f32;
    let at = |beat| if inner.contains(&beat) { changes[beat - inner.start] } else { usual };
    (0..beats.len()).map(at).collect()
}

/// The square of what sounds after that did not before.
fn gained(before: &[f32], after: &[f32]) -> f32 {
    before.iter().zip(after).map(|(before, after)| (after - before).max(0.0).powi(2)).sum()
}

/// For each beat, how it differs from those one to eight bars before and after.
fn unlike_other_bars(sound: &Rows) -> Rows {
    const LAGS: [isize; 8] = [-32, -16, -8, -4, 4, 8, 16, 32];
    let mut unlike = Rows::new(LAGS.len());
    for beat in 0..sound.len() {
        let other = |lag: isize| (beat as isize + lag).rem_euclid(sound.len() as isize) as usize;
        unlike.push(LAGS.map(|lag| distance(sound.row(beat), sound.row(other(lag)))));
    }
    unlike
}

/// The twelve notes in any octave.
fn chord(notes: &[f32]) -> Vec<f32> {
    (0..12).map(|note| notes[note].powi(2) + notes[note + 12].powi(2)).collect()
}

/// Which notes stand out in each row, whatever its loudness.
fn profiles(notes: &Rows) -> Rows {
    let centred = notes.map(|row| {
        let usual = row.iter().sum::<f32>() / row.len() as f32;
        row.iter().map(|level| level - usual).collect()
    });
    let length = |row: &[f32]| distance(row, &[0.0; 12]).sqrt();
    let faint = 0.2 * mean((0..notes.len()).map(|row| length(centred.row(row)).into())) as f32;
    centred.map(|row| row.iter().map(|level| level / (length(row) + faint).max(1e-12)).collect())
}

fn roots(notes: &Rows) -> Vec<f32> {
    /// Semitones above a root, and how surely its chord has them.
    const CHORD: [(usize, f32); 4] = [(0, 1.0), (3, 0.3), (4, 0.3), (7, 0.7)];
    let (chords, mut ahead) = (notes.map(chord), Rows::new(12));
    (0..notes.len()).for_each(|beat| ahead.push(chords.mean(beat..beat + 4)));
    let ahead = profiles(&ahead);
    let bass = profiles(&notes.map(|row| row[..12].iter().map(|level| level * level).collect()));
    let fit = |beat: usize, root: usize| -> f32 {
        let chord = CHORD.iter().map(|(above, sure)| sure * ahead.row(beat)[(root + above) % 12]);
        bass.row(beat)[root] * chord.sum::<f32>()
    };
    (0..notes.len()).map(|beat| (0..12).map(|root| fit(beat, root)).sum::<f32>().exp()).collect()
}
