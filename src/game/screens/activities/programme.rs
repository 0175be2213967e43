//! Which music and picture an activity has, turn by turn.

use crate::audio::{Backing, Score};
use crate::beat::{Beat, TempoMap};
use crate::game::scene::activity::{Act, ZONES};
use crate::game::services::Playable;
use crate::level::theme::Theme;
use crate::profile::Settings;
use crate::recording::activity::Activity;
use crate::recording::date::milliseconds_now;
use crate::text::text;
use image::RgbaImage;
use std::sync::Arc;

/// The person's own.
#[derive(Clone, Default)]
pub struct Favourites {
    pub song: Option<Playable>,
    pub picture: Option<Arc<RgbaImage>>,
}

/// One picture with its music.
#[derive(Clone)]
pub struct Piece {
    pub act: Act,
    is_own: bool,
}

/// It lasts from round to round.
#[derive(Clone)]
pub struct Programme {
    pub activity: Activity,
    /// When a sitting moves on.
    pub until: Option<f64>,
    /// Differs at each opening, and counts the rounds.
    pub seed: u32,
    own: Favourites,
    /// Where each zone's theme has got to, and last the person's song.
    places: [Beat; ZONES.len() + 1],
}

impl Programme {
    pub fn new(activity: Activity, own: Favourites, until: Option<f64>) -> Self {
        let seed = (milliseconds_now() % 100_000) as u32;
        Self { activity, until, seed, own, places: Default::default() }
    }

    pub fn next_round(&self) -> Self {
        Self { seed: self.seed + 1, ..self.clone() }
    }

    /// `music` keeps to one piece for a round, so that each press carries it on.
    pub fn turn(&self, turns: u32) -> Piece {
        self.in_zone(if self.activity == Activity::Music { 0 } else { 2 * turns }, true)
    }

    /// They change places at each turn, so that a liking can be told from a habit of pressing.
    pub fn choices(&self, turns: u32, settings: &Settings) -> Vec<Piece> {
        let filled = settings.choices - u32::from(settings.blank_choice);
        let mut choices = Vec::from_iter((0..filled).map(|n| self.in_zone(2 * n, n == 0)));
        choices.resize(settings.choices as usize, Piece { act: Act::default(), is_own: false });
        choices.rotate_left((turns % settings.choices) as usize);
        choices
    }

    /// `None` for the blank.
    pub fn name(&self, turn: &Piece) -> Option<String> {
        let name = ZONES[turn.act.zone?];
        Some(self.song(turn).map_or(text!("activity-piece-{name}"), |it| it.level.name.clone()))
    }

    /// From where its music last stopped.
    pub fn score(&mut self, turn: &Piece) -> Score {
        let theme = turn.act.zone.map(|zone| Theme::named(ZONES[zone]).expect("zones have themes"));
        let (backing, tempo, beats_per_bar) = match (self.song(turn), theme) {
            (Some(Playable { backing, level, .. }), _) => {
                (backing.clone(), level.tempo.clone(), level.beats_per_bar)
            }
            (None, Some(theme)) => (Backing::Theme(theme.clone()), TempoMap::steady(theme.bpm), 4),
            (None, None) => (Backing::Silence, TempoMap::steady(120.0), 4),
        };
        let from = self.place(turn).map_or(Beat(0), |place| *place);
        Score::plain(backing, tempo, beats_per_bar, from)
    }

    pub fn place(&mut self, turn: &Piece) -> Option<&mut Beat> {
        let index = if self.song(turn).is_some() { ZONES.len() } else { turn.act.zone? };
        Some(&mut self.places[index])
    }

    fn song(&self, turn: &Piece) -> Option<&Playable> {
        self.own.song.as_ref().filter(|_| turn.is_own)
    }

    fn in_zone(&self, ahead: u32, is_own: bool) -> Piece {
        let zone = Some((self.seed + ahead) as usize % ZONES.len());
        Piece { act: Act { zone, picture: self.own.picture.clone().filter(|_| is_own) }, is_own }
    }
}
