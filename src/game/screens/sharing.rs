//! Handing over a level that was made by playing, whose pack is in no folder of its maker's.

use super::dialogs::Note;
use crate::charting::played;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Transition};
use crate::game::services::Services;
use crate::game::services::takeaway::{self, COPIES};
use crate::level::{Level, Music};
use crate::text::text;
use std::sync::Arc;

/// `None` for any other level, and for someone else's.
pub fn entry<S>(level: &Arc<Level>, services: &Services) -> Option<Entry<S>> {
    let (shared, song) = (level.clone(), usize::from(matches!(level.music, Music::Song { .. })));
    let entry = Entry::new(text!("make-share"), move |_, services| {
        let name = ["level", &shared.name, "zip"];
        let outcome = takeaway::hand_over(&*services.store, COPIES, name, &shared.source.pack());
        Transition::push(Note(text!("make-share"), outcome))
    });
    let entry = entry.hint(text!("make-share.hint", song = song)).picture(Picture::Save);
    (played::was_played(level) && level.author == services.person.profile().name).then_some(entry)
}
