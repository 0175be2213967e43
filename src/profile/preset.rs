//! Named starting points for the settings that change the game.

use super::settings::{self, Assignments, Guide, Settings};
use crate::text::text;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    window: f64,
    min_step_ms: u32,
    auto_walk: bool,
    untimed: bool,
}

const fn preset(
    name: &'static str,
    window: f64,
    min_step_ms: u32,
    auto_walk: bool,
    untimed: bool,
) -> Preset {
    Preset { name, window, min_step_ms, auto_walk, untimed }
}

impl Preset {
    pub const ALL: [Self; 5] = [
        preset("classic", 1.0, 0, false, false),
        preset("standard", 1.5, 0, false, false),
        preset("relaxed", 2.5, 900, true, false),
        preset("unhurried", 10.0, 1800, true, false),
        preset("untimed", 10.0, 0, true, true),
    ];

    /// `settings` with this preset's four values, and the full guide if it is a slower one.
    pub fn applied_to(&self, settings: &Settings) -> Settings {
        let Self { window, min_step_ms, auto_walk, untimed, .. } = *self;
        let guide = if self.is_slower() { Guide::Full } else { settings.guide };
        Settings { window, min_step_ms, auto_walk, untimed, guide, ..settings.clone() }
    }

    fn is_slower(&self) -> bool {
        self.min_step_ms > 0 || self.untimed
    }

    /// Its values, whatever they were before.
    pub fn assignments(&self) -> Assignments {
        let (names, settings) =
            (["window", "min_step_ms", "auto_walk", "untimed"], self.settings());
        let is_named = |name| names.contains(&name) || name == "guide" && self.is_slower();
        let named = settings::ALL.iter().filter(|setting| is_named(setting.name));
        named.map(|setting| (setting, setting.get(&settings))).collect()
    }

    pub fn label(&self) -> String {
        let name = self.name;
        text!("preset-{name}")
    }

    pub fn help(&self) -> String {
        let name = self.name;
        text!("preset-{name}.help")
    }

    pub fn settings(&self) -> Settings {
        self.applied_to(&Settings::default())
    }

    /// The preset that `settings` match, if any, with whatever guide.
    pub fn of(settings: &Settings) -> Option<Self> {
        let guided = Settings { guide: Guide::Full, ..settings.clone() };
        Self::ALL.into_iter().find(|preset| preset.applied_to(&guided) == guided)
    }
}

impl FromStr for Preset {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name)).ok_or_else(
            || format!("the presets are {}", Self::ALL.map(|preset| preset.name).join(", ")),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slower_presets_bring_the_full_guide_and_are_still_themselves_without_it() {
        use Guide::{Fading, Full};
        assert_eq!(Preset::ALL.map(|it| it.settings().guide), [Fading, Fading, Full, Full, Full]);
        for preset in Preset::ALL {
            assert_eq!(Settings::default().with(&preset.assignments()), preset.settings());
            let unguided = Settings { guide: Guide::Off, ..preset.settings() };
            assert_eq!(Preset::of(&unguided), Some(preset));
        }
    }
}
