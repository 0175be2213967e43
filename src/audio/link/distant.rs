//! A link to a sequencer that shares no memory with the game, as in a browser's audio thread.
//!
//! Each command becomes an [`Order`], which holds no pointer and so can be copied across as it
//! is, and a body of bytes for whatever lay behind a pointer.

use super::{Link, Report};
use crate::audio::song::Song;
use crate::audio::song::shipment::{self, Parcel, Shipment};
use crate::audio::sounds::Sound;
use crate::audio::track::Reel;
use crate::audio::{Backing, Command, Cues, Mix, Score, Sequencer};
use crate::beat::{Beat, TempoMap};
use crate::level::theme::Theme;
use rtrb::{Consumer, Producer};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use web_time::Instant;

/// The far end never waits for the game, so the clock may run this far past a reading. It has to
/// outlast a few slow frames, yet leave most of the clock's median to real readings.
const TRUSTED_SECONDS: f64 = 0.3;

#[derive(Clone, Copy)]
pub enum Order {
    /// Makes room for a song.
    BeginSong {
        id: u32,
        rate: u32,
        length: usize,
    },
    /// The body is the song's next samples.
    ExtendSong {
        id: u32,
    },
    ForgetSong {
        id: u32,
    },
    /// The body is a [`ScoreOutline`].
    Start {
        id: u32,
    },
    Stop,
    Cues(Cues),
    Layer(u8),
    Mix(Mix),
    Play(Sound),
}

/// A [`Score`], less its song's samples.
#[derive(Serialize, Deserialize)]
struct ScoreOutline {
    music: Music,
    tempo: TempoMap,
    beats_per_bar: u32,
    pace: i64,
    from: Beat,
    counted_in: Beat,
}

#[derive(Serialize, Deserialize)]
enum Music {
    Silence,
    Click,
    Theme(String),
    Song { id: u32, first_beat_seconds: f64, tempo: TempoMap, loop_beats: i64 },
}

/// What the far end's clock says.
pub struct Reading {
    /// A moment of the stream, and when it is heard.
    pub seconds: f64,
    pub heard: Instant,
    /// The score being played, and the moment of the stream at its beat 0.
    pub score: (u32, f64),
}

/// Stands where the device's end of a link would, on the game's own thread.
pub struct Near {
    commands: Consumer<Command>,
    reports: Producer<Report>,
}

impl Near {
    pub fn pair() -> (Link, Self) {
        // No score crosses, so none comes back to be freed.
        let (link, commands, reports, _) = Link::new();
        (link, Self { commands, reports })
    }

    /// Whether the game has given this link up for lost.
    pub fn is_abandoned(&self) -> bool {
        self.commands.is_abandoned()
    }

    pub fn report(&mut self, Reading { seconds, heard, score: (id, origin) }: Reading) {
        let (position, to_seconds) = (Some((id, seconds - origin)), seconds + TRUSTED_SECONDS);
        let _ = self.reports.push(Report { heard, from_seconds: seconds, to_seconds, position });
    }

    /// Passes on the commands that have come since the last call.
    pub fn forward(&mut self, mut post: impl FnMut(&Order, &[u8])) {
        for (id, parcel) in shipment::collect() {
            match parcel {
                Parcel::Begin { rate, length } => post(&Order::BeginSong { id, rate, length }, &[]),
                Parcel::Frames(frames) => {
                    let samples =
                        Vec::from_iter(frames.as_flattened().iter().map(|it| it.to_le_bytes()));
                    post(&Order::ExtendSong { id }, samples.as_flattened());
                }
                Parcel::Forget => post(&Order::ForgetSong { id }, &[]),
            }
        }
        while let Ok(command) = self.commands.pop() {
            match command {
                Command::Start { id, score } => {
                    let outline = postcard::to_allocvec(&ScoreOutline::of(&score));
                    post(&Order::Start { id }, &outline.expect("an outline can be written"));
                }
                Command::Stop => post(&Order::Stop, &[]),
                Command::Cues(cues) => post(&Order::Cues(cues), &[]),
                Command::Layer(layer) => post(&Order::Layer(layer), &[]),
                Command::Mix(mix) => post(&Order::Mix(mix), &[]),
                Command::Play(sound) => post(&Order::Play(sound), &[]),
            }
        }
    }
}

impl ScoreOutline {
    fn of(score: &Score) -> Self {
        let music = match &score.backing {
            Backing::Silence => Music::Silence,
            Backing::Click => Music::Click,
            Backing::Theme(theme) => Music::Theme(theme.name.clone()),
            Backing::Song(track) => {
                let Reel { ref song, first_beat_seconds, ref tempo, loop_beats } = track.reel;
                let id = song.shipment().map(Shipment::id).expect("a page ships its songs");
                Music::Song { id, first_beat_seconds, tempo: tempo.clone(), loop_beats }
            }
        };
        let &Score { beats_per_bar, pace, from, counted_in, .. } = score;
        Self { music, tempo: score.tempo.clone(), beats_per_bar, pace, from, counted_in }
    }
}

/// The sequencer at the far end.
pub struct Far {
    pub sequencer: Sequencer,
    songs: BTreeMap<u32, Arc<Song>>,
}

impl Far {
    pub fn new(rate: u32) -> Self {
        // They are read on first use, which must not be in the middle of a count-in.
        Theme::all();
        Self {
            sequencer: Sequencer::new(rate, Mix::of(&Default::default())),
            songs: BTreeMap::new(),
        }
    }

    pub fn obey(&mut self, order: Order, body: &[u8]) {
        let command = match order {
            Order::BeginSong { id, rate, length } => {
                self.sequencer.release_song();
                self.songs.insert(id, Arc::new(Song::empty(rate, length)));
                return;
            }
            Order::ExtendSong { id } => {
                let frames = body.as_chunks().0.iter();
                let frames = frames.map(|&[a, b, c, d]| [[a, b], [c, d]].map(i16::from_le_bytes));
                if let Some(song) = self.songs.get_mut(&id).and_then(Arc::get_mut) {
                    song.extend(frames);
                }
                return;
            }
            Order::ForgetSong { id } => return drop(self.songs.remove(&id)),
            Order::Start { id } => {
                let outline = postcard::from_bytes(body).expect("the near end wrote an outline");
                Command::Start { id, score: Box::new(self.score(outline)) }
            }
            Order::Stop => Command::Stop,
            Order::Cues(cues) => Command::Cues(cues),
            Order::Layer(layer) => Command::Layer(layer),
            Order::Mix(mix) => Command::Mix(mix),
            Order::Play(sound) => Command::Play(sound),
        };
        self.sequencer.apply(command);
    }

    fn score(
        &self,
        ScoreOutline { music, tempo, beats_per_bar, pace, from, counted_in }: ScoreOutline,
    ) -> Score {
        let backing = match music {
            Music::Silence => Backing::Silence,
            Music::Click => Backing::Click,
            Music::Theme(name) => Backing::Theme(Theme::named(&name).expect("both ends have it")),
            Music::Song { id, first_beat_seconds, tempo, loop_beats } => {
                self.songs.get(&id).cloned().map_or(Backing::Silence, |song| {
                    Backing::Song(Reel { song, first_beat_seconds, tempo, loop_beats }.into())
                })
            }
        };
        Score { backing, tempo, beats_per_bar, pace, from, counted_in }.cued()
    }
}

#[cfg(test)]
mod tests;
