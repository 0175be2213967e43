//! Relics as a list, each with its picture, its words and its motif.

use super::lists::{Branch, Listed, LongList};
use crate::audio::sounds::Sound;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Transition};
use crate::game::services::Services;
use crate::level::Relic;
use crate::text::text;

/// Opens a list of `relics`, if there are any.
pub fn entry<S>(relics: impl IntoIterator<Item = Relic>) -> Option<Entry<S>> {
    let list = Branch::arranged(relics.into_iter().map(|it| Branch::Leaf(it.label(), it)));
    (!list.is_empty()).then(|| {
        Entry::opening(text!("relics"), LongList(text!("relics"), list.into()))
            .hint(text!("relics.hint"))
            .picture(Picture::Relic(Relic::Chalice))
    })
}

impl Listed for Relic {
    fn entry<S: 'static>(&self, _: &Services) -> Option<Entry<S>> {
        let mut entry = Entry::new(self.label(), |_, _| Transition::Stay);
        entry.choice.sound = Sound::Relic { relic: *self, is_at_work: false };
        Some(entry.hint(self.description()).picture(Picture::Relic(*self)))
    }

    fn counted(count: usize) -> String {
        text!("relics-count", count = count)
    }
}
