//! The band: which notes a theme plays on each tick.
//!
//! It keeps no state, so a level can start, pause or change tempo anywhere, and it does not
//! allocate, so the sequencer can ask it on the audio thread.

mod feel;
mod metre;
#[cfg(test)]
mod tests;

use super::synth::{Note, Synth, hz_of, instruments, limit};
use crate::beat::{Division, TICKS_PER_BEAT, Tick};
use crate::level::theme::{Cell, Harmony, Part, Pulse, Role, Scale, Theme, WRITTEN_BEATS};
use feel::Feel;
use metre::BarPosition;

/// Layer 0 is drums and bass; 1 adds harmony, 2 the melody, and this one everything else.
pub const TOP_LAYER: u8 = 3;

/// A layer above the top one, in which only the first `share` in `whole` of a theme's parts play.
pub fn share_of_parts(share: u8, whole: u8) -> u8 {
    TOP_LAYER + share * (SHARES / whole)
}

/// How much of the band such a layer has, from 0 to 1, unless that is all of it.
pub fn share_in(layer: u8) -> Option<f32> {
    let shares = layer.checked_sub(TOP_LAYER).filter(|shares| (1..SHARES).contains(shares))?;
    Some(f32::from(shares) / f32::from(SHARES))
}

/// What such layers count a theme's parts in.
const SHARES: u8 = 60;

/// Notes between the beats are played this much softer, so that the beat always stands out.
const OFF_BEAT: f32 = 0.7;
const SOFT_HIT: f32 = 0.45;
const LONGEST_NOTE_TICKS: i64 = 8 * TICKS_PER_BEAT;
/// A drum rings until it has died away.
const DRUM_SECONDS: f32 = 2.0;
/// The share of its written length that a note is held for, so that repeated notes are apart.
const LEGATO: f32 = 0.85;
const ECHO_TICKS: i64 = 3 * TICKS_PER_BEAT / 4;
const ECHO_GAIN: f32 = 0.3;
/// Backing stays within the octave that starts this many semitones under the key note.
const BELOW_KEY_NOTE: i32 = 3;

/// A tick of a level's music.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// From beat 0; negative in a count-in.
    pub tick: i64,
    pub beats_per_bar: u32,
    pub beat_seconds: f32,
    pub division: Division,
    pub layer: u8,
}

/// The chord and key that sounds take their pitches from. The default is C major.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    triad: [i32; 3],
    key: Scale,
}

impl Default for Chord {
    fn default() -> Self {
        Self::new(Scale::C_MAJOR, Scale::C_MAJOR)
    }
}

impl Chord {
    fn new(from_root: Scale, key: Scale) -> Self {
        let triad = [0, 2, 4].map(|degree| from_root.note(degree) % 12);
        Self { triad, key }
    }

    /// The frequency of the chord's lowest note from the pitch `floor` up, or `above` notes higher.
    pub(super) fn hz(self, floor: i32, above: usize) -> f32 {
        let mut pitches = self.triad.map(|tone| fold(tone, floor));
        pitches.sort_unstable();
        hz_of(pitches[above % 3] + 12 * (above / 3) as i32)
    }

    /// The frequency `degree` notes up the key's scale, from the key note nearest middle C.
    /// It stays the same through a theme, so it can stand for a number.
    pub(super) fn scale_hz(self, degree: u8) -> f32 {
        let key_note = self.key.note(0);
        hz_of(fold(key_note, 54) + self.key.note(degree.into()) - key_note)
    }
}

/// Moves `pitch` by octaves into the octave that starts at `floor`.
fn fold(pitch: i32, floor: i32) -> i32 {
    floor + (pitch - floor).rem_euclid(12)
}

/// The chord under a beat. A count-in has the first bar's.
pub fn chord_at(theme: &Theme, beat: i64, beats_per_bar: u32) -> Chord {
    Chord::new(harmony_at(theme, beat, beats_per_bar).scale, theme.scale)
}

fn harmony_at(theme: &Theme, beat: i64, beats_per_bar: u32) -> &Harmony {
    let bar = BarPosition::of(beat.max(0), beats_per_bar).bar;
    &theme.chords[(bar % i64::from(theme.bars())) as usize]
}

fn is_heard(theme: &Theme, part: usize, layer: u8) -> bool {
    match layer.saturating_sub(TOP_LAYER) {
        0 => theme.parts[part].layer <= layer,
        shares => part * usize::from(SHARES) < theme.parts.len() * usize::from(shares),
    }
}

/// Plays the notes that start at a moment. A count-in has only the drums' beats.
pub fn notes_at(theme: &Theme, moment: &Moment, play: &mut impl FnMut(Note)) {
    notes_of_parts(theme, moment, |part| is_heard(theme, part, moment.layer), play);
}

/// The same for the parts whose indices are `wanted`, whatever the moment's layer.
pub fn notes_of_parts(
    theme: &Theme,
    moment: &Moment,
    wanted: impl Fn(usize) -> bool,
    play: &mut impl FnMut(Note),
) {
    pulse(theme.pulse, moment.division, Tick(moment.tick), moment.beat_seconds)
        .into_iter()
        .for_each(&mut *play);
    let on_beat = moment.tick % TICKS_PER_BEAT == 0;
    for (_, part) in theme.parts.iter().enumerate().filter(|&(index, _)| wanted(index)) {
        let counts_in = on_beat && part.role == Role::Drums && part.layer == 0;
        if moment.tick >= 0 || counts_in {
            play_part(theme, part, moment, &mut |note| {
                play(note);
                if part.echo {
                    let echo = Note { gain: note.gain * ECHO_GAIN, ..note };
                    let beats = feel_of(theme, part, moment).length(moment.tick, ECHO_TICKS);
                    let delay = note.delay + beats * moment.beat_seconds;
                    play(echo.panned(-0.7f32.copysign(note.pan)).after(delay));
                }
            });
        }
    }
}

/// The note that marks a step between the beats, whatever else is playing. A count-in has none.
pub fn pulse(pulse: Pulse, division: Division, tick: Tick, beat_seconds: f32) -> Option<Note> {
    let (patch, hz) = instruments::sound_of(pulse.instrument);
    (tick.0 > 0 && !tick.is_on_beat() && tick.0 % division.stride() == 0).then(|| {
        let note = Note::new(patch, hz, DRUM_SECONDS, pulse.gain * evenness(beat_seconds));
        note.after(feel::lateness(division, tick.0) * beat_seconds)
    })
}

fn play_part(theme: &Theme, part: &Part, moment: &Moment, play: &mut impl FnMut(Note)) {
    let cell = cell_at(part, moment.tick, moment.beats_per_bar);
    if matches!(cell, Cell::Rest | Cell::Hold) {
        return;
    }
    let note = phrased(theme, part, moment, cell);
    let (Role::Backing(octave) | Role::Melody(octave)) = part.role else {
        return play(Note { seconds: DRUM_SECONDS, ..note });
    };
    let harmony = harmony_at(theme, moment.tick / TICKS_PER_BEAT, moment.beats_per_bar);
    let key_note = 12 * (octave + 1) + theme.scale.note(0);
    let floor = key_note - BELOW_KEY_NOTE;
    if let Cell::Note(pitch) = cell {
        let (scale, first) = match part.role {
            Role::Melody(_) => (theme.scale, key_note),
            _ => (harmony.scale, fold(harmony.scale.note(0), floor)),
        };
        let above = scale.note(pitch.degree.into()) - scale.note(0) + i32::from(pitch.shift);
        return play(Note { hz: hz_of(first + above), ..note });
    }
    // Folding every chord into one octave moves each voice as little as it can.
    for (tone, spread) in harmony.tones().zip([0.0, -0.55, 0.55, 0.2]) {
        play(Note { hz: hz_of(fold(tone, floor)), ..note }.panned(part.pan + spread));
    }
}

/// The part's note at this moment, with its length, accent and swing but not yet its pitch.
fn phrased(theme: &Theme, part: &Part, moment: &Moment, cell: Cell) -> Note {
    let is_held = |ahead| cell_at(part, moment.tick + ahead, moment.beats_per_bar) == Cell::Hold;
    let ticks =
        (1..LONGEST_NOTE_TICKS).find(|&ahead| !is_held(ahead)).unwrap_or(LONGEST_NOTE_TICKS);
    let feel = feel_of(theme, part, moment);
    let seconds = LEGATO * moment.beat_seconds * feel.length(moment.tick, ticks);
    let tick_of_beat = moment.tick.rem_euclid(TICKS_PER_BEAT);
    let accent = if tick_of_beat == 0 { 1.0 } else { OFF_BEAT };
    let force = if cell == (Cell::Hit { soft: true }) { SOFT_HIT } else { 1.0 };
    let (patch, hz) = instruments::sound_of(part.instrument);
    Note {
        patch,
        hz,
        seconds,
        gain: part.gain * accent * force * evenness(moment.beat_seconds),
        pan: part.pan,
        delay: feel.delay(moment.tick) * moment.beat_seconds,
        space: part.space,
    }
}

/// Faster music has more notes a second, so each is softer: every tempo is as loud as 120 BPM.
fn evenness(beat_seconds: f32) -> f32 {
    (beat_seconds / 0.5).clamp(0.5, 4.0 / 3.0).powf(0.3)
}

fn feel_of(theme: &Theme, part: &Part, moment: &Moment) -> Feel {
    Feel::new(moment.division, theme.swing, cells_of_beat(part, moment.tick, moment.beats_per_bar))
}

fn cell_at(part: &Part, tick: i64, beats_per_bar: u32) -> Cell {
    cells_of_beat(part, tick, beats_per_bar)[Tick(tick).into_beat() as usize]
}

/// Those of the beat that `tick` is in.
fn cells_of_beat(part: &Part, tick: i64, beats_per_bar: u32) -> &[Cell] {
    let written = BarPosition::of(Tick(tick).beat().0, beats_per_bar).written_beat(part.role);
    let first = (written * TICKS_PER_BEAT).rem_euclid(part.cells.len() as i64) as usize;
    &part.cells[first..][..TICKS_PER_BEAT as usize]
}

/// One seamless loop of a theme at its own tempo, with every layer.
pub fn render_loop(theme: &Theme, rate: u32) -> Vec<[f32; 2]> {
    /// Long enough for the last notes and their reverb to end.
    const TAIL_SECONDS: usize = 4;
    let start = Moment {
        tick: 0,
        beats_per_bar: WRITTEN_BEATS as u32,
        beat_seconds: (60.0 / theme.bpm) as f32,
        division: Division::default(),
        layer: TOP_LAYER,
    };
    let mut synth = Synth::new(rate);
    let beats = theme.bars() * start.beats_per_bar;
    let mut frames = perform(theme, start, beats, &mut synth, rate);
    // What rings on past the end is heard over the beginning.
    let tail = frames.len().min(TAIL_SECONDS * rate as usize);
    synth.add_to(&mut frames[..tail], 1.0);
    for sample in frames.as_flattened_mut() {
        *sample = limit(*sample);
    }
    frames
}

/// The sound of `beats` beats from `start`.
fn perform(
    theme: &Theme,
    start: Moment,
    beats: u32,
    synth: &mut Synth,
    rate: u32,
) -> Vec<[f32; 2]> {
    let tick_frames = f64::from(start.beat_seconds) * f64::from(rate) / TICKS_PER_BEAT as f64;
    let frame_of = |tick: i64| (tick as f64 * tick_frames).round() as usize;
    let ticks = i64::from(beats) * TICKS_PER_BEAT;
    let mut frames = vec![[0.0; 2]; frame_of(ticks)];
    for tick in 0..ticks {
        let moment = Moment { tick: start.tick + tick, ..start };
        notes_at(theme, &moment, &mut |note| synth.play(note));
        synth.add_to(&mut frames[frame_of(tick)..frame_of(tick + 1)], 1.0);
    }
    frames
}
