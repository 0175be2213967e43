//! Endless through the real menus: its shrines, its records and the daily dungeon.

use crate::audio::sounds::Sound;
use crate::audio::{Command, Conductor};
use crate::beat::Step;
use crate::game::shell::tests::bench::{Bench, empty_store};
use crate::game::shell::*;
use crate::level::Relic;
use crate::profile::{Attempt, Change, Identity};
use crate::recording::date;
use crate::recording::replay::Replay;
use crate::recording::take::Take;
use crate::solving::generator::Dungeon;
use crate::switch::Edge;

/// Hops, or is carried, to the first shrine.
fn go_to_the_shrine(bench: &mut Bench) -> [Relic; 2] {
    bench.wait(1.0);
    bench.pulse();
    match bench.shell.settings() {
        settings if settings.auto_walk => {}
        settings if settings.untimed => bench.press_on([0, 4, 8]),
        _ => bench.press_on(0..3),
    }
    bench.wait_for(|bench| bench.run().offer().is_some());
    bench.run().offer().unwrap().relics
}

fn at_a_shrine(assignments: &[&str]) -> (Bench, [Relic; 2]) {
    let opening = Opening::Level(Playable::of(Dungeon::Crawl { seed: 1 }), Default::default());
    let mut bench = Bench::launch(empty_store(), assignments, opening);
    bench.frame_seconds = 0.04;
    let relics = go_to_the_shrine(&mut bench);
    (bench, relics)
}

fn take_by_ear(bench: &mut Bench, relic: Relic) {
    bench.wait_for(|bench| bench.has_said(&relic.description()));
    bench.wait(4.0);
    bench.pulse();
    bench.wait(0.5);
}

#[test]
fn a_player_who_only_listens_hears_each_relic_out_and_takes_the_one_they_want() {
    let paces: [&[&str]; 4] = [
        &[],
        &["auto_walk=true", "min_step_ms=1800", "window=10"],
        &["auto_walk=true", "untimed=true"],
        &["untimed=true"],
    ];
    for (assignments, side) in paces.into_iter().flat_map(|pace| [(pace, 0), (pace, 1)]) {
        let (mut bench, relics) = at_a_shrine(assignments);
        bench.voice.borrow_mut().seconds_a_letter = 0.06;
        let cut_short = bench.voice.borrow().cut_short;
        take_by_ear(&mut bench, relics[side]);
        assert!(bench.run().holds(relics[side]), "{assignments:?}");
        assert!(bench.has_said("Choose a relic"));
        assert!(bench.has_said(&format!("Taken: {}", relics[side].label())));
        assert_eq!(bench.voice.borrow().cut_short, cut_short);
    }
}

#[test]
fn each_relic_sounds_its_motif_as_it_lights_and_no_cue_asks_for_a_press() {
    let (bench, relics) = at_a_shrine(&[]);
    let (run, mut conductor, mut heard) = (bench.run(), Conductor::default(), Vec::new());
    for tenth in 0..150 {
        let time = run.now() + crate::beat::Sample::from_ms(100.0 * f64::from(tenth));
        conductor.follow(run, &[], time, &mut |command| match command {
            Command::Play(Sound::Relic { relic, .. }) => heard.push(relic),
            Command::Cues(cues) => assert!(cues.openings == 0 && cues.way == Default::default()),
            _ => {}
        });
    }
    assert_eq!(heard, [relics[0], relics[1], relics[0]]);
}

#[test]
fn the_pause_waits_for_two_rounds_of_a_shrine_and_the_choice_is_still_there_after_it() {
    let (mut bench, relics) = at_a_shrine(&["pause_after_s=3"]);
    let arrived = bench.now;
    bench.wait_for(|bench| bench.screen() == "Pause");
    assert!(bench.now - arrived > 22.0);
    bench.voice.borrow_mut().spoken.clear();
    bench.choose(&["Carry on"]);
    take_by_ear(&mut bench, relics[1]);
    assert!(bench.run().holds(relics[1]));
    bench.wait_for(|bench| bench.screen() == "Pause");
    bench.choose(&["Relics"]);
    assert_eq!(bench.labels(), [relics[1].label(), "Back".into()]);
}

#[test]
fn endless_and_the_daily_dungeon_each_keep_their_own_score_relics_and_place() {
    let today = Dungeon::daily(date::today());
    for (label, key) in [("Random dungeon", Dungeon::CRAWL.into()), ("Daily dungeon", today.key())]
    {
        let mut bench = Bench::menus(&["untimed=true", "auto_walk=true"]);
        bench.frame_seconds = 0.04;
        bench.choose(&["Levels", "Challenges", "Endless"]);
        assert!(!bench.labels().contains(&"Original Endless".into()));
        bench.choose(&[label]);
        let [relic, _] = go_to_the_shrine(&mut bench);
        take_by_ear(&mut bench, relic);
        bench.wait_for(|bench| bench.screen() == "Pause");
        let (score, print) = (bench.run().score(), bench.run().level().fingerprint());
        assert_eq!(print == today.level().fingerprint(), label == "Daily dungeon");
        bench.choose(&["Leave the level"]);
        let best = |key: &str| bench.profile().best_score(key, bench.shell.settings());
        assert!(score > 0 && (best(&key), best(Identity::ENDLESS)) == (Some(score), None));
        bench.choose(&[label, "Carry on"]);
        assert!(bench.run().holds(relic) && bench.run().level().fingerprint() == print);
    }
}

#[test]
fn whoever_played_the_original_keeps_its_best_score_and_its_unfinished_run() {
    let mut bench = Bench::menus(&[]);
    let (dungeon, settings) = (Dungeon::Original { seed: 9 }, bench.shell.settings().clone());
    let mut take = Take::new(dungeon.level().into(), &settings);
    take.edge(Edge::closing(take.run().grid().sample_of(Step(0))));
    take.pause();
    let left = Replay::of(&take, "endless", Some(dungeon), "Ada", "");
    bench.shelf().set_unfinished(&left).unwrap();
    let (level_id, medals) = ("endless".into(), Vec::new());
    let attempt = Attempt { level_id, settings, score: 77, stars: [false; 3], medals };
    bench.shell.services.change(Change::Attempt(attempt));
    bench.choose(&["Levels", "Challenges", "Endless"]);
    let items = bench.shell.scene().page.unwrap().items;
    let details = Vec::from_iter(items.iter().take(3).map(|item| &*item.detail));
    assert_eq!(details, ["", "", "best 77"]);
    bench.choose(&["Original Endless", "Carry on"]);
    assert_eq!(bench.run().level().rooms, take.run().level().rooms);
    assert_eq!((bench.run().score(), bench.run().has_shrines()), (1, false));
}
