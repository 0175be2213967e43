//! How the game is started: what it is given, and the screen that it opens on.

use super::Shell;
use super::announcer::{Announcer, Speech};
use super::library::{Library, Playable};
use super::person::Person;
use super::screens::Screen;
use crate::audio::Speaker;
use crate::level::Room;
use crate::profile::settings::{self, Setting};
use crate::profile::store::Store;
use crate::profile::{Preset, Profiles, Settings};
use crate::recording::take::Leg;
use crate::switch::Filter;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use web_time::Instant;

const FIRST_PROFILE: &str = "Player";
const LONGEST_NOTICE: usize = 300;

/// What the person who started the game asked for.
pub struct Launch {
    pub store: Arc<dyn Store>,
    pub profile: Option<String>,
    pub overrides: Vec<(&'static Setting, f64)>,
    pub transcript: Option<Box<dyn Write>>,
    pub opening: Opening,
}

impl Launch {
    /// The settings that a preset and some `NAME=VALUE`s name, even where they name the default.
    pub fn overrides(
        preset: Option<Preset>,
        assignments: &[String],
    ) -> Result<Vec<(&'static Setting, f64)>, settings::SettingError> {
        // A setting is named if it comes out the same from two starts that differ in everything.
        let applied = |pick: fn(&[f64]) -> f64| {
            let mut start = Settings::default();
            settings::ALL
                .iter()
                .for_each(|setting| setting.set(&mut start, pick(&setting.offered())));
            let mut result = preset.map_or(start.clone(), |preset| preset.applied_to(&start));
            assignments.iter().try_for_each(|assignment| result.assign(assignment)).map(|()| result)
        };
        let (one, other) =
            (applied(|offered| offered[0])?, applied(|offered| offered[offered.len() - 1])?);
        let named = settings::ALL.iter().filter(|setting| setting.get(&one) == setting.get(&other));
        Ok(named.map(|setting| (setting, setting.get(&one))).collect())
    }
}

pub enum Opening {
    Menus,
    Level(Playable, PlayOptions),
}

#[derive(Default)]
pub struct PlayOptions {
    pub log: Option<PathBuf>,
    pub from: Option<Room>,
    pub bot: bool,
    /// A recorded run to show.
    pub replay: Option<Vec<Leg>>,
    /// Each save of a level that is being watched, or its error.
    pub reloads: Option<Receiver<Result<Playable, String>>>,
}

impl PlayOptions {
    /// Whether the run is the player's own from start to end, and so goes on their record.
    pub(super) fn counts(&self) -> bool {
        self.from.is_none() && !self.bot && self.replay.is_none() && self.reloads.is_none()
    }
}

/// What the system provides.
pub struct Platform {
    pub speaker: Speaker,
    pub speech: Box<dyn Speech>,
}

/// Places in the store for what the player is to take away. A browser keeps nothing in them: it
/// downloads what goes in the folders, and puts the bookmark in the page's address.
impl Platform {
    pub const REPORTS: &str = "reports";
    pub const COPIES: &str = "copies";
    pub const TO_TAKE_AWAY: [&str; 2] = [Self::REPORTS, Self::COPIES];
    pub const BOOKMARK: &str = "bookmark";
}

impl Shell {
    /// Shows and says a line from the platform. It may quote a link, so it is kept short.
    pub fn tell(&mut self, text: &str) {
        self.notify(format!("{text:.LONGEST_NOTICE$}"));
    }

    pub fn new(launch: Launch, platform: Platform, now: Instant) -> Self {
        let profiles = Profiles::new(launch.store.clone());
        let shared = launch.profile.is_none() && profiles.names().len() > 1;
        let name =
            launch.profile.or_else(|| profiles.last_used()).or_else(|| profiles.names().pop());
        let opened = profiles.open(name.as_deref().unwrap_or(FIRST_PROFILE));
        let person = Person::new(profiles, opened.profile, launch.overrides);
        let mut shell = Self {
            launched: now,
            instant: now,
            now: 0.0,
            speaker: platform.speaker,
            announcer: Announcer::new(platform.speech, launch.transcript),
            library: Library::default(),
            store: launch.store,
            filter: Filter::new(person.settings()),
            person,
            switchboard: Default::default(),
            stack: vec![Screen::Title],
            menu: Default::default(),
            scanner: Default::default(),
            guarded_until: 0.0,
            notice: None,
            session: None,
            autosave: Default::default(),
            options: Default::default(),
            standing: Default::default(),
            fit: Default::default(),
            switch_test: Default::default(),
            focused: true,
            quitting: false,
        };
        shell.settle_settings();
        match launch.opening {
            Opening::Level(playable, options) => shell.open_level(playable, options),
            Opening::Menus if opened.is_new => shell.open(Screen::Welcome),
            Opening::Menus if shared => shell.ask_who_is_playing(),
            Opening::Menus => shell.replace(Screen::Title),
        }
        shell.guarded_until = 0.0;
        shell.tell_of_profile(opened.notice);
        shell
    }
}
