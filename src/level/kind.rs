use super::named::named;
use super::voice::Voice;
use super::{Colour, Pattern};
use crate::beat::Step;
use image::RgbaImage;
use std::sync::Arc;
use strum::EnumCount;

/// A kind of enemy: how it fights, looks and sounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub name: String,
    /// One pattern for each strike that it takes; never empty.
    pub phases: Vec<Pattern>,
    /// Once struck, it returns to its first phase if an opening passes unused.
    pub chain: bool,
    /// What it sings, to be struck back. `phases` and `chain` are then as [`Self::calling`] says.
    pub call: Option<Pattern>,
    /// Steps for which a bounce stuns the player.
    pub stun: u32,
    /// Rooms that a bounce throws the player back.
    pub knockback: u32,
    pub shape: Shape,
    pub colour: Colour,
    /// Shown in place of its shape, where the view allows.
    pub picture: Option<Artwork>,
    /// 1 is the size of the player; 0.5 to 2.5.
    pub size: f32,
    pub voice: Voice,
}

/// An author's own picture: upright, without transparent margins, and small.
#[derive(Clone, Debug, PartialEq)]
pub struct Artwork {
    /// As the level names it.
    pub file: String,
    pub pixels: Arc<RgbaImage>,
}

impl Kind {
    /// A kind that is larger than this is a boss.
    const BOSS_SIZE: f32 = 1.5;
    /// In steps.
    pub const MAX_CALL: usize = Pattern::MAX_STEPS / 2;

    pub fn is_boss(&self) -> bool {
        self.size > Self::BOSS_SIZE
    }

    /// The kind that a level gets by giving only a name. Its look and voice are drawn from the
    /// name, so they are the same in every level and on every machine.
    pub fn plain(name: &str) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = name.to_lowercase().bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        let draw = |shift: u32, choices: usize| ((hash >> shift) % choices as u64) as usize;
        Self {
            name: name.to_owned(),
            phases: vec![Pattern::ALWAYS_SAFE],
            chain: false,
            call: None,
            stun: 0,
            knockback: 0,
            shape: Shape::ALL[draw(0, Shape::ALL.len())].1,
            colour: Colour::BRIGHT[draw(3, Colour::BRIGHT.len())],
            picture: None,
            size: 1.0,
            voice: Voice::ALL[draw(6, Voice::ALL.len())].1,
        }
    }

    /// This kind, singing `call` with its shield up and then silent for as long, when each of the
    /// call's open steps must be struck in turn. `None` if the call is over [`Self::MAX_CALL`].
    pub fn calling(self, call: Pattern) -> Option<Self> {
        let steps = call.steps();
        let only = |open| Pattern::new(&Vec::from_iter((0..2 * steps).map(|step| step == open)));
        let open = (steps..2 * steps).filter(|&step| call.is_safe(Step(step)));
        let phases = open.map(only).collect::<Option<_>>()?;
        Some(Self { phases, chain: true, call: Some(call), ..self })
    }
}

/// An enemy's outline.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    EnumCount,
    strum::VariantArray,
    strum::VariantNames,
)]
pub enum Shape {
    #[default]
    Slime,
    Square,
    Triangle,
    Diamond,
    Hexagon,
    Star,
    Ghost,
    Bat,
    Mushroom,
    Crab,
    Flame,
    Gear,
    Bell,
    Moon,
    Tower,
    Skull,
    Horned,
    Crown,
}

impl Shape {
    /// Every shape, under the name it has in a level.
    pub const ALL: &[(&str, Shape)] = &named::<Self, { Self::COUNT }>();
}
