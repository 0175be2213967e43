//! What the sequencer plays from a count-in to the next pause.

use super::Track;
use super::song::{Song, SongError, Stream};
use crate::beat::{Beat, Division, Grid, Step, Steps, TempoMap};
use crate::level::theme::Theme;
use crate::level::{Level, Music};
use crate::work::{self, Progress};
use std::sync::Arc;

#[derive(Clone)]
pub enum Backing {
    Silence,
    Click,
    Theme(Arc<Theme>),
    Song(Track),
}

impl Backing {
    /// Decodes the level's song, if it has one.
    pub async fn prepare(level: &Level, progress: &Progress) -> Result<Self, SongError> {
        Ok(match &level.music {
            Music::Click => Self::Click,
            Music::Theme(theme) => Self::Theme(theme.clone()),
            Music::Song { bytes, first_beat_ms, .. } => {
                let song = Song::prepare(open(bytes, *first_beat_ms)?, progress).await;
                Self::of_song(level, song.into())
            }
        })
    }

    /// For a level whose song has been decoded already.
    pub fn of_song(level: &Level, song: Arc<Song>) -> Self {
        let first_beat = match level.music {
            Music::Song { first_beat_ms, .. } => first_beat_ms / 1000.0,
            _ => 0.0,
        };
        let mut track = Track::new(song, first_beat, &level.tempo, level.beats_per_bar);
        track.reel.click = matches!(level.music, Music::Song { click: true, .. });
        Self::Song(track)
    }

    pub(super) fn has_click(&self) -> bool {
        matches!(self, Self::Click) || matches!(self, Self::Song(track) if track.reel.click)
    }

    /// [`Self::prepare`] here and now, for commands.
    pub fn of(level: &Level) -> Result<Self, SongError> {
        work::finish(Self::prepare(level, &Progress::default()))
    }

    /// Fails where [`Self::prepare`] would, without decoding. Gives the song's length in seconds.
    pub fn check(level: &Level) -> Result<Option<f64>, SongError> {
        let Music::Song { bytes, first_beat_ms, .. } = &level.music else { return Ok(None) };
        Ok(Some(open(bytes, *first_beat_ms)?.seconds()))
    }
}

fn open(file: &Arc<[u8]>, first_beat_ms: f64) -> Result<Stream, SongError> {
    let stream = Stream::open(file.clone())?;
    let end_ms = 1000.0 * stream.seconds();
    if first_beat_ms < end_ms { Ok(stream) } else { Err(SongError::EndsBeforeFirstBeat(end_ms)) }
}

pub struct Score {
    pub backing: Backing,
    pub tempo: TempoMap,
    pub beats_per_bar: u32,
    /// The level's, which the band follows at any pace.
    pub division: Division,
    /// The player's, which the cues lead to.
    pub steps: Steps,
    /// The first beat that is played.
    pub from: Beat,
    /// Beats before this one are the count-in.
    pub counted_in: Beat,
}

impl Score {
    /// Music from `from` on, with no count-in and a step to a beat.
    pub fn plain(backing: Backing, tempo: TempoMap, beats_per_bar: u32, from: Beat) -> Self {
        let (division, steps) = (Division::default(), Steps::every(1));
        Self { backing, tempo, beats_per_bar, division, steps, from, counted_in: from }
    }

    /// A count-in to `first`, and then the music.
    pub fn leading_to(first: Step, grid: &Grid, beats_per_bar: u32, backing: Backing) -> Self {
        Self {
            backing,
            tempo: grid.tempo().clone(),
            beats_per_bar,
            division: grid.division(),
            steps: grid.steps().clone(),
            from: grid.count_in(first),
            counted_in: grid.beat_of(first),
        }
        .cued()
    }

    /// Has a song keep its pitch at this tempo. That allocates, so the audio thread cannot do it.
    pub(super) fn cued(mut self) -> Self {
        if let Backing::Song(track) = &mut self.backing {
            track.cue(&self.tempo, self.from);
        }
        self
    }

    pub fn start_seconds(&self) -> f64 {
        self.tempo.seconds_at(self.from.0 as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Command, Cues, Mix, Sequencer, Way};
    use crate::beat::{BeatList, Timing};

    const RATE: u32 = 8000;

    /// The beats at which the first five steps are prompted, and those of their pickups.
    fn cued_beats(grid: &Grid) -> [[f64; 5]; 2] {
        let sound = |way, openings| {
            let mut sequencer = Sequencer::new(RATE, Mix::of(&Default::default()));
            let score = Box::new(Score::leading_to(Step(0), grid, 4, Backing::Silence));
            sequencer.apply(Command::Start { id: 1, score });
            let tick = grid.tick_of(Step(0));
            sequencer.apply(Command::Cues(Cues { tick, way, openings, ..Cues::default() }));
            let mut frames = vec![[0.0; 2]; 8 * RATE as usize];
            sequencer.fill(&mut frames);
            frames
        };
        let beat_of_cue = |way, step: u32| {
            let mut frames = sound(way, 0).into_iter().zip(sound(way, 1 << step));
            let frame = frames.position(|(shut, open)| shut != open).unwrap() as f64;
            let beats = grid.count_in(Step(0)).0 as f64 + 2.0 * frame / f64::from(RATE);
            (200.0 * beats).round() / 200.0
        };
        [Way::Prompts, Way::Guarded].map(|way| [0, 1, 2, 3, 4].map(|step| beat_of_cue(way, step)))
    }

    #[test]
    fn cues_lead_to_the_real_steps_past_a_pickup_and_a_short_bar() {
        let places = [4, 1, 2, 3, 4, 1, 2, 3, 1, 2, 3, 4, 1];
        let beats = (0..).zip(places).map(|(beat, place)| (0.5 * f64::from(beat), Some(place)));
        let tempo = TempoMap::listed(BeatList::new(&Vec::from_iter(beats), 4).unwrap());
        let grid = Grid::new(&tempo, 4, Timing { window: 1.0, min_step_ms: 1000, speed: 100 });
        assert_eq!(cued_beats(&grid), [[1.0, 3.0, 5.0, 8.0, 10.0], [0.5, 2.5, 4.5, 6.5, 9.5]]);
    }

    #[test]
    fn a_cue_leads_a_step_within_a_beat_by_half_of_the_gap_before_it() {
        let cued = |steps_per_beat, swing, min_step_ms| {
            let timing = Timing { window: 1.0, min_step_ms, speed: 100 };
            let division = Division { steps_per_beat, swing };
            cued_beats(&Grid::divided(&TempoMap::steady(120.0), 4, division, timing))
        };
        assert_eq!(
            cued(4, 0.5, 0),
            [[0.0, 0.25, 0.5, 0.75, 1.0], [-0.125, 0.125, 0.375, 0.625, 0.875]]
        );
        assert_eq!(cued(2, 0.7, 0), [[0.0, 0.7, 1.0, 1.7, 2.0], [-0.15, 0.35, 0.85, 1.35, 1.85]]);
        assert_eq!(cued(2, 0.7, 200), [[0.0, 1.0, 2.0, 3.0, 4.0], [-0.5, 0.5, 1.5, 2.5, 3.5]]);
    }
}
