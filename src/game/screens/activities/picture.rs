//! The person's own picture: a face, a pet, a favourite thing.

use crate::game::screen::Transition;
use crate::game::screens::dialogs::question;
use crate::game::services::Services;
use crate::level::picture;
use crate::profile::layout;
use crate::text::{self, text};
use image::{ImageFormat, RgbaImage};
use std::sync::Arc;

/// No activity shows it much larger.
const MOST_PIXELS: u32 = 900;

pub fn is_one(bytes: &[u8]) -> bool {
    picture::format_of(bytes).is_some()
}

/// Upright, however the camera was held.
pub fn decode(bytes: &[u8]) -> Result<Arc<RgbaImage>, String> {
    picture::upright(bytes, MOST_PIXELS)
        .map(Arc::new)
        .map_err(|why| text!("picture-unreadable", why = text::in_english(&why)))
}

/// Only its pixels are kept, and so not where or when it was taken.
pub fn offer(picture: Arc<RgbaImage>, services: &Services) -> Transition {
    let keep = move |services: &mut Services| {
        let (png, path) = (picture::encoded(&picture, ImageFormat::Png), path(services));
        let store = services.store.clone();
        services.keep(path.clone(), move || store.write(&path, &png));
        Transition::Pop
    };
    Transition::push(question!("picture-question", keep, name = &*services.person.profile().name))
}

pub(super) fn kept(services: &Services) -> Option<Arc<RgbaImage>> {
    decode(&services.store.read(&path(services)).ok()??).ok()
}

pub(super) fn is_kept(services: &Services) -> bool {
    services.store.read(&path(services)).is_ok_and(|file| file.is_some())
}

pub(super) fn remove(services: &mut Services) -> Transition {
    let (path, store) = (path(services), services.store.clone());
    services.keep(path.clone(), move || store.remove(&path));
    Transition::Pop
}

fn path(services: &Services) -> String {
    layout::first_steps(&services.person.profile().name) + "/picture.png"
}
