//! The options that say whose settings a command uses, and the level that it gets for them.

use super::{Failure, Outcome, folders};
use crate::audio::song::{SongError, Stream};
use crate::audio::tempo;
use crate::charting::{self, Difficulty};
use crate::game::shell::Launch;
use crate::level::{self, Level};
use crate::profile::settings::{Setting, SettingError};
use crate::profile::store::DiskStore;
use crate::profile::{Preset, Profiles, Settings};
use crate::solving::generator::DIFFICULTIES;
use crate::work::{self, Progress};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use strum::IntoEnumIterator;

#[derive(clap::Args)]
pub struct SettingsArgs {
    /// Start from a preset: classic, standard, relaxed, unhurried or untimed
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,
    /// Change one setting, for this command only; can be repeated
    #[arg(long = "set", value_name = "NAME=VALUE")]
    assignments: Vec<String>,
    /// Use this player's profile
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Keep profiles and replays here, instead of in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl SettingsArgs {
    /// The settings for a command without a window: the defaults, unless told otherwise.
    pub fn settings(&self) -> Outcome<Settings> {
        self.applied_to(&self.profile_settings()?.unwrap_or_default())
    }

    /// The settings that a window opens with: without `--profile`, those of whoever played last.
    pub fn players_settings(&self) -> Outcome<Settings> {
        let profiles = Profiles::new(self.store());
        let stored = self.profile_settings()?.or_else(|| {
            let name = profiles.likeliest()?;
            Some(profiles.read(&name).profile.settings)
        });
        self.applied_to(&stored.unwrap_or_default())
    }

    /// The stored settings of `--profile`, if it was given.
    pub fn profile_settings(&self) -> Outcome<Option<Settings>> {
        let Some(name) = self.profile_name() else { return Ok(None) };
        let profiles = Profiles::new(self.store());
        let opened = profiles.read(&existing_profile(self.store(), name)?);
        if let Some(notice) = opened.notice {
            tell!("warning: {notice}");
        }
        Ok(Some(opened.profile.settings))
    }

    /// `base` with `--preset`, and then each `--set`.
    pub fn applied_to(&self, base: &Settings) -> Outcome<Settings> {
        let mut settings = self.preset.map_or(base.clone(), |preset| preset.applied_to(base));
        for assignment in &self.assignments {
            settings.assign(assignment).map_err(bad_assignment)?;
        }
        Ok(settings)
    }

    /// The settings that `--preset` and `--set` name, even where they name the default.
    pub fn overrides(&self) -> Outcome<Vec<(&'static Setting, f64)>> {
        Launch::overrides(self.preset, &self.assignments).map_err(bad_assignment)
    }

    pub fn store(&self) -> Arc<DiskStore> {
        Arc::new(DiskStore::new(self.data_dir.clone()))
    }

    pub fn profile_name(&self) -> Option<&str> {
        self.profile.as_deref()
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct DifficultyArgs {
    /// How hard a level that is made for you is: easy, medium, hard, or 1 to 10 [default for a
    /// song: medium]
    #[arg(long = "difficulty", value_name = "GRADE", value_parser = grade)]
    pub grade: Option<u32>,
}

impl DifficultyArgs {
    /// A level file or pack, or else the level of a calendar, a feed, or a song for a player with `settings`. An error
    /// is a whole message.
    pub fn load(self, path: &Path, settings: &Settings) -> Result<Level, String> {
        level::load(path).or_else(|no_level| {
            let refuse =
                |cause: &dyn std::fmt::Display| format!("error: {}: {cause}", path.display());
            let bytes = level::read_song(path).ok();
            if let Some(level) = bytes.as_ref().and_then(level::from_world) {
                return level.map_err(|cause| refuse(&cause));
            }
            let is_named_as_level = folders::LEVELS.iter().any(|it| folders::has_ending(path, it));
            let bytes = bytes.filter(|_| !is_named_as_level);
            let is_song = |bytes: &Arc<[u8]>| {
                !matches!(Stream::open(bytes.clone()), Err(SongError::UnknownFormat))
            };
            let bytes = bytes.filter(is_song).ok_or_else(|| no_level.to_string())?;
            let made = self.chart(path, bytes, settings).map(|(level, _)| level);
            made.map_err(|cause| refuse(&cause))
        })
    }

    /// The level of the song at `path`, and what was heard in it.
    pub fn chart(
        self,
        path: &Path,
        bytes: Arc<[u8]>,
        settings: &Settings,
    ) -> Result<(Level, tempo::Analysis), Box<dyn std::error::Error>> {
        let analysis = work::finish(tempo::analyse(bytes.clone(), &Progress::default()))?;
        Ok((self.chart_heard(path, bytes, &analysis, settings)?, analysis))
    }

    pub fn chart_heard(
        self,
        path: &Path,
        bytes: Arc<[u8]>,
        analysis: &tempo::Analysis,
        settings: &Settings,
    ) -> Result<Level, charting::ChartError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let nearest =
            |grade: u32| Difficulty::iter().min_by_key(|&it| grade_of(it).abs_diff(grade));
        let difficulty = self.grade.and_then(nearest).unwrap_or_default();
        charting::level(&name, bytes, analysis, settings, difficulty)
    }
}

fn grade(text: &str) -> Result<u32, &'static str> {
    let named = Difficulty::iter().find(|&it| text.eq_ignore_ascii_case(it.into()));
    let grade = named.map(grade_of).or(text.parse().ok());
    grade.filter(|it| DIFFICULTIES.contains(it)).ok_or("it takes easy, medium, hard, or 1 to 10")
}

fn grade_of(difficulty: Difficulty) -> u32 {
    match difficulty {
        Difficulty::Easy => 2,
        Difficulty::Medium => 5,
        Difficulty::Hard => 9,
    }
}

fn bad_assignment(error: SettingError) -> Failure {
    Failure::Usage(format!("--set: {error}"))
}

/// A misspelt name must not pass for a new player with default settings.
pub fn existing_profile(store: Arc<DiskStore>, name: &str) -> Outcome<String> {
    let profiles = Profiles::new(store.clone());
    profiles.named(name).ok_or_else(|| {
        let names = profiles.names();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        let root = store.root().display();
        Failure::Usage(format!(
            "there is no profile `{name}` in {root}; it has {known}. To make one, open the game \
             with `beatcrawl --profile NAME` and answer its first question"
        ))
    })
}
