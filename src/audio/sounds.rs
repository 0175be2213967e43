//! Every sound that is not the band: cues before a step, answers to a press, menus and vaults.
//!
//! Most take their pitch from the chord of the moment, so that playing adds to the music. Those
//! that must be recognised at once keep one pitch. Pitches here are MIDI note numbers.

mod patches;
mod relics;
mod seats;
#[cfg(test)]
mod tests;
mod voices;

pub use seats::Seat;
pub use voices::Fixture;

use super::band::Chord;
use super::synth::instruments::{ANVIL, BELL, BRASS, HARP, MARIMBA, TICK, VIBES};
use super::synth::patch::Patch;
use super::synth::{Note, hz_of};
use crate::level::voice::Voice;
use crate::level::{Power, Relic};
use patches::*;
use serde::{Deserialize, Serialize};

/// The pitch of [`Sound::Opening`]: a quarter tone off the scale, above every melody.
pub const OPENING_HZ: f32 = 2714.0;
/// The pitch of [`Sound::Shut`]: a quarter tone off the scale, between bass and melody.
pub const SHUT_HZ: f32 = 254.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sound {
    /// The metronome: at full level on its first frame, and over within 30 ms.
    Click,
    /// `left` counts the beats down to 1.
    CountIn {
        left: u8,
    },
    /// A beat between steps at a slow pace, rising as `left` counts down to 1.
    Lead {
        left: u8,
    },
    /// Before a step: the way is free, and the next hazard is 2 to 8 `rooms` off.
    Path {
        rooms: u8,
    },
    /// Before a step on which to press.
    Opening,
    /// Before a step on which not to press.
    Shut,
    /// An enemy, on its open steps.
    Sing {
        voice: Voice,
        near: bool,
    },
    /// A trap, gem or spring, on its open steps.
    Open {
        fixture: Fixture,
        near: bool,
    },
    /// Before a step: something is in the way, and the guide does not say when to press.
    Facing,
    /// Before the first step of a call, falling, and of its answer, rising.
    Turn {
        is_yours: bool,
    },
    /// A beat of a hush, for whoever has the guide.
    Count,
    /// The patterns that follow are those of the dark ahead.
    DarkAhead,
    DarkFalls,
    HushFalls,
    /// The light or the music is back.
    VeilLifts,
    /// The countdown to the pause menu.
    PauseTick {
        left: u8,
    },
    Hop {
        perfect: bool,
    },
    Strike {
        streak: u32,
        kill: bool,
    },
    Bounce,
    /// High and rising, on the left.
    Early,
    /// Low and falling, on the right.
    Late,
    /// An untimed press was taken.
    Accepted,
    Walk,
    Trap,
    Gem,
    Spring,
    Sign,
    ChainBroken,
    /// The player has come to a shut gate, or pressed at one.
    GateShut,
    GateOpen,
    Flown,
    Finish,
    Defeat,
    ScanTick {
        index: u8,
    },
    Select,
    Back,
    Rest,
    /// The lone cue of a reaction test.
    Prompt,
    VaultOpen,
    /// `aim` runs from -3, left, to 3.
    Paddle {
        aim: i8,
    },
    /// `pan` runs from -1, left, to 1.
    Wall {
        pan: f32,
    },
    Brick {
        pan: f32,
        row: u8,
        broken: bool,
    },
    Unbreakable {
        pan: f32,
    },
    PowerUp(Power),
    BallLost,
    VaultCleared,
    ShrineReached,
    /// Its motif: as it is lit, or more softly as it works.
    Relic {
        relic: Relic,
        is_at_work: bool,
    },
    RelicTaken,
    /// One of two players, for the other.
    Cheer,
    /// Both have finished.
    Finale,
}

/// Plays `first`, and the same note at each further pitch, `gap` seconds apart.
fn run(first: Note, further: &[f32], gap: f32, play: &mut impl FnMut(Note)) {
    play(first);
    for (index, &hz) in further.iter().enumerate() {
        play(Note { hz, ..first }.after(first.delay + gap * (index + 1) as f32));
    }
}

/// Plays the notes that make up a sound.
pub fn notes_of(sound: Sound, chord: Chord, play: &mut impl FnMut(Note)) {
    let note = Note::new;
    let tone = |floor, above| chord.hz(floor, above);
    let scale = |degree| chord.scale_hz(degree);
    // Rises as `left` falls to 1.
    let nearness = |left: u8, most: u8| most - left.clamp(1, most);
    match sound {
        Sound::Click => play(note(&CLICK, 1500.0, 0.02, 0.7)),
        Sound::CountIn { left } => {
            play(note(&BEEP, tone(76, if left <= 1 { 3 } else { 0 }), 0.15, 0.22));
        }
        Sound::Lead { left } => {
            play(note(&MARIMBA, tone(67, nearness(left, 6).into()), 0.03, 0.2));
        }
        Sound::Path { rooms } => play(note(&PURE, scale(9 + nearness(rooms, 8)), 0.04, 0.14)),
        Sound::Opening => play(note(&PING, OPENING_HZ, 0.06, 0.22)),
        Sound::Shut => play(note(&KNOCK, SHUT_HZ, 0.07, 0.4)),
        Sound::Sing { voice, near } => voices::sing(voice, near, chord, play),
        Sound::Open { fixture, near } => voices::open(fixture, near, chord, play),
        Sound::Facing => play(note(&RIM, 1050.0, 0.02, 0.2)),
        Sound::Turn { is_yours } => {
            let (patch, [first, second]) =
                if is_yours { (&CHIME, [0, 3]) } else { (&PURE, [4, 1]) };
            run(note(patch, tone(72, first), 0.05, 0.2), &[tone(72, second)], 0.07, play);
        }
        Sound::Count => play(note(&TICK, 1760.0, 0.04, 0.3)),
        Sound::DarkAhead => {
            let toll = Note { space: 0.5, ..note(&BELL, tone(45, 0), 0.5, 0.2) };
            run(toll, &[toll.hz * std::f32::consts::SQRT_2], 0.0, play);
        }
        Sound::DarkFalls => {
            play(Note { space: 0.5, ..note(&SNUFF, 70.0, 0.6, 0.24) });
            play(note(&THUD, 48.0, 0.3, 0.25));
        }
        Sound::HushFalls => play(Note { space: 0.4, ..note(&SHUSH, 0.0, 0.5, 0.1) }),
        Sound::VeilLifts => {
            let first = Note { space: 0.4, ..note(&HARP, tone(67, 0), 0.1, 0.13) };
            run(first, &[1, 2, 3, 4].map(|above| tone(67, above)), 0.03, play);
        }
        Sound::PauseTick { left } => {
            let hz = scale(16 - nearness(left, 8));
            run(note(&TICK, hz, 0.06, 0.3), &[hz / 2.0], 0.13, play);
        }
        Sound::Hop { perfect } => {
            play(note(&BLIP, tone(69, 0), 0.08, 0.26));
            if perfect {
                play(note(&CHIME, tone(69, 5), 0.08, 0.09).after(0.025));
            }
        }
        Sound::Strike { streak, kill } => strike(streak, kill, chord, play),
        Sound::Bounce => {
            play(note(&THUD, 85.0, 0.15, 0.25));
            play(note(&CLANG, 415.0, 0.16, 0.18));
        }
        Sound::Early => play(note(&RISE, 1900.0, 0.11, 0.21).panned(-0.4)),
        Sound::Late => play(note(&FALL, 330.0, 0.2, 0.2).panned(0.4)),
        Sound::Accepted => play(note(&PURE, tone(79, 0), 0.02, 0.2)),
        Sound::Walk => play(note(&FOOT, 380.0, 0.05, 0.18)),
        Sound::Trap => run(note(&JAWS, 175.0, 0.07, 0.24), &[150.0], 0.06, play),
        Sound::Gem => {
            let further = [tone(84, 1), tone(84, 2)];
            run(note(&GLASS, tone(84, 0), 0.08, 0.14), &further, 0.045, play);
        }
        Sound::Spring => play(note(&BOING, tone(79, 0), 0.2, 0.22)),
        Sound::Sign => run(note(&PAPER, tone(74, 0), 0.08, 0.13), &[tone(74, 1)], 0.1, play),
        Sound::ChainBroken => run(note(&CLANG, 988.0, 0.05, 0.17), &[698.0, 494.0], 0.075, play),
        Sound::GateShut => run(note(&BARS, 587.0, 0.05, 0.2), &[554.0], 0.11, play),
        Sound::GateOpen => {
            let further = [1, 2, 3, 4, 5].map(|above| tone(72, above));
            run(note(&BARS, tone(72, 0), 0.02, 0.15), &further, 0.035, play);
        }
        Sound::Flown => play(note(&GUST, tone(76, 0), 0.24, 0.2)),
        Sound::Finish => fanfare(&BRASS, 67, 0.11, chord, play),
        Sound::Defeat => {
            run(note(&WILT, hz_of(70), 0.2, 0.24), &[hz_of(69), hz_of(68)], 0.26, play);
            play(note(&FALL, hz_of(43), 0.7, 0.2).after(0.78));
        }
        Sound::ScanTick { index } => play(note(&MARIMBA, scale(7 + index % 14), 0.0, 0.24)),
        Sound::Select => run(note(&CHIME, scale(11), 0.07, 0.2), &[scale(14)], 0.06, play),
        Sound::Back => run(note(&BLIP, scale(11), 0.07, 0.24), &[scale(7)], 0.07, play),
        Sound::Rest => run(note(&PURE, scale(7), 0.07, 0.14), &[scale(4), scale(2)], 0.1, play),
        Sound::Prompt => run(note(&BEEP, scale(12), 0.16, 0.17), &[scale(19)], 0.0, play),
        Sound::VaultOpen => {
            play(note(&THUD, 60.0, 0.2, 0.25));
            let further = [1, 2, 3].map(|above| tone(67, above));
            run(note(&CHIME, tone(67, 0), 0.06, 0.14), &further, 0.06, play);
        }
        Sound::Paddle { aim } => {
            let aim = aim.clamp(-3, 3);
            let hz = tone(64, (aim + 3) as usize);
            play(note(&RACKET, hz, 0.08, 0.3).panned(f32::from(aim) * 0.3));
        }
        Sound::Wall { pan } => play(note(&TICK, 620.0, 0.05, 0.28).panned(pan)),
        Sound::Brick { pan, row, broken } => {
            let hz = tone(72, usize::from(row % 6));
            play(note(if broken { &CHIME } else { &TICK }, hz, 0.1, 0.18).panned(pan));
            play(note(&SHATTER, hz, if broken { 0.1 } else { 0.0 }, 0.06).panned(pan));
        }
        Sound::Unbreakable { pan } => play(note(&ANVIL, 830.0, 0.1, 0.18).panned(pan)),
        Sound::PowerUp(power) => {
            // It fans out, winds down, or comes in pairs.
            let (first, further) = match power {
                Power::Wide => (0, [1, 2, 3, 4, 5]),
                Power::Slow => (6, [5, 4, 3, 2, 1]),
                Power::Multi => (3, [7, 3, 7, 3, 7]),
            };
            let further = further.map(|above| tone(69, above));
            run(note(&RACKET, tone(69, first), 0.04, 0.2), &further, 0.04, play);
        }
        Sound::BallLost => run(note(&WILT, hz_of(72), 0.08, 0.26), &[hz_of(66)], 0.13, play),
        Sound::VaultCleared => fanfare(&VIBES, 72, 0.07, chord, play),
        Sound::ShrineReached => {
            run(note(&GONG, tone(62, 0), 0.08, 0.16), &[tone(62, 3)], 0.1, play);
        }
        Sound::Relic { relic, is_at_work } => relics::motif(relic, is_at_work, chord, play),
        Sound::RelicTaken => fanfare(&HARP, 74, 0.06, chord, play),
        Sound::Cheer => {
            let first = note(&WHISTLE, tone(79, 0), 0.07, 0.08).after(0.12);
            run(first, &[tone(79, 1), tone(79, 3)], 0.08, play);
        }
        // From the left, from the right, and then from both.
        Sound::Finale => {
            for (pan, floor, start) in [(-0.8, 67, 0.9), (0.8, 62, 1.5), (0.0, 72, 2.1)] {
                fanfare(&BRASS, floor, 0.11, chord, &mut |it| {
                    play(it.panned(pan + it.pan).after(start + it.delay));
                });
            }
        }
    }
}

/// A strike climbs the chord with the streak, and then circles its top four notes.
fn strike(streak: u32, kill: bool, chord: Chord, play: &mut impl FnMut(Note)) {
    let rung = if streak < 6 { streak } else { 2 + (streak - 6) % 4 } as usize;
    play(Note::new(&BLADE, chord.hz(67, rung), 0.14, 0.22));
    if kill {
        play(Note::new(&CHIME, chord.hz(67, rung + 2), 0.12, 0.14).after(0.05));
        play(Note::new(&SHATTER, 0.0, 0.18, 0.11).panned(0.3).after(0.01));
    }
}

/// Runs up the chord and lands on all of it.
fn fanfare(patch: &'static Patch, floor: i32, gap: f32, chord: Chord, play: &mut impl FnMut(Note)) {
    let note = |patch, above, seconds, gain| Note {
        space: 0.3,
        ..Note::new(patch, chord.hz(floor, above), seconds, gain)
    };
    for above in 0..3 {
        let start = gap * above as f32;
        play(note(patch, above, gap * 0.8, 0.15).after(start));
        play(note(&HARP, above, gap, 0.1).after(start));
        let landing = note(patch, above + 1, 0.6, 0.1).panned(0.5 * (above as f32 - 1.0));
        play(landing.after(3.0 * gap));
    }
    play(note(&BELL, 3, 0.8, 0.1).after(3.0 * gap));
}
