//! How to play, in words and in sounds.

use super::demonstration::Demonstrations;
use super::dialogs::Note;
use super::relics;
use crate::audio::sounds::{Fixture, Sound};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::level::Relic;
use crate::text::text;
use strum::IntoEnumIterator;

const TOPICS: [(&str, Picture); 8] = [
    ("playing", Picture::Play),
    ("hazards", Picture::Hazard),
    ("guide", Picture::Marker),
    ("memory", Picture::Hide),
    ("vaults", Picture::Vault),
    ("ear", Picture::Headphones),
    ("pausing", Picture::Pause),
    ("helpers", Picture::Helper),
];

const SOUNDS: [(&str, Sound); 17] = [
    ("opening", Sound::Opening),
    ("shut", Sound::Shut),
    ("path", Sound::Path { rooms: 4 }),
    ("facing", Sound::Facing),
    ("open-trap", Sound::Open { fixture: Fixture::Trap { rung: 0 }, near: true }),
    ("open-gem", Sound::Open { fixture: Fixture::Gem, near: true }),
    ("open-spring", Sound::Open { fixture: Fixture::Spring, near: true }),
    ("dark-ahead", Sound::DarkAhead),
    ("hop", Sound::Hop { perfect: false }),
    ("strike", Sound::Strike { streak: 0, kill: true }),
    ("bounce", Sound::Bounce),
    ("early", Sound::Early),
    ("late", Sound::Late),
    ("trap", Sound::Trap),
    ("gem", Sound::Gem),
    ("brick", Sound::Brick { pan: -0.8, row: 0, broken: true }),
    ("lost", Sound::BallLost),
];

#[derive(Clone)]
pub struct Help;

impl Screen for Help {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let topics = TOPICS.map(|(name, picture)| {
            let (title, words) =
                (text!("topic-{name}"), text!("topic-{name}.text", system = std::env::consts::OS));
            Entry::opening(title.clone(), Note(title, words)).picture(picture)
        });
        Menu::new(text!("help"))
            .entry(Entry::opening(text!("demonstrations"), Demonstrations).picture(Picture::Show))
            .entries(topics)
            .entries(relics::entry(Relic::iter()))
            .entry(Entry::opening(text!("sounds.entry"), Sounds).picture(Picture::Sound))
            .back()
    }
}

#[derive(Clone)]
struct Sounds;

impl Screen for Sounds {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let entries = SOUNDS.map(|(name, sound)| {
            let mut entry = Entry::new(text!("sound-{name}"), |_, _| Transition::Stay);
            entry.choice.sound = sound;
            entry.picture(Picture::Sound)
        });
        Menu::new(text!("sounds")).text(text!("sounds.text")).entries(entries).back()
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }
}
