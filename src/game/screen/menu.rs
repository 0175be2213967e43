//! What a screen says of itself, and what each choice does. One widget scans and announces it.

use super::{Screen, Transition};
use crate::audio::sounds::Sound;
use crate::game::scene::{Item, Picture};
use crate::game::services::Services;
use crate::game::services::music::Tune;
use crate::rules::Medal;
use crate::text::{self, text};
use std::mem::take;
use strum::IntoEnumIterator;

pub type Action<S> = Box<dyn Fn(&mut S, &mut Services) -> Transition>;

/// The menu of a screen of type `S`.
pub struct Menu<S> {
    pub(super) wording: Wording,
    /// One for each choice, or the one for any press.
    pub(super) actions: Vec<Action<S>>,
}

/// A menu without its actions.
#[derive(Default)]
pub struct Wording {
    pub title: String,
    pub text: Vec<String>,
    /// Said after the title, for what the page shows as a picture.
    pub spoken: String,
    pub choices: Vec<Choice>,
    /// Where the scan begins.
    pub first: usize,
    /// On a page with no choices, the words that say what any press does.
    pub any_press: Option<String>,
    /// Previewed all the while.
    pub tune: Option<Tune>,
}

pub struct Choice {
    pub item: Item,
    pub hint: String,
    /// Played when it is chosen.
    pub sound: Sound,
    /// Previewed while it is lit.
    pub tune: Option<Tune>,
    /// What a helper hides it by.
    pub key: Option<String>,
}

pub struct Entry<S> {
    pub choice: Choice,
    action: Action<S>,
}

impl<S> Menu<S> {
    pub fn new(title: impl Into<String>) -> Self {
        Self { wording: Wording { title: title.into(), ..Wording::default() }, actions: Vec::new() }
    }

    pub fn text(mut self, paragraph: impl Into<String>) -> Self {
        self.wording.text.extend(Some(paragraph.into()).filter(|text| !text.is_empty()));
        self
    }

    pub fn spoken(mut self, words: String) -> Self {
        self.wording.spoken = words;
        self
    }

    /// The likeliest comes first, unless they have an order of their own.
    pub fn entries(mut self, entries: impl IntoIterator<Item = Entry<S>>) -> Self {
        for Entry { choice, action } in entries {
            self.wording.choices.push(choice);
            self.actions.push(action);
        }
        self
    }

    pub fn entry(self, entry: Entry<S>) -> Self {
        self.entries([entry])
    }

    pub fn back(self) -> Self {
        self.entry(Entry::closing(text!("back")))
    }

    pub fn without_hidden(mut self, services: &Services) -> Self {
        let (choices, actions) = (take(&mut self.wording.choices), take(&mut self.actions));
        let entries =
            choices.into_iter().zip(actions).map(|(choice, action)| Entry { choice, action });
        let shown = services.person.shown();
        self.entries(entries.filter(|it| it.choice.key.as_ref().is_none_or(|key| shown.has(key))))
    }

    pub fn about(mut self, tune: Tune) -> Self {
        self.wording.tune = Some(tune);
        self
    }

    pub fn starting_at(mut self, first: Option<usize>) -> Self {
        self.wording.first = first.unwrap_or(0);
        self
    }

    /// In place of any entries: every press does what this one would.
    pub fn any_press(mut self, entry: Entry<S>) -> Self {
        self.wording.any_press = Some(entry.choice.item.label);
        self.actions = vec![entry.action];
        self
    }
}

impl<S> Entry<S> {
    pub fn new(
        label: impl Into<String>,
        action: impl Fn(&mut S, &mut Services) -> Transition + 'static,
    ) -> Self {
        Self { choice: Choice::new(label.into()), action: Box::new(action) }
    }

    pub fn opening(label: impl Into<String>, screen: impl Screen + Clone) -> Self {
        Self::new(label, move |_, _| Transition::push(screen.clone()))
    }

    pub fn closing(label: impl Into<String>) -> Self {
        Self::new(label, |_, _| Transition::Pop).picture(Picture::Back)
    }

    /// Every entry needs one, for those who do not read.
    pub fn picture(mut self, picture: Picture) -> Self {
        self.choice.item.picture = Some(picture);
        self
    }

    /// Lets a helper hide it.
    pub fn known_as(mut self, key: impl Into<String>) -> Self {
        self.choice.key = Some(key.into());
        self
    }

    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.choice.item.detail = detail.into();
        self
    }

    /// With the stars, medals, saved place and best score of the record that has this key.
    pub fn record(mut self, key: &str, services: &Services) -> Self {
        let (profile, item) = (services.person.profile(), &mut self.choice.item);
        item.stars = Some(profile.stars(key));
        item.medals = Medal::iter().filter(|it| profile.medals(key).contains(&it.into())).collect();
        item.is_half_done = services.person.shelf().is_half_done(key);
        self.best(key, services)
    }

    pub fn best(self, key: &str, services: &Services) -> Self {
        let best = services.person.profile().best_score(key, services.settings());
        self.detail(best.map(|score| text!("levels-best", score = score)).unwrap_or_default())
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.choice.hint = hint.into();
        self
    }
}

impl Choice {
    pub fn new(label: String) -> Self {
        Self {
            item: Item { label, ..Item::default() },
            hint: String::new(),
            sound: Sound::Select,
            tune: None,
            key: None,
        }
    }

    pub fn spoken(&self) -> String {
        let Item { label, detail, stars, medals, is_half_done, .. } = &self.item;
        let stars = stars.filter(|stars| stars.contains(&true)).map(spoken_stars);
        let medals = medals.iter().map(|medal| text!("spoken-medal", medal = medal.label()));
        let half_done = is_half_done.then(|| text!("list-half-done"));
        let parts = [label.clone()]
            .into_iter()
            .chain(stars)
            .chain(medals)
            .chain(half_done)
            .chain([detail.clone()]);
        text::list(parts.filter(|part| !part.is_empty()))
    }
}

pub fn spoken_stars(stars: [bool; 3]) -> String {
    text!("stars", won = stars.iter().filter(|&&won| won).count(), all = stars.len())
}
