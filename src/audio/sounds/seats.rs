//! Two players' sounds, told apart by side and, for one loudspeaker or one ear, by timbre.

use super::Sound::{self, *};
use super::patches::REEDY;
use crate::audio::synth::Note;
use serde::{Deserialize, Serialize};

/// Short of 1, so that someone with one ear in use still hears their own.
const ASIDE: f32 = 0.8;
/// A pulse is louder than the sine that it stands in for.
const REED_GAIN: f32 = 0.75;
const DOUBLING_GAIN: f32 = 0.4;

/// Where one of two players is, on the screen and to the ear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Has the sounds of a game alone.
    Left,
    /// Has a reed, an octave lower.
    Right,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Plays one `note` of `sound` as this player hears it.
    pub fn voice(self, sound: Sound, note: Note, play: &mut impl FnMut(Note)) {
        if self == Self::Left {
            return play(note.panned(-ASIDE));
        }
        let note = note.panned(ASIDE);
        let reed = |gain| Note { patch: &REEDY, hz: note.hz / 2.0, gain: note.gain * gain, ..note };
        // The reed takes over plain tones, and doubles a sound that is known by its own timbre.
        let is_plain = matches!(
            sound,
            CountIn { .. }
                | Lead { .. }
                | Path { .. }
                | Opening
                | Shut
                | Facing
                | Count
                | Hop { .. }
                | Accepted
        );
        if !is_plain {
            play(note);
        }
        if note.hz > 0.0 {
            play(reed(if is_plain { REED_GAIN } else { DOUBLING_GAIN }));
        }
    }
}
