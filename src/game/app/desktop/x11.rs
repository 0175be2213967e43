//! Stamps keys and clicks on X11, on a thread with a connection of its own. It listens on the
//! game's window only, so it never sees what is typed anywhere else.

use super::stamps::{Control, Source, Stamp};
use crate::game::shell::Stamping;
use bevy::window::RawHandleWrapper;
use raw_window_handle::RawWindowHandle;
use std::error::Error;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

/// How long a frame waits for the thread to see an event that the window has already seen.
const THREAD_LAG: Duration = Duration::from_millis(3);
/// X11's key codes are the kernel's plus this.
const KEYCODE_OFFSET: u32 = 8;

pub struct X11(Receiver<Stamp>);

impl X11 {
    /// `None` where the window is not on X11.
    pub fn watch(window: &RawHandleWrapper) -> Option<Self> {
        let id = match window.get_window_handle() {
            RawWindowHandle::Xlib(handle) => handle.window as u32,
            RawWindowHandle::Xcb(handle) => handle.window.get(),
            _ => return None,
        };
        let connection = listen(id).ok()?;
        let (stamps, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let mut clock = ServerClock::default();
            while let Ok(event) = connection.wait_for_event() {
                let arrived = Instant::now();
                let Some((control, down, server_ms)) = read(&event) else { continue };
                if stamps
                    .send(Stamp { control, down, at: clock.happened(server_ms, arrived) })
                    .is_err()
                {
                    return;
                }
            }
        });
        Some(Self(receiver))
    }
}

impl Source for X11 {
    fn stamping(&self) -> Stamping {
        Stamping::X11Thread
    }

    fn next(&mut self, expected: bool) -> Option<Stamp> {
        self.0.recv_timeout(if expected { THREAD_LAG } else { Duration::ZERO }).ok()
    }
}

/// Keys come as core events, since asking for XInput2's would take them from the window. Buttons
/// come as XInput2 events, since only one client may ask for the core ones.
fn listen(window: u32) -> Result<RustConnection, Box<dyn Error>> {
    let (connection, _) = RustConnection::connect(None)?;
    let keys =
        ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
    connection.change_window_attributes(window, &keys)?.check()?;
    // Without this, a held key sends a release before each repeat.
    connection.xkb_use_extension(1, 0)?.reply()?;
    let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, Default::default());
    connection
        .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)?
        .reply()?;
    connection.xinput_xi_query_version(2, 0)?.reply()?;
    let buttons = xinput::EventMask {
        deviceid: xinput::Device::ALL_MASTER.into(),
        mask: vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE],
    };
    connection.xinput_xi_select_events(window, &[buttons])?.check()?;
    Ok(connection)
}

fn read(event: &Event) -> Option<(Control, bool, u32)> {
    let key = |code: u8| {
        Control::Key(PhysicalKey::from_scancode(u32::from(code).saturating_sub(KEYCODE_OFFSET)))
    };
    Some(match event {
        Event::KeyPress(event) => (key(event.detail), true, event.time),
        Event::KeyRelease(event) => (key(event.detail), false, event.time),
        Event::XinputButtonPress(event) => (button(event.detail)?, true, event.time),
        Event::XinputButtonRelease(event) => (button(event.detail)?, false, event.time),
        _ => return None,
    })
}

fn button(number: u32) -> Option<Control> {
    Some(Control::Mouse(match number {
        1 => MouseButton::Left,
        2 => MouseButton::Middle,
        3 => MouseButton::Right,
        4..=7 => return None, // The wheel.
        8 => MouseButton::Back,
        9 => MouseButton::Forward,
        other => MouseButton::Other(other as u16),
    }))
}

/// The server stamps events too, but in whole milliseconds on a clock of its own. That is
/// coarser than our own stamp, and better whenever a busy machine keeps this thread waiting.
#[derive(Default)]
struct ServerClock {
    /// The event that reached us soonest after the server stamped it.
    quickest: Option<(u32, Instant)>,
}

impl ServerClock {
    /// The server's rounding.
    const TICK: Duration = Duration::from_millis(1);
    /// The two clocks may drift apart, so an old comparison counts for less.
    const DRIFT: f64 = 1.0001;

    fn happened(&mut self, server_ms: u32, arrived: Instant) -> Instant {
        let expected = self.quickest.map(|(ms, at)| {
            at + Duration::from_millis(server_ms.wrapping_sub(ms).into()).mul_f64(Self::DRIFT)
        });
        match expected {
            Some(expected) if expected < arrived => arrived.min(expected + Self::TICK),
            _ => {
                self.quickest = Some((server_ms, arrived));
                arrived
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_that_waited_for_the_thread_keeps_the_time_that_the_server_gave_it() {
        let start = Instant::now();
        let mut clock = ServerClock::default();
        let mut stamp = |server_ms, arrived_ms| {
            (clock.happened(server_ms, start + Duration::from_millis(arrived_ms)) - start)
                .as_millis()
        };
        assert_eq!([stamp(u32::MAX - 99, 0), stamp(400, 500), stamp(900, 1020)], [0, 500, 1001]);
    }
}
