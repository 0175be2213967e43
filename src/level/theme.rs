//! Themes: music that the game plays by itself. Each file of `assets/themes/` is a built-in one.
//!
//! A theme is a score in bars of four beats: one chord a bar, and parts that each play a line on
//! one instrument. Reading it lays every line out tick by tick, so that playing is a look-up.
//! `docs/authors/music.md` describes the notation.

mod harmony;
mod line;

pub use harmony::{Harmony, Scale};
pub use line::{Cell, Pitch};
pub(super) use {harmony::Mode, line::parse as parse_line};

const TICKS_PER_BEAT: usize = crate::beat::TICKS_PER_BEAT as usize;
/// Themes are written in bars of this many beats, whatever bar a level plays them in.
pub const WRITTEN_BEATS: usize = 4;
pub(super) const TICKS_PER_BAR: usize = WRITTEN_BEATS * TICKS_PER_BEAT;

/// A piece of music that loops.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub name: String,
    /// What a level gives as its `music` to have it: its name in brackets, or the whole of it.
    pub text: String,
    /// The tempo it has where no level sets one.
    pub bpm: f64,
    pub scale: Scale,
    /// How late the second and fourth sixteenth of a beat fall, as a share of a sixteenth,
    /// in a level that has no steps between its beats.
    pub swing: f32,
    /// One chord for each bar.
    pub chords: Vec<Harmony>,
    pub parts: Vec<Part>,
    pub pulse: Pulse,
    /// What it turns into, stage by stage, as a boss's phases fall.
    pub boss: Vec<Theme>,
}

/// The drum that plays a level's steps between the beats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    pub instrument: Instrument,
    pub gain: f32,
}

impl Theme {
    /// The bars it plays before it repeats.
    pub fn bars(&self) -> u32 {
        self.chords.len() as u32
    }
}

/// What one instrument plays.
#[derive(Debug, PartialEq)]
pub struct Part {
    pub instrument: Instrument,
    pub role: Role,
    /// The lowest layer at which it is heard.
    pub layer: u8,
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The share of it that goes to the reverb.
    pub space: f32,
    /// Whether each note comes again, softly, from the other side.
    pub echo: bool,
    /// One cell for each tick of the whole theme.
    pub cells: Vec<Cell>,
}

/// How the numbers in a part's line are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// There are none: a drum has its own pitch.
    Drums,
    /// They count from the root of the bar's chord, near the key note of this octave.
    Backing(i32),
    /// They count from the key note of this octave.
    Melody(i32),
}

/// The sounds a part can be played with.
#[derive(
    Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::VariantArray, strum::VariantNames,
)]
pub enum Instrument {
    Kick,
    DeepKick,
    HardKick,
    Snare,
    Clap,
    Rim,
    Tom,
    Hat,
    OpenHat,
    Shaker,
    Crash,
    Anvil,
    Tick,
    RoundBass,
    FunkBass,
    SawBass,
    Pad,
    Strings,
    Organ,
    Piano,
    Harp,
    Harpsichord,
    Marimba,
    Vibes,
    Bell,
    Drip,
    Flute,
    Reed,
    SawLead,
    Brass,
}
