//! What is known about one setting: its name, its values, and how they are typed and said.

use super::{ALL, FocusColour, Graphics, Guide, Menus, OpensWith, Settings, View};
use crate::text::{self, Language, LanguagePreference, text};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    Timing,
    Switch,
    Menus,
    Sound,
    Picture,
    FirstSteps,
    Records,
}

impl Group {
    pub fn label(self) -> String {
        let name: &str = self.into();
        text!("settings-group-{name}")
    }
}

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Unit {
    Count,
    Times,
    Percent,
    Ms,
    Seconds,
    Minutes,
    Fps,
}

#[derive(Clone, Copy, Debug)]
pub enum Values {
    Toggle,
    Choice(&'static [&'static str]),
    /// One of [`LanguagePreference::all`].
    Language,
    /// Any number in the range can be typed or fitted; menus offer the `stops`.
    Number {
        min: f64,
        max: f64,
        unit: Unit,
        stops: &'static [f64],
    },
}

pub(super) const fn number(min: f64, max: f64, unit: Unit, stops: &'static [f64]) -> Values {
    Values::Number { min, max, unit, stops }
}

/// One entry of the list. A value of any kind is handled as a number: a toggle's is 0 or 1, and
/// a choice's is its index.
#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub group: Group,
    pub values: Values,
    pub(super) read: fn(&Settings) -> f64,
    pub(super) write: fn(&mut Settings, f64),
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_words())]
pub enum SettingError {
    NoValue(String),
    Unknown { name: String, nearest: &'static str },
    BadValue { name: &'static str, value: String, allowed: String },
}

impl SettingError {
    fn in_words(&self) -> String {
        match self {
            Self::NoValue(name) => text!("settings-no-value", name = name),
            Self::Unknown { name, nearest } => {
                text!("settings-unknown", name = name, nearest = *nearest)
            }
            Self::BadValue { name, value, allowed } => {
                text!("settings-bad-value", name = *name, value = value, allowed = allowed)
            }
        }
    }
}

impl Setting {
    pub fn named(name: &str) -> Result<&'static Self, SettingError> {
        let wanted = name.to_lowercase().replace('-', "_");
        ALL.iter().find(|setting| setting.name == wanted).ok_or_else(|| {
            let likeness = |setting: &Setting| strsim::jaro_winkler(setting.name, &wanted);
            let nearest = ALL.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let nearest = nearest.expect("the list is not empty").name;
            SettingError::Unknown { name: name.into(), nearest }
        })
    }

    /// Reads `NAME=VALUE`, as typed after `--set`.
    pub fn assignment(text: &str) -> Result<(&'static Self, f64), SettingError> {
        let (name, value) =
            text.split_once('=').ok_or_else(|| SettingError::NoValue(text.into()))?;
        let setting = Self::named(name.trim())?;
        Ok((setting, setting.parse(value.trim())?))
    }

    pub fn label(&self) -> String {
        let name = self.name;
        text!("setting-{name}")
    }

    pub fn help(&self) -> String {
        let name = self.name;
        text!("setting-{name}.help")
    }

    pub fn get(&self, settings: &Settings) -> f64 {
        (self.read)(settings)
    }

    pub fn set(&self, settings: &mut Settings, value: f64) {
        (self.write)(settings, value);
    }

    /// The values that a menu offers, in rising order.
    pub fn offered(&self) -> Vec<f64> {
        match self.values {
            Values::Toggle => vec![0.0, 1.0],
            Values::Choice(names) => (0..names.len()).map(|index| index as f64).collect(),
            Values::Language => LanguagePreference::all().map(Stored::to_number).collect(),
            Values::Number { stops, .. } => stops.to_vec(),
        }
    }

    /// Its value as typed after `--set`.
    pub fn written(&self, settings: &Settings) -> String {
        let value = self.get(settings);
        match self.values {
            Values::Toggle => (value != 0.0).to_string(),
            Values::Choice(names) => names[value as usize].into(),
            Values::Language => LanguagePreference::from_number(value).into(),
            Values::Number { .. } => value.to_string(),
        }
    }

    /// A value as shown and spoken.
    pub fn said(&self, value: f64) -> String {
        match self.values {
            Values::Toggle if value == 0.0 => text!("value-off"),
            Values::Toggle => text!("value-on"),
            Values::Choice(names) => {
                let name = names[value as usize];
                text!("value-{name}")
            }
            Values::Language => LanguagePreference::from_number(value)
                .0
                .map_or_else(|| text!("value-auto"), Language::name),
            Values::Number { unit: Unit::Ms, .. } if value.abs() >= 1000.0 => {
                text!("unit-seconds", number = value / 1000.0)
            }
            Values::Number { unit, .. } => {
                let name: &str = unit.into();
                text!("unit-{name}", number = value)
            }
        }
    }

    /// What may be typed, in words.
    pub fn allowed(&self) -> String {
        match self.values {
            Values::Toggle => text!("settings-takes-toggle"),
            Values::Choice(names) => text::list(names.iter().map(|&name| name.into())),
            Values::Language => text::list(LanguagePreference::all().map(String::from)),
            Values::Number { min, max, .. } => {
                // As they are typed, which is the same in every language.
                let (least, most) = (min.to_string(), max.to_string());
                match self.holds(0.5) {
                    true => text!("settings-takes-number", least = least, most = most),
                    false => text!("settings-takes-whole", least = least, most = most),
                }
            }
        }
    }

    fn parse(&self, text: &str) -> Result<f64, SettingError> {
        let lower = text.to_lowercase();
        let value = match self.values {
            Values::Toggle => match lower.as_str() {
                "true" | "on" | "yes" => Some(1.0),
                "false" | "off" | "no" => Some(0.0),
                _ => None,
            },
            Values::Choice(names) => names.iter().position(|&name| name == lower).map(|n| n as f64),
            Values::Language => LanguagePreference::named(text).map(Stored::to_number),
            Values::Number { min, max, .. } => {
                text.parse().ok().filter(|value| (min..=max).contains(value) && self.holds(*value))
            }
        };
        value.ok_or_else(|| SettingError::BadValue {
            name: self.name,
            value: text.into(),
            allowed: self.allowed(),
        })
    }

    /// Whether the field's type keeps `value` unrounded.
    fn holds(&self, value: f64) -> bool {
        let mut settings = Settings::default();
        self.set(&mut settings, value);
        self.get(&settings) == value
    }
}

pub(super) trait Stored: Copy {
    fn to_number(self) -> f64;
    fn from_number(number: f64) -> Self;
}

macro_rules! stored {
    ($($type:ty: |$number:ident| $from:expr;)*) => {$(
        impl Stored for $type {
            fn to_number(self) -> f64 {
                self as i64 as f64
            }
            fn from_number($number: f64) -> Self {
                $from
            }
        }
    )*};
}

stored! {
    bool: |number| number != 0.0;
    u32: |number| number as u32;
    i32: |number| number as i32;
    Menus: |index| Menus::from_repr(index as usize).expect("it is one of the choices");
    OpensWith: |index| OpensWith::from_repr(index as usize).expect("it is one of the choices");
    Guide: |index| Guide::from_repr(index as usize).expect("it is one of the choices");
    View: |index| View::from_repr(index as usize).expect("it is one of the choices");
    FocusColour: |index| FocusColour::from_repr(index as usize).expect("it is one of the choices");
    Graphics: |index| Graphics::from_repr(index as usize).expect("it is one of the choices");
}

impl Stored for LanguagePreference {
    fn to_number(self) -> f64 {
        Self::all().position(|it| it == self).unwrap_or(0) as f64
    }
    fn from_number(index: f64) -> Self {
        Self::all().nth(index as usize).expect("it is one of the choices")
    }
}

impl Stored for f64 {
    fn to_number(self) -> f64 {
        self
    }
    fn from_number(number: f64) -> Self {
        number
    }
}
