//! Tells apart and reads the files that arrived together.

use super::draft::Draft;
use crate::audio::Backing;
use crate::audio::song::{self, Stream, Tags};
use crate::game::screens::activities::picture;
use crate::game::services::library::{Adoption, Collection, Listing, folder};
use crate::game::services::music::{Tune, Whereabouts, is_named_as_a_song};
use crate::game::signal::{Arrival, Given};
use crate::level::{self, Level, Set, SetReader};
use crate::profile::Carried;
use crate::profile::store::Store;
use crate::text::{self, text};
use crate::work::Progress;
use image::RgbaImage;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

#[derive(Default)]
pub struct Delivery {
    pub levels: Vec<(Adoption, Listing)>,
    pub sets: Vec<(Adoption, Collection)>,
    /// The player's folder, as it will be with those levels in it.
    pub own: Option<Vec<Listing>>,
    /// Each with the digest of its sound.
    pub songs: Vec<(Tune, String)>,
    pub profiles: Vec<Carried>,
    pub picture: Option<Arc<RgbaImage>>,
    /// The level of a calendar or a feed. It is private or soon stale, so it is not kept.
    pub passing: Option<Arc<Level>>,
    pub drafts: VecDeque<Draft>,
    pub errors: Vec<String>,
}

enum Opened {
    Level(Arc<Level>),
    Set(Set),
    Song(Tune, String),
    Profile(Carried),
    Draft(Draft),
    Picture(Arc<RgbaImage>),
    Passing(Arc<Level>),
}

impl Delivery {
    pub async fn of(arrival: Arrival, store: &dyn Store, progress: &Progress) -> Self {
        match arrival {
            Arrival::Files(files) => Self::of_files(&files, store, progress).await,
            Arrival::Bookmark(code) => match Carried::from_code(&code) {
                Some(copy) => Self { profiles: vec![copy], ..Self::default() },
                None => Self { errors: vec![text!("arrival-bad-bookmark")], ..Self::default() },
            },
        }
    }

    async fn own(&mut self, store: &dyn Store, progress: &Progress) -> &mut Vec<Listing> {
        match &mut self.own {
            Some(own) => own,
            unread => unread.insert(folder::scan(store, progress).await),
        }
    }

    async fn of_files(files: &[Given], store: &dyn Store, progress: &Progress) -> Self {
        let (mut delivery, mut opened) = (Self::default(), Vec::new());
        for file in files {
            opened.push(open(file, files));
            progress.reach(0.0).await;
        }
        // A song or picture that came with its level is only a part of that.
        let parts = Vec::from_iter(opened.iter().flat_map(|opened| match opened {
            Ok(Opened::Level(level)) => Vec::from_iter(level.source.files.values().cloned()),
            _ => Vec::new(),
        }));
        for (opened, file) in opened.into_iter().zip(files) {
            match opened {
                Ok(Opened::Profile(copy)) => delivery.profiles.push(copy),
                Ok(Opened::Draft(draft)) => delivery.drafts.push_back(draft),
                Ok(Opened::Level(level)) => {
                    let adopted = Adoption::of(&level, delivery.own(store, progress).await);
                    delivery.levels.push(adopted);
                }
                Ok(Opened::Set(set)) => {
                    match Adoption::of_set(set, delivery.own(store, progress).await) {
                        Ok((adoption, set)) => delivery.sets.push((adoption, set.into())),
                        Err(error) => delivery.errors.push(folder::refusal(error.summary())),
                    }
                }
                _ if !parts.is_empty() && file.bytes().is_ok_and(|it| parts.contains(&it)) => {}
                Ok(Opened::Song(tune, audio)) => delivery.songs.push((tune, audio)),
                Ok(Opened::Picture(picture)) => delivery.picture = Some(picture),
                Ok(Opened::Passing(level)) => delivery.passing = Some(level),
                Err(error) => delivery.errors.push(error),
            }
        }
        delivery
    }
}

fn open(file: &Given, others: &[Given]) -> Result<Opened, String> {
    let name = file.name();
    let refused =
        |why: &dyn Display| text!("arrival-refused", file = &*name, why = why.to_string());
    let set = match file {
        Given::Path(path) => SetReader::open(path),
        Given::Bytes(name, bytes) => SetReader::from_bytes(name, bytes.clone()),
    };
    if let Some(set) = set {
        let mut set = set.and_then(SetReader::whole).map_err(|it| folder::refusal(it.summary()))?;
        set.levels
            .iter()
            .try_for_each(|it| Backing::check(it).map(drop))
            .map_err(|it| refused(&it))?;
        return Ok(match set.levels.len() {
            1 => Opened::Level(set.levels.remove(0).into()),
            _ => Opened::Set(set),
        });
    }
    let bytes = file.bytes().map_err(|why| refused(&text::in_english(&why)))?;
    if is_named_as_a_song(Path::new(&name)) {
        return song(&name, bytes).map_err(|why| refused(&why));
    }
    if Draft::is_one(&name) {
        return Ok(Opened::Draft(Draft::read(&name, &bytes)));
    }
    if picture::is_one(&bytes) {
        return picture::decode(&bytes).map(Opened::Picture).map_err(|why| refused(&why));
    }
    if let Some(level) = level::from_world(&bytes) {
        return level.map(|level| Opened::Passing(level.into())).map_err(|why| refused(&why));
    }
    if Carried::is_one(&name, &bytes) {
        return Carried::read(&bytes).map(Opened::Profile).map_err(|why| refused(&why));
    }
    let level = match file {
        Given::Path(path) => level::load(path),
        Given::Bytes(..) => {
            let beside = others.iter().filter_map(|it| Some((it.name(), it.bytes().ok()?)));
            level::from_files(&name, &bytes, &BTreeMap::from_iter(beside))
        }
    };
    match level {
        Ok(level) => {
            Backing::check(&level).map(|_| Opened::Level(level.into())).map_err(|why| refused(&why))
        }
        // A song may have any name.
        Err(error) => song(&name, bytes).map_err(|_| folder::refusal(error.summary())),
    }
}

fn song(name: &str, bytes: Arc<[u8]>) -> Result<Opened, song::SongError> {
    Stream::open(bytes.clone())?;
    let (audio, tags) = (song::digest(bytes.clone())?, Tags::read(Cursor::new(bytes.clone())));
    let tune = Tune::new(name.into(), tags, Whereabouts::InMemory(bytes));
    Ok(Opened::Song(Tune { audio: Some(audio.clone()), ..tune }, audio))
}
