//! The menus' music on a desktop.

mod looper;
mod output;

use crate::game::app::menu_music::{RATE, frames, gain};
use crate::game::app::{FrameSet, Game};
use bevy::prelude::*;
use looper::Looper;

pub fn plugin(app: &mut App) {
    app.init_resource::<Looper>().add_systems(Update, follow_shell.in_set(FrameSet::Sound));
}

fn follow_shell(game: NonSend<Game>, mut looper: ResMut<Looper>, mut made: Local<Option<bool>>) {
    let shell = game.borrow();
    let (gain, mono) = (gain(&shell), shell.settings().mono);
    if gain > 0.0 && made.replace(mono) != Some(mono) {
        looper.play(RATE, move || frames(mono));
    }
    looper.set_gain(gain);
}
