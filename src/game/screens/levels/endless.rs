//! The ways into Endless: a new dungeon, today's, and the original for whoever has played that.

use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::screens::level;
use crate::game::services::{Playable, Services};
use crate::profile::Identity;
use crate::recording::date;
use crate::solving::generator::Dungeon;
use crate::text::text;

pub fn entry<S>(services: &Services) -> Entry<S> {
    Entry::opening(text!("levels-endless"), Dungeons)
        .best(Dungeon::CRAWL, services)
        .hint(text!("levels-endless.hint"))
        .picture(Picture::Endless)
        .known_as(Identity::ENDLESS)
}

#[derive(Clone)]
struct Dungeons;

impl Screen for Dungeons {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (original, person) = (Dungeon::Original { seed: 0 }, &services.person);
        let has_played = person.profile().has_record(&original.key())
            || person.shelf().is_half_done(&original.key());
        let random = opening(text!("levels-random"), Dungeon::Crawl { seed: 0 }, services);
        let entry = |dungeon: Dungeon, picture| {
            let (name, about) = dungeon.words();
            opening(name, dungeon, services).hint(about).picture(picture)
        };
        Menu::new(text!("levels-endless"))
            .entry(random.hint(text!("levels-random.hint")).picture(Picture::Endless))
            .entry(entry(Dungeon::daily(date::today()), Picture::Daily))
            .entries(has_played.then(|| entry(original, Picture::Levels)))
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// It opens the dungeon of that kind which was left unfinished, or else a new one.
fn opening<S>(name: String, kind: Dungeon, services: &Services) -> Entry<S> {
    let open = move |_: &mut S, services: &mut Services| {
        let seed = date::now().as_second() as u64;
        let new = match kind {
            Dungeon::Original { .. } => Dungeon::Original { seed },
            Dungeon::Crawl { .. } => Dungeon::Crawl { seed },
            Dungeon::Daily { .. } => kind,
        };
        let left = services.person.shelf().left(&kind.key()).and_then(|replay| replay.dungeon());
        Transition::Push(level::introduce(Playable::of(left.unwrap_or(new)), services))
    };
    Entry::new(name, open).best(&kind.key(), services)
}
