//! The work that needs a song decoded: charting it, correcting its beats, and playing it.

use super::pulse::{Correction, Pulse};
use super::timeline::first_beat_seconds;
use super::{Draft, Refusal};
use crate::audio::song::{Song, Stream, Waveform};
use crate::audio::tempo::{Analysis, BeatKind, Hearing, SongSection};
use crate::audio::{self, Backing, Command, Frame, Mix, Score, Sequencer};
use crate::beat::Beat;
use crate::charting::{self, Difficulty};
use crate::checking;
use crate::level::{self, Level, Music};
use crate::profile::Settings;
use crate::solving::solver;
use crate::work::{Progress, finish};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Arc;

/// What an author has said of a level that its song does not.
const OWN_FIELDS: [&str; 5] = ["language", "description", "author", "name", "id"];
const NO_BEATS: &str = "Less than a bar of these beats is within the song; find its beats again";

/// What is heard.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listening {
    /// All that a player who takes the best route hears.
    Solution,
    /// The song with a click on each beat.
    Beats,
    Music,
}

/// How a level's beats lie on its song.
#[derive(Serialize)]
pub struct SongNotes {
    /// Each one's start, and a label that it shares with those that sound alike.
    pub sections: Vec<(f64, usize)>,
    /// The tempo, if there is only one.
    pub bpm: Option<f64>,
    pub first_beat: f64,
    pub beats_per_bar: u32,
    pub doubt: Option<String>,
}

/// It keeps what it has worked out from the last song.
#[derive(Default)]
pub struct Studio {
    heard: Kept<(Hearing, Analysis)>,
    decoded: Kept<Arc<Song>>,
    drawn: Kept<Waveform>,
}

struct Kept<T>(Option<(Arc<[u8]>, T)>);

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Kept<T> {
    fn of(
        &mut self,
        song: &Arc<[u8]>,
        make: impl FnOnce() -> Result<T, Refusal>,
    ) -> Result<&T, Refusal> {
        let kept = self.0.take().filter(|(known, _)| known == song).map(|(_, kept)| kept);
        Ok(&self.0.insert((song.clone(), kept.map_or_else(make, Ok)?)).1)
    }
}

impl Studio {
    /// The level that the game makes of a song.
    pub fn chart(
        &mut self,
        file: &str,
        song: &Arc<[u8]>,
        settings: &Settings,
        difficulty: Difficulty,
    ) -> Result<Draft, Refusal> {
        let (_, found) = self.hear(song)?;
        let source = charting::level(file, song.clone(), found, settings, difficulty)?.source;
        let name = Path::new(&source.name).with_extension("").with_extension("ron");
        let name = name.to_string_lossy().into();
        Ok(Draft { name, text: source.text.to_string(), files: source.files }.with_own_id())
    }

    /// `draft` with rooms that are made anew for its beats as they now are.
    pub fn chart_again(
        &mut self,
        draft: &Draft,
        settings: &Settings,
        difficulty: Difficulty,
    ) -> Result<Draft, Refusal> {
        let level = draft.mended()?;
        let ((file, song), heard) = (song_of(&level)?, self.along(&level)?);
        let source = charting::level(file, song.clone(), &heard, settings, difficulty)?.source;
        let mut made = Draft { text: source.text.to_string(), ..draft.clone() };
        made.files.extend(source.files);
        for name in OWN_FIELDS {
            made.set(&[name], level::field(&draft.text, name));
        }
        Ok(made)
    }

    /// The rooms stay as they are.
    pub fn correct(&mut self, draft: &Draft, correction: Correction) -> Result<Draft, Refusal> {
        let level = draft.mended()?;
        let ((file, song), mut draft) = (song_of(&level)?, draft.clone());
        let (hearing, found) = self.hear(song)?;
        let mut pulse = Pulse::of(&level, found.seconds);
        match correction {
            Correction::Find { taps } => {
                let tapped = taps.map(|taps| finish(hearing.tapped(&taps, &Progress::default())));
                let tapped = tapped.transpose()?;
                let (bare, _) =
                    charting::bare_level(file, song.clone(), tapped.as_ref().unwrap_or(found))?;
                pulse = Pulse::of(&bare, found.seconds);
            }
            _ if pulse.beats.is_empty() => return Err(NO_BEATS.into()),
            Correction::Nudge { ms } => pulse.nudge(ms),
            Correction::NudgeOne { at, ms } => pulse.nudge_one(at, ms),
            Correction::Halve => pulse.halve(),
            Correction::Double => pulse.double(),
            Correction::Metre { beats } => pulse.set_metre(beats),
            Correction::Downbeat { at } => pulse.set_downbeat(at),
        }
        pulse.write(&mut draft, &level, file).map(|()| draft)
    }

    pub fn notes(&mut self, draft: &Draft) -> Result<SongNotes, Refusal> {
        let level = draft.mended()?;
        let heard = self.along(&level)?;
        let (_, found) = self.hear(song_of(&level)?.1)?;
        let misfit = checking::song::misfit(&level, found, "choose Find the beats".into());
        let doubt = match found.kind {
            BeatKind::Imposed(_) => Some("the song has no clear beat; tap one if you hear it"),
            _ if found.sure => None,
            _ => {
                Some("an off-beat or another tempo may fit the song better; listen with the click")
            }
        };
        let start = |it: &SongSection| (heard.beats[it.first_beat].ms / 1000.0, it.label);
        Ok(SongNotes {
            sections: heard.sections.iter().map(start).collect(),
            bpm: checking::song::grid(&level).map(|grid| grid.bpm),
            first_beat: first_beat_seconds(&level),
            beats_per_bar: level.beats_per_bar,
            doubt: misfit.map(|it| format!("{}; {}", it.cause, it.mend)).or(doubt.map(From::from)),
        })
    }

    pub fn waveform(&mut self, draft: &Draft) -> Result<&Waveform, Refusal> {
        let level = draft.mended()?;
        let (_, song) = song_of(&level)?;
        let draw = || Ok(finish(Waveform::of(Stream::open(song.clone())?, &Progress::default())));
        self.drawn.of(song, draw)
    }

    /// Sound without end, from a beat on.
    pub fn listen(
        &mut self,
        draft: &Draft,
        settings: &Settings,
        listening: Listening,
        from: Beat,
        rate: u32,
    ) -> Result<Box<dyn Iterator<Item = Frame>>, Refusal> {
        let mut level = draft.mended()?;
        let backing = match (&mut level.music, listening) {
            (Music::Song { bytes, click, .. }, _) => {
                if listening != Listening::Solution {
                    *click = listening == Listening::Beats;
                }
                let decode = || Ok(Arc::new(Song::decode(bytes.clone())?));
                let song = self.decoded.of(bytes, decode)?.clone();
                Backing::of_song(&level, song)
            }
            (_, Listening::Beats) => Backing::Click,
            _ => Backing::of(&level)?,
        };
        if listening != Listening::Solution {
            let mut sequencer = Sequencer::new(rate, Mix::of(settings));
            let score = Score::plain(backing, level.tempo, level.beats_per_bar, from).into();
            sequencer.apply(Command::Start { id: 0, score });
            let block = move || {
                let mut block = [[0.0; 2]; 256];
                sequencer.fill(&mut block);
                block
            };
            return Ok(Box::new(std::iter::repeat_with(block).flatten()));
        }
        // With no route, an author hears what a player who stands still does.
        let level = Arc::new(level);
        let route = solver::solve(&level, settings).map(|it| it.best);
        let presses = route.map(|it| it.through_vaults(&level, settings)).unwrap_or_default();
        Ok(Box::new(audio::render(level, backing, settings, presses, from, rate).flatten()))
    }

    fn hear(&mut self, song: &Arc<[u8]>) -> Result<&(Hearing, Analysis), Refusal> {
        self.heard.of(song, || {
            let hearing = finish(Hearing::of(song.clone(), &Progress::default()))?;
            let found = finish(hearing.analyse(&Progress::default()));
            Ok((hearing, found))
        })
    }

    /// The song's accents and sections on the level's own beats.
    fn along(&mut self, level: &Level) -> Result<Analysis, Refusal> {
        let (hearing, found) = self.hear(song_of(level)?.1)?;
        let Pulse { grid, beats, beats_per_bar } = Pulse::of(level, found.seconds);
        let is_imposed = matches!(level.music, Music::Song { click: true, .. });
        let kind = grid
            .map_or(BeatKind::Live, if is_imposed { BeatKind::Imposed } else { BeatKind::Steady });
        Ok(hearing.along(beats, beats_per_bar, kind).ok_or(NO_BEATS)?)
    }
}

fn song_of(level: &Level) -> Result<(&str, &Arc<[u8]>), Refusal> {
    let Music::Song { file, bytes, .. } = &level.music else {
        return Err("This level has no song".into());
    };
    Ok((file, bytes))
}
