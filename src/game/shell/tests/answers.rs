//! Presses that are answered by the thread that sees them, ahead of the frame.

use super::bench::{Bench, OPEN_CORRIDOR, key};
use super::together;
use crate::audio::sounds::{Seat, Sound};
use crate::beat::Step;
use crate::game::shell::*;
use crate::rules::{Happening, Ignored, Move, Run, Verdict};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const MIXED: &str = r##"(name: "Mixed", bpm: 120, steps_per_beat: 2, swing: 0.6, music: Click,
    enemies: {"x": (phases: [".#", "..#"], chain: true)},
    rooms: {2: Enemy("blue"), 3: Gem(pattern: ".#"), 5: Trap(pattern: "..#"), 7: Enemy("x"),
        9: Enemy("purple"), 11: Vault(wall: ["1"]), 13: Enemy("x"), 300: Exit})"##;

/// A bench with a listener beside it.
struct Desk {
    bench: Bench,
    /// When the listener gets to each, in order.
    sightings: Vec<(f64, Sighting)>,
    /// The sounds that it has made.
    at_once: usize,
}

impl Desk {
    fn new(mut bench: Bench, frame_seconds: f64) -> Self {
        bench.frame_seconds = frame_seconds;
        Self { bench, sightings: Vec::new(), at_once: 0 }
    }

    /// The listener is `lag` behind, or misses it.
    fn hold(&mut self, actuator: Actuator, (at, seconds): (f64, f64), lag: Option<f64>) {
        let (id, is_touch) =
            (Contact::id_of(format!("{actuator:?}")), matches!(actuator, Actuator::Touch(_)));
        self.bench.hold_with(actuator, at, seconds);
        self.see(id, is_touch, (at, seconds), lag);
    }

    fn hold_key(&mut self, role: Role, chord: Chord, (at, seconds): (f64, f64)) {
        self.bench.contact(at, 1, role, chord, true);
        self.bench.contact(at + seconds, 1, role, chord, false);
        self.see(1, false, (at, seconds), Some(0.0));
    }

    fn see(&mut self, id: u64, is_touch: bool, (at, seconds): (f64, f64), lag: Option<f64>) {
        for (at, down) in [(at, true), (at + seconds, false)] {
            let sighting = Sighting { id, is_touch, down, at: self.bench.device.instant(at) };
            self.sightings.extend(lag.map(|lag| (at + lag, sighting)));
        }
        self.sightings.sort_by(|a, b| a.0.total_cmp(&b.0));
    }

    fn wait_until(&mut self, end: f64) {
        let Self { bench, sightings, at_once } = self;
        while bench.now < end {
            let due = sightings.partition_point(|&(at, _)| at <= bench.now + bench.frame_seconds);
            for (at, sighting) in sightings.drain(..due) {
                bench.device.run_until(at);
                let before = bench.device.played.len();
                bench.shell.reflex().sight(sighting);
                bench.device.run_until(at);
                *at_once += bench.device.played.len() - before;
            }
            bench.frame();
        }
    }

    /// In the count-in, with Space known for a switch.
    fn in_a_corridor() -> Self {
        let mut desk = Self::new(Bench::playing(OPEN_CORRIDOR, &[]), 0.2);
        desk.hold(key("Space"), (desk.bench.now, 0.01), Some(0.0));
        desk.wait_until(desk.bench.now + 0.5);
        desk
    }

    fn heard(&self, seat: Option<Seat>) -> Vec<String> {
        let own = self.bench.device.played.iter().filter(|(by, _)| *by == seat);
        own.filter_map(|&(_, sound)| word_for(sound)).collect()
    }
}

fn word_for(sound: Sound) -> Option<String> {
    use Sound::*;
    Some(match sound {
        Strike { kill, .. } => format!("Strike {kill}"),
        Paddle { .. }
        | Hop { .. }
        | Early
        | Late
        | Bounce
        | Trap
        | Gem
        | ChainBroken
        | Accepted => {
            format!("{sound:?}")
        }
        _ => return None,
    })
}

/// What the run's own history says should have been heard.
fn deserved(run: &Run) -> Vec<String> {
    let untimed = run.is_untimed();
    let sounds = run.history().iter().filter_map(|event| match event.what {
        Happening::Judged(press) => match press.verdict {
            verdict if verdict.is_hit() && untimed => Some(Sound::Accepted),
            Verdict::Hop => Some(Sound::Hop { perfect: press.perfect }),
            Verdict::Early | Verdict::Ignored(Ignored::BeforeBall) => Some(Sound::Early),
            Verdict::Late | Verdict::Ignored(Ignored::AfterBall) => Some(Sound::Late),
            _ => None,
        },
        Happening::Moved { how: Move::Hop, .. } if untimed => Some(Sound::Hop { perfect: false }),
        Happening::Struck { killed, .. } => Some(Sound::Strike { streak: 0, kill: killed }),
        Happening::Bounced { .. } => Some(Sound::Bounce),
        Happening::Trapped { .. } => Some(Sound::Trap),
        Happening::GemTaken { .. } => Some(Sound::Gem),
        Happening::ChainBroken { .. } => Some(Sound::ChainBroken),
        Happening::Returned { aim } => Some(Sound::Paddle { aim }),
        _ => None,
    });
    sounds.filter_map(word_for).collect()
}

/// Presses at random for twenty seconds, through a listener and a sound device that both falter.
fn hammer(desk: &mut Desk, controls: &[Actuator], random: &mut ChaCha8Rng) -> usize {
    let (mut at, end, mut closings) = (desk.bench.now + 2.0, desk.bench.now + 22.0, 0);
    let mut free_from = vec![0.0; controls.len()];
    while at < end {
        let (index, seconds) =
            (random.random_range(0..controls.len()), random.random_range(0.002..0.2));
        if at > free_from[index] {
            let lag = match random.random_range(0..20) {
                0 => None,
                1 => Some(0.09),
                _ => Some(0.0),
            };
            desk.hold(controls[index].clone(), (at, seconds), lag);
            (free_from[index], closings) = (at + seconds + 0.1, closings + 1);
        }
        if random.random_ratio(1, 30) {
            desk.bench.device.underrun(0.03);
        }
        at += random.random_range(0.01..0.7);
        desk.wait_until(at - 0.1);
    }
    desk.wait_until(end + 2.0);
    closings
}

#[test]
fn a_press_is_heard_before_the_frame_comes_and_only_once() {
    let mut desk = Desk::in_a_corridor();
    for (step, actuator) in [(0, key("Space")), (1, Actuator::Touch([0.2, 0.5]))] {
        desk.hold(actuator, (desk.bench.time_of(Step(step)), 0.05), Some(0.0));
    }
    desk.wait_until(desk.bench.time_of(Step(3)));
    assert_eq!(desk.bench.verdicts(), "ignored hop hop");
    assert_eq!((desk.at_once, desk.heard(None)), (2, vec!["Hop { perfect: true }".to_owned(); 2]));
}

#[test]
fn a_press_that_follows_escape_or_is_part_of_a_shortcut_makes_no_sound() {
    for (role, chord) in [(Role::Escape, Chord::None), (Role::System, Chord::Other)] {
        let mut desk = Desk::in_a_corridor();
        let (at, id) = (desk.bench.time_of(Step(0)), Contact::id_of(format!("{:?}", key("Space"))));
        desk.hold_key(role, chord, (at - 0.002, if role == Role::Escape { 0.001 } else { 0.1 }));
        desk.bench.contact(at, id, Role::Enter, chord, true);
        desk.see(id, false, (at, 0.05), Some(0.0));
        desk.wait_until(at + 0.4);
        assert_eq!((desk.bench.verdicts().as_str(), desk.heard(None).len()), ("ignored", 0));
    }
}

#[test]
fn a_press_that_was_heard_just_before_a_pause_counts() {
    let mut desk = Desk::in_a_corridor();
    let at = desk.bench.time_of(Step(0));
    desk.see(Contact::id_of(format!("{:?}", key("Space"))), false, (at, 0.001), Some(0.0));
    desk.hold_key(Role::Escape, Chord::None, (at + 0.002, 0.01));
    desk.wait_until(at + 0.4);
    assert_eq!((desk.bench.screen(), desk.bench.verdicts().as_str()), ("Pause", "ignored hop"));
    assert_eq!(desk.heard(None).len(), 1);
}

#[test]
fn whatever_the_settings_and_presses_each_verdict_is_heard_once_and_nothing_else_is() {
    const CHOICES: [&[&str]; 7] = [
        &["offset_ms=0", "offset_ms=180", "offset_ms=-90"],
        &["bounce_ms=0", "bounce_ms=30", "bounce_ms=200"],
        &["acceptance_ms=0", "acceptance_ms=0", "acceptance_ms=60"],
        &["cooldown_ms=0", "cooldown_ms=300"],
        &["act_on_release=false", "act_on_release=false", "act_on_release=true"],
        &["auto_walk=false", "auto_walk=true", "min_step_ms=900", "untimed=true"],
        &["device_delay_ms=0", "device_delay_ms=150"],
    ];
    let (mut at_once, mut heard) = (0, 0);
    for seed in 0..40 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let settings = CHOICES.map(|values| *values.choose(random).unwrap());
        // An untimed return is sounded twice by design: as it is booked, and as the ball is hit.
        let vault =
            if settings.contains(&"untimed=true") { r#"11: Vault(wall: ["1"]),"# } else { "\0" };
        let settings = [&settings[..], &["pause_after_s=60"]].concat();
        let mut bench = Bench::card(&MIXED.replace(vault, ""), &settings, PlayOptions::default());
        bench.hold_at(bench.now, 0.1);
        bench.wait(0.6);
        // A pause, so that what follows is in a later leg.
        (0..2).for_each(|_| bench.key(Role::Escape, Chord::None));
        bench.input_wait = *[0.0, 0.004].choose(random).unwrap();
        let mut desk = Desk::new(bench, *[1.0 / 60.0, 1.0 / 15.0].choose(random).unwrap());
        let controls = [key("Space"), key("A"), Actuator::Button(0)];
        let closings = hammer(&mut desk, &controls[..=seed as usize % 3], random);
        let run = desk.bench.run();
        assert_eq!(
            (desk.bench.screen(), run.judgements().count()),
            ("Playing", closings),
            "seed {seed}"
        );
        assert_eq!(desk.heard(None), deserved(run), "seed {seed}: {settings:?}");
        (at_once, heard) = (at_once + desk.at_once, heard + deserved(run).len());
    }
    assert!(4 * at_once > heard, "only {at_once} of {heard} were ahead of the frame");
}

#[test]
fn each_of_two_players_hears_their_own_verdicts_once() {
    let (mut at_once, mut heard) = (0, 0);
    for seed in 0..8 {
        let quick = together::settings(&["pause_after_s=60"]);
        let slow = together::settings(&["pause_after_s=60", "min_step_ms=900", "offset_ms=120"]);
        let mut bench = together::playing(MIXED, [&quick, &slow]);
        bench.device.plug_in(bench.now);
        bench.wait(1.0);
        bench.key(Role::Escape, Chord::None);
        let mut desk = Desk::new(bench, 1.0 / 15.0);
        let closings =
            hammer(&mut desk, &[key("Space"), key("Enter")], &mut ChaCha8Rng::seed_from_u64(seed));
        let runs = [Side::One, Side::Two].map(|side| desk.bench.corridor(side).run);
        assert_eq!(runs.iter().flat_map(|run| run.judgements()).count(), closings, "seed {seed}");
        for (seat, run) in Seat::BOTH.into_iter().zip(runs) {
            assert_eq!(desk.heard(Some(seat)), deserved(run), "seed {seed}");
            heard += deserved(run).len();
        }
        at_once += desk.at_once;
    }
    assert!(2 * at_once > heard, "only {at_once} of {heard} were ahead of the frame");
}
