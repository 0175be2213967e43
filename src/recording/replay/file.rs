//! A replay's file. `docs/players/files.md` describes it.

use super::{Origin, RecordedResult, Replay, ReplayError};
use crate::beat::Sample;
use crate::profile::settings::{Setting, Values};
use crate::profile::stored::{self, FormatError, StoredSettings};
use crate::profile::{Settings, settings};
use crate::recording::log::{LONGEST_RUN, MOST_MIB};
use crate::recording::take::{Leg, MOST_LEGS};
use crate::switch::Edge;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Replay")]
struct ReplayFile {
    version: u32,
    game_version: String,
    platform: String,
    stamping: String,
    date: String,
    profile: String,
    level_id: String,
    level: Origin,
    result: RecordedResult,
    legs: Vec<StoredLeg>,
}

impl ReplayFile {
    fn migrate(&mut self) {
        // Format 1 has a score of 0 for Endless, whose results page gave the room.
        if self.version == 1 && matches!(self.level, Origin::Endless { .. }) {
            self.result.score = self.result.room.0.into();
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredLeg {
    /// All of them in the first leg, so that a new default changes no replay; then the changes.
    settings: StoredSettings,
    edges: Vec<StoredEdge>,
    until: Option<Sample>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    skips_vault: bool,
}

#[derive(Serialize, Deserialize)]
enum StoredEdge {
    Close(Sample),
    Open(Sample),
    ExcusedClose(Sample),
    ExcusedOpen(Sample),
}

impl From<&Edge> for StoredEdge {
    fn from(&Edge { at, closed, excused }: &Edge) -> Self {
        match (closed, excused) {
            (true, false) => Self::Close(at),
            (false, false) => Self::Open(at),
            (true, true) => Self::ExcusedClose(at),
            (false, true) => Self::ExcusedOpen(at),
        }
    }
}

impl From<StoredEdge> for Edge {
    fn from(stored: StoredEdge) -> Self {
        match stored {
            StoredEdge::Close(at) => Self::closing(at),
            StoredEdge::Open(at) => Self::opening(at),
            StoredEdge::ExcusedClose(at) => Self { excused: true, ..Self::closing(at) },
            StoredEdge::ExcusedOpen(at) => Self { excused: true, ..Self::opening(at) },
        }
    }
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut before: Option<&Settings> = None;
        // A run is the same in any language.
        let is_kept = |setting: &&Setting| !matches!(setting.values, Values::Language);
        let legs = self.legs.iter().map(|Leg { settings, edges, until, skips_vault }| StoredLeg {
            settings: match before.replace(settings) {
                Some(before) => {
                    StoredSettings::of(settings, settings.differences(before).filter(is_kept))
                }
                None => StoredSettings::of(settings, settings::ALL.iter().filter(is_kept)),
            },
            edges: edges.iter().map(StoredEdge::from).collect(),
            until: *until,
            skips_vault: *skips_vault,
        });
        let file = ReplayFile {
            version: VERSION,
            game_version: self.game_version.clone(),
            platform: self.platform.clone(),
            stamping: self.stamping.clone(),
            date: self.date.to_string(),
            profile: self.profile.clone(),
            level_id: self.level_id.clone(),
            level: self.level.clone(),
            result: self.result,
            legs: legs.collect(),
        };
        stored::write(&file, 3).into_bytes()
    }

    /// Whether `bytes` are meant as a replay, whole or not. A level or a profile is not.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding_rs::UTF_8.decode(bytes).0.contains("game_version")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let damaged = FormatError::Damaged;
        if bytes.len() > MOST_MIB << 20 {
            return Err(damaged(format!("a replay can be at most {MOST_MIB} MiB")).into());
        }
        let mut file: ReplayFile = stored::read(bytes, VERSION).map_err(|error| match error {
            FormatError::Damaged(_) if !Self::is_one(bytes) => damaged(
                "it has no `game_version`; a level is for `play`, and a log for `judge`".into(),
            ),
            error => error,
        })?;
        file.migrate();
        let date = file.date.parse();
        Ok(Self {
            legs: legs_of(file.legs).map_err(damaged)?,
            date: date.map_err(|_| damaged("`date` is not like 2027-01-31T09:30:00Z".into()))?,
            level_id: file.level_id,
            stamping: file.stamping,
            game_version: file.game_version,
            platform: file.platform,
            profile: file.profile,
            level: file.level,
            result: file.result,
            files: Default::default(),
        })
    }
}

fn legs_of(stored: Vec<StoredLeg>) -> Result<Vec<Leg>, String> {
    if !(1..=MOST_LEGS).contains(&stored.len()) {
        return Err(format!("`legs` must have 1 to {MOST_LEGS} entries"));
    }
    let mut settings = Settings::unstated();
    let leg = |(number, stored): (usize, StoredLeg)| {
        if let Some(error) = stored.settings.apply_to(&mut settings).first() {
            return Err(format!("leg {number}: {error}"));
        }
        let edges: Vec<_> = stored.edges.into_iter().map(Edge::from).collect();
        let mut times = edges.iter().map(|edge| edge.at).chain(stored.until);
        if times.any(|at| !(-LONGEST_RUN.0..=LONGEST_RUN.0).contains(&at.0)) {
            return Err(format!("leg {number}: a time is more than a year from beat 0"));
        }
        if !edges.is_sorted_by_key(|edge| edge.at) {
            return Err(format!("leg {number}: its edges are not in order of time"));
        }
        Ok(Leg {
            settings: settings.clone(),
            edges,
            until: stored.until,
            skips_vault: stored.skips_vault,
        })
    };
    (1..).zip(stored).map(leg).collect()
}
