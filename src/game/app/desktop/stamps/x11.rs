//! Stamps keys, clicks and touches on X11, on a thread with a connection of its own. It listens on
//! the game's window only, so it never sees what is typed anywhere else.

use super::server_clock::ServerClock;
use super::{Control, Inbox, Stamp};
use crate::game::shell::Stamping;
use std::error::Error;
use std::time::Instant;
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, Device, DeviceType, XIEventMask};
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

/// X11's key codes are the kernel's plus this.
const KEYCODE_OFFSET: u32 = 8;

pub fn listen(window: u32, inbox: Inbox) -> Result<(), Box<dyn Error>> {
    let (connection, _) = RustConnection::connect(None)?;
    select_keys(&connection, window)?;
    select_buttons(&connection, window)?;
    std::thread::spawn(move || {
        let mut clock = ServerClock::default();
        // A screen may be unplugged as it is asked for, and then there is another such event.
        let _ = select_touches(&connection, window);
        while let Ok(event) = connection.wait_for_event() {
            let arrived = Instant::now();
            if let Some((control, down, server_ms)) = read(&event) {
                let at = clock.happened(server_ms, arrived);
                inbox.post(Stamp { control, down, at, stamping: Stamping::X11Thread });
            } else if let Event::XinputHierarchy(_) = event {
                let _ = select_touches(&connection, window);
            }
        }
    });
    Ok(())
}

/// As core events, since asking for XInput2's would take them from the window.
fn select_keys(connection: &RustConnection, window: u32) -> Result<(), ReplyError> {
    let keys =
        ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
    connection.change_window_attributes(window, &keys)?.check()?;
    // Without this, a held key sends a release before each repeat.
    connection.xkb_use_extension(1, 0)?.reply()?;
    let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, Default::default());
    connection
        .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)?
        .reply()?;
    Ok(())
}

/// As XInput2 events, since only one client may ask for the core ones.
fn select_buttons(connection: &RustConnection, window: u32) -> Result<(), ReplyError> {
    connection.xinput_xi_query_version(2, 2)?.reply()?;
    let buttons = mask(Device::ALL_MASTER, XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE);
    let new_devices = mask(Device::ALL, XIEventMask::HIERARCHY);
    connection.xinput_xi_select_events(window, &[buttons, new_devices])?.check()
}

/// A device's touches go to one client only. The window has the master pointer's, so we ask each
/// touch screen for its own, which bear the same numbers.
fn select_touches(connection: &RustConnection, window: u32) -> Result<(), ReplyError> {
    let touches = XIEventMask::TOUCH_BEGIN | XIEventMask::TOUCH_UPDATE | XIEventMask::TOUCH_END;
    for device in connection.xinput_xi_query_device(Device::ALL)?.reply()?.infos {
        let has_touch = device.classes.iter().any(|class| class.data.as_touch().is_some());
        if has_touch && device.type_ == DeviceType::SLAVE_POINTER {
            connection
                .xinput_xi_select_events(window, &[mask(device.deviceid, touches)])?
                .check()?;
        }
    }
    Ok(())
}

fn mask(device: impl Into<u16>, events: XIEventMask) -> xinput::EventMask {
    xinput::EventMask { deviceid: device.into(), mask: vec![events] }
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
        Event::XinputTouchBegin(event) => (Control::Touch(event.detail.into()), true, event.time),
        Event::XinputTouchEnd(event) => (Control::Touch(event.detail.into()), false, event.time),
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
