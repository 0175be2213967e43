//! What each relic is worth to simulated players, as the table in `docs/contributors/figures.md`.
//! It fails if a relic is useless, or if one is always or never the better pick.
//!
//!     cargo run --release --example relics -- [DUNGEONS]

use beatcrawl::level::{Feature, Level, Relic, Shrine};
use beatcrawl::profile::Settings;
use beatcrawl::rules::Happening;
use beatcrawl::solving::generator::crawl;
use beatcrawl::study::fitting::propose;
use beatcrawl::study::simulation::{Played, SimulatedPlayer};
use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Arc;
use strum::IntoEnumIterator;

/// They take the dungeons in turn. The switch users play with the settings that fitting gives them.
const PLAYERS: [(&str, bool); 4] =
    [("typical", false), ("steady", false), ("prompt", true), ("late", true)];
/// Few runs get further, and those are scored where they end.
const STRETCHES: usize = 30;
/// The fork is at one of this many first shrines.
const FORKS: usize = 3;
/// A relic that is the better pick less or more often than this leaves nothing to decide.
const FAIR: std::ops::RangeInclusive<f64> = 0.25..=0.75;

#[derive(Default)]
struct Findings {
    /// For each player, each dungeon's score with the relic alone and with none.
    alone: [Vec<(f64, f64)>; PLAYERS.len()],
    /// For each fork that offered it: 1 if it did better than the other, and a half for a tie.
    forks: Vec<f64>,
}

fn main() -> ExitCode {
    let dungeons = std::env::args().nth(1).map_or(1000, |it| it.parse().expect("a whole number"));
    let players = PLAYERS.map(|(name, is_fitted)| {
        let (player, usual) = (name.parse::<SimulatedPlayer>().unwrap(), Settings::default());
        (player, if is_fitted { propose(&player.fit(1), &usual) } else { usual })
    });
    let mut findings = BTreeMap::<Relic, Findings>::new();
    let mut rooms: [Vec<u32>; PLAYERS.len()] = Default::default();
    for seed in 0..dungeons {
        let (who, fork) = (seed as usize % PLAYERS.len(), seed as usize / PLAYERS.len() % FORKS);
        let ((player, settings), level) = (&players[who], Arc::new(crawl(seed, STRETCHES)));
        let play = |level: &Arc<Level>, picks| player.play_picking(level, settings, seed, 0, picks);

        let none = score(&play(&with_only(&level, None), 0));
        for relic in Relic::iter() {
            let alone = score(&play(&with_only(&level, Some(relic)), 0));
            findings.entry(relic).or_default().alone[who].push((alone, none));
        }

        let runs = [0, 1 << fork].map(|picks| play(&level, picks));
        rooms[who].push(runs[0].take.run().player().room.0);
        for (run, other) in [(&runs[0], &runs[1]), (&runs[1], &runs[0])] {
            let outcome = 0.5 + 0.5 * f64::from(score(run).total_cmp(&score(other)) as i8);
            if let Some(relic) = taken(run).nth(fork) {
                findings.entry(relic).or_default().forks.push(outcome);
            }
        }
    }
    let names = PLAYERS.map(|(name, _)| format!("`{name}`"));
    println!("| Relic | Score alone | {} | Better pick |", names.join(" | "));
    println!("|{}", " --- |".repeat(PLAYERS.len() + 3));
    let faults = Vec::from_iter(findings.iter().filter(|(relic, found)| !report(**relic, found)));
    for (name, rooms) in names.iter().zip(&mut rooms) {
        rooms.sort_unstable();
        println!("{name} reaches room {} in the median run", rooms[rooms.len() / 2]);
    }
    faults.iter().for_each(|(relic, _)| eprintln!("{relic:?} is out of balance"));
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints its row, and says whether it is both of use and open to doubt.
fn report(relic: Relic, Findings { alone, forks }: &Findings) -> bool {
    let gains = alone.each_ref().map(|pairs| {
        let usual = mean(&Vec::from_iter(pairs.iter().map(|&(_, none)| none)));
        Vec::from_iter(pairs.iter().map(|(with, none)| 100.0 * (with - none) / usual))
    });
    let (all, each) = (gains.concat(), gains.each_ref().map(|it| format!("{:+.0}%", mean(it))));
    println!(
        "| {} | {:+.0}% ± {:.0} | {} | {:.0}% of {} |",
        relic.label(),
        mean(&all),
        margin(&all),
        each.join(" | "),
        100.0 * mean(forks),
        forks.len()
    );
    mean(&all) > margin(&all) && FAIR.contains(&mean(forks))
}

/// The first shrine has only `relic`, if any. The last stays, since shrines make gems count.
fn with_only(level: &Level, relic: Option<Relic>) -> Arc<Level> {
    let mut level = level.clone();
    let shrines = level.rooms.iter().filter(|(_, it)| matches!(it, Feature::Shrine(_)));
    let shrines = Vec::from_iter(shrines.map(|(&room, _)| room));
    level.rooms.retain(|room, _| !shrines[..shrines.len() - 1].contains(room));
    let only = relic.map(|relic| Shrine { relics: vec![relic; 2], zone: "cellar" });
    level.rooms.extend(only.map(|shrine| (shrines[0], Feature::Shrine(shrine.into()))));
    level.into()
}

fn taken(played: &Played) -> impl Iterator<Item = Relic> {
    played.take.run().history().iter().filter_map(|event| match event.what {
        Happening::RelicTaken { relic, .. } => Some(relic),
        _ => None,
    })
}

fn score(played: &Played) -> f64 {
    played.take.run().score() as f64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Half of the 95% confidence interval of the mean.
fn margin(values: &[f64]) -> f64 {
    let (centre, count) = (mean(values), values.len() as f64);
    let variance = values.iter().map(|it| (it - centre).powi(2)).sum::<f64>() / (count - 1.0);
    1.96 * (variance / count).sqrt()
}
