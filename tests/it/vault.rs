//! Vaults through the commands, and those of the campaign.

use crate::support::Sandbox;
use beatcrawl::level::{self, campaign::zones};
use beatcrawl::profile::{Preset, Settings};
use beatcrawl::recording::replay::Replay;
use beatcrawl::rules::{Happening, Run};
use beatcrawl::solving::solver::solve;
use beatcrawl::study::simulation::{EXAMPLES, SimulatedPlayer};
use image::{Rgba, RgbaImage};
use std::sync::Arc;

fn with(room: &str) -> String {
    format!(r#"(bpm: 120, budget: 50, rooms: {{3: {room}, 6: Enemy("purple"), 9: Enemy("boss")}})"#)
}

/// `vault.ron`, whose wall is a picture of 2,000 bricks.
fn pictured() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("vault.ron", with(r#"Vault(picture: "wall.png")"#));
    let picture = RgbaImage::from_fn(800, 250, |x, y| Rgba([(x / 4) as u8, y as u8, 200, 255]));
    picture.save(sandbox.path("wall.png")).unwrap();
    sandbox
}

fn seconds_in_vault(run: &Run) -> f64 {
    let time_of = |wanted: fn(Happening) -> bool| {
        run.history().iter().find(|event| wanted(event.what)).unwrap().at.seconds()
    };
    time_of(|what| matches!(what, Happening::VaultCleared { .. }))
        - time_of(|what| matches!(what, Happening::VaultOpened { .. }))
}

#[test]
fn par_and_the_best_score_are_those_of_a_sign_in_the_same_room() {
    let sandbox = pictured();
    sandbox.write("sign.ron", with(r#"Sign("Hello")"#));
    for preset in Preset::ALL {
        let found = sandbox.json(&["check", "vault.ron", "sign.ron", "--preset", preset.name]);
        for figure in ["par", "best_score", "every_step"] {
            assert_eq!(found[0][figure], found[1][figure], "{} {figure}", preset.name);
        }
    }
}

#[test]
fn check_refuses_a_brick_that_is_sealed_in() {
    let sandbox = Sandbox::new();
    sandbox.write("sealed.ron", with(&format!("Vault(wall: {:?})", [".#.", "#1#", ".#."])));
    let ran = sandbox.run(&["check", "sealed.ron"]);
    assert!(
        ran.status == 1 && ran.stderr.contains("row 2, column 2 is sealed in"),
        "{}",
        ran.stderr
    );
}

#[test]
fn judge_plays_the_bots_presses_through_a_vault_in_a_pack_to_par_and_its_bonus() {
    let sandbox = pictured();
    sandbox.ok(&["pack", "vault.ron", "vault.zip"]);
    let level = Arc::new(level::load(&sandbox.path("vault.ron")).unwrap());
    for preset in Preset::ALL {
        let best = solve(&level, &preset.settings()).unwrap().best;
        let presses = best.through_vaults(&level, &preset.settings());
        let rows: String = presses.iter().map(|at| format!("{:.3}\n", at.ms())).collect();
        sandbox.write("presses.csv", format!("time_ms\n{rows}"));
        let judged = sandbox.json(&["judge", "vault.zip", "presses.csv", "--preset", preset.name]);
        assert_eq!(
            (&judged["steps"], &judged["score"]),
            (&best.steps.into(), &(best.score + 10).into())
        );
        let rows = judged["presses"].as_array().unwrap();
        let returns = rows.iter().filter(|row| row["verdict"] == "return").count();
        assert!(
            (1..=20).contains(&returns) && judged["hits"] == rows.len() - returns,
            "{}",
            preset.name
        );
    }
}

#[test]
fn a_replay_holds_its_wall_and_needs_no_picture_beside_it() {
    let sandbox = pictured();
    let level = Arc::new(level::load(&sandbox.path("vault.ron")).unwrap());
    let take = SimulatedPlayer::TYPICAL.play(&level, &Settings::default(), 1, 0).take;
    assert!(take.run().tally().finished());
    let kept =
        Replay::from_bytes(&Replay::of(&take, "file:vault", None, "", "test").to_bytes()).unwrap();
    let again =
        beatcrawl::recording::take::Take::replay(Arc::new(kept.level().unwrap()), &kept.legs);
    assert!(again.run().history() == take.run().history());
    assert!(again.run().last_rally() == take.run().last_rally());
}

#[test]
fn every_simulated_player_gets_through_a_vault_even_unfitted() {
    let text = r#"(bpm: 120, rooms: {1: Vault(wall: ["1231", "SMW1"]), 2: Exit})"#;
    let level = Arc::new(level::parse(text).unwrap());
    for example in EXAMPLES {
        for preset in Preset::ALL {
            let played = example.player.play(&level, &preset.settings(), 1, 0);
            let rally = played.take.run().last_rally();
            assert!(rally.is_none_or(|rally| rally.is_over()), "{} {}", example.name, preset.name);
            assert!(rally.is_some() || preset.settings().window < 10.0, "{}", example.name);
        }
    }
}

#[test]
fn each_zone_has_one_vault_and_it_takes_under_a_minute() {
    let settings = Settings::default();
    for zone in zones() {
        let walls = |built_in: &level::campaign::BuiltIn| built_in.level.walls().count();
        assert_eq!(zone.levels.iter().map(walls).sum::<usize>(), 1, "{}", zone.name);
        let level = &zone.levels.iter().find(|built_in| walls(built_in) == 1).unwrap().level;
        let bot = seconds_in_vault(&solve(level, &settings).unwrap().best.play(level, &settings));
        let typical = (0..10).map(|run| SimulatedPlayer::TYPICAL.play(level, &settings, 1, run));
        let times: Vec<_> = typical.map(|played| seconds_in_vault(played.take.run())).collect();
        println!("{}: bot {bot:.0} s, typical {times:.0?}", zone.name);
        assert!(
            times.iter().chain([&bot]).all(|seconds| (15.0..60.0).contains(seconds)),
            "{}",
            zone.name
        );
    }
}
