//! The game's end of the page's sound.

use crate::audio::link::Link;
use crate::audio::link::distant::{Near, Reading};
use crate::game::app::menu_music;
use crate::game::shell::{Shell, Taste};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn clock() -> Option<Vec<f64>>;
    fn post(order: &[u8], body: &[u8]);
    #[wasm_bindgen(js_name = setMenuMusic)]
    fn set_menu_music(gain: f32, mono: bool);
    #[wasm_bindgen(js_name = setPreview)]
    fn set_preview(samples: &[f32], rate: u32, gain: f32);
}

pub struct Sound {
    offers: Sender<Option<Link>>,
    near: Option<Near>,
    /// The stream's time at the last reading.
    seconds: f64,
    menu_music: (f32, bool),
    preview: Option<Arc<Taste>>,
}

impl Sound {
    pub fn new() -> (Self, Receiver<Option<Link>>) {
        let (offers, receiver) = mpsc::channel();
        if clock().is_none() {
            let _ = offers.send(None);
        }
        (
            Self { offers, near: None, seconds: 0.0, menu_music: (0.0, false), preview: None },
            receiver,
        )
    }

    /// Reads the clock. One that stands still is not reported, so the speaker finds it lost.
    pub fn listen(&mut self) {
        if let Some(near) = self.near.take_if(|near| near.is_abandoned()) {
            near.close(post);
        }
        let Some(&[seconds, heard_ms, id, origin]) = clock().as_deref() else { return };
        if std::mem::replace(&mut self.seconds, seconds) == seconds {
            return;
        }
        let near = self.near.get_or_insert_with(|| {
            let (link, near) = Near::pair();
            let _ = self.offers.send(Some(link));
            near
        });
        near.report(Reading {
            seconds,
            heard: super::instant(heard_ms),
            score: (id as u32, origin),
        });
    }

    /// Posts the orders that are waiting.
    pub fn forward(&mut self) {
        if let Some(near) = &mut self.near {
            near.forward(post);
        }
    }

    pub fn follow(&mut self, shell: &Shell) {
        self.forward();
        let wanted = (menu_music::gain(shell), shell.settings().mono);
        if std::mem::replace(&mut self.menu_music, wanted) != wanted {
            set_menu_music(wanted.0, wanted.1);
        }
        if self.preview.as_ref().map(Arc::as_ptr) != shell.taste().map(Arc::as_ptr) {
            self.preview = shell.taste().cloned();
            let (frames, rate) =
                shell.taste().map_or((&[][..], 0), |it| (&it.excerpt.frames, it.excerpt.rate));
            let frames = menu_music::for_ears(frames, shell.settings().mono);
            set_preview(frames.as_flattened(), rate, menu_music::preview_gain(shell));
        }
    }
}
