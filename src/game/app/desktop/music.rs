//! The menus' music on a desktop.

mod looper;
mod output;

use crate::game::app::menu_music::{RATE, for_ears, frames, gain, preview_gain};
use crate::game::app::{FrameSet, Game};
use crate::game::shell::Taste;
use bevy::prelude::*;
use looper::Looper;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.init_resource::<Looper>().add_systems(Update, follow_shell.in_set(FrameSet::Sound));
}

/// What the looper has been given: a song's preview or else the theme, and whether in mono.
type Loaded = Option<(Option<Arc<Taste>>, bool)>;

fn follow_shell(game: NonSend<Game>, mut looper: ResMut<Looper>, mut loaded: Local<Loaded>) {
    let shell = game.borrow();
    let (taste, mono) = (shell.taste().cloned(), shell.settings().mono);
    let gain = if taste.is_some() { preview_gain(&shell) } else { gain(&shell) };
    let address = |taste: &Option<Arc<Taste>>| taste.as_ref().map(Arc::as_ptr);
    let is_loaded =
        loaded.as_ref().is_some_and(|it| (address(&it.0), it.1) == (address(&taste), mono));
    if gain > 0.0 && !is_loaded {
        *loaded = Some((taste.clone(), mono));
        match taste {
            Some(it) => looper.play(it.excerpt.rate, move || for_ears(&it.excerpt.frames, mono)),
            None => looper.play(RATE, move || frames(mono)),
        }
    }
    looper.set_gain(gain);
}
