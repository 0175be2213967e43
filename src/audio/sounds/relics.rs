//! Each relic's motif: three quick notes whose timbre, register and shape no other relic has.

use super::patches::*;
use crate::audio::band::Chord;
use crate::audio::synth::Note;
use crate::level::Relic;

/// A relic at work is heard often and among the cues, so it is this much softer, and quicker.
const AT_WORK: (f32, f32) = (0.6, 0.7);
const GAP_SECONDS: f32 = 0.075;

pub(super) fn motif(relic: Relic, is_at_work: bool, chord: Chord, play: &mut impl FnMut(Note)) {
    // The patch, its lowest pitch, its gain, and the notes of the chord.
    let (patch, floor, gain, figure) = match relic {
        Relic::Shield => (&SMALL_BELL, 72, 0.2, [0, 0, 3]),
        Relic::Chalice => (&GLASS, 76, 0.18, [0, 2, 4]),
        Relic::Fang => (&BLADE, 67, 0.2, [4, 0, 4]),
        Relic::Phoenix => (&RACKET, 67, 0.24, [0, 3, 6]),
        Relic::Boots => (&BLIP, 69, 0.26, [0, 3, 0]),
        Relic::Feather => (&PAPER, 79, 0.18, [3, 2, 1]),
        Relic::Hammer => (&BARS, 67, 0.22, [3, 0, 0]),
        Relic::Key => (&BARS, 79, 0.2, [0, 1, 0]),
        Relic::Bomb => (&THUD, 31, 0.26, [2, 1, 0]),
        Relic::Wand => (&CHIME, 74, 0.18, [5, 2, 4]),
        Relic::Magnet => (&BOING, 77, 0.18, [0, 1, 2]),
        Relic::Fork => (&BEEP, 84, 0.16, [0, 0, 0]),
        Relic::Crown => (&RACKET, 67, 0.24, [3, 3, 5]),
        Relic::Lantern => (&CHIME, 67, 0.2, [2, 0, 1]),
    };
    let (softer, quicker) = if is_at_work { AT_WORK } else { (1.0, 1.0) };
    for (index, above) in figure.into_iter().enumerate() {
        let note = Note::new(patch, chord.hz(floor, above), 0.05, gain * softer);
        // The player carries it, and is to the left of every enemy.
        play(note.panned(-0.25).after(index as f32 * GAP_SECONDS * quicker));
    }
}
