//! From the first launch to the first star, and the rounds and demonstrations on the way.

use super::bench::{Bench, SHORT, empty_store, playable};
use crate::beat::Step;
use crate::game::scene::Figure;
use crate::game::shell::{Opening, PlayOptions};
use crate::level::campaign;
use crate::profile::Settings;
use crate::profile::store::Store;
use std::sync::Arc;

const READY: &str = "Ready for rhythm";
/// About 160 words a minute.
const SECONDS_A_LETTER: f64 = 0.065;

/// Foresees nothing and skips nothing: hears each page out, and presses in answer to an item's
/// name, the lamp, or the marker's arrival.
struct Pupil {
    bench: Bench,
    presses: usize,
    pressed_at: f64,
    last_phase: f32,
    last_step: Option<Step>,
}

impl Pupil {
    fn at(store: Arc<dyn Store>) -> Self {
        let mut bench = Bench::launch(store, &[], Opening::Menus);
        bench.skips_demonstrations = false;
        bench.voice.borrow_mut().seconds_a_letter = SECONDS_A_LETTER;
        Self { bench, presses: 0, pressed_at: f64::MIN, last_phase: 0.0, last_step: None }
    }

    /// In 1.3 s, give or take 0.2.
    fn react(&mut self) {
        self.pressed_at = self.bench.now + [1.2, 1.4, 1.1, 1.5, 1.3][self.presses % 5];
        self.presses += 1;
        self.bench.hold_at(self.pressed_at, 0.3);
    }

    fn answer(&mut self, words: &str) {
        self.bench.wait_for(|bench| {
            bench.voice.borrow().spoken.last().is_some_and(|line| line.starts_with(words))
        });
        self.react();
        self.bench.wait(self.pressed_at + 0.35 - self.bench.now);
    }

    fn choose(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.answer(label));
    }

    fn sees_a_cue(&mut self) -> bool {
        let scene = self.bench.shell.scene();
        match (scene.page.and_then(|page| page.figure), scene.stage) {
            (Some(Figure::Lamp { lit, .. }), _) => lit,
            (Some(Figure::Marker { phase, .. }), _) => {
                phase < std::mem::replace(&mut self.last_phase, phase)
            }
            (_, Some(stage)) if !stage.demonstrating => {
                let step = stage.run.grid().step_at(stage.time);
                let is_open = u32::try_from(step.0 - stage.openings_from.0)
                    .is_ok_and(|bit| stage.openings >> bit & 1 == 1);
                self.last_step.replace(step) != Some(step) && is_open
            }
            _ => false,
        }
    }

    fn go_through(&mut self, screen: &str) {
        assert_eq!(self.bench.screen(), screen);
        let deadline = self.bench.now + 600.0;
        while self.bench.screen() == screen {
            assert!(self.bench.now < deadline, "still on {screen}");
            if self.sees_a_cue() && self.bench.now > self.pressed_at + 0.3 {
                self.react();
            }
            self.bench.frame();
        }
    }

    fn do_a_round(&mut self, start: &str) {
        self.answer(start);
        self.go_through("FitTask");
        let first = self.bench.labels().remove(0);
        self.choose(&[&first]);
    }

    fn play(&mut self) {
        self.go_through("Playing");
        self.bench.wait_for(|bench| bench.screen() == "Results");
    }

    fn win_the_first_star(&mut self) {
        self.choose(&[READY]);
        self.do_a_round("Press to start");
        self.go_through("Demonstration");
        self.answer("Press to start");
        self.play();
    }
}

#[test]
fn a_pupil_who_reacts_in_1300_ms_sees_a_star_within_30_presses_and_two_minutes() {
    let mut pupil = Pupil::at(empty_store());
    pupil.bench.device.plug_in(0.0);
    pupil.win_the_first_star();
    let Pupil { bench, presses, .. } = &pupil;
    println!("{presses} presses, {:.0} s: {}", bench.now, bench.verdicts());
    assert!(*presses <= 30 && bench.now <= 120.0, "{presses} presses, {} s", bench.now);
    assert_eq!(bench.profile().stars(&campaign::warm_up().id), [true; 3]);
    assert_eq!(Vec::from_iter(&bench.profile().learning().shown), ["lane", "walking"]);

    let step_ms = bench.run().grid().shortest_step_ms();
    assert!(bench.shell.settings().min_step_ms < 2300 && (2550.0..2650.0).contains(&step_ms));
    assert!(bench.has_said("Well done") && bench.has_said("2.6 seconds for each press"));
    assert!(!bench.has_said("Shortest step"));
}

#[test]
fn a_pupil_who_hears_an_answer_out_and_then_takes_1500_ms_gets_that_answer() {
    let mut pupil = Pupil::at(empty_store());
    let bench = &mut pupil.bench;
    bench.wait_for(|bench| bench.has_said("New to a switch"));
    bench.wait_for(|bench| !bench.shell.services.announcer.is_busy());
    bench.wait(1.5);
    bench.pulse();
    assert_eq!(bench.screen(), "FirstSteps");
}

#[test]
fn a_level_that_is_opened_by_a_command_is_demonstrated_unless_the_bot_plays_it() {
    for (bot, demonstrations) in [(false, 1), (true, 0)] {
        let opening = Opening::Level(playable(SHORT), PlayOptions { bot, ..Default::default() });
        assert_eq!(Bench::launch(empty_store(), &[], opening).skipped_at_launch, demonstrations);
    }
}

#[test]
fn each_level_is_followed_by_one_round_until_the_guess_has_given_way_to_a_measure() {
    let store = empty_store();
    let mut pupil = Pupil::at(store.clone());
    pupil.win_the_first_star();
    let guess = pupil.bench.shell.settings().clone();
    for _ in 0..3 {
        pupil.choose(&["A pressing game"]);
        pupil.do_a_round("Start");
        assert_eq!(pupil.bench.labels()[0], "Next level");
        // Each sitting takes up the rounds where the last left them.
        pupil.bench.shell.quit();
        let level = campaign::warm_up().level.source.text.clone();
        pupil = Pupil::at(store.clone());
        pupil.bench.open(&[("warm-up.ron", level.as_bytes())]);
        pupil.answer("Press to start");
        pupil.play();
        assert_eq!(pupil.bench.run().tally().stars(), [true; 3]);
    }
    assert_eq!(pupil.bench.labels()[0], "Next level");
    let fitted = pupil.bench.shell.settings();
    assert!((Settings::default().window..guess.window).contains(&fitted.window), "{fitted:?}");
    assert!((1200..1400).contains(&fitted.offset_ms) && fitted.auto_walk, "{fitted:?}");
    assert!(pupil.bench.profile().learning().rounds.edges.is_empty());
}

#[test]
fn a_helper_finds_the_exact_settings_and_can_stop_the_rounds() {
    let mut pupil = Pupil::at(empty_store());
    pupil.bench.skips_demonstrations = true;
    pupil.choose(&[READY, "Press to start"]);
    pupil.go_through("FitTask");
    pupil.choose(&["Exact settings", "OK", "No, thank you"]);
    assert!(pupil.bench.has_said("You react in 1.3 s") && pupil.bench.has_said("Shortest step"));
    assert_eq!(*pupil.bench.shell.settings(), Settings::default());
    pupil.answer("Press to start");
    pupil.bench.press_on(0..12);
    pupil.bench.wait_for(|bench| bench.screen() == "Results");
    pupil.choose(&["A pressing game", "Stop fitting"]);
    assert_eq!(pupil.bench.labels()[0], "Next level");
}

#[test]
fn an_idea_is_shown_once_when_it_is_first_needed_and_a_press_skips_it() {
    let mut bench = Bench::menus(&[]);
    bench.skips_demonstrations = false;
    let mut skipped_before = |level: &str| {
        bench.open(&[("level.ron", level.as_bytes())]);
        let mut shown = Vec::new();
        while bench.screen() == "Demonstration" {
            shown.push(bench.run().level().name.clone());
            bench.pulse();
            assert_eq!(shown.last(), Some(&bench.run().level().name), "a tail skips nothing");
            bench.wait(1.2);
            bench.pulse();
        }
        assert_eq!(bench.screen(), "Start");
        bench.shell.escape();
        shown.join(" ")
    };
    assert_eq!(skipped_before(SHORT), "Lane");
    assert_eq!(skipped_before(SHORT), "");
    let harder = SHORT.replace("blue", "yellow").replace("{2", r#"{1: Vault(wall: ["1"]), 2"#);
    assert_eq!(skipped_before(&harder), "Patterns Aiming");
    let rhythms = r##"(bpm: 90, steps_per_beat: 2, enemies: {"x": (call: ".#")}, hush: [(5, 6)],
        dark: [(2, 3)], rooms: {1: Enemy("bat"), 2: Enemy("bat"), 4: Enemy("x"), 7: Exit})"##;
    assert_eq!(skipped_before(rhythms), "Alone Off-beats Calls");
    assert_eq!(skipped_before(rhythms), "Dark Hush");
}

#[test]
fn help_shows_each_idea_without_a_slip_before_it_says_it() {
    let mut bench = Bench::menus(&[]);
    bench.skips_demonstrations = false;
    bench.choose(&["Help", "Show me how"]);
    for label in bench.labels().iter().filter(|it| *it != "Back") {
        bench.choose(&[label]);
        let began = bench.now;
        bench.wait_for(|bench| bench.shell.scene().stage.unwrap().sign.is_some());
        let (words, tally) =
            (bench.shell.scene().stage.unwrap().sign.unwrap(), bench.run().tally());
        assert!(bench.has_said(words) && tally.hits > 0 && tally.misses + tally.damage == 0);
        if let Some(rally) = bench.run().rally() {
            let sides = rally.flights.iter().filter_map(|flight| Some(flight.aim?.signum()));
            assert_eq!(Vec::from_iter(sides), [-1, 1]);
        }
        bench.wait_for(|bench| {
            bench.shell.scene().stage.is_none_or(|stage| stage.run.tally().finished())
        });
        assert!(bench.screen() == "Demonstrations" && bench.now < began + 20.0, "{label}");
    }
}

#[test]
fn a_score_of_0_is_kept_from_the_stars_and_explained_with_its_settings() {
    let level = SHORT.replace("bpm", "budget: 4, bpm");
    let mut bench = Bench::playing(&level, &["window=2"]);
    bench.press_on([0, 3, 6]);
    bench.wait_for(|bench| bench.screen() == "Results");
    bench.wait(0.5);
    assert!(bench.has_said("3 of 3 stars") && !bench.has_said("Score") && !bench.has_said("Hits"));
    bench.choose(&["My numbers"]);
    bench.wait(0.5);
    for words in ["Score 0. Steps 7", "gives 4 points", "7 in all", "with Window 2×, Shortest"] {
        assert!(bench.has_said(words), "{words}");
    }
    bench.choose(&["Back"]);
    assert_eq!(bench.screen(), "Results");
}
