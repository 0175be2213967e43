//! What a helper has chosen for one player: a song, and the line-up of a sitting.

use crate::game::services::Services;
use crate::level::campaign;
use crate::profile::{layout, stored};
use crate::recording::activity::Activity;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct HelperPlan {
    version: u32,
    /// The digest of one in Your music.
    pub song: Option<String>,
    pub lineup: Vec<Slot>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Slot {
    Activity(Activity),
    /// `music`, with the song that has this digest.
    Song {
        audio: String,
        name: String,
    },
    /// The level whose record has this key.
    Level {
        key: String,
        name: String,
    },
}

impl Slot {
    pub fn label(&self) -> String {
        match self {
            Self::Activity(activity) => activity.label(),
            Self::Song { name, .. } => name.clone(),
            Self::Level { key, name } => {
                campaign::find(key).map_or_else(|| name.clone(), |it| it.level.shown_name())
            }
        }
    }
}

impl HelperPlan {
    pub fn of(services: &Services) -> Self {
        let bytes = services.store.read(&path(services)).ok().flatten();
        bytes.and_then(|bytes| stored::read(&bytes, VERSION).ok()).unwrap_or(Self {
            version: VERSION,
            song: None,
            lineup: [Activity::Music, Activity::Build].map(Slot::Activity).into(),
        })
    }

    pub fn change(services: &mut Services, change: impl FnOnce(&mut Self)) {
        let (mut plan, path, store) = (Self::of(services), path(services), services.store.clone());
        change(&mut plan);
        services.keep(path.clone(), move || store.write(&path, stored::write(&plan, 2).as_bytes()));
    }
}

fn path(services: &Services) -> String {
    layout::first_steps(&services.person.profile().name) + "/plan.ron"
}
