//! What one fitting measured, kept beside the profile's replays.

use crate::profile::Profile;
use crate::profile::stored::{self, FormatError};
use crate::recording::date;
use crate::recording::replay::Shelf;
use crate::study::fitting::Measures;
use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::io;

const VERSION: u32 = 1;

/// The figures are those of [`Measures`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FittingRecord {
    version: u32,
    pub profile: String,
    #[serde(serialize_with = "write_date", deserialize_with = "read_date")]
    pub date: Timestamp,
    pub reaction_ms: Option<f64>,
    /// Only if they were asked to repeat quickly.
    pub repeat_ms: Option<f64>,
    pub lateness_ms: Option<f64>,
    pub spread_ms: Option<f64>,
    pub timed_presses: usize,
    pub press_ms: Option<f64>,
    pub bounce_ms: Option<f64>,
    pub brush_ms: Option<f64>,
    pub tremor_ms: Option<f64>,
}

impl FittingRecord {
    /// Keeps what a fitting has just measured, unless the player keeps no replays.
    pub fn keep(shelf: &Shelf, profile: &Profile, measures: &Measures) -> io::Result<()> {
        if !profile.settings.keep_replays || !measures.saw_presses() {
            return Ok(());
        }
        let record = Self::new(&profile.name, date::now(), measures);
        shelf.keep_fitting(record.date, &record.to_bytes())
    }

    pub fn new(profile: &str, date: Timestamp, measures: &Measures) -> Self {
        Self {
            version: VERSION,
            profile: profile.into(),
            date,
            reaction_ms: measures.reaction_ms,
            repeat_ms: measures.repeat_ms.filter(|_| measures.repeat_tested),
            lateness_ms: measures.lateness_ms,
            spread_ms: measures.spread_ms,
            timed_presses: measures.timed_presses,
            press_ms: measures.press_ms,
            bounce_ms: measures.bounce_ms,
            brush_ms: measures.brush_ms,
            tremor_ms: measures.tremor_ms,
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        stored::read(bytes, VERSION)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        stored::write(self, 1).into()
    }
}

fn write_date<S: Serializer>(date: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(date)
}

fn read_date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Timestamp, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(Error::custom)
}
