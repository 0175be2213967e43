//! How the game is started: what it is given, and the screen that it opens on.

use crate::audio::Speaker;
use crate::game::screen::AnyScreen;
use crate::game::screens::activities::{self, Favourites, picture};
use crate::game::screens::level::{self, PlayOptions};
use crate::game::screens::profiles::Who;
use crate::game::screens::{SetPage, Welcome};
use crate::game::services::{Announcer, BeatClock, Locale, Person, Playable, Services, Speech};
use crate::level::Set;
use crate::profile::settings::{Assignments, Setting, SettingError};
use crate::profile::store::Store;
use crate::profile::{Change, Preset, Profiles, Settings};
use crate::recording::activity::Activity;
use crate::text::text;
use image::RgbaImage;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use web_time::Instant;

/// What the person who started the game asked for.
pub struct Launch {
    pub store: Arc<dyn Store>,
    pub profile: Option<String>,
    pub overrides: Assignments,
    pub transcript: Option<Box<dyn Write>>,
    pub opening: Opening,
}

pub enum Opening {
    Menus,
    Level(Playable, PlayOptions),
    Set(Set),
    Activity { activity: Activity, song: Option<Playable>, picture: Option<Arc<RgbaImage>> },
}

impl Opening {
    /// Reads the file of an activity's picture.
    pub fn picture(bytes: &[u8]) -> Result<Arc<RgbaImage>, String> {
        picture::decode(bytes)
    }
}

/// What the system provides.
pub struct Platform {
    pub speaker: Speaker,
    pub speech: Box<dyn Speech>,
    pub music_folder: Option<PathBuf>,
    /// Tags of the languages that its user prefers, in order.
    pub languages: Vec<String>,
}

impl Launch {
    /// The settings that a preset and some `NAME=VALUE`s name, even where they name the default.
    pub fn overrides(
        preset: Option<Preset>,
        assignments: &[String],
    ) -> Result<Assignments, SettingError> {
        let of_preset = preset.iter().flat_map(Preset::assignments).map(Ok);
        of_preset.chain(assignments.iter().map(|it| Setting::assignment(it))).collect()
    }

    /// Also gives the screen to open over the title.
    pub(super) fn open(self, platform: Platform, now: Instant) -> (Services, Option<AnyScreen>) {
        let (profiles, locale) =
            (Profiles::new(self.store.clone()), Locale::new(platform.languages));
        locale.under(&Settings::default().with(&self.overrides)).adopt();
        let (known, last) = (profiles.names().len(), profiles.last_used());
        // Whoever removed their profile and left must not be put in the one that remains.
        let is_orphaned = last.is_none() && known > 0 && !profiles.removed().is_empty();
        let asks_who = self.profile.is_none() && (known > 1 || is_orphaned);
        let name =
            self.profile.or_else(|| profiles.likeliest()).unwrap_or(text!("profile-first-name"));
        locale.under(&profiles.read(&name).profile.settings.with(&self.overrides)).adopt();
        let (person, is_new) = Person::new(self.store.clone(), &name, self.overrides);
        let announcer = Announcer::new(platform.speech, self.transcript);
        let mut services =
            Services::new(BeatClock::start(now), platform.speaker, announcer, person, self.store);
        (services.music_folder, services.locale) = (platform.music_folder, locale);
        let first = match self.opening {
            Opening::Level(playable, options) => {
                Some(level::introduce_with(playable, options, &mut services))
            }
            Opening::Set(set) => Some(SetPage(set.into()).into()),
            Opening::Activity { activity, song, picture } => {
                // Or its records would belong to no profile.
                services.change(Change::Settings(Vec::new()));
                Some(activities::open(activity, Favourites { song, picture }, &mut services))
            }
            Opening::Menus if asks_who && !is_new => Some(Who::new(&services).into()),
            Opening::Menus => Welcome::unless_known(is_new, &mut services),
        };
        (services, first)
    }
}
