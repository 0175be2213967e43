//! A taste of the song that is lit: a few seconds of it, and its cover.

use super::tune::Tune;
use crate::audio::song::{Excerpt, Tags};
use crate::level::picture;
use crate::profile::store::Store;
use crate::work::{Job, Progress};
use image::RgbaImage;
use std::io::Cursor;
use std::sync::Arc;

const SECONDS: f64 = 8.0;
/// No page shows a cover larger.
const COVER_PIXELS: u32 = 400;

pub struct Taste {
    pub excerpt: Excerpt,
    pub cover: Option<Arc<RgbaImage>>,
}

#[derive(Default)]
pub struct Audition {
    tune: Option<Tune>,
    job: Option<Job<Option<Taste>>>,
    taste: Option<Arc<Taste>>,
}

impl Audition {
    /// Call each frame.
    pub fn follow(&mut self, lit: Option<&Tune>, store: &Arc<dyn Store>) {
        if self.tune.as_ref().map(Tune::key) != lit.map(Tune::key) {
            let job = lit.cloned().map(|tune| {
                let store = store.clone();
                Job::start(async move |progress| taste(&tune, &*store, &progress).await)
            });
            *self = Self { tune: lit.cloned(), job, taste: None };
        }
        if let Some(taste) = self.job.as_mut().and_then(Job::poll) {
            (self.job, self.taste) = (None, taste.map(Arc::new));
        }
    }

    pub fn taste(&self) -> Option<&Arc<Taste>> {
        self.taste.as_ref()
    }
}

/// A song that cannot be played has none. Choosing it says why.
async fn taste(tune: &Tune, store: &dyn Store, progress: &Progress) -> Option<Taste> {
    let bytes = tune.bytes(store, progress).await.ok()?;
    let excerpt = Excerpt::of(bytes.clone(), SECONDS, progress).await.ok()?;
    let cover = Tags::read(Cursor::new(bytes)).cover;
    let cover = cover.and_then(|file| picture::upright(&file, COVER_PIXELS).ok()).map(Arc::new);
    Some(Taste { excerpt, cover })
}
