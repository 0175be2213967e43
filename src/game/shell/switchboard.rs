//! Makes one of two switches of every key, button and finger.

use crate::game::scene::Target;
use crate::game::signal::{Chord, Contact, Role, Side};
use crate::profile::Switches;
use crate::profile::settings::{Menus, Settings};
use std::collections::{HashMap, HashSet};
use web_time::{Duration, Instant};

/// Some switch boxes send two keys for one press, no further apart than this.
const ONE_PRESS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Switch {
        side: Side,
        closed: bool,
        /// It closed, and not as the second key of one press.
        begins: bool,
    },
    Back,
    /// Move the highlight by this many items.
    Move(isize),
    Light(usize),
    /// Choose this item, or else the highlighted one.
    Choose(Option<usize>),
}

#[derive(Default)]
pub struct Switchboard {
    /// Everything that is down, so that key repeat is not taken for presses.
    down: HashSet<u64>,
    /// Those of them that are closing a switch.
    closing: HashMap<u64, Side>,
    ctrl: bool,
    /// The switch of the latest press, and when that began.
    pressed: Option<(Side, Instant)>,
}

impl Switchboard {
    /// `in_menu` is whether the page has items to choose from.
    pub fn route(
        &mut self,
        contact: &Contact,
        in_menu: bool,
        settings: &Settings,
        switches: &Switches,
    ) -> Option<Intent> {
        self.ctrl = contact.chord == Chord::Ctrl;
        if !contact.down {
            self.down.remove(&contact.id);
            let side = self.closing.remove(&contact.id)?;
            let is_open = self.closing.values().all(|&other| other != side);
            return is_open.then_some(Intent::Switch { side, closed: false, begins: false });
        }
        if !self.down.insert(contact.id) {
            return None;
        }
        let direct = in_menu && settings.menus == Menus::Direct;
        let helped = in_menu && self.ctrl;
        let reserved =
            (contact.role == Role::System || contact.chord != Chord::None) && !settings.system_keys;
        match contact.role {
            Role::Escape => Some(Intent::Back),
            Role::Previous if direct || helped => Some(Intent::Move(-1)),
            Role::Next if direct || helped => Some(Intent::Move(1)),
            Role::Pointer(item) if direct || helped => match item? {
                Target::Item(item) => Some(Intent::Choose(Some(item))),
                Target::Turn(item) => Some(Intent::Light(item)),
            },
            Role::Enter if helped => Some(Intent::Choose(None)),
            _ if reserved => None,
            _ => {
                let side = contact.actuator.side(switches);
                let begins = self.pressed.is_none_or(|(_, at)| contact.at > at + ONE_PRESS);
                if begins {
                    self.pressed = Some((side, contact.at));
                }
                self.closing.insert(contact.id, side);
                Some(Intent::Switch { side, closed: true, begins })
            }
        }
    }

    pub fn last_pressed(&self) -> Side {
        self.pressed.map(|(side, _)| side).unwrap_or_default()
    }

    /// Whether either switch is.
    pub fn is_closed(&self) -> bool {
        !self.closing.is_empty()
    }

    /// Forgets what is down, since its release will go to another window. Gives the switches that
    /// were closed.
    pub fn lose_focus(&mut self) -> Vec<Side> {
        let closing = std::mem::take(self).closing;
        let was_closed = |side: &Side| closing.values().any(|it| it == side);
        [Side::One, Side::Two].into_iter().filter(was_closed).collect()
    }

    pub fn is_helper_driving(&self, settings: &Settings) -> bool {
        self.ctrl && !settings.system_keys
    }
}
