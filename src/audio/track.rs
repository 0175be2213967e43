//! A song laid on the beat grid. It is read by beat, so nothing drifts at any speed.

use super::Frame;
use super::song::Song;
use super::stretcher::Stretcher;
use crate::beat::{Beat, TempoMap};
use std::sync::Arc;

/// A song fades for this long at its end and either side of its loop, so that neither clicks.
const SEAM_SECONDS: f64 = 0.002;
/// A loop that was cut to length may run this far past its last bar line, with the padding that
/// its encoder added and did not declare.
const OVERHANG_SECONDS: f64 = 0.06;
/// How far through a beat it is cut to fit another length: between the notes of most rhythms.
const SPLICE_AT: f64 = 0.6;
const SPLICE_SECONDS: f64 = 0.02;

pub struct Track {
    pub(super) reel: Reel,
    stretcher: Option<Box<Stretcher>>,
}

/// A song at its own speed, going round for ever.
#[derive(Clone)]
pub(super) struct Reel {
    pub song: Arc<Song>,
    pub first_beat_seconds: f64,
    /// The song's own tempo: the level's at full speed.
    pub tempo: TempoMap,
    /// Its bars, with any partial one at the end, after which it goes back to beat 0.
    pub loop_beats: i64,
    /// The sequencer sounds the click over it.
    pub click: bool,
}

/// A clone is not yet cued.
impl Clone for Track {
    fn clone(&self) -> Self {
        self.reel.clone().into()
    }
}

impl From<Reel> for Track {
    fn from(reel: Reel) -> Self {
        Self { reel, stretcher: None }
    }
}

impl Track {
    pub fn new(
        song: Arc<Song>,
        first_beat_seconds: f64,
        tempo: &TempoMap,
        beats_per_bar: u32,
    ) -> Self {
        let beats = tempo.beats_at(song.seconds() - first_beat_seconds - OVERHANG_SECONDS);
        // A pickup comes round again before a downbeat, as it stood before the first.
        let bars = tempo.bars(beats_per_bar);
        let pickup = bars.downbeat(1).0;
        let loop_beats = bars.downbeat_from(Beat((beats.ceil() as i64).max(1) + pickup)).0 - pickup;
        Reel { song, first_beat_seconds, tempo: tempo.clone(), loop_beats, click: false }.into()
    }

    /// Gets ready to be played at `tempo` from the beat `from`, and keep its pitch. It allocates.
    pub(super) fn cue(&mut self, tempo: &TempoMap, from: Beat) {
        let reel = &self.reel;
        let speed = tempo.bpm_at(from) / reel.tempo.bpm_at(from);
        // A shipped song is cued where it is played.
        self.stretcher = if (speed - 1.0).abs() < 1e-6 || reel.song.shipment().is_some() {
            None
        } else {
            let from = reel.tempo.seconds_at(from.0 as f64);
            Stretcher::new(speed, reel.song.rate(), from, |at| reel.frame_after(at)).map(Box::new)
        };
    }

    /// `beat` must not go back.
    pub(super) fn frame_at(&mut self, beat: f64) -> Frame {
        let reel = &self.reel;
        match &mut self.stretcher {
            Some(it) => it.frame_at(reel.tempo.seconds_at(beat), |at| reel.frame_after(at)),
            None => reel.frame_at(beat),
        }
    }
}

impl Reel {
    /// The frame `seconds` after beat 0.
    fn frame_after(&self, seconds: f64) -> Frame {
        self.frame_at(self.tempo.beats_at(seconds))
    }

    fn frame_at(&self, beat: f64) -> Frame {
        let length = self.loop_beats as f64;
        if beat < length {
            self.heard_at(self.tempo.seconds_at(beat), false)
        } else if self.tempo.list().is_none() {
            self.heard_at(self.tempo.seconds_at(beat % length), true)
        } else {
            self.spliced(beat, beat.floor() % length)
        }
    }

    /// Plays the song's beat `own` in the time of `beat`. Reading each listed beat faster or slower
    /// would make the pitch waver, so its start and its end keep their speed and meet in a fade.
    fn spliced(&self, beat: f64, own: f64) -> Frame {
        let at = |beat| self.tempo.seconds_at(beat);
        let (start, end) = (at(beat.floor()), at(beat.floor() + 1.0));
        let gone = beat.fract() * (end - start);
        let fade = ((gone - SPLICE_AT * (end - start)) / SPLICE_SECONDS).clamp(0.0, 1.0) as f32;
        let head = self.heard_at(at(own) + gone, true);
        let tail = self.heard_at(at(own + 1.0) + gone - (end - start), true);
        [0, 1].map(|side| head[side] + fade * (tail[side] - head[side]))
    }

    /// The song `seconds` after beat 0, faded at its seams.
    fn heard_at(&self, seconds: f64, has_looped: bool) -> Frame {
        let end = self.tempo.seconds_at(self.loop_beats as f64);
        let end = end.min(self.song.seconds() - self.first_beat_seconds);
        let to_seam = if has_looped { seconds.min(end - seconds) } else { end - seconds };
        let gain = (to_seam / SEAM_SECONDS).clamp(0.0, 1.0) as f32;
        let [left, right] = self.song.frame_at(self.first_beat_seconds + seconds);
        [left * gain, right * gain]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::song::tests::wav;
    use crate::audio::{Backing, Command, Mix, Score, Sequencer};
    use crate::beat::BeatList;

    fn track(milliseconds: usize) -> Track {
        let song = Song::decode(wav(1000, 1, vec![0.5; milliseconds])).unwrap();
        Track::new(Arc::new(song), 0.0, &TempoMap::steady(120.0), 4)
    }

    #[test]
    fn a_loop_that_is_cut_a_little_short_or_long_gains_no_bar_of_silence() {
        let loops = [10, 3990, 4000, 4050, 4100].map(|ms| track(ms).reel.loop_beats);
        assert_eq!(loops, [4, 8, 8, 8, 12]);
    }

    #[test]
    fn listed_beats_come_round_again_on_the_bar_and_at_their_own_pitch() {
        let times = [0.0, 0.5, 1.06, 1.56, 2.0, 2.5, 3.05];
        let beats = Vec::from_iter(times.into_iter().zip([4, 1, 2, 3, 4, 1, 2].map(Some)));
        let tempo = TempoMap::listed(BeatList::new(&beats, 4).unwrap());
        // Each sample says how far into the song it is.
        let song = Song::decode(wav(1000, 1, (0..3400).map(|ms| ms as f32 / 4000.0))).unwrap();
        let reel = Track::new(Arc::new(song), 0.0, &tempo, 4).reel;
        assert_eq!(reel.loop_beats, 8);
        for (beat, time) in times.into_iter().enumerate().take(6).skip(1) {
            for after in [-0.1, 0.0, 0.2] {
                let heard = reel.frame_after(tempo.seconds_at(8.0 + beat as f64) + after)[0];
                assert!((4.0 * f64::from(heard) - time - after).abs() < 0.001, "{beat}");
            }
        }
    }

    #[test]
    fn a_song_is_let_go_once_it_has_stopped_and_faded() {
        let (backing, tempo) = (Backing::Song(track(4000)), TempoMap::steady(120.0));
        let score = Score::plain(backing, tempo, 4, Beat(0));
        let mut sequencer = Sequencer::new(8000, Mix::of(&Default::default()));
        sequencer.apply(Command::Start { id: 1, score: Box::new(score) });
        sequencer.apply(Command::Stop);
        assert!(sequencer.release_song().is_none());
        sequencer.fill(&mut [[0.0; 2]; 800]);
        assert!(sequencer.release_song().is_some());
        assert_eq!(sequencer.position(), Some((1, 0.1)));
    }
}
