//! Every tool, on a song whose beats are listed.

use super::drum_track;
use crate::support::{Sandbox, onsets};
use beatcrawl::audio::{self, Backing};
use beatcrawl::beat::{Beat, Sample, Step};
use beatcrawl::level::{self, Level};
use beatcrawl::profile::{Preset, Settings};
use beatcrawl::recording::replay::Replay;
use beatcrawl::recording::take::Take;
use beatcrawl::solving::solver;
use beatcrawl::switch::Edge;
use std::sync::Arc;

const LEVEL: &str = r##"(music: Song(file: "a.wav", beats: "a.beats"), rooms: {
    3: Enemy("purple"), 5: Trap(pattern: "..##"), 7: Gem, 9: Vault(wall: ["1221", "1111"]),
    12: Enemy("crab"), 15: Exit})"##;

/// A pickup of three beats, and a bar of three after every four of four, to a tempo that sways.
fn beats() -> Vec<(f64, usize)> {
    let places = (2..=4).chain([4, 4, 3, 4, 4].repeat(4).into_iter().flat_map(|bar| 1..=bar));
    let seconds = |beat: f64| (250.0 + 500.0 * beat + 400.0 * (beat / 6.0).sin()).round() / 1000.0;
    (0..).map(|beat| seconds(beat.into())).zip(places).collect()
}

fn written() -> (Sandbox, Arc<Level>) {
    let sandbox = Sandbox::new();
    sandbox.write("mine/a.ron", LEVEL);
    sandbox.write("mine/a.wav", drum_track(120.0, 3));
    let lines = beats().into_iter().map(|(seconds, place)| format!("{seconds}\t{place}\r\n"));
    sandbox.write("mine/a.beats", String::from_iter(lines));
    let level = Arc::new(level::load(&sandbox.path("mine/a.ron")).unwrap());
    (sandbox, level)
}

#[test]
fn clicks_land_on_the_listed_beats_at_any_speed() {
    let ((_, level), beats) = (written(), beats());
    for speed in [100, 75] {
        let settings = Settings { speed, cue_volume: 0, ..Settings::default() };
        let sound =
            audio::render(level.clone(), Backing::Click, &settings, Vec::new(), Beat(0), 48_000);
        let left = Vec::from_iter(sound.flatten().take(48_000 * 55).map(|frame| frame[0]));
        let clicks = onsets(&left, 4800);
        assert!(clicks.len() > beats.len());
        for (click, (seconds, _)) in clicks.into_iter().zip(&beats) {
            let exact = (seconds - beats[0].0) * 48_000.0 * 100.0 / f64::from(speed);
            assert!((click as f64 - exact).abs() <= 0.5, "{seconds} s at {speed}%");
        }
    }
}

#[test]
fn the_solvers_route_earns_every_star_and_the_vault_at_any_pace() {
    let (_, level) = written();
    let paces = [0, 480, 900, 1400, 1900, 3500].into_iter().flat_map(|min_step_ms| {
        [(false, false), (true, false), (true, true)].map(|(auto_walk, untimed)| Settings {
            min_step_ms,
            auto_walk,
            untimed,
            ..Settings::default()
        })
    });
    for settings in paces.chain(Preset::ALL.map(|preset| preset.settings())) {
        let best = solver::solve(&level, &settings).unwrap().best;
        assert_eq!(best.play_without_vaults(&level, &settings).tally().stars(), [true; 3]);
        let run = best.play(&level, &settings);
        assert_eq!(
            (run.tally().stars(), run.tally().bonus >= 10),
            ([true; 3], true),
            "{settings:?}"
        );
        // After a vault, a walk may cover other steps than the route counted on.
        assert!(settings.auto_walk || run.score() == best.score + 10, "{settings:?}");
    }
}

#[test]
fn a_pack_carries_the_beats_to_every_command_and_check_shows_a_bad_line() {
    let (sandbox, level) = written();
    sandbox.ok(&["pack", "mine/a.ron", "a.zip"]);
    assert_eq!(level::load(&sandbox.path("a.zip")).unwrap().fingerprint(), level.fingerprint());
    assert_eq!(sandbox.json(&["check", "a.zip"])[0]["ok"], true);
    sandbox.ok(&["map", "a.zip", "a.svg", "--preset", "unhurried"]);
    sandbox.ok(&["render", "a.zip", "out.wav", "--beats", "9", "--rate", "8000", "--bot"]);
    let frames = hound::WavReader::open(sandbox.path("out.wav")).unwrap().duration();
    assert_eq!(f64::from(frames), (8000.0 * (beats()[9].0 - beats()[0].0)).round());

    sandbox.write("mine/a.beats", "0.5\n1.0\n0.7\n");
    let ran = sandbox.run(&["check", "mine"]);
    assert!(ran.status == 1 && ran.stderr.contains("a.beats:3:1"), "{}", ran.stderr);
}

#[test]
fn a_replay_carries_its_beats_and_plays_alike_with_no_file_beside_it() {
    let (sandbox, level) = written();
    let mut take = Take::new(level.clone(), &Settings::default());
    for min_step_ms in [900, 1900] {
        for step in (0..6).map(|step| take.run().first_step().0 + step).collect::<Vec<_>>() {
            let at = take.run().grid().sample_of(Step(step)) + Sample::from_ms(20.0);
            take.edge(Edge::closing(at));
            take.edge(Edge::opening(at + 2400));
            take.advance(at + 4800);
        }
        take.pause();
        take.resume(&Settings { min_step_ms, ..Settings::default() });
    }
    sandbox.write("run.ron", Replay::of(&take, "a", None, "Ada", "").to_bytes());
    std::fs::remove_dir_all(sandbox.path("mine")).unwrap();
    let replay = Replay::from_bytes(sandbox.read("run.ron").as_bytes()).unwrap();
    let again = Take::replay(Arc::new(replay.level().unwrap()), &replay.legs);
    assert_eq!(again.run().level().fingerprint(), level.fingerprint());
    assert!(again.run().history() == take.run().history() && take.run().tally().hits > 3);
    assert_eq!(sandbox.json(&["replay", "run.ron"])["hits"], take.run().tally().hits);
    sandbox.ok(&["report", "run.ron", "--out", "a.html"]);
}

#[test]
fn the_line_that_tempo_prints_with_its_beats_file_makes_a_level() {
    let sandbox = Sandbox::new();
    sandbox.write("a.wav", drum_track(125.0, 12));
    let line = sandbox.ok(&["tempo", "a.wav", "--beats", "a.beats"]).stdout;
    sandbox.write("a.ron", format!("({line} rooms: {{9: Exit}})"));
    let level = level::load(&sandbox.path("a.ron")).unwrap();
    assert!(level.tempo.list().is_some() && (level.tempo.seconds_at(20.0) - 9.6).abs() < 0.01);
}
