//! Decides what kind of beat a song has, and where its beats are.

use super::accents::BeatSounds;
use super::curve::Curve;
use super::follow::follow;
use super::maths::{best_of, mean, off_grid, round_to};
use super::onsets::{ORIGIN, Onsets, peak};
use super::period::Periodicity;
use super::phase::{self, Placing};
use super::taps::Tapped;
use super::ticks::Ticks;
use super::{bars, steadiness};
use crate::work::Progress;

/// The pulse that is laid over a song with no beat: a calm walk.
const OUR_BPM: f64 = 100.0;
/// Speech, noise and notes at random times stay under this.
const CLEAR: f64 = 0.09;
/// A held chord flutters evenly, but by less than this.
const FAINTEST_ONSET: f64 = 3.0;
/// The lead, as the log of odds, at which the beat is surely no off-beat.
const SURE_LEAD: f64 = 1.0;
/// The evidence at which a song that fits a grid is held to move onto its off-beats.
const SURE_SLIP: f32 = 40.0;
/// How far from the beat that they mean people's taps may lie, in beats.
const TAP_SPREAD: f64 = 0.1;

pub struct Tracked {
    pub beats: Ticks,
    /// The tempo, if the beats are one grid.
    pub bpm: Option<f64>,
    /// Whether the beats are the song's own.
    pub is_clear: bool,
    /// Whether no other tempo or off-beat fits nearly as well.
    pub is_sure: bool,
}

pub async fn track(onsets: &Onsets, taps: Option<&Tapped>, progress: &Progress) -> Tracked {
    let salient = onsets.salient();
    let curve = Curve::of(onsets, &progress.part(0.0..0.4)).await;
    let followed = follow(onsets, &salient, &curve, &progress.part(0.4..0.55)).await;
    // Soft playing has faint onsets, but it still repeats in bars.
    let (_, repeats) = bars::metre(&BeatSounds::of(onsets, followed.clone()));
    let onset = mean(followed.times().iter().map(|&time| peak(&onsets.strength, time, 0.0).into()));
    let is_clear = onset > FAINTEST_ONSET && curve.clarity + repeats.max(0.0) / 6.0 > CLEAR;
    progress.reach(0.6).await;

    let (song, progress) = (Evidence { onsets, salient, followed, taps }, progress.part(0.6..1.0));
    if is_clear && let Some(steady) = song.steady(&progress).await {
        return steady;
    }
    if is_clear && let Some(live) = song.live(curve, &progress).await {
        return live;
    }
    let (bpm, through) = taps.map_or((OUR_BPM, onsets.sound.start), |taps| {
        (round_to(60.0 / taps.period, 3), taps.middle_beat - ORIGIN)
    });
    let beats = Ticks::steady(onsets, 60.0 / bpm, through);
    Tracked { beats, bpm: Some(bpm), is_clear: false, is_sure: false }
}

struct Evidence<'a> {
    onsets: &'a Onsets,
    salient: Vec<f32>,
    /// They keep with the song, but may count its eighths or its bars.
    followed: Ticks,
    taps: Option<&'a Tapped>,
}

impl Evidence<'_> {
    async fn steady(&self, progress: &Progress) -> Option<Tracked> {
        let Self { onsets, salient, followed, taps } = self;
        let periodicity = Periodicity::of(&onsets.strength, &onsets.bass);
        progress.reach(0.1).await;
        let ((rough, is_sure), tolerance) = match taps {
            Some(taps) => ((60.0 / taps.period, true), taps.tolerance),
            None => (periodicity.likeliest_bpm(), 0.01),
        };
        let bpm = periodicity.exact_bpm(rough, tolerance);
        let grid = Ticks::steady(onsets, 60.0 / bpm, 0.0);
        if !steadiness::keeps_to(salient, &grid, followed) {
            return None;
        }
        let placings = phase::placings(onsets, salient, &grid, &progress.part(0.2..1.0)).await;
        if taps.is_none() && phase::beats(onsets, salient, &grid, &placings).1 > SURE_SLIP {
            return None;
        }
        let (share, leads) = self.choose(&grid, &placings)?;
        let beats = self.on_attacks(&Ticks::steady(onsets, 60.0 / bpm, grid.time(share)));
        Some(Tracked { beats, bpm: Some(bpm), is_clear: true, is_sure: is_sure && leads })
    }

    async fn live(&self, mut curve: Curve, progress: &Progress) -> Option<Tracked> {
        let Self { onsets, salient, followed, taps } = self;
        let (ratio, is_sure) = self.beat_in_ticks()?;
        progress.reach(0.3).await;
        let mut ticks = followed.clone();
        if ratio != 1.0 {
            curve.stretch(ratio);
            ticks = follow(onsets, salient, &curve, &progress.part(0.3..0.6)).await;
        }
        let placings = phase::placings(onsets, salient, &ticks, &progress.part(0.6..1.0)).await;
        let (share, leads) = self.choose(&ticks, &placings)?;
        let beats = match taps {
            Some(_) => ticks.shifted(share),
            None => phase::beats(onsets, salient, &ticks, &placings).0,
        };
        let beats = self.on_attacks(&beats);
        Some(Tracked { beats, bpm: None, is_clear: true, is_sure: is_sure && leads })
    }

    /// How many of the followed ticks make a beat, and whether that is sure.
    fn beat_in_ticks(&self) -> Option<(f64, bool)> {
        let Self { onsets, followed, taps, .. } = self;
        let simplest = |ratio: f64, others: &[f64]| {
            let ratios = [1.0, 1.5, 2.0, 3.0, 4.0].iter().chain(others).flat_map(|&r| [r, 1.0 / r]);
            best_of(ratios, |simple| -(simple / ratio).ln().abs())
        };
        let Some(taps) = taps else {
            // With the wander taken out, the song can be asked as a steady one is.
            let [strength, bass] = [&onsets.strength, &onsets.bass].map(|s| followed.straighten(s));
            let (bpm, is_sure) = Periodicity::of(&strength, &bass).likeliest_bpm();
            return Some((simplest(60.0 / bpm / followed.period(), &[4.0 / 3.0]), is_sure));
        };
        let count = |beats: f64| followed.count(taps.middle_beat - ORIGIN + beats * taps.period);
        let ratio = (count(2.0) - count(-2.0)) / 4.0;
        let simple = simplest(ratio, &[]);
        ((simple / ratio - 1.0).abs() < taps.tolerance + 0.03).then_some((simple, true))
    }

    /// Where among the ticks the beat is, and whether that place has a sure lead. Taps settle beat
    /// against off-beat; between nearer onsets the song has a say.
    fn choose(&self, ticks: &Ticks, placings: &[Placing]) -> Option<(f64, bool)> {
        let scored = |placing: &Placing| {
            let away = self.taps.map_or(0.0, |taps| {
                off_grid(ticks.count(taps.middle_beat - ORIGIN) - placing.share, 1.0) / TAP_SPREAD
            });
            (away.abs() < 3.0).then(|| (placing.share, placing.score() - 0.5 * away * away))
        };
        let mut scored: Vec<(f64, f64)> = placings.iter().filter_map(scored).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let &(share, top) = scored.first()?;
        Some((share, scored.get(1).is_none_or(|second| top - second.1 > SURE_LEAD)))
    }

    fn on_attacks(&self, beats: &Ticks) -> Ticks {
        let delay = self.onsets.attack_delay(beats.times());
        Ticks::covering(self.onsets, beats.times().iter().map(|time| time + delay).collect())
    }
}
