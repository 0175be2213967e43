//! What each enemy voice and each fixture sings. Every one has its own timbre, register and rhythm.

use super::patches::*;
use crate::audio::band::Chord;
use crate::audio::synth::Note;
use crate::audio::synth::instruments::{BRASS, DRIP, FLUTE, HARPSICHORD, ORGAN, TICK, TOM};
use crate::level::voice::Voice;
use serde::{Deserialize, Serialize};

/// How much softer an enemy is when it is not the next one.
const FAR: f32 = 0.4;

/// Something that has a pattern, and is no enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fixture {
    /// Traps that are heard together rise in pitch with `rung`.
    Trap {
        rung: u8,
    },
    Gem,
    Spring,
}

pub(super) fn open(fixture: Fixture, near: bool, chord: Chord, play: &mut impl FnMut(Note)) {
    let note = |patch, hz, seconds, gain| {
        Note::new(patch, hz, seconds, if near { gain } else { gain * FAR }).panned(0.25)
    };
    match fixture {
        Fixture::Trap { rung } => play(note(&LATCH, chord.scale_hz(9 + 2 * rung), 0.07, 0.26)),
        Fixture::Gem => (0u8..4).for_each(|n| {
            let hz = chord.hz(81, usize::from(2 - n % 2));
            play(note(&TWINKLE, hz, 0.03, 0.18).after(0.04 * f32::from(n)));
        }),
        Fixture::Spring => play(note(&COIL, chord.hz(76, 0), 0.16, 0.2)),
    }
}

pub(super) fn sing(voice: Voice, near: bool, chord: Chord, play: &mut impl FnMut(Note)) {
    // The patch, its lowest pitch, seconds held, gain, then the figure: chord notes, and the
    // seconds between them.
    let (patch, floor, seconds, gain, figure, gap): (_, _, _, _, &[usize], _) = match voice {
        Voice::Bell => (&SMALL_BELL, 81, 0.16, 0.2, &[0], 0.0),
        Voice::Bubble => (&DRIP, 72, 0.03, 0.24, &[0, 2, 1], 0.05),
        Voice::Buzz => (&BUZZ, 50, 0.14, 0.25, &[0], 0.0),
        Voice::Chirp => (&CHIRP, 103, 0.04, 0.17, &[0, 0], 0.07),
        Voice::Choir => (&VOWEL, 65, 0.16, 0.09, &[0, 1], 0.0),
        Voice::Croak => (&CROAK, 43, 0.045, 0.28, &[0, 0], 0.08),
        Voice::Drum => (&TOM, 43, 0.12, 0.32, &[0], 0.0),
        Voice::Flute => (&FLUTE, 77, 0.13, 0.17, &[0], 0.0),
        Voice::Glass => (&GLASS, 93, 0.16, 0.16, &[0], 0.0),
        Voice::Gong => (&GONG, 50, 0.18, 0.2, &[0], 0.0),
        Voice::Growl => (&GROWL, 33, 0.16, 0.2, &[0], 0.0),
        Voice::Horn => (&BRASS, 62, 0.13, 0.22, &[0], 0.0),
        Voice::Organ => (&ORGAN, 72, 0.06, 0.2, &[3, 0], 0.09),
        Voice::Pluck => (&HARPSICHORD, 69, 0.1, 0.32, &[0], 0.0),
        Voice::Rattle => (&RATTLE, 60, 0.03, 0.3, &[0, 0, 0, 0], 0.035),
        Voice::Whistle => (&WHISTLE, 88, 0.06, 0.14, &[0, 1], 0.11),
        Voice::Wood => (&TICK, 79, 0.06, 0.42, &[1, 0], 0.075),
        Voice::Zap => (&ZAP, 66, 0.1, 0.3, &[0], 0.0),
    };
    let gain = if near { gain } else { gain * FAR };
    for (index, &above) in figure.iter().enumerate() {
        let note = Note::new(patch, chord.hz(floor, above), seconds, gain);
        // Enemies are ahead, which is to the right.
        play(note.panned(0.25).after(index as f32 * gap));
    }
}
