//! A link to a sequencer that shares no memory with the game, as in a browser's audio thread.
//!
//! Each command crosses as an [`Order`] in postcard's encoding. A song's samples follow theirs as
//! a body of plain bytes.

use super::{Link, Report, Socket};
use crate::audio::song::Song;
use crate::audio::song::shipment::{self, Parcel, Shipment};
use crate::audio::sounds::{Seat, Sound};
use crate::audio::track::Reel;
use crate::audio::{Backing, Command, Cues, Mix, Mood, Score, Seated, Sequencer};
use crate::beat::{Beat, Division, Steps, TempoMap};
use crate::level::theme::Theme;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use web_time::Instant;

/// The far end never waits for the game, so the clock may run this far past a reading. It has to
/// outlast a few slow frames, yet leave most of the clock's median to real readings.
const TRUSTED_SECONDS: f64 = 0.3;

#[derive(Serialize, Deserialize)]
enum Order {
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
    Start {
        id: u32,
        outline: ScoreOutline,
    },
    Stop,
    Cues(Cues),
    Layer(u8),
    Mood(Mood),
    Mix(Mix),
    Play(Sound),
    Join {
        seat: Seat,
        outline: ScoreOutline,
    },
    For(Seat, Seated),
}

impl Order {
    fn encoded(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("an order can be written")
    }
}

/// A [`Score`], less its song's samples.
#[derive(Serialize, Deserialize)]
struct ScoreOutline {
    music: Music,
    tempo: TempoMap,
    beats_per_bar: u32,
    division: Division,
    steps: Steps,
    from: Beat,
    counted_in: Beat,
}

#[derive(Serialize, Deserialize)]
enum Music {
    Silence,
    Click,
    Theme(String),
    Song { id: u32, first_beat_seconds: f64, tempo: TempoMap, loop_beats: i64, click: bool },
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
pub struct Near(Socket);

impl Near {
    pub fn pair() -> (Link, Self) {
        let (link, socket) = Link::new();
        (link, Self(socket))
    }

    /// Whether the game has given this link up for lost.
    pub fn is_abandoned(&self) -> bool {
        self.0.commands.is_abandoned()
    }

    /// Ends the link and its score, which would otherwise play on when the sound came back.
    pub fn close(self, post: impl FnOnce(&[u8], &[u8])) {
        post(&Order::Stop.encoded(), &[]);
    }

    pub fn report(&mut self, Reading { seconds, heard, score: (id, origin) }: Reading) {
        let (position, to_seconds) = (Some((id, seconds - origin)), seconds + TRUSTED_SECONDS);
        self.0.report(Report { heard, from_seconds: seconds, to_seconds, position });
    }

    /// Passes on what has come since the last call. `post` takes an order and its body, which
    /// [`Far::obey`] must get joined together.
    pub fn forward(&mut self, mut post: impl FnMut(&[u8], &[u8])) {
        let mut post = |order: Order, body: &[u8]| post(&order.encoded(), body);
        for (id, parcel) in shipment::collect() {
            match parcel {
                Parcel::Begin { rate, length } => post(Order::BeginSong { id, rate, length }, &[]),
                Parcel::Frames(frames) => {
                    let samples =
                        Vec::from_iter(frames.as_flattened().iter().map(|it| it.to_le_bytes()));
                    post(Order::ExtendSong { id }, samples.as_flattened());
                }
                Parcel::Forget => post(Order::ForgetSong { id }, &[]),
            }
        }
        while let Some(command) = self.0.next_command() {
            let order = match command {
                Command::Start { id, score } => {
                    Order::Start { id, outline: ScoreOutline::of(&score) }
                }
                Command::Stop => Order::Stop,
                Command::Cues(cues) => Order::Cues(cues),
                Command::Layer(layer) => Order::Layer(layer),
                Command::Mood(mood) => Order::Mood(mood),
                Command::Mix(mix) => Order::Mix(mix),
                Command::Play(sound) => Order::Play(sound),
                Command::Join { seat, score } => {
                    Order::Join { seat, outline: ScoreOutline::of(&score) }
                }
                Command::For(seat, command) => Order::For(seat, command),
            };
            post(order, &[]);
        }
    }
}

impl ScoreOutline {
    fn of(score: &Score) -> Self {
        let music = match &score.backing {
            Backing::Silence => Music::Silence,
            Backing::Click => Music::Click,
            Backing::Theme(theme) => Music::Theme(theme.text.clone()),
            Backing::Song(track) => {
                let Reel { ref song, first_beat_seconds, ref tempo, loop_beats, click } =
                    track.reel;
                let id = song.shipment().map(Shipment::id).expect("a page ships its songs");
                Music::Song { id, first_beat_seconds, tempo: tempo.clone(), loop_beats, click }
            }
        };
        let &Score { beats_per_bar, division, from, counted_in, .. } = score;
        let (tempo, steps) = (score.tempo.clone(), score.steps.clone());
        Self { music, tempo, beats_per_bar, division, steps, from, counted_in }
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

    pub fn obey(&mut self, letter: &[u8]) {
        let (order, body) = postcard::take_from_bytes(letter).expect("the near end wrote it");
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
            Order::Start { id, outline } => {
                Command::Start { id, score: Box::new(self.score(outline)) }
            }
            Order::Stop => Command::Stop,
            Order::Cues(cues) => Command::Cues(cues),
            Order::Layer(layer) => Command::Layer(layer),
            Order::Mood(mood) => Command::Mood(mood),
            Order::Mix(mix) => Command::Mix(mix),
            Order::Play(sound) => Command::Play(sound),
            Order::Join { seat, outline } => {
                Command::Join { seat, score: Box::new(self.score(outline)) }
            }
            Order::For(seat, command) => Command::For(seat, command),
        };
        self.sequencer.apply(command);
    }

    fn score(
        &self,
        ScoreOutline { music, tempo, beats_per_bar, division, steps, from, counted_in }: ScoreOutline,
    ) -> Score {
        let backing = match music {
            Music::Silence => Backing::Silence,
            Music::Click => Backing::Click,
            Music::Theme(text) => {
                Backing::Theme(Theme::from_text(&text).expect("the near end read it"))
            }
            Music::Song { id, first_beat_seconds, tempo, loop_beats, click } => {
                self.songs.get(&id).cloned().map_or(Backing::Silence, |song| {
                    Backing::Song(
                        Reel { song, first_beat_seconds, tempo, loop_beats, click }.into(),
                    )
                })
            }
        };
        Score { backing, tempo, beats_per_bar, division, steps, from, counted_in }.cued()
    }
}

#[cfg(test)]
mod tests;
