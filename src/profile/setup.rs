//! What is chosen for a player besides their settings: their switches, their menus and their face.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub switches: Switches,
    pub shown: Shown,
    /// `None` for the one that goes with their name.
    pub face: Option<usize>,
}

/// The first and second switch, if they are not the usual two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Switches(pub Option<[TaughtSwitch; 2]>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaughtSwitch {
    pub control: String,
    /// Which of several pads.
    pub device: usize,
}

impl Switches {
    /// Whether `pressed` is the second, if it is either. Pads are numbered as they are plugged in,
    /// so their numbers count only where nothing else tells the two apart.
    pub fn is_second(&self, pressed: &TaughtSwitch) -> Option<bool> {
        let [first, second] = self.0.as_ref()?;
        match [first, second].map(|taught| taught.control == pressed.control) {
            [false, false] => None,
            [true, true] => Some(second == pressed),
            [_, is_second] => Some(is_second),
        }
    }
}

/// The menu items that a helper has left in view, by their keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shown {
    /// Whether what is listed is all that is shown, or all that is hidden.
    only_listed: bool,
    listed: BTreeSet<String>,
}

impl Shown {
    pub fn nothing() -> Self {
        Self { only_listed: true, listed: BTreeSet::new() }
    }

    pub fn has(&self, key: &str) -> bool {
        self.listed.contains(key) == self.only_listed
    }

    /// Those of one menu's items that are shown. A helper who hid everything, and then brought that
    /// menu back with none of them, meant all of them.
    pub fn among<T>(&self, mut items: Vec<T>, key: impl Fn(&T) -> String) -> Vec<T> {
        if !self.only_listed || items.iter().any(|item| self.has(&key(item))) {
            items.retain(|item| self.has(&key(item)));
        }
        items
    }

    pub fn is_everything(&self) -> bool {
        *self == Self::default()
    }

    pub fn toggle(&mut self, key: &str) {
        if !self.listed.remove(key) {
            self.listed.insert(key.into());
        }
    }
}
