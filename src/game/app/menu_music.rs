//! The music of the menus and results, and songs' previews. It is tied to no beat, so it is rendered once and looped.
//! A web page loops it itself, because kira's sound there breaks up with every slow frame.

use crate::audio::{Frame, Mix, band};
use crate::game::shell::Shell;
use crate::level::theme::Theme;
use std::sync::LazyLock;

pub const RATE: u32 = 32_000;
/// It stays well under the voice and the scan's ticks.
const GAIN: f32 = 0.4;

/// Records are about 10 dB louder than our themes.
const PREVIEW_GAIN: f32 = 0.2;

pub fn gain(shell: &Shell) -> f32 {
    if shell.wants_menu_music() { GAIN * Mix::of(shell.settings()).music() } else { 0.0 }
}

pub fn preview_gain(shell: &Shell) -> f32 {
    PREVIEW_GAIN * Mix::of(shell.settings()).music()
}

pub fn frames(mono: bool) -> Vec<Frame> {
    static THEME: LazyLock<Vec<Frame>> = LazyLock::new(|| {
        band::render_loop(Theme::named("menu").expect("the menus have a theme"), RATE)
    });
    for_ears(&THEME, mono)
}

pub fn for_ears(frames: &[Frame], mono: bool) -> Vec<Frame> {
    let mixed =
        |&[left, right]: &Frame| if mono { [(left + right) / 2.0; 2] } else { [left, right] };
    frames.iter().map(mixed).collect()
}
