use strum::{EnumIter, IntoStaticStr};

/// How much a song's level asks. Its name is part of the level's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// What a difficulty means.
pub(super) struct Challenge {
    /// The share of steps that count as accents.
    pub accents: f64,
    /// The fewest steps from one hazard to the next.
    pub spacing: i64,
    /// The share of hazards that are traps.
    pub traps: f64,
    /// The cycles of the music that an enemy's pattern spans.
    pub cycles: i64,
    /// The most strikes that an ordinary enemy takes.
    pub armour: usize,
    /// Enemies stay open for a second step, and gems for ever.
    pub is_forgiving: bool,
    /// The built-in kind whose look the boss has, and the most strikes that it takes.
    pub boss: (&'static str, usize),
}

impl Difficulty {
    pub(super) fn challenge(self) -> Challenge {
        let (accents, spacing, traps, cycles, armour, boss) = match self {
            Self::Easy => (0.15, 3, 0.0, 1, 1, ("boss", 3)),
            Self::Medium => (0.22, 2, 0.125, 1, 1, ("tower", 4)),
            Self::Hard => (0.4, 1, 0.2, 2, 3, ("king", 6)),
        };
        Challenge {
            accents,
            spacing,
            traps,
            cycles,
            armour,
            is_forgiving: self == Self::Easy,
            boss,
        }
    }
}
