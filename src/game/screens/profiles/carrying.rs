//! Carrying a profile as a file or a bookmark, for browsers whose storage is wiped at each login.

use super::entering::claim;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::screens::dialogs::Note;
use crate::game::screens::proposal::described;
use crate::game::services::Services;
use crate::game::services::takeaway::{self, COPIES};
use crate::profile::{Carried, Settings};
use crate::text::text;

pub fn entries<S>() -> [Entry<S>; 2] {
    let file = Entry::new(text!("carry-file"), |_, services| {
        let (store, profile) = (&*services.store, services.person.profile());
        let copy = Carried::of(profile, &services.store);
        let name = ["beatcrawl-profile", &profile.name, "ron"];
        let outcome = takeaway::hand_over(store, COPIES, name, copy.text().as_bytes());
        Transition::push(Note(text!("carry-file.title"), outcome))
    });
    let bookmark = Entry::new(text!("carry-bookmark"), |_, services| {
        let profile = services.person.profile();
        let page_title = text!("carry-bookmark.page-title", name = &*profile.name);
        Transition::push(Bookmark {
            page_title,
            code: Carried::of(profile, &services.store).code(),
        })
    });
    [
        file.hint(text!("carry-file.hint")).picture(Picture::Save),
        bookmark.hint(text!("carry-bookmark.hint")).picture(Picture::Star),
    ]
}

struct Bookmark {
    page_title: String,
    code: String,
}

impl Screen for Bookmark {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let menu = Menu::new(text!("carry-bookmark.title")).text(text!("carry-bookmark.text"));
        menu.entry(Entry::closing(text!("ok")).picture(Picture::Yes))
    }

    fn bookmark(&self) -> Option<(&str, &str)> {
        Some((&self.page_title, &self.code))
    }
}

/// Stores a profile that has been brought, says what became of it, and opens it.
pub fn restore(copy: &Carried, services: &mut Services) -> Transition {
    let (name, is_new) = match copy.store(&services.store) {
        Ok(stored) => stored,
        Err(error) => {
            services.notify(error.to_string());
            return Transition::Stay;
        }
    };
    let (here, brought) = (services.person.profiles.read(&name).profile.settings, copy.settings());
    if here != brought {
        return Transition::push(Restore { name, here, brought });
    }
    services.notify(match is_new {
        true if name != copy.name() => text!("restore-renamed", name = &*name, other = copy.name()),
        true => text!("restore-done", name = &*name),
        false => text!("restore-same", name = &*name),
    });
    claim(name, Vec::new(), services)
}

/// The profile is here already, and its settings have changed since the copy was made.
struct Restore {
    name: String,
    here: Settings,
    brought: Settings,
}

impl Screen for Restore {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let keep =
            |it: &mut Self, services: &mut Services| claim(it.name.clone(), Vec::new(), services);
        let restore = |it: &mut Self, services: &mut Services| {
            claim(it.name.clone(), it.here.changes_to(&it.brought), services)
        };
        Menu::new(text!("restore-question", name = &*self.name))
            .text(text!("restore-question.text", changes = described(&self.here, &self.brought)))
            .entry(Entry::new(text!("restore-question.no"), keep).picture(Picture::No))
            .entry(Entry::new(text!("restore-question.yes"), restore).picture(Picture::Yes))
            .back()
    }
}
