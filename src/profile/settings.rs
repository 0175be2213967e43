//! The one list of settings. It feeds the menus, the profile file, `--set` and the docs. What each
//! does is said in the catalogue, under `setting-NAME`.

mod descriptor;

pub use descriptor::{Group, Setting, SettingError, Unit, Values};

use crate::beat::Timing;
use crate::text::LanguagePreference;
use descriptor::{Stored, number};
use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantNames};

/// How menus are driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, FromRepr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Menus {
    /// The highlight moves by itself and a press selects.
    Auto,
    /// A press moves the highlight and waiting selects.
    Step,
    /// Arrows, pointer or pad.
    Direct,
    /// One switch moves the highlight and the other selects.
    TwoSwitch,
}

impl Menus {
    /// Whether time moves or selects, so that one switch is enough.
    pub fn is_scanned(self) -> bool {
        matches!(self, Self::Auto | Self::Step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, FromRepr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Graphics {
    /// Plain where there is no graphics card.
    Auto,
    Plain,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, FromRepr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum View {
    Full,
    /// Black, with only the hero, the next thing and the marker.
    Simple,
}

/// When the lane and the chime say when to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, FromRepr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Guide {
    Full,
    /// For the first of each kind, and after a mistake or a wait.
    Fading,
    Off,
}

/// The one colour of what matters in the simple view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, FromRepr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum FocusColour {
    Yellow,
    Red,
    Green,
    Blue,
    Pink,
    White,
}

/// Where a profile starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, FromRepr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum OpensWith {
    Menus,
    Music,
    Build,
    Wait,
    Choose,
    Sitting,
}

macro_rules! settings {
    ($($group:ident { $($name:ident: $type:ty = $default:expr, $values:expr;)* })*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $($(pub $name: $type,)*)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($name: $default,)*)* }
            }
        }

        pub const ALL: &[Setting] = &[$($(Setting {
            name: stringify!($name),
            group: Group::$group,
            values: $values,
            read: |settings| settings.$name.to_number(),
            write: |settings, value| settings.$name = Stored::from_number(value),
        },)*)*];
    };
}

/// Some settings, each with a value.
pub type Assignments = Vec<(&'static Setting, f64)>;

/// The least time that anyone needs to press again, or to let go.
const LEEWAY_MS: u32 = 250;

const VOLUME: Values = number(0.0, 100.0, Unit::Percent, &[0., 20., 40., 60., 80., 100.]);

settings! {
    Timing {
        window: f64 = 1.5, number(0.5, 10.0, Unit::Times, &[0.5, 0.75, 1., 1.25, 1.5, 2., 2.5, 3., 4., 6., 10.]);
        min_step_ms: u32 = 0, number(0.0, 8000.0, Unit::Ms, &[0., 600., 900., 1200., 1500., 1800., 2400., 3000., 4000., 6000., 8000.]);
        speed: u32 = 100, number(50.0, 150.0, Unit::Percent, &[50., 60., 75., 90., 100., 110., 125., 150.]);
        auto_walk: bool = false, Values::Toggle;
        untimed: bool = false, Values::Toggle;
        guide: Guide = Guide::Fading, Values::Choice(Guide::VARIANTS);
        offset_ms: i32 = 0, number(-500.0, 2000.0, Unit::Ms, &[-500., -300., -200., -150., -100., -75., -50., -25., 0., 25., 50., 75., 100., 150., 200., 300., 400., 600., 800., 1000., 1200., 1500., 2000.]);
    }
    Switch {
        bounce_ms: u32 = 30, number(0.0, 500.0, Unit::Ms, &[0., 15., 30., 50., 80., 120., 200., 300., 500.]);
        acceptance_ms: u32 = 0, number(0.0, 2000.0, Unit::Ms, &[0., 30., 50., 100., 150., 250., 400., 600., 1000., 2000.]);
        cooldown_ms: u32 = 0, number(0.0, 5000.0, Unit::Ms, &[0., 150., 300., 500., 750., 1000., 1500., 2000., 3000., 5000.]);
        act_on_release: bool = false, Values::Toggle;
        pause_after_s: u32 = 10, number(3.0, 600.0, Unit::Seconds, &[3., 5., 10., 15., 20., 30., 60., 120., 600.]);
        hold_to_pause_ms: u32 = 0, number(0.0, 10000.0, Unit::Ms, &[0., 1000., 1500., 2000., 3000., 5000., 10000.]);
        system_keys: bool = false, Values::Toggle;
    }
    Menus {
        menus: Menus = Menus::Auto, Values::Choice(Menus::VARIANTS);
        scan_ms: u32 = 2000, number(300.0, 15000.0, Unit::Ms, &[300., 500., 750., 1000., 1500., 2000., 2500., 3000., 4000., 6000., 10000., 15000.]);
        first_item_ms: u32 = 1000, number(0.0, 10000.0, Unit::Ms, &[0., 500., 1000., 2000., 3000., 5000., 10000.]);
        scan_loops: u32 = 3, number(0.0, 20.0, Unit::Count, &[0., 1., 2., 3., 5., 10., 20.]);
        language: LanguagePreference = LanguagePreference(None), Values::Language;
    }
    Sound {
        music_volume: u32 = 80, VOLUME;
        cue_volume: u32 = 100, VOLUME;
        effects_volume: u32 = 100, VOLUME;
        speech: bool = true, Values::Toggle;
        speech_rate: u32 = 100, number(50.0, 200.0, Unit::Percent, &[50., 75., 100., 125., 150., 175., 200.]);
        speech_volume: u32 = 100, VOLUME;
        mono: bool = false, Values::Toggle;
        device_delay_ms: u32 = 0, number(0.0, 1000.0, Unit::Ms, &[0., 25., 50., 100., 150., 200., 250., 300., 400., 600., 1000.]);
    }
    Picture {
        view: View = View::Full, Values::Choice(View::VARIANTS);
        focus_colour: FocusColour = FocusColour::Yellow, Values::Choice(FocusColour::VARIANTS);
        text_size: u32 = 100, number(100.0, 200.0, Unit::Percent, &[100., 125., 150., 175., 200.]);
        marker_size: u32 = 100, number(100.0, 200.0, Unit::Percent, &[100., 150., 200.]);
        high_contrast: bool = false, Values::Toggle;
        reduced_motion: bool = false, Values::Toggle;
        fullscreen: bool = false, Values::Toggle;
        graphics: Graphics = Graphics::Auto, Values::Choice(Graphics::VARIANTS);
        max_fps: u32 = 60, number(10.0, 360.0, Unit::Fps, &[15., 30., 60., 120., 144., 240.]);
    }
    FirstSteps {
        reward_s: u32 = 8, number(2.0, 60.0, Unit::Seconds, &[2., 4., 6., 8., 12., 20., 30., 45., 60.]);
        choices: u32 = 2, number(2.0, 3.0, Unit::Count, &[2., 3.]);
        blank_choice: bool = false, Values::Toggle;
        sitting_min: u32 = 10, number(1.0, 60.0, Unit::Minutes, &[2., 5., 10., 15., 20., 30., 45., 60.]);
        opens_with: OpensWith = OpensWith::Menus, Values::Choice(OpensWith::VARIANTS);
        helper_lock: bool = false, Values::Toggle;
    }
    Records {
        keep_replays: bool = true, Values::Toggle;
    }
}

impl Settings {
    /// What a profile or a replay means by each setting that it does not name. One that names no
    /// `guide` is from when the guide was always there.
    pub fn unstated() -> Self {
        Self { guide: Guide::Full, ..Self::default() }
    }

    pub fn timing(&self) -> Timing {
        Timing { window: self.window, min_step_ms: self.min_step_ms, speed: self.speed }
    }

    /// Applies `NAME=VALUE`, as typed after `--set`.
    pub fn assign(&mut self, assignment: &str) -> Result<(), SettingError> {
        let (setting, value) = Setting::assignment(assignment)?;
        setting.set(self, value);
        Ok(())
    }

    pub fn with(&self, assignments: &Assignments) -> Self {
        let mut settings = self.clone();
        assignments.iter().for_each(|(setting, value)| setting.set(&mut settings, *value));
        settings
    }

    /// What must be assigned to make these settings `other`.
    pub fn changes_to(&self, other: &Self) -> Assignments {
        other.differences(self).map(|setting| (setting, setting.get(other))).collect()
    }

    /// Values that are each allowed can together shut a player out. This gives the same settings,
    /// with whichever time is then too short made long enough.
    pub fn workable(&self) -> Self {
        let mut mended = self.clone();
        let next_press_ms = self.cooldown_ms.max(self.bounce_ms) + LEEWAY_MS;
        match self.menus {
            // Or it would select before the next press could move it on.
            Menus::Step => mended.scan_ms = self.scan_ms.max(next_press_ms),
            // Or the scan could pass, and rest, while the press that woke it still shut out others.
            Menus::Auto => {
                let needed = next_press_ms.saturating_sub(self.scan_ms);
                mended.first_item_ms = self.first_item_ms.max(needed);
            }
            Menus::Direct | Menus::TwoSwitch => {}
        }
        // Or every press that was long enough to count would pause.
        if self.hold_to_pause_ms > 0 {
            mended.hold_to_pause_ms = self.hold_to_pause_ms.max(self.acceptance_ms + LEEWAY_MS);
        }
        mended
    }

    /// The settings whose values differ from those in `other`.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = &'static Setting> + 'a {
        ALL.iter().filter(|setting| setting.get(self) != setting.get(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_offered_in_the_menus_can_be_typed_and_kept() {
        let mut settings = Settings::default();
        for setting in ALL {
            assert!(
                setting.offered().contains(&setting.get(&Settings::default())),
                "{}",
                setting.name
            );
            for value in setting.offered() {
                setting.set(&mut settings, value);
                let mut typed = Settings::default();
                typed.assign(&format!("{}={}", setting.name, setting.written(&settings))).unwrap();
                assert_eq!(setting.get(&typed), value, "{}", setting.name);
            }
        }
    }

    #[test]
    fn settings_that_together_would_shut_a_player_out_are_given_time_enough() {
        let mended = |assignments: &[&str]| {
            let mut settings = Settings::default();
            assignments.iter().for_each(|assignment| settings.assign(assignment).unwrap());
            let changes = settings.changes_to(&settings.workable());
            Vec::from_iter(changes.into_iter().map(|(setting, value)| (setting.name, value)))
        };
        assert_eq!(mended(&["menus=step", "cooldown_ms=3000"]), [("scan_ms", 3250.0)]);
        assert_eq!(mended(&["cooldown_ms=5000"]), [("first_item_ms", 3250.0)]);
        let hold = ["hold_to_pause_ms=1000", "acceptance_ms=1000"];
        assert_eq!(mended(&hold), [("hold_to_pause_ms", 1250.0)]);
        assert_eq!(mended(&["scan_ms=300", "first_item_ms=0", "acceptance_ms=2000"]), []);
    }

    #[test]
    fn a_bad_assignment_says_what_would_do() {
        let message = |text| Settings::default().assign(text).unwrap_err().to_string();
        assert!(message("windw=2").contains("`window`"));
        assert!(message("window=11").contains("0.5 to 10"));
        assert!(message("window=NaN").contains("0.5 to 10"));
        assert!(message("speed=75.5").contains("whole number"));
        assert!(message("speech=maybe").contains("true or false"));
        assert!(message("speech").contains("NAME=VALUE"));
    }
}
