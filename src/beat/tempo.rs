use super::{Bars, Beat, BeatList, Sample};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// When each beat falls. A beat's time comes from its index and its segment, never from adding
/// up beat lengths, so beat 100,000 is as exact as beat 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TempoMap {
    /// In order of beat. The first also covers the beats before it.
    segments: Arc<[Segment]>,
    list: Option<Arc<BeatList>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Segment {
    beat: Beat,
    seconds: f64,
    bpm: f64,
}

impl Segment {
    fn seconds_at(&self, beat: f64) -> f64 {
        self.seconds + (beat - self.beat.0 as f64) * 60.0 / self.bpm
    }
}

impl TempoMap {
    pub fn steady(bpm: f64) -> Self {
        Self::new(bpm, [])
    }

    /// `changes` are in rising order of beat, all after beat 0.
    pub fn new(bpm: f64, changes: impl IntoIterator<Item = (Beat, f64)>) -> Self {
        let mut last = Segment { beat: Beat(0), seconds: 0.0, bpm };
        let mut segments = vec![last];
        for (beat, bpm) in changes {
            last = Segment { beat, seconds: last.seconds_at(beat.0 as f64), bpm };
            segments.push(last);
        }
        Self { segments: segments.into(), list: None }
    }

    /// Before the list, beats go as its first few do, and after it, as its median does.
    pub fn listed(list: BeatList) -> Self {
        let opening = -list.opening_beat();
        let times = Vec::from_iter(list.offsets().map(|micros| micros as f64 / 1e6));
        let next = times[times.len() - 1] + list.usual_beat();
        let times = [&[opening], &times[..], &[next]].concat();
        let segments = (-1..).zip(times.windows(2)).map(|(beat, pair)| Segment {
            beat: Beat(beat),
            seconds: pair[0],
            bpm: 60.0 / (pair[1] - pair[0]),
        });
        Self { segments: segments.collect(), list: Some(Arc::new(list)) }
    }

    /// The list that it was made from, at the song's own speed.
    pub fn list(&self) -> Option<&BeatList> {
        self.list.as_deref()
    }

    /// The list's own bars, or else even ones.
    pub fn bars(&self, beats_per_bar: u32) -> Bars {
        self.list().map_or_else(|| Bars::even(beats_per_bar), |list| list.bars().clone())
    }

    pub fn at_speed(&self, percent: u32) -> Self {
        let speed = f64::from(percent) / 100.0;
        if self.list.is_some() {
            let scaled = |&Segment { beat, seconds, bpm }| Segment {
                beat,
                seconds: seconds / speed,
                bpm: bpm * speed,
            };
            return Self { segments: self.segments.iter().map(scaled).collect(), ..self.clone() };
        }
        let scaled = |beat| self.bpm_at(beat) * speed;
        Self::new(scaled(Beat(0)), self.changes().map(|(beat, _)| (beat, scaled(beat))))
    }

    pub fn changes(&self) -> impl Iterator<Item = (Beat, f64)> {
        self.segments
            .iter()
            .filter(|segment| segment.beat > Beat(0))
            .map(|segment| (segment.beat, segment.bpm))
    }

    pub fn bpm_at(&self, beat: Beat) -> f64 {
        self.last_segment(|segment| segment.beat <= beat).bpm
    }

    pub fn fastest_bpm(&self) -> f64 {
        self.segments.iter().map(|segment| segment.bpm).fold(0.0, f64::max)
    }

    /// The unrounded time of a beat or part of one, for placing it at any sample rate.
    pub fn seconds_at(&self, beat: f64) -> f64 {
        self.last_segment(|segment| segment.beat.0 as f64 <= beat).seconds_at(beat)
    }

    /// The inverse of [`Self::seconds_at`].
    pub fn beats_at(&self, seconds: f64) -> f64 {
        let segment = self.last_segment(|segment| segment.seconds <= seconds);
        segment.beat.0 as f64 + (seconds - segment.seconds) * segment.bpm / 60.0
    }

    pub fn sample_of(&self, beat: Beat) -> Sample {
        Sample::from_seconds(self.seconds_at(beat.0 as f64))
    }

    /// The last beat at or before `sample`.
    pub fn beat_at(&self, sample: Sample) -> Beat {
        let nearest = Beat(self.beats_at(sample.seconds()).round() as i64);
        nearest - i64::from(self.sample_of(nearest) > sample)
    }

    fn last_segment(&self, has_begun: impl Fn(&Segment) -> bool) -> &Segment {
        &self.segments[self.segments.partition_point(has_begun).saturating_sub(1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn beat_100_000_is_exact_at_an_awkward_tempo() {
        let exact = (2 * 100_000 * 60 * 48_000 * 1000 / 150_833 + 1) / 2;
        assert_eq!(TempoMap::steady(150.833).sample_of(Beat(100_000)), Sample(exact));
    }

    #[test]
    fn a_beat_is_found_again_from_its_sample_across_tempo_changes() {
        let tempo = TempoMap::new(150.833, [(Beat(7), 61.7), (Beat(30), 399.9)]).at_speed(75);
        for beat in (-8..200).chain([100_000]).map(Beat) {
            let sample = tempo.sample_of(beat);
            assert_eq!(tempo.beat_at(sample), beat);
            assert_eq!(tempo.beat_at(sample - 1), beat - 1);
        }
    }

    #[test]
    fn beats_after_a_change_keep_the_new_tempo() {
        let tempo = TempoMap::new(120.0, [(Beat(4), 60.0)]);
        assert_eq!(tempo.sample_of(Beat(6)), Sample::from_seconds(4.0));
        assert_eq!(tempo.at_speed(50).sample_of(Beat(6)), Sample::from_seconds(8.0));
    }
}
