//! When input really happened.
//!
//! The window's events say *what* happened, on every platform alike, but carry no time. Each
//! platform has a listener that sees the same input apart from the frame, and posts *when* to the
//! [`Inbox`]. [`Stamps`] then matches the two.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod server_clock;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use crate::game::shell::{Contact, Reflex, Sighting, Stamping};
use bevy::window::RawHandleWrapper;
use raw_window_handle::RawWindowHandle;
use std::collections::{HashSet, VecDeque};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use web_time::Instant;
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;

/// How long a frame waits for the listener to see an event that the window has already seen.
const LISTENER_LAG: Duration = Duration::from_millis(5);
/// Software that makes up input often makes up its time too. No real event is as old as this.
const OLDEST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Key(PhysicalKey),
    Mouse(MouseButton),
    Touch(u64),
    /// A device's number, and the code of its button.
    Pad(usize, u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub control: Control,
    pub down: bool,
    pub at: Instant,
    pub stamping: Stamping,
}

/// The one place where a stamped edge arrives, on whichever thread saw it.
#[derive(Clone)]
struct Inbox {
    stamps: Sender<Stamp>,
    reflex: Reflex,
    held_keys: Arc<Mutex<HashSet<PhysicalKey>>>,
}

impl Inbox {
    fn post(&self, stamp: Stamp) {
        if !self.is_repeat(&stamp) {
            let Stamp { control, down, at, .. } = stamp;
            let (id, is_touch) = (Contact::id_of(control), matches!(control, Control::Touch(_)));
            self.reflex.sight(Sighting { id, is_touch, down, at });
            // Nobody reads them once the game has quit.
            let _ = self.stamps.send(stamp);
        }
    }

    fn is_repeat(&self, stamp: &Stamp) -> bool {
        let Control::Key(key) = stamp.control else { return false };
        let mut held = self.held_keys.lock().expect("nothing panics with the keys");
        if stamp.down {
            return !held.insert(key);
        }
        held.remove(&key);
        false
    }
}

/// The moment of an event that arrived `age` after it happened, by the platform's own account.
fn backdate(arrived: Instant, age: Duration) -> Instant {
    arrived.checked_sub(age).filter(|_| age < OLDEST).unwrap_or(arrived)
}

pub struct Stamps {
    inbox: Inbox,
    posted: Receiver<Stamp>,
    unclaimed: VecDeque<Stamp>,
}

impl Stamps {
    /// Starts the platform's listener, for as long as the process lives. Call it on the window's
    /// thread. `None` if the system refuses.
    pub fn watch(window: &RawHandleWrapper, reflex: Reflex) -> Option<Self> {
        let stamps = Self::unwatched(reflex);
        let inbox = stamps.inbox.clone();
        match window.get_window_handle() {
            #[cfg(target_os = "linux")]
            RawWindowHandle::Xlib(handle) => x11::listen(handle.window as u32, inbox).ok(),
            #[cfg(target_os = "linux")]
            RawWindowHandle::Wayland(_) => wayland::listen(window.clone(), inbox),
            #[cfg(windows)]
            RawWindowHandle::Win32(handle) => windows::listen(handle.hwnd, inbox),
            #[cfg(target_os = "macos")]
            RawWindowHandle::AppKit(_) => macos::listen(inbox),
            _ => None,
        }?;
        Some(stamps)
    }

    fn unwatched(reflex: Reflex) -> Self {
        let (stamps, posted) = mpsc::channel();
        let inbox = Inbox { stamps, reflex, held_keys: Arc::default() };
        Self { inbox, posted, unclaimed: VecDeque::new() }
    }

    /// The stamp of an event that the window has just delivered.
    pub fn claim(&mut self, control: Control, down: bool) -> Option<Stamp> {
        let is_it = |stamp: &Stamp| (stamp.control, stamp.down) == (control, down);
        loop {
            match self.unclaimed.iter().position(is_it) {
                Some(index) => return self.unclaimed.remove(index),
                None => self.unclaimed.push_back(self.posted.recv_timeout(LISTENER_LAG).ok()?),
            }
        }
    }

    /// Takes out the stamps from before `moment`, whose events the window would have delivered
    /// by now if it were going to. Left in, they would be taken for later presses.
    pub fn expire(&mut self, moment: Instant) -> Vec<Stamp> {
        let all = self.unclaimed.drain(..).chain(self.posted.try_iter());
        let (stale, fresh): (Vec<_>, _) = all.partition(|stamp| stamp.at < moment);
        self.unclaimed = fresh.into();
        stale
    }

    /// Keys that are released from now on tell another window.
    pub fn lose_focus(&self) {
        self.inbox.held_keys.lock().expect("nothing panics with the keys").clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    const CLICK: Control = Control::Mouse(MouseButton::Left);
    const SPACE: Control = Control::Key(PhysicalKey::Code(KeyCode::Space));

    /// Times are milliseconds from `start`.
    struct Desk {
        stamps: Stamps,
        start: Instant,
        control: Control,
    }

    impl Desk {
        fn new(control: Control) -> Self {
            Self { stamps: Stamps::unwatched(Reflex::default()), start: Instant::now(), control }
        }

        fn post(&self, edges: &[(bool, u64)]) {
            for &(down, ms) in edges {
                let (at, stamping) = (self.start + Duration::from_millis(ms), Stamping::EventTime);
                self.stamps.inbox.post(Stamp { control: self.control, down, at, stamping });
            }
        }

        fn claim(&mut self, down: bool) -> Option<u128> {
            Some((self.stamps.claim(self.control, down)?.at - self.start).as_millis())
        }
    }

    #[test]
    fn two_presses_in_one_frame_each_get_their_own_time_and_never_a_stale_one() {
        let mut desk = Desk::new(CLICK);
        desk.post(&[(true, 0), (true, 100), (false, 105), (true, 110)]);
        assert_eq!(desk.stamps.expire(desk.start + Duration::from_millis(50)).len(), 1);
        let times = [true, false, true, true].map(|down| desk.claim(down));
        assert_eq!(times, [Some(100), Some(105), Some(110), None]);
    }

    #[test]
    fn a_press_straight_after_a_long_hold_is_not_given_the_time_of_a_repeat() {
        let mut desk = Desk::new(SPACE);
        desk.post(&[(true, 0), (true, 500), (true, 530), (false, 540), (true, 560)]);
        assert_eq!([true, false, true].map(|down| desk.claim(down)), [0, 540, 560].map(Some));
    }

    #[test]
    fn a_key_that_was_released_in_another_window_is_stamped_when_it_is_next_pressed() {
        let mut desk = Desk::new(SPACE);
        desk.post(&[(true, 0)]);
        desk.stamps.lose_focus();
        desk.post(&[(true, 900)]);
        assert_eq!([true, true].map(|down| desk.claim(down)), [0, 900].map(Some));
    }

    #[test]
    fn an_event_with_a_made_up_time_counts_from_its_arrival() {
        let arrived = Instant::now() + Duration::from_secs(3600);
        let age = |ms| (arrived - backdate(arrived, Duration::from_millis(ms))).as_millis();
        assert_eq!([0, 60, 600_000].map(age), [0, 60, 0]);
    }
}
