//! Making a level by playing: choosing the music, pressing along, and naming the result.

mod jam;
mod naming;

use super::activities::jukebox::Jukebox;
use super::lists::{self, Branch, Listed, LongList};
use super::music::{self, YourMusic};
use crate::audio::{Backing, Command, Score, band};
use crate::beat::{Beat, TempoMap};
use crate::charting::Difficulty;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::library::Library;
use crate::game::services::music::Tune;
use crate::game::services::{Playable, Services};
use crate::level::palette::ZONES;
use crate::level::theme::Theme;
use crate::level::{DEFAULT_BAR, Level, Music};
use crate::text::text;
use jam::Jam;
use std::sync::Arc;

/// Of a theme, as it is lit.
const PREVIEW_SECONDS: f64 = 1.5;

pub fn entry<S>() -> Entry<S> {
    Entry::new(text!("make"), |_, _| Transition::push(MakeLevel::default()))
        .hint(text!("make.hint"))
        .picture(Picture::Add)
        .known_as("make")
}

/// Each zone's theme, and then the player's songs.
#[derive(Default)]
struct MakeLevel {
    lit: Option<usize>,
    preview: Option<Jukebox>,
}

fn theme(zone: &str) -> Arc<Theme> {
    Theme::named(zone).expect("zones have themes").clone()
}

impl MakeLevel {
    fn jam_to(&mut self, zone: &str, services: &mut Services) -> Transition {
        self.close(services);
        let (tempo, music) = (TempoMap::steady(theme(zone).bpm), Music::Theme(theme(zone)));
        let level = Level { palette: music.palette(), music, ..Level::plain(tempo, [].into()) };
        Transition::push(Jam::new(Playable::new(level).expect("it has no song"), services))
    }
}

impl Screen for MakeLevel {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let themes = ZONES.into_iter().zip(Library::zones()).map(|(theme, zone)| {
            Entry::new(zone.name, move |screen: &mut Self, services| screen.jam_to(theme, services))
                .picture(zone.picture)
        });
        let songs = Entry::new(text!("music"), |screen: &mut Self, services| {
            screen.close(services);
            Transition::push(SongsToJamTo)
        });
        let has_songs = services.person.shown().has(YourMusic::KEY);
        Menu::new(text!("make"))
            .text(text!("make.text"))
            .entries(themes)
            .entries(has_songs.then_some(songs.picture(Picture::Music)))
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn highlight(&mut self, lit: Option<usize>, services: &mut Services) {
        // A hidden page gets no more frames, so nothing would stop its music.
        let lit = lit.filter(|_| services.focused);
        let has_moved = std::mem::replace(&mut self.lit, lit) != lit;
        if has_moved || self.preview.as_mut().is_some_and(|it| !it.listen(services)) {
            self.close(services);
        }
        if let Some(theme) = lit.filter(|_| has_moved).and_then(|it| Some(theme(ZONES.get(it)?))) {
            services.speaker.send(Command::Layer(band::TOP_LAYER));
            let tempo = TempoMap::steady(theme.bpm);
            let score = Score::plain(Backing::Theme(theme), tempo, DEFAULT_BAR, Beat(0));
            self.preview = Some(Jukebox::start(score, PREVIEW_SECONDS, services));
        }
    }

    fn close(&mut self, services: &mut Services) {
        if let Some(preview) = self.preview.take() {
            preview.stop(services);
        }
    }
}

struct SongsToJamTo;

impl Screen for SongsToJamTo {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (songs, browse) = YourMusic::offered(services, |title, songs| {
            LongList(title, Accompaniment::among(&songs).into()).into()
        });
        Menu::new(text!("music"))
            .text(text!("music.text", browser = usize::from(services.in_browser)))
            .entries(lists::entries(&Accompaniment::among(&songs), services))
            .entries(browse)
            .back()
    }
}

#[derive(Clone)]
struct Accompaniment(Tune);

impl Accompaniment {
    fn among(songs: &[Branch<Tune>]) -> Vec<Branch<Self>> {
        let branches = songs.iter().cloned().map(|branch| match branch {
            Branch::Leaf(name, tune) => Branch::Leaf(name, Self(tune)),
            Branch::Group { name, inside, .. } => Branch::group(name, Self::among(&inside)),
        });
        branches.collect()
    }
}

impl Listed for Accompaniment {
    fn entry<S: 'static>(&self, _: &Services) -> Option<Entry<S>> {
        let tune = self.0.clone();
        let mut entry = Entry::new(&self.0.title, move |_, services| {
            let made_for = (services.settings().clone(), Difficulty::default());
            let jam = |playable, services: &mut Services| Jam::new(playable, services).into();
            Transition::Push(music::chart(tune.clone(), made_for, services, jam))
        });
        entry.choice.tune = Some(self.0.clone());
        Some(entry.detail(&self.0.artist).picture(Picture::Music))
    }

    fn counted(count: usize) -> String {
        Tune::counted(count)
    }
}
