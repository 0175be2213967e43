//! What the settings, the zone and the window's size make of one frame.

use super::ink::{self, Tones};
use super::motion::arch;
use crate::game::scene::Scene;
use crate::level::MAX_ROOM;
use crate::level::palette::{Palette, Scenery};
use crate::profile::settings::{Graphics, View};
use bevy::color::Srgba;
use bevy::math::Vec2;

/// Small text at 1080p. The guidelines for a television ask for 26 pixels.
const SMALL_TEXT: f32 = 28.0;
const BODY_TEXT: f32 = 34.0;
/// Text stops shrinking with the window here, where small text is 11 logical pixels.
const LEAST_TEXT_UNIT: f32 = 0.4;
/// In logical pixels, by WCAG 2.5.5.
const FINGER: f32 = 44.0;

#[derive(Clone, Copy)]
pub struct Look {
    /// The window, in physical pixels.
    pub size: Vec2,
    /// One pixel at 1080p.
    pub unit: f32,
    /// The side of a target that a finger can hit.
    pub finger: f32,
    pub seconds: f64,
    /// The clock of decoration and its rate, which falls from 1 to 0 as a menu comes to rest.
    pub idle_seconds: f64,
    pub vigour: f32,
    pub tones: Tones,
    pub scenery: Scenery,
    /// In the simple view, the one colour of what matters. The tones are then black with this as
    /// their accent, `high_contrast` is set, and `lively` and `full` are not.
    pub focus: Option<Srgba>,
    pub high_contrast: bool,
    /// Shake, parallax, particles and idle motion.
    pub lively: bool,
    /// Wide translucent light, which is slow without a graphics card.
    pub full: bool,
    pub marker_scale: f32,
    /// Whatever is written is spoken too.
    pub is_spoken: bool,
    /// One pixel of text at 1080p and 100%.
    text_unit: f32,
}

impl Look {
    /// `scale` is the physical pixels in a logical one.
    pub fn new(scene: &Scene, size: Vec2, scale: f32, has_graphics_card: bool) -> Self {
        let settings = scene.settings;
        // It follows the music rather than the player, so it changes at most once in a bar.
        // Shrines are further apart than that.
        let zone = scene.stage.as_ref().map(|stage| {
            let shut = stage.run.next_gate().map_or(MAX_ROOM, |(room, _)| room);
            let of_shrine = stage.run.zone().and_then(Palette::named).copied();
            let opened = stage.run.gates(..shut).map(|(room, _)| room);
            of_shrine.unwrap_or_else(|| stage.run.level().palette_after(opened))
        });
        let is_simple = settings.view == View::Simple;
        let focus = is_simple.then(|| ink::focus(settings.focus_colour, settings.high_contrast));
        let high_contrast = settings.high_contrast || is_simple;
        let palette = match high_contrast {
            true => Palette::high_contrast(),
            false => &zone.unwrap_or_default(),
        };
        let unit = size.min_element() / 1080.0;
        Self {
            size,
            unit,
            finger: FINGER * scale,
            seconds: scene.seconds,
            idle_seconds: scene.seconds,
            vigour: 1.0,
            tones: focus.map_or(palette.into(), Tones::simple),
            scenery: palette.scenery,
            focus,
            high_contrast,
            lively: !settings.reduced_motion && !is_simple,
            full: match settings.graphics {
                _ if is_simple => false,
                Graphics::Auto => has_graphics_card,
                Graphics::Plain => false,
                Graphics::Full => true,
            },
            is_spoken: settings.speech && settings.speech_volume > 0,
            marker_scale: settings.marker_size as f32 / 100.0,
            text_unit: unit.max(LEAST_TEXT_UNIT * scale) * settings.text_size as f32 / 100.0,
        }
    }

    pub fn small(&self) -> f32 {
        SMALL_TEXT * self.text_unit
    }

    pub fn body(&self) -> f32 {
        BODY_TEXT * self.text_unit
    }

    /// Seconds since a moment on the scene's clock.
    pub fn since(&self, moment: f64) -> f32 {
        (self.seconds - moment) as f32
    }

    /// Where a cycle of `period` seconds has got to, 0 to 1. Reduced motion stops it.
    pub fn cycle(&self, period: f32, offset: f32) -> f32 {
        let seconds = if self.lively { self.idle_seconds } else { 0.0 };
        (seconds / f64::from(period) + f64::from(offset)).rem_euclid(1.0) as f32
    }

    /// The height of a hop, 0 to 1, that is over `haste` times sooner than its cycle. At rest it
    /// is on the ground.
    pub fn hop(&self, haste: f32, period: f32, offset: f32) -> f32 {
        self.vigour * arch(haste * self.cycle(period, offset))
    }

    /// A cycle as a wave, −1 to 1.
    pub fn sway(&self, period: f32, offset: f32) -> f32 {
        (self.cycle(period, offset) * std::f32::consts::TAU).sin()
    }
}
