//! Stamps keys, clicks and touches on Wayland, on a thread with a queue of its own on the window's
//! connection. A compositor sends a connection only the input that is meant for its surfaces.

use super::server_clock::ServerClock;
use super::{Control, Inbox, Stamp};
use crate::game::shell::Stamping;
use bevy::window::RawHandleWrapper;
use evdev::KeyCode;
use raw_window_handle::{RawDisplayHandle, RawWindowHandle};
use std::collections::HashMap;
use std::time::Instant;
use wayland_client::backend::Backend;
use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_pointer::{self, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::protocol::wl_touch::{self, WlTouch};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, WEnum};
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// The first in which a device can be released.
const SEAT_VERSION: u32 = 3;

pub fn listen(window: RawHandleWrapper, inbox: Inbox) -> Option<()> {
    let RawDisplayHandle::Wayland(handle) = window.get_display_handle() else { return None };
    // SAFETY: the listener keeps the window, which keeps its display, and is dropped after this.
    let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
    let (clock, seats) = Default::default();
    let mut listener = Listener { window, inbox, clock, seats, is_pointed_at: false };
    std::thread::spawn(move || {
        let connection = Connection::from_backend(backend);
        let mut queue = connection.new_event_queue();
        connection.display().get_registry(&queue.handle(), ());
        while queue.blocking_dispatch(&mut listener).is_ok() {}
    });
    Some(())
}

struct Listener {
    window: RawHandleWrapper,
    inbox: Inbox,
    clock: ServerClock,
    seats: HashMap<WlSeat, Seat>,
    /// The title bar is a surface of ours too, and a click on it is no press.
    is_pointed_at: bool,
}

#[derive(Default)]
struct Seat {
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    touch: Option<WlTouch>,
}

impl Listener {
    fn post(&mut self, control: Control, down: bool, server_ms: u32) {
        let at = self.clock.happened(server_ms, Instant::now());
        self.inbox.post(Stamp { control, down, at, stamping: Stamping::WaylandThread });
    }

    fn is_the_window(&self, surface: &WlSurface) -> bool {
        matches!(self.window.get_window_handle(),
            RawWindowHandle::Wayland(ours) if ours.surface.as_ptr() == surface.id().as_ptr().cast())
    }
}

/// `Dispatch` takes six parameters, of which these need few.
macro_rules! on_event {
    ($proxy:ty, |$listener:ident, $source:pat_param, $event:ident, $queue:pat_param| $body:expr) => {
        impl Dispatch<$proxy, ()> for Listener {
            fn event(
                $listener: &mut Self,
                $source: &$proxy,
                $event: <$proxy as Proxy>::Event,
                _: &(),
                _: &Connection,
                $queue: &QueueHandle<Self>,
            ) {
                $body
            }
        }
    };
}

on_event!(WlRegistry, |listener, registry, event, queue| {
    if let wl_registry::Event::Global { name, interface, version: SEAT_VERSION.. } = event
        && interface == WlSeat::interface().name
    {
        listener.seats.insert(registry.bind(name, SEAT_VERSION, queue, ()), Seat::default());
    }
});

on_event!(WlSeat, |listener, seat, event, queue| {
    if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(now) } = event
        && let Some(Seat { keyboard, pointer, touch }) = listener.seats.get_mut(seat)
    {
        let has = |capability| now.contains(capability);
        let get_keyboard = || seat.get_keyboard(queue, ());
        follow(keyboard, has(Capability::Keyboard), get_keyboard, WlKeyboard::release);
        follow(
            pointer,
            has(Capability::Pointer),
            || seat.get_pointer(queue, ()),
            WlPointer::release,
        );
        follow(touch, has(Capability::Touch), || seat.get_touch(queue, ()), WlTouch::release);
    }
});

/// A device that is plugged in again must be asked for again.
fn follow<T>(device: &mut Option<T>, is_there: bool, get: impl FnOnce() -> T, release: fn(&T)) {
    if is_there {
        device.get_or_insert_with(get);
    } else if let Some(gone) = device.take() {
        release(&gone);
    }
}

on_event!(WlKeyboard, |listener, _, event, _| {
    if let wl_keyboard::Event::Key { time, key, state: WEnum::Value(state), .. } = event {
        let key = Control::Key(PhysicalKey::from_scancode(key));
        listener.post(key, state == KeyState::Pressed, time);
    }
});

on_event!(WlPointer, |listener, _, event, _| match event {
    wl_pointer::Event::Enter { surface, .. } => {
        listener.is_pointed_at = listener.is_the_window(&surface);
    }
    wl_pointer::Event::Button { time, button: code, state: WEnum::Value(state), .. }
        if listener.is_pointed_at =>
    {
        listener.post(Control::Mouse(button(code as u16)), state == ButtonState::Pressed, time);
    }
    _ => {}
});

on_event!(WlTouch, |listener, _, event, _| match event {
    wl_touch::Event::Down { time, surface, id, .. } if listener.is_the_window(&surface) => {
        listener.post(Control::Touch(id as u64), true, time);
    }
    wl_touch::Event::Up { time, id, .. } => listener.post(Control::Touch(id as u64), false, time),
    _ => {}
});

fn button(code: u16) -> MouseButton {
    match KeyCode(code) {
        KeyCode::BTN_LEFT => MouseButton::Left,
        KeyCode::BTN_RIGHT => MouseButton::Right,
        KeyCode::BTN_MIDDLE => MouseButton::Middle,
        KeyCode::BTN_BACK | KeyCode::BTN_SIDE => MouseButton::Back,
        KeyCode::BTN_FORWARD | KeyCode::BTN_EXTRA => MouseButton::Forward,
        _ => MouseButton::Other(code),
    }
}
