//! What `simulate` prints, as text or JSON.

use crate::profile::Settings;
use crate::recording::log::assignments;
use crate::study::fitting::Measures;
use crate::study::simulation::{HardRoom, SimulatedPlayer, Totals};
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
pub struct Findings {
    /// Over all the levels.
    #[serde(flatten)]
    pub figures: Figures,
    /// Of each level.
    pub runs: u64,
    pub seed: u64,
    pub player: SimulatedPlayer,
    /// What fitting found, if it was run.
    pub measures: Option<Measures>,
    pub settings: Settings,
    pub levels: Vec<LevelFindings>,
}

#[derive(Serialize)]
pub struct LevelFindings {
    pub path: String,
    pub name: String,
    /// The length of the first step, and how far its window reaches either way.
    pub step_ms: f64,
    pub window_ms: f64,
    #[serde(flatten)]
    pub figures: Figures,
    pub hardest_rooms: Vec<HardRoom>,
}

#[derive(Serialize)]
pub struct Figures {
    finish_rate: f64,
    on_target: f64,
    mean_damage: f64,
    mean_seconds: Option<f64>,
    flown_past: f64,
}

impl From<Totals> for Figures {
    fn from(totals: Totals) -> Self {
        Self {
            finish_rate: totals.finish_rate(),
            on_target: totals.on_target(),
            mean_damage: totals.mean_damage(),
            mean_seconds: totals.mean_seconds(),
            flown_past: totals.flown_past(),
        }
    }
}

impl Figures {
    /// Only levels with gates have anything to say.
    fn write_flown_past(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.flown_past {
            0.0 => Ok(()),
            share => write!(f, "\n\nFlown past {:.1}% of the hazards", 100.0 * share),
        }
    }
}

const HEADINGS: &str = "Finished  On target  Damage     Time";

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Rounded down, so that 100% means every one.
        let percent = |share: f64| (share * 1000.0 + 1e-9).floor() / 10.0;
        let time = self.mean_seconds.map_or("-".into(), |seconds| format!("{seconds:.0} s"));
        let (finished, on_target) = (percent(self.finish_rate), percent(self.on_target));
        write!(f, "{finished:7.1}%  {on_target:8.1}%  {:6.2}  {time:>7}", self.mean_damage)
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let SimulatedPlayer { bias_ms, spread_ms, gap_ms, strays, tremor, drops, misreads, .. } =
            self.player;
        write!(f, "Simulated player: bias {bias_ms} ms, spread {spread_ms} ms, gap {gap_ms} ms")?;
        let shares =
            [("strays", strays), ("tremor", tremor), ("drops", drops), ("misreads", misreads)];
        for (name, share) in shares.into_iter().filter(|&(_, share)| share > 0.0) {
            write!(f, ", {name} {share}")?;
        }
        writeln!(f, "{}", if self.player.reacts { ", reacts" } else { "" })?;
        let defaults = Settings::default();
        let changed = assignments(&self.settings, self.settings.differences(&defaults));
        let title = if self.measures.is_some() { "Fitted settings" } else { "Settings" };
        let changed = if changed.is_empty() { "the defaults".into() } else { changed };
        writeln!(f, "{title}: {changed}")?;
        writeln!(f, "Runs of each level: {} (seed {})\n", self.runs, self.seed)?;

        if let [level] = &self.levels[..] {
            write!(f, "{HEADINGS}  Level\n{}  {}", level.figures, level.path)?;
            self.figures.write_flown_past(f)?;
            return write_rooms(f, &level.hardest_rooms);
        }
        writeln!(f, "{HEADINGS}  Level, and its hardest room")?;
        for level in &self.levels {
            write!(f, "{}  {}", level.figures, level.path)?;
            match level.hardest_rooms.first() {
                Some(hardest) => writeln!(f, ", {} ({})", hardest.room, hardest.holds)?,
                None => writeln!(f)?,
            }
        }
        write!(f, "{}  All {} levels", self.figures, self.levels.len())?;
        self.figures.write_flown_past(f)
    }
}

fn write_rooms(f: &mut fmt::Formatter, rooms: &[HardRoom]) -> fmt::Result {
    if !rooms.is_empty() {
        write!(f, "\n\nHardest rooms\n    Room  Damage  Broken chains  Gave up  Holds")?;
    }
    rooms.iter().try_for_each(|it| {
        let (damage, chains, gave_up) = (it.mean_damage, it.mean_broken_chains, it.give_up_rate);
        write!(f, "\n{:8}  {damage:6.2}  {chains:13.2}  ", it.room)?;
        write!(f, "{:6.0}%  {}", 100.0 * gave_up, it.holds)
    })
}
