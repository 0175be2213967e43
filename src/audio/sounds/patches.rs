//! The patches of the cues, answers and voices. Each ends soon after its note, to leave the next
//! beat clear.

use crate::audio::synth::patch::Tone::Partials;
use crate::audio::synth::patch::{NO_TONE, Patch, SINE, STEADY, fm, pulse, saws};

pub const CLICK: Patch = Patch::held(SINE, 0.0, 0.006, 0.0, 0.005);
pub const BEEP: Patch = Patch::held(fm(2.0, 0.5, 0.05), 0.001, 0.05, 0.8, 0.04);
pub const PURE: Patch = Patch::held(SINE, 0.004, 0.05, 0.6, 0.04);
const SPARKLE: &[(f32, f32, f32)] = &[(1.0, 1.0, STEADY), (2.0, 0.25, 0.03)];
pub const PING: Patch = Patch::held(Partials(SPARKLE), 0.001, 0.08, 0.3, 0.06);
// The upper partials carry the knock on speakers too small for its pitch.
const DOOR: &[(f32, f32, f32)] = &[(1.0, 1.0, STEADY), (2.3, 0.45, 0.03), (3.4, 0.2, 0.012)];
pub const KNOCK: Patch = Patch::struck(Partials(DOOR), 0.07, 0.04);
pub const BLIP: Patch = Patch::struck(fm(1.0, 1.2, 0.02), 0.045, 0.04).bend(-0.25, 0.008);
pub const CHIME: Patch = Patch::struck(fm(3.0, 1.1, 0.06), 0.09, 0.08);
pub const BLADE: Patch =
    Patch::struck(fm(2.0, 2.2, 0.04), 0.09, 0.08).noise(1.4, 5200.0, 0.9, 0.015);
pub const SHATTER: Patch = Patch::struck(NO_TONE, 0.06, 0.05).noise(2.0, 7000.0, 1.5, STEADY);
pub const THUD: Patch =
    Patch::struck(fm(1.0, 1.0, 0.03), 0.06, 0.05).bend(0.6, 0.02).noise(1.6, 800.0, 1.0, 0.02);
pub const CLANG: Patch = Patch::struck(fm(1.41, 2.4, 0.08), 0.07, 0.06);
pub const RISE: Patch = Patch::held(pulse(0.5), 0.001, 0.1, 0.6, 0.04)
    .bend(-1.0, 0.06)
    .low_pass(2400.0, 0.7, 0.0, STEADY);
pub const FALL: Patch = Patch::held(saws(0.002), 0.001, 0.15, 0.6, 0.06)
    .bend(1.0, 0.09)
    .low_pass(700.0, 0.9, 1.5, 0.08);
pub const FOOT: Patch = Patch::struck(SINE, 0.018, 0.02).noise(2.0, 1100.0, 1.0, 0.012);
pub const JAWS: Patch =
    Patch::struck(pulse(0.2), 0.05, 0.04).bend(0.5, 0.02).noise(2.0, 4600.0, 1.2, 0.03);
pub const BOING: Patch =
    Patch::held(fm(1.0, 1.0, 0.2), 0.001, 0.15, 0.3, 0.08).bend(-1.0, 0.07).vibrato(24.0, 1.6);
pub const PAPER: Patch = Patch::struck(SINE, 0.07, 0.06).noise(2.0, 5000.0, 1.5, 0.04);
const IRON: &[(f32, f32, f32)] = &[(1.0, 0.7, STEADY), (2.76, 0.4, 0.04), (8.93, 0.2, 0.015)];
pub const BARS: Patch = Patch::struck(Partials(IRON), 0.05, 0.05);
pub const GUST: Patch = Patch::held(SINE, 0.001, 0.2, 0.7, 0.07)
    .bend(-0.8, 0.12)
    .vibrato(11.0, 1.0)
    .noise(1.2, 6000.0, 1.5, STEADY);
pub const WILT: Patch =
    Patch::held(pulse(0.3), 0.001, 0.15, 0.5, 0.06).low_pass(900.0, 1.0, 1.5, 0.06);
pub const RACKET: Patch = Patch::struck(pulse(0.5), 0.05, 0.04).low_pass(1200.0, 1.5, 1.5, 0.02);
pub const RIM: Patch = Patch::struck(fm(1.5, 1.2, 0.006), 0.012, 0.01);
pub const SNUFF: Patch = Patch::struck(saws(0.02), 0.45, 0.3)
    .bend(1.2, 0.12)
    .low_pass(160.0, 1.2, 3.5, 0.15)
    .noise(0.8, 900.0, 0.7, 0.15);
pub const SHUSH: Patch = Patch::held(NO_TONE, 0.03, 0.4, 0.2, 0.25).noise(2.0, 3800.0, 1.2, STEADY);
pub const LATCH: Patch =
    Patch::struck(pulse(0.25), 0.035, 0.02).bend(0.25, 0.004).low_pass(1300.0, 2.0, 0.5, 0.01);
pub const TWINKLE: Patch = Patch::struck(SINE, 0.03, 0.03);
pub const COIL: Patch = Patch::held(fm(0.5, 1.0, 0.1), 0.002, 0.08, 0.4, 0.04).vibrato(19.0, 2.5);
/// The second player's: a square wave has only the odd overtones, as a clarinet does.
pub const REEDY: Patch =
    Patch::held(pulse(0.5), 0.002, 0.06, 0.45, 0.05).low_pass(4500.0, 0.7, 0.0, STEADY);

pub const SMALL_BELL: Patch = Patch::struck(fm(3.5, 1.3, 0.12), 0.14, 0.12);
pub const BUZZ: Patch = Patch::held(pulse(0.08), 0.006, 0.2, 0.8, 0.04)
    .vibrato(30.0, 0.7)
    .low_pass(4500.0, 1.0, 0.0, STEADY);
pub const CHIRP: Patch = Patch::held(SINE, 0.002, 0.03, 0.3, 0.015).bend(0.5, 0.015);
pub const VOWEL: Patch = Patch::held(saws(0.006), 0.025, 0.3, 0.9, 0.08)
    .low_pass(950.0, 2.5, 0.0, STEADY)
    .vibrato(6.5, 0.3);
pub const CROAK: Patch = Patch::struck(pulse(0.06), 0.04, 0.015).low_pass(750.0, 6.0, 0.6, 0.03);
const CRYSTAL: &[(f32, f32, f32)] = &[(1.0, 0.6, STEADY), (1.004, 0.3, STEADY), (2.32, 0.3, 0.1)];
pub const GLASS: Patch = Patch::struck(Partials(CRYSTAL), 0.15, 0.1);
const PLATE: &[(f32, f32, f32)] = &[
    (1.0, 0.5, STEADY),
    (2.4, 0.4, STEADY),
    (3.17, 0.35, 0.4),
    (4.73, 0.25, 0.3),
    (6.9, 0.15, 0.2),
];
pub const GONG: Patch = Patch::struck(Partials(PLATE), 0.25, 0.15).bend(-0.05, 0.08);
pub const GROWL: Patch = Patch::held(saws(0.03), 0.008, 0.2, 0.8, 0.05)
    .low_pass(500.0, 3.0, 1.2, 0.1)
    .vibrato(27.0, 1.5);
pub const RATTLE: Patch = Patch::struck(NO_TONE, 0.012, 0.01).noise(3.5, 4400.0, 3.0, STEADY);
pub const WHISTLE: Patch =
    Patch::held(SINE, 0.012, 0.2, 0.8, 0.04).bend(-0.2, 0.03).vibrato(13.0, 0.6);
pub const ZAP: Patch =
    Patch::struck(saws(0.01), 0.07, 0.04).bend(2.4, 0.03).low_pass(3000.0, 1.2, 1.5, 0.05);
