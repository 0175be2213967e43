//! What the page's sound threads call. Each has an instance of this module to itself, in which
//! `main` never runs and none of the page's functions can be called.

use crate::audio::Frame;
use crate::audio::link::distant::Far;
use crate::game::app::menu_music;
use std::cell::RefCell;

thread_local! {
    static FAR: RefCell<Option<Far>> = const { RefCell::new(None) };
    /// An order and then its body.
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

fn with_far<T>(work: impl FnOnce(&mut Far) -> T) -> T {
    FAR.with_borrow_mut(|far| work(far.as_mut().expect("the sequencer is opened first")))
}

#[unsafe(no_mangle)]
extern "C" fn sequencer_open(rate: u32) {
    FAR.set(Some(Far::new(rate)));
}

#[unsafe(no_mangle)]
extern "C" fn sequencer_inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn sequencer_obey() {
    with_far(|far| far.obey(&INBOX.take()));
}

#[unsafe(no_mangle)]
extern "C" fn sequencer_fill(length: usize) -> *const Frame {
    FRAMES.with_borrow_mut(|frames| {
        frames.resize(length, [0.0; 2]);
        with_far(|far| far.sequencer.fill(frames));
        frames.as_ptr()
    })
}

/// Scores are numbered from 1.
#[unsafe(no_mangle)]
extern "C" fn sequencer_score() -> u32 {
    with_far(|far| far.sequencer.position().map_or(0, |(id, _)| id))
}

#[unsafe(no_mangle)]
extern "C" fn sequencer_seconds() -> f64 {
    with_far(|far| far.sequencer.position().map_or(0.0, |(_, seconds)| seconds))
}

#[unsafe(no_mangle)]
extern "C" fn menu_music_rate() -> u32 {
    menu_music::RATE
}

/// Returns the number of frames.
#[unsafe(no_mangle)]
extern "C" fn menu_music_render(mono: bool) -> usize {
    FRAMES.set(menu_music::frames(mono));
    FRAMES.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn menu_music_frames() -> *const Frame {
    FRAMES.with_borrow(Vec::as_ptr)
}
