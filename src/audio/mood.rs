//! What the state of a run asks of the band, besides its layers.

use crate::level::theme::Theme;
use crate::rules::Run;
use serde::{Deserialize, Serialize};

/// A wounded boss is still the fight in hand from this many occupied rooms away.
const ARENA: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mood {
    /// The music drops out on the next step, and comes back on the first after this is unset.
    pub is_hushed: bool,
    /// From 0, with no boss or an unhurt one, to 1 in its last phase. It tells from the next bar.
    pub boss_fallen: f32,
    /// Which of [`Theme::all`] has taken over from the level's. It too tells from the next bar.
    pub theme: Option<usize>,
}

impl Mood {
    pub fn of(run: &Run) -> Self {
        let mut ahead = run.occupied_from(run.player().room + 1).take(ARENA);
        let next = ahead.find_map(|room| run.occupant(room)?.enemy());
        // A call's phases are one answer, and come and go too quickly.
        let boss = next.filter(|it| it.phase > 0 && it.kind.is_boss() && it.kind.call.is_none());
        let boss_fallen =
            boss.map_or(0.0, |it| it.phase as f32 / (it.kind.phases.len() - 1) as f32);
        let theme = run.zone().and_then(|zone| Theme::all().iter().position(|it| it.name == zone));
        Self { is_hushed: false, boss_fallen, theme }
    }

    /// Two who share the music lose it only if both are in a hush.
    pub(super) fn shared(self, other: Self) -> Self {
        Self {
            is_hushed: self.is_hushed && other.is_hushed,
            boss_fallen: self.boss_fallen.max(other.boss_fallen),
            theme: self.theme,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::beat::Sample;
    use crate::level::parse;
    use crate::switch::Press;

    #[test]
    fn only_a_boss_changes_the_mood_and_it_does_so_until_it_is_beaten() {
        for (size, expected) in [(2.0, [0.5, 1.0, 0.0]), (1.0, [0.0; 3])] {
            let kind = format!(r#""x": (phases: [".", ".", "."], size: {size:?})"#);
            let level =
                format!(r#"(bpm: 120, enemies: {{{kind}}}, rooms: {{1: Enemy("x"), 3: Exit}})"#);
            let mut run = Run::new(parse(&level).unwrap().into(), &Default::default());
            let after_strikes = [0.0, 500.0, 1000.0].map(|ms| {
                run.play_through(&[Press::at(Sample::from_ms(ms))]);
                Mood::of(&run).boss_fallen
            });
            assert_eq!(after_strikes, expected);
        }
    }
}
