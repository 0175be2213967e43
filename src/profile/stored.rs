//! What the files of profiles and replays have in common: a version, and settings by name.

use super::settings::{Setting, SettingError, Settings};
use crate::level::decode_text;
use crate::text::{self, text};
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Settings as `--set` takes them. A name or value that this release does not know is carried
/// along untouched, for the release that wrote it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Raw", into = "Raw")]
pub struct StoredSettings(BTreeMap<String, String>);

type Raw = BTreeMap<String, Box<RawValue>>;

impl From<Raw> for StoredSettings {
    fn from(raw: Raw) -> Self {
        Self(raw.into_iter().map(|(name, value)| (name, value.trim().get_ron().into())).collect())
    }
}

impl From<StoredSettings> for Raw {
    fn from(stored: StoredSettings) -> Self {
        let raw = |value: String| RawValue::from_boxed_ron(value.into()).ok();
        stored.0.into_iter().filter_map(|(name, value)| Some((name, raw(value)?))).collect()
    }
}

impl StoredSettings {
    /// The values that `settings` has for `which`.
    pub fn of<'a>(settings: &Settings, which: impl IntoIterator<Item = &'a Setting>) -> Self {
        let mut stored = Self::default();
        which.into_iter().for_each(|setting| stored.note(setting, settings));
        stored
    }

    /// Sets every value that it can, and returns the errors of those out of range.
    pub fn apply_to(&self, settings: &mut Settings) -> Vec<SettingError> {
        let results =
            self.0.iter().map(|(name, value)| settings.assign(&format!("{name}={value}")));
        let errors = results.filter_map(Result::err);
        errors.filter(|error| matches!(error, SettingError::BadValue { .. })).collect()
    }

    pub(super) fn note(&mut self, setting: &Setting, settings: &Settings) {
        self.0.insert(setting.name.into(), setting.written(settings));
    }

    /// These values, with those of `other` whose names are `wanted`.
    pub(super) fn overlaid(&self, other: &Self, wanted: impl Fn(&str) -> bool) -> Self {
        let values = self.0.iter().chain(other.0.iter().filter(|(name, _)| wanted(name)));
        Self(values.map(|(name, value)| (name.clone(), value.clone())).collect())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_words())]
pub enum FormatError {
    Newer(u32),
    Damaged(String),
}

impl FormatError {
    fn in_words(&self) -> String {
        match self {
            Self::Newer(version) => text!("file-newer", version = version),
            Self::Damaged(how) => text::in_english(how),
        }
    }
}

/// Reads a file whose `version` field is 1 to `newest`.
pub fn read<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match read_any_version::<Header>(bytes)?.version {
        0 => Err(FormatError::Damaged("there is no format 0".into())),
        version if version > newest => Err(FormatError::Newer(version)),
        _ => read_any_version(bytes),
    }
}

pub(super) fn read_any_version<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    let text = decode_text(bytes).map_err(|error| FormatError::Damaged(error.to_string()))?;
    ron::from_str(&text).map_err(|error| {
        FormatError::Damaged(format!("line {}: {}", error.span.start.line, error.code))
    })
}

/// RON with a line for each value down to `depth`, and the same bytes on every system.
pub fn write(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(depth);
    ron::ser::to_string_pretty(value, style).expect("our own types can be written") + "\n"
}
