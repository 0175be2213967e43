//! What the knock opens.

use super::level;
use crate::audio::sounds::Sound;
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::level::{Level, from_bytes};
use crate::text::text;
use std::sync::{Arc, LazyLock};

static LOGO: LazyLock<Arc<Level>> = LazyLock::new(|| {
    let level = from_bytes("secret.ron", include_bytes!("../../../assets/secret.ron"));
    Arc::new(level.unwrap_or_else(|error| panic!("{error}")))
});

#[derive(Default)]
pub struct Secret {
    /// When the player last sent up a firework.
    lit_at: Option<f64>,
}

impl Screen for Secret {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let smash = Entry::new(text!("secret-smash"), |_, services| {
            Transition::Push(level::open(&LOGO.clone().into(), services))
        });
        let mut firework = Entry::new(text!("secret-firework"), |secret: &mut Self, services| {
            secret.lit_at = Some(services.now());
            Transition::Stay
        });
        firework.choice.sound = Sound::VaultCleared;
        Menu::new(text!("secret"))
            .entry(smash.picture(Picture::Vault))
            .entry(firework.picture(Picture::Star))
            .back()
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        let wall = &LOGO.walls().next().expect("it is a vault").bricks;
        page.figure = Some(Figure::Fireworks { wall, lit_at: self.lit_at });
    }
}
