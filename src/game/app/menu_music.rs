//! The music of the menus and results. It is tied to no beat, so it is rendered once and looped.
//! A web page loops it itself, because kira's sound there breaks up with every slow frame.

use crate::audio::{Frame, Mix, band};
use crate::game::shell::Shell;
use crate::level::theme::Theme;

pub const RATE: u32 = 32_000;
/// It stays well under the voice and the scan's ticks.
const GAIN: f32 = 0.4;

pub fn gain(shell: &Shell) -> f32 {
    if shell.wants_menu_music() { GAIN * Mix::of(shell.settings()).music() } else { 0.0 }
}

pub fn frames(mono: bool) -> Vec<Frame> {
    let mut frames = band::render_loop(Theme::named("menu").expect("the menus have a theme"), RATE);
    if mono {
        frames.iter_mut().for_each(|frame| *frame = [(frame[0] + frame[1]) / 2.0; 2]);
    }
    frames
}
