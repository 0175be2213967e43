//! A helper chooses the items that a player's menus show.

use super::activities::FirstSteps;
use super::levels;
use super::lists::{Branch, Listed, LongList};
use super::music::YourMusic;
use crate::game::scene::Picture;
use crate::game::screen::{Choice, Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::{Collection, Library, Listing};
use crate::game::services::music::{Tune, kept};
use crate::profile::{Setup, Shown};
use crate::text::text;

/// Gives every choice that the title can have.
pub type TitleChoices = fn(&Services) -> Vec<Choice>;

pub fn entry<S>(title: TitleChoices) -> Entry<S> {
    Entry::new(text!("hiding"), move |_, services| {
        levels::with_own_levels(services, Hiding(title).into())
    })
    .hint(text!("hiding.hint"))
    .picture(Picture::Hide)
}

struct Hiding(TitleChoices);

impl Screen for Hiding {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let list = |name: String, picture, toggles: Vec<Branch<Toggle>>| {
            Entry::opening(name.clone(), LongList(name, toggles.into())).picture(picture)
        };
        let leaves = |listings: &[Listing]| {
            Vec::from_iter(listings.iter().cloned().map(|it| Toggle::from(it).leaf()))
        };
        let on_the_title = (self.0)(services).into_iter().filter_map(|it| Toggle::of(&it, None));
        let zones = Library::zones().map(|it| list(it.name, it.picture, leaves(&it.listings)));
        let night = |zone: Collection| {
            let under = Some(levels::NIGHT_KEY);
            let toggles = zone.listings.into_iter().map(|it| Toggle { under, ..it.into() }.leaf());
            Branch::Group { name: zone.name, count: toggles.len(), inside: toggles.collect() }
        };
        let (challenges, endless) = (Library::challenges(), levels::endless::entry::<()>(services));
        let harder = Toggle::of(&endless.choice, Some(levels::KEY)).map(Toggle::leaf);
        let harder = harder.into_iter().chain(leaves(&challenges.listings)).collect();
        let own = levels::arranged(&services.library.own, Toggle::from);
        let first_steps = FirstSteps::entries(services).into_iter();
        let first_steps =
            first_steps.filter_map(|it| Toggle::of(&it.choice, Some(FirstSteps::KEY)));
        let songs = kept::all(&*services.store).into_iter();
        let songs = Branch::arranged(songs.map(|it| Toggle::from(it).leaf()));
        let all = |label, picture, shown: Shown, notice: String| {
            let set = move |_: &mut Self, services: &mut Services| {
                services.change(services.person.profile().set_up(|it| it.shown = shown.clone()));
                services.notify(&notice);
                Transition::Stay
            };
            Entry::new(label, set).picture(picture)
        };
        Menu::new(text!("hiding"))
            .text(text!("hiding.text"))
            .entry(list(
                text!("hiding.title"),
                Picture::Menus,
                on_the_title.map(Toggle::leaf).collect(),
            ))
            .entry(list(
                text!("first-steps"),
                Picture::FirstSteps,
                first_steps.map(Toggle::leaf).collect(),
            ))
            .entries((!songs.is_empty()).then(|| list(text!("music"), Picture::Music, songs)))
            .entries(zones)
            .entry(list(
                text!("levels-night"),
                Picture::Night,
                Library::nights().map(night).collect(),
            ))
            .entry(list(challenges.name, challenges.picture, harder))
            .entries((!own.is_empty()).then(|| list(text!("levels-own"), Picture::Folder, own)))
            .entry(all(
                text!("hiding-all"),
                Picture::Hide,
                Shown::nothing(),
                text!("hiding-all.done"),
            ))
            .entry(all(
                text!("hiding-none"),
                Picture::Show,
                Shown::default(),
                text!("hiding-none.done"),
            ))
            .back()
    }
}

#[derive(Clone)]
struct Toggle {
    key: String,
    label: String,
    picture: Picture,
    /// The key of the title's item that leads to it.
    under: Option<&'static str>,
}

impl Toggle {
    fn of(Choice { key, item, .. }: &Choice, under: Option<&'static str>) -> Option<Self> {
        Some(Self { key: key.clone()?, label: item.label.clone(), picture: item.picture?, under })
    }

    fn leaf(self) -> Branch<Self> {
        Branch::Leaf(self.label.clone(), self)
    }
}

impl From<Listing> for Toggle {
    fn from(listing: Listing) -> Self {
        Self {
            key: listing.menu_key(),
            label: listing.name,
            picture: listing.picture,
            under: Some(levels::KEY),
        }
    }
}

impl From<Tune> for Toggle {
    fn from(tune: Tune) -> Self {
        let key = YourMusic::key_of(&tune);
        Self { key, label: tune.title, picture: Picture::Music, under: Some(YourMusic::KEY) }
    }
}

impl Listed for Toggle {
    fn entry<S: 'static>(&self, services: &Services) -> Option<Entry<S>> {
        let Self { key, under, .. } = self.clone();
        let entry = Entry::new(&self.label, move |_, services| {
            services.change(services.person.profile().set_up(|Setup { shown, .. }| {
                shown.toggle(&key);
                // Or there would be no way to it.
                if let Some(way) = under.filter(|way| shown.has(&key) && !shown.has(way)) {
                    shown.toggle(way);
                }
            }));
            Transition::Refresh
        });
        Some(match services.person.shown().has(&self.key) {
            true => entry.detail(text!("hiding.shown")).picture(self.picture),
            false => entry.detail(text!("hiding.hidden")).picture(Picture::Hide),
        })
    }

    fn counted(count: usize) -> String {
        Listing::counted(count)
    }
}
