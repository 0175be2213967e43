//! Puts every beat and cue on its exact sample. It runs on the audio thread, so it takes no
//! lock, and neither allocates nor frees.

mod bandstand;
mod muffle;
mod prompter;
mod seats;
#[cfg(test)]
mod tests;

pub use seats::Seated;

use super::band;
use super::sounds::{self, Seat, Sound};
use super::synth::{self, Note, Synth};
use super::{Backing, Cues, Frame, Mood, Score};
use crate::beat::{Beat, Division, Tick};
use crate::level::theme::{Instrument, Pulse};
use crate::profile::Settings;
use bandstand::Bandstand;
use muffle::Muffle;
use prompter::Prompter;
use seats::Sitter;
use serde::{Deserialize, Serialize};

/// Leaves room above a mastered song for the cues.
const SONG_GAIN: f32 = 0.7;
/// A song that starts or stops in the middle fades for this long.
const SONG_FADE_SECONDS: f32 = 0.01;
/// What a click has on the steps between its beats.
const CLICK_PULSE: Pulse = Pulse { instrument: Instrument::Tick, gain: 0.12 };

pub enum Command {
    /// `id` comes back in [`Sequencer::position`].
    Start {
        id: u32,
        score: Box<Score>,
    },
    Stop,
    Cues(Cues),
    Layer(u8),
    Mood(Mood),
    Mix(Mix),
    /// Sounds at once.
    Play(Sound),
    /// Gives one of two players their own steps and count-in, in the score that starts next.
    Join {
        seat: Seat,
        score: Box<Score>,
    },
    For(Seat, Seated),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mix {
    music: f32,
    cues: f32,
    effects: f32,
    mono: bool,
}

impl Mix {
    pub fn of(settings: &Settings) -> Self {
        let gain = |volume: u32| (volume as f32 / 100.0).powi(2);
        Self {
            music: gain(settings.music_volume),
            cues: gain(settings.cue_volume),
            effects: gain(settings.effects_volume),
            mono: settings.mono,
        }
    }

    pub fn music(&self) -> f32 {
        self.music
    }
}

pub struct Sequencer {
    rate: u32,
    mix: Mix,
    music: Synth,
    cue_bus: Synth,
    effects: Synth,
    prompter: Prompter,
    layer: u8,
    mood: Mood,
    bandstand: Bandstand,
    sitters: [Sitter; 2],
    playhead: Option<Playhead>,
}

struct Playhead {
    id: u32,
    score: Box<Score>,
    /// The next frame to fill, counted from beat 0.
    frame: i64,
    /// The next tick for the band to sound.
    tick: Tick,
    stopped: bool,
    song_gain: f32,
    muffle: Muffle,
    /// Two are playing to it.
    is_shared: bool,
}

impl Playhead {
    /// `None` once that many seconds from beat 0 have come.
    fn frames_until(&self, seconds: f64, rate: u32) -> Option<usize> {
        let wait = (seconds * f64::from(rate)).round() as i64 - self.frame;
        (wait > 0).then_some(wait as usize)
    }
}

impl Sequencer {
    pub fn new(rate: u32, mix: Mix) -> Self {
        let (music, cue_bus, effects) = (Synth::new(rate), Synth::new(rate), Synth::new(rate));
        let (prompter, mood, bandstand, sitters) = Default::default();
        Self {
            rate,
            mix,
            music,
            cue_bus,
            effects,
            prompter,
            layer: 0,
            mood,
            bandstand,
            sitters,
            playhead: None,
        }
    }

    /// Returns a score that is done with, for another thread to free.
    pub fn apply(&mut self, command: Command) -> Option<Box<Score>> {
        match command {
            Command::Start { id, score } => {
                let frame = (score.start_seconds() * f64::from(self.rate)).round() as i64;
                let tick = score.from.tick();
                // With no count-in the song starts on its first beat, whose attack must stay.
                let song_gain = if score.from == Beat(0) { 1.0 } else { 0.0 };
                let is_shared =
                    self.sitters.each_mut().map(|it| it.start(score.from)).contains(&true);
                let playhead = Playhead {
                    id,
                    score,
                    frame,
                    tick,
                    stopped: false,
                    song_gain,
                    muffle: Muffle::default(),
                    is_shared,
                };
                self.prompter = Prompter::starting_on(tick);
                (self.mood, self.bandstand) = Default::default();
                return self.playhead.replace(playhead).map(|old| old.score);
            }
            Command::Stop => {
                if let Some(playhead) = &mut self.playhead {
                    playhead.stopped = true;
                }
                self.music.hush();
            }
            Command::Cues(cues) => {
                let playing = self.playhead.as_ref().filter(|head| !head.stopped);
                let sound = self.prompter.take_up(cues, playing.map(|head| &*head.score))?;
                self.play(sound, None);
            }
            Command::Layer(layer) => self.layer = layer,
            Command::Mood(mood) => self.mood = mood,
            Command::Mix(mix) => self.mix = mix,
            Command::Play(sound) => self.play(sound, None),
            Command::Join { seat, score } => return self.sitters[seat as usize].join(score),
            Command::For(seat, command) => {
                let is_playing = self.playhead.as_ref().is_some_and(|head| !head.stopped);
                let sound = self.sitters[seat as usize].obey(command, is_playing)?;
                self.play(sound, Some(seat));
            }
        }
        None
    }

    /// Gives up a song that has stopped and faded, for another thread to free, so that it is not
    /// held while the next is decoded. The position runs on.
    pub fn release_song(&mut self) -> Option<Backing> {
        let head = self.playhead.as_mut().filter(|head| head.stopped && head.song_gain == 0.0)?;
        let backing = &mut head.score.backing;
        matches!(backing, Backing::Song(_)).then(|| std::mem::replace(backing, Backing::Silence))
    }

    /// The score being played, and the time from its beat 0 to the next frame.
    pub fn position(&self) -> Option<(u32, f64)> {
        self.playhead.as_ref().map(|head| (head.id, head.frame as f64 / f64::from(self.rate)))
    }

    pub fn fill(&mut self, out: &mut [Frame]) {
        out.fill([0.0; 2]);
        let mut rest = &mut *out;
        while !rest.is_empty() {
            let frames = self.sound_due_ticks().min(rest.len());
            let (part, later) = rest.split_at_mut(frames);
            self.add_song(part);
            self.music.add_to(part, self.mix.music);
            self.cue_bus.add_to(part, self.mix.cues);
            self.effects.add_to(part, self.mix.effects);
            if let Some(playhead) = &mut self.playhead {
                playhead.frame += frames as i64;
            }
            rest = later;
        }
        for frame in out {
            if self.mix.mono {
                *frame = [(frame[0] + frame[1]) / 2.0; 2];
            }
            *frame = frame.map(synth::limit);
        }
    }

    /// Returns how many frames there are until the next tick.
    fn sound_due_ticks(&mut self) -> usize {
        let wait = self.sound_due_music();
        let Some(head) = self.playhead.as_ref().filter(|head| !head.stopped) else { return wait };
        let seats: &[_] = if head.is_shared { &Seat::BOTH.map(Some) } else { &[None] };
        seats.iter().fold(wait, |wait, &seat| wait.min(self.sound_due_cues(seat)))
    }

    /// The band's ticks are even, and it delays the notes that swing.
    fn sound_due_music(&mut self) -> usize {
        while let Some(head) = self.playhead.as_mut().filter(|head| !head.stopped) {
            let tick = head.tick;
            let seconds = head.score.tempo.seconds_at(Division::default().beats_to(tick));
            if let Some(wait) = head.frames_until(seconds, self.rate) {
                return wait;
            }
            head.tick = tick + 1;
            self.sound_music(tick);
        }
        usize::MAX
    }

    fn sound_due_cues(&mut self, seat: Option<Seat>) -> usize {
        while let Some(head) = &self.playhead
            && let Some((prompter, score)) = match seat {
                Some(seat) => self.sitters[seat as usize].guidance(),
                None => Some((&mut self.prompter, &*head.score)),
            }
        {
            if let Some(wait) = head.frames_until(prompter.due(score), self.rate) {
                return wait;
            }
            let sounds = prompter.next_sounds(score);
            sounds.flatten().for_each(|sound| self.play(sound, seat));
        }
        usize::MAX
    }

    fn sound_music(&mut self, tick: Tick) {
        let Some(Playhead { score, is_shared, .. }) = &self.playhead else { return };
        let mood = if *is_shared { seats::mood(&self.sitters) } else { self.mood };
        let was_hushed = self.bandstand.is_hushed;
        self.bandstand.follow(mood, score, tick);
        if self.bandstand.is_hushed {
            if !was_hushed {
                self.music.hush();
            }
        } else if let Some((theme, moment)) = self.bandstand.moment(score, tick, self.layer) {
            let play = &mut |note| self.music.play(note);
            let is_earned = |part| seats::has_brought_in(&self.sitters, theme, part);
            match is_shared {
                true => band::notes_of_parts(theme, &moment, is_earned, play),
                false => band::notes_at(theme, &moment, play),
            }
        } else if score.backing.has_click() {
            let beat_seconds = (60.0 / score.tempo.bpm_at(tick.beat())) as f32;
            match band::pulse(CLICK_PULSE, score.steps.division(), tick, beat_seconds) {
                Some(note) => self.music.play(note),
                None if tick.is_on_beat() => self.play(Sound::Click, None),
                None => {}
            }
        }
    }

    fn play(&mut self, sound: Sound, seat: Option<Seat>) {
        let chord = self.playhead.as_ref().map(|head| self.bandstand.chord(&head.score, head.tick));
        let chord = chord.unwrap_or_default();
        let (bus, volume): (_, fn(Mix) -> f32) = match sound {
            Sound::Click => (&mut self.music, |mix| mix.music),
            Sound::CountIn { .. }
            | Sound::Lead { .. }
            | Sound::Path { .. }
            | Sound::Opening
            | Sound::Shut
            | Sound::Sing { .. }
            | Sound::Open { .. }
            | Sound::Facing
            | Sound::Turn { .. }
            | Sound::Count
            | Sound::DarkAhead
            | Sound::PauseTick { .. }
            | Sound::ScanTick { .. }
            | Sound::Rest
            | Sound::Prompt => (&mut self.cue_bus, |mix| mix.cues),
            _ => (&mut self.effects, |mix| mix.effects),
        };
        let Some(seat) = seat else {
            return sounds::notes_of(sound, chord, &mut |note| bus.play(note));
        };
        // The bus is as loud as the louder of the two has it.
        let own = self.sitters[seat as usize].mix.map_or(1.0, volume);
        let share = (own / volume(self.mix).max(f32::EPSILON)).min(1.0);
        sounds::notes_of(sound, chord, &mut |note| {
            seat.voice(sound, Note { gain: note.gain * share, ..note }, &mut |it| bus.play(it));
        });
    }

    fn add_song(&mut self, out: &mut [Frame]) {
        let Some(head) =
            self.playhead.as_mut().filter(|head| !head.stopped || head.song_gain > 0.0)
        else {
            return;
        };
        let Backing::Song(track) = &mut head.score.backing else { return };
        let is_out = head.stopped || self.bandstand.is_hushed;
        let fade = if is_out { -1.0 } else { 1.0 } / (SONG_FADE_SECONDS * self.rate as f32);
        for (index, frame) in (head.frame..).zip(&mut *out) {
            head.song_gain = (head.song_gain + fade).clamp(0.0, 1.0);
            let song =
                track.frame_at(head.score.tempo.beats_at(index as f64 / f64::from(self.rate)));
            *frame = song.map(|sample| sample * head.song_gain * SONG_GAIN * self.mix.music);
        }
        head.muffle.apply(out, self.layer, self.rate);
    }
}
