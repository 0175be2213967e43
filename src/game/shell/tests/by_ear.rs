//! A bot that is given nothing but the sound.

use super::bench::Bench;
use crate::audio::sounds::{Fixture, Sound};
use crate::audio::{Command, Mix, Sequencer};
use crate::game::shell::PlayOptions;
use crate::level::campaign;
use crate::level::voice::Voice;
use crate::rules::Tally;
use std::f64::consts::TAU;

/// What is listened to of a sound, in seconds from its start. It leaves out the click.
const LISTENED: (f64, f64) = (0.02, 0.07);
/// Steps for which a pattern is listened to: twice the longest here.
const LEARNING: i64 = 12;
const FLUTE: Sound = Sound::Sing { voice: Voice::Flute, near: true };

/// What the speaker has played, and when its first sample was heard.
fn heard(bench: &Bench, from: f64, to: f64) -> Vec<f32> {
    let buffers = bench.device.recording.as_ref().unwrap();
    let index = |at: f64| ((at - buffers[0].0) * f64::from(bench.device.rate)) as usize;
    buffers
        .iter()
        .flat_map(|(_, samples)| samples)
        .take(index(to))
        .skip(index(from))
        .copied()
        .collect()
}

fn strength_at(hz: f32, sound: &[f32], rate: u32) -> f64 {
    let turns = sound.iter().enumerate().map(|(index, &sample)| {
        (TAU * f64::from(hz) * index as f64 / f64::from(rate), f64::from(sample))
    });
    let (real, imaginary) = turns.fold((0.0, 0.0), |sum, (angle, sample)| {
        (sum.0 + sample * angle.cos(), sum.1 + sample * angle.sin())
    });
    f64::hypot(real, imaginary)
}

/// A sound that the bot has heard once, as a player has in Help or a demonstration.
#[derive(Clone, Copy)]
struct Known {
    hz: f32,
    strength: f64,
}

impl Known {
    fn of(sound: Sound, rate: u32) -> Self {
        let mut sequencer = Sequencer::new(rate, Mix::of(&Default::default()));
        sequencer.apply(Command::Play(sound));
        let [from, to] = [LISTENED.0, LISTENED.1].map(|at| (at * f64::from(rate)) as usize);
        let mut frames = vec![[0.0; 2]; to];
        sequencer.fill(&mut frames);
        let sound = Vec::from_iter(frames[from..].iter().map(|frame| frame[0]));
        let at = |hz| Self { hz, strength: strength_at(hz, &sound, rate) };
        let every = (20..600u16).map(|n| at(5.0 * f32::from(n)));
        every.max_by(|a, b| a.strength.total_cmp(&b.strength)).unwrap()
    }
}

/// The times at which the sound leaps in loudness, in ms from its start.
fn attacks(sound: &[f32], rate: u32) -> Vec<usize> {
    let peaks = Vec::from_iter(
        sound
            .chunks(rate as usize / 1000)
            .map(|ms| ms.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()))),
    );
    let leaps = |&ms: &usize| {
        peaks[ms] > 0.05
            && peaks[ms.saturating_sub(40)..ms].iter().all(|&before| before < peaks[ms] / 3.0)
    };
    let mut attacks = Vec::from_iter((0..peaks.len()).filter(leaps));
    attacks.dedup_by(|later, earlier| *later - *earlier < 100);
    attacks
}

/// It takes its whole sense of time from the count-in.
struct Listener {
    bench: Bench,
    first_step: f64,
    step_seconds: f64,
}

impl Listener {
    fn counted_in(level: &str, assignments: &[&str]) -> Self {
        let mut bench = Bench::card(level, assignments, PlayOptions::default());
        let (rate, started) = (bench.device.rate, bench.now + 0.03);
        bench.device.recording = Some(Vec::new());
        bench.wait(0.1);
        bench.pulse();
        let [first, fourth] = loop {
            bench.wait(0.05);
            if let [first, _, _, fourth, ..] = attacks(&heard(&bench, started, bench.now), rate)[..]
            {
                break [first, fourth].map(|ms| started + ms as f64 / 1000.0);
            }
            assert!(bench.now < started + 10.0, "no count-in was heard");
        };
        let step_seconds = (fourth - first) / 3.0;
        Self { bench, first_step: fourth + step_seconds, step_seconds }
    }

    fn knowing(&self, sound: Sound) -> Known {
        Known::of(sound, self.bench.device.rate)
    }

    /// What is heard so many steps after the first.
    fn listen(&mut self, steps: f64) -> Vec<f32> {
        let at = self.first_step + steps * self.step_seconds;
        self.bench.wait(at + LISTENED.1 - self.bench.now);
        heard(&self.bench, at + LISTENED.0, at + LISTENED.1)
    }

    fn hears(&mut self, known: Known, steps: f64) -> bool {
        strength_at(known.hz, &self.listen(steps), self.bench.device.rate) > 0.6 * known.strength
    }

    fn press(&mut self, step: i64) {
        self.bench.hold_at(self.first_step + step as f64 * self.step_seconds, 0.05);
    }

    /// Listens from the step `from`, and gives the shortest pattern that it could have heard.
    fn learn(&mut self, song: Sound, from: i64) -> impl Fn(i64) -> bool + use<> {
        let known = self.knowing(song);
        let sung = Vec::from_iter((from..from + LEARNING).map(|it| self.hears(known, it as f64)));
        assert!(sung.contains(&true) && sung.contains(&false), "{song:?}: {sung:?}");
        let length = (1..).find(|&length| sung[length..].iter().zip(&sung).all(|(a, b)| a == b));
        let length = length.unwrap() as i64;
        move |step| sung[((step - from) % length) as usize]
    }

    /// Presses on each open step from the start of an opening. Gives the steps between.
    fn go_by(&mut self, is_open: impl Fn(i64) -> bool, from: i64) -> Vec<i64> {
        let steps = (from..from + 60).skip_while(|&step| !is_open(step) || is_open(step - 1));
        let (open, shut): (Vec<_>, _) = steps.partition(|&step| is_open(step));
        for step in open {
            if self.bench.run().tally().ending.is_none() {
                self.press(step);
                self.listen(step as f64 + 0.2);
            }
        }
        shut
    }

    fn tally(&self) -> Tally {
        *self.bench.run().tally()
    }

    #[track_caller]
    fn has_cleared_it_unhurt(&self) {
        let tally = self.tally();
        assert_eq!((tally.finished(), tally.damage, tally.misses), (true, 0, 0));
    }
}

/// Presses on every step that no knock comes before.
fn following_the_chime(assignments: &[&str]) -> Listener {
    let mut bot = Listener::counted_in(&campaign::classic().level.source.text, assignments);
    let knock = bot.knowing(Sound::Shut);
    for step in 0..100 {
        if !bot.bench.has_said("cleared") && !bot.hears(knock, step as f64 - 0.5) {
            bot.press(step);
        }
    }
    bot
}

#[test]
fn a_bot_that_only_listens_finishes_the_classic_level_undamaged() {
    let bot = following_the_chime(&["guide=full"]);
    bot.has_cleared_it_unhurt();
    assert_eq!(bot.tally().steps, 43);
}

#[test]
fn on_the_default_settings_the_chime_and_the_knock_no_longer_earn_three_stars() {
    assert_eq!(following_the_chime(&[]).tally().stars(), [true, false, true]);
}

#[test]
fn with_the_guide_off_a_bot_that_only_listens_answers_a_call() {
    for call in ["..#.", "#.##.", "#..#.."] {
        let level = format!(
            r#"(bpm: 120, music: Click, enemies: {{"x": (call: "{call}", voice: Flute)}},
                rooms: {{1: Enemy("x")}})"#
        );
        let mut bot = Listener::counted_in(&level, &["guide=off"]);
        let [flute, theirs, yours] =
            [FLUTE, Sound::Turn { is_yours: false }, Sound::Turn { is_yours: true }]
                .map(|sound| bot.knowing(sound));
        let mut step = (0..).find(|&step| bot.hears(theirs, step as f64 - 0.5)).unwrap();
        let mut sung = Vec::new();
        while !bot.hears(yours, step as f64 - 0.5) {
            assert!(step < 20, "no turn was heard");
            sung.push(bot.hears(flute, step as f64));
            step += 1;
        }
        // It lets one turn pass, to be sure that nothing sings the answer.
        let steps = sung.len() as i64;
        assert!((step..step + steps).all(|step| !bot.hears(flute, step as f64)));
        (step + 2 * steps..).zip(sung).filter(|it| it.1).for_each(|(step, _)| bot.press(step));
        bot.listen((step + 3 * steps) as f64);
        bot.has_cleared_it_unhurt();
    }
}

#[test]
fn with_the_guide_off_a_bot_that_only_listens_learns_the_dark_at_its_edge() {
    let open = |fixture| Sound::Open { fixture, near: true };
    for (thing, song) in [
        (r#"Enemy("x")"#, FLUTE),
        (r##"Trap(pattern: "#..##")"##, open(Fixture::Trap { rung: 0 })),
        (r###"Gem(pattern: "##.")"###, open(Fixture::Gem)),
        (r##"Spring(pattern: "#.##", to: 6)"##, open(Fixture::Spring)),
    ] {
        let level = format!(
            r###"(bpm: 120, music: Click, enemies: {{"x": (pattern: "##.#.#", voice: Flute)}},
                dark: [(1, 7)], rooms: {{3: {thing}, 5: {thing}, 8: Exit}})"###
        );
        let mut bot = Listener::counted_in(&level, &["guide=off"]);
        let is_open = bot.learn(song, 0);
        let known = bot.knowing(song);
        // Two hops on, in front of the first of them, nothing is sung.
        (LEARNING..LEARNING + 2).for_each(|step| bot.press(step));
        assert!((LEARNING + 3..LEARNING + 9).all(|step| !bot.hears(known, step as f64)), "{thing}");
        bot.go_by(is_open, LEARNING + 10);
        bot.has_cleared_it_unhurt();
        let run = bot.bench.run();
        assert_eq!(run.tally().gems, run.level().gems());
        assert_eq!(run.tally().hits, if thing.starts_with("Spring") { 5 } else { 8 }, "{thing}");
    }
}

#[test]
fn with_the_guide_off_a_bot_that_only_listens_keeps_the_pulse_through_a_hush() {
    let level = r####"(bpm: 120, music: Click, enemies: {"x": (pattern: "###.#", voice: Flute)},
        hush: [(1, 7)], rooms: {2: Enemy("x"), 5: Enemy("x"), 8: Exit})"####;
    let loudest_when_shut = |guide| {
        let mut bot = Listener::counted_in(level, &[guide]);
        bot.press(0);
        let is_open = bot.learn(FLUTE, 4);
        let shut = bot.go_by(is_open, 5 + LEARNING)[2];
        bot.has_cleared_it_unhurt();
        let at = bot.first_step + shut as f64 * bot.step_seconds;
        heard(&bot.bench, at - 0.3, at + 0.3).into_iter().fold(0.0, f32::max)
    };
    assert!(loudest_when_shut("guide=off") < 0.002);
    assert!(loudest_when_shut("guide=full") > 0.1, "it counts");
}
