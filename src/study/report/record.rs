//! One run, as the report sees it, whether it came from a replay or from a log.

use super::markup::isolated;
use crate::level::words;
use crate::level::{Feature, Level, Room, Veil};
use crate::profile::Settings;
use crate::recording::log::Logged;
use crate::recording::replay::{Replay, ReplayError};
use crate::recording::summary::Summary;
use crate::recording::take::Take;
use crate::rules::{Happening, Ignored, Verdict};
use crate::statistics::{median, quantile, spread};
use crate::study::fitting::Measures;
use crate::study::simulation::kind_of;
use crate::text::text;
use jiff::Timestamp;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Fewer timed presses than this give no lateness or spread.
pub const FEWEST_PRESSES: usize = 6;
/// Presses at random have a spread of 0.29 of a step. From this share on, the step sets the figure.
const WIDEST_SPREAD: f64 = 0.25;

/// What a log does not hold is `None` or empty.
#[derive(Default)]
pub struct RunRecord {
    pub player: Option<String>,
    /// The level's name, or the log's.
    pub title: String,
    /// When it ended.
    pub date: Option<Timestamp>,
    pub game_version: String,
    pub platform: String,
    pub stamping: String,
    /// Those that it started with, and each change.
    pub settings: Vec<Settings>,
    /// In order of time.
    pub presses: Vec<RecordedPress>,
    pub measures: Measures,
    /// The presses fell all over the time between steps, so their lateness and spread tell of the
    /// level's pace and not of the person.
    pub fills_steps: bool,
    pub hurts: BTreeMap<Room, Hurt>,
    pub summary: Option<Summary>,
    pub warning: Option<String>,
}

/// One closing of the switch.
pub struct RecordedPress {
    pub row: Logged,
    /// The error with the player's offset put back. `None` unless the press was timed and judged.
    pub lateness_ms: Option<f64>,
    /// How far the window reached on its side.
    pub reach_ms: Option<f64>,
    /// The sound had just slipped. A log shows this only of presses that it excused.
    pub after_slip: bool,
}

#[derive(Clone, Default)]
pub struct Hurt {
    /// `None` in a log.
    pub holds: Option<String>,
    pub damage: usize,
    /// Made in trying to enter the room.
    pub misses: usize,
}

impl RunRecord {
    pub fn of_replay(replay: &Replay) -> Result<Self, ReplayError> {
        let level = Arc::new(replay.level()?);
        let take = Take::replay(level.clone(), &replay.legs);
        let closings = take.legs().iter().flat_map(|leg| &leg.edges).filter(|edge| edge.closed);
        let entries = take.judgements().zip(closings).map(|((leg, judgement), closing)| {
            let settings = &leg.settings;
            let row = Logged::from(judgement);
            let timed = !settings.untimed && (row.is_hit() || row.is_miss());
            RecordedPress {
                lateness_ms: timed.then(|| row.error.ms() + f64::from(settings.offset_ms)),
                reach_ms: timed.then(|| judgement.placement.reach.ms()),
                after_slip: closing.excused,
                row,
            }
        });
        let mut presses: Vec<_> = entries.collect();
        presses.sort_by_key(|press| press.row.at);

        let mut hurts = hurts_of(&presses);
        for event in take.run().history() {
            if let Happening::Trapped { room } = event.what {
                hurts.entry(room).or_default().damage += 1;
            }
        }
        hurts.iter_mut().for_each(|(&room, hurt)| hurt.holds = Some(holds(&level, room)));
        let mut settings: Vec<_> = replay.legs.iter().map(|leg| leg.settings.clone()).collect();
        settings.dedup();
        let measures = Measures::of_take(&take);
        let widest_ms = WIDEST_SPREAD * longest_step_ms(&level, &settings, &presses);
        Ok(Self {
            player: Some(replay.profile.clone()),
            title: level.shown_name(),
            date: Some(replay.date),
            game_version: replay.game_version.clone(),
            platform: replay.platform.clone(),
            stamping: replay.stamping.clone(),
            settings,
            presses,
            fills_steps: measures.spread_ms.is_some_and(|ms| ms >= widest_ms),
            measures,
            hurts,
            summary: Some(Summary::of(take.run())),
            warning: replay.disagreement(&take),
        })
    }

    pub fn of_log(name: &str, log: Vec<Logged>) -> Self {
        let stamps: BTreeSet<_> = log.iter().map(|row| &*row.stamped).collect();
        let stamping = Vec::from_iter(stamps.into_iter().filter(|it| !it.is_empty())).join(", ");
        let entry = |row: Logged| {
            let lateness_ms = (row.is_hit() || row.is_miss()).then(|| row.error.ms());
            let after_slip = row.reason == Ignored::Excused.reason();
            RecordedPress { row, lateness_ms, reach_ms: None, after_slip }
        };
        let presses: Vec<_> = log.into_iter().map(entry).collect();
        let counted: Vec<_> = presses.iter().filter(|press| press.lateness_ms.is_some()).collect();
        let gaps: Vec<_> =
            counted.windows(2).map(|two| (two[1].row.at - two[0].row.at).ms()).collect();
        Self {
            title: name.into(),
            stamping,
            measures: Measures { repeat_ms: quantile(&gaps, 0.1), ..timing_of(&presses) },
            hurts: hurts_of(&presses),
            presses,
            ..Self::default()
        }
    }

    /// From beat 0 to the last press.
    pub fn seconds(&self) -> f64 {
        self.presses.last().map_or(0.0, |press| press.row.at.seconds().max(0.0))
    }
}

/// Lateness and spread, and no other measure.
pub fn timing_of<'a>(presses: impl IntoIterator<Item = &'a RecordedPress>) -> Measures {
    let lateness: Vec<_> = presses.into_iter().filter_map(|press| press.lateness_ms).collect();
    let enough = lateness.len() >= FEWEST_PRESSES;
    Measures {
        lateness_ms: median(&lateness).filter(|_| enough),
        spread_ms: spread(&lateness).filter(|_| enough),
        timed_presses: lateness.len(),
        ..Measures::default()
    }
}

/// The usual step where the presses were made, under the slowest of the run's settings.
fn longest_step_ms(level: &Level, settings: &[Settings], presses: &[RecordedPress]) -> f64 {
    let usual = |settings: &Settings| {
        let grid = level.grid(settings.timing());
        let steps = presses.iter().map(|press| grid.place(press.row.at).step);
        let lengths = steps.map(|step| (grid.sample_of(step + 1) - grid.sample_of(step)).ms());
        median(&Vec::from_iter(lengths))
    };
    settings.iter().filter_map(usual).fold(0.0, f64::max)
}

/// A press is aimed at the room ahead of the one where the player stood.
fn hurts_of(presses: &[RecordedPress]) -> BTreeMap<Room, Hurt> {
    let mut hurts = BTreeMap::<_, Hurt>::new();
    for RecordedPress { row, .. } in presses {
        let bounced = row.verdict == Verdict::Bounce.name();
        if let Some(Room(stood)) = row.room.filter(|_| bounced || row.is_miss()) {
            let hurt = hurts.entry(Room(stood.saturating_add(1))).or_default();
            *(if bounced { &mut hurt.damage } else { &mut hurt.misses }) += 1;
        }
    }
    hurts
}

fn holds(level: &Level, room: Room) -> String {
    let what = match level.rooms.get(&room) {
        Some(Feature::Enemy(kind)) if kind.call.is_some() => {
            text!("report-holds-caller", name = isolated(&words::enemy(&kind.name)))
        }
        Some(Feature::Enemy(kind)) => {
            text!("report-holds-enemy", name = isolated(&words::enemy(&kind.name)))
        }
        feature => {
            let name = feature.map_or("nothing", kind_of);
            text!("report-holds-{name}")
        }
    };
    let veils = [Veil::Dark, Veil::Hush].into_iter().filter(|&veil| level.is_veiled(veil, room));
    veils.fold(what, |what, veil| match veil {
        Veil::Dark => text!("report-holds-in-dark", what = what),
        Veil::Hush => text!("report-holds-in-hush", what = what),
    })
}
