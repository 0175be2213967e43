//! Stamps keys and clicks on macOS with the time that the system gave each. A local monitor sees
//! only the game's own events, just before its window does. Seeing them sooner, on another thread,
//! would take the player's leave to watch the whole keyboard.

use super::{Control, Inbox, Stamp, backdate};
use crate::game::shell::Stamping;
use block2::RcBlock;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType};
use objc2_foundation::{MainThreadMarker, NSProcessInfo};
use std::ptr::NonNull;
use std::time::{Duration, Instant};
use winit::event::MouseButton;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;

pub fn listen(inbox: Inbox) -> Option<()> {
    let monitor = RcBlock::new(move |pointer: NonNull<NSEvent>| {
        // SAFETY: the event outlives this call, and every event has a time.
        let (event, uptime) =
            unsafe { (pointer.as_ref(), NSProcessInfo::processInfo().systemUptime()) };
        let age = Duration::try_from_secs_f64(uptime - unsafe { event.timestamp() });
        let at = backdate(Instant::now(), age.unwrap_or_default());
        if let Some((control, down)) = read(event) {
            inbox.post(Stamp { control, down, at, stamping: Stamping::EventTime });
        }
        pointer.as_ptr()
    });
    let edges = NSEventMask::KeyDown
        | NSEventMask::KeyUp
        | NSEventMask::FlagsChanged
        | NSEventMask::LeftMouseDown
        | NSEventMask::LeftMouseUp
        | NSEventMask::RightMouseDown
        | NSEventMask::RightMouseUp
        | NSEventMask::OtherMouseDown
        | NSEventMask::OtherMouseUp;
    // SAFETY: the block hands each event on unchanged, and the system keeps a copy of the block.
    let token = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(edges, &monitor) };
    token.map(std::mem::forget)
}

fn read(event: &NSEvent) -> Option<(Control, bool)> {
    // SAFETY: an event is asked only for what its type has.
    unsafe {
        let key = || PhysicalKey::from_scancode(event.keyCode().into());
        let button = || Control::Mouse(button(event.buttonNumber()));
        Some(match event.r#type() {
            NSEventType::KeyDown if !event.isARepeat() => (Control::Key(key()), true),
            NSEventType::KeyUp => (Control::Key(key()), false),
            NSEventType::FlagsChanged => {
                (Control::Key(key()), event.modifierFlags().contains(flag_of(key())?))
            }
            NSEventType::LeftMouseDown
            | NSEventType::RightMouseDown
            | NSEventType::OtherMouseDown
                if is_below_title_bar(event)? =>
            {
                (button(), true)
            }
            NSEventType::LeftMouseUp | NSEventType::RightMouseUp | NSEventType::OtherMouseUp => {
                (button(), false)
            }
            _ => return None,
        })
    }
}

fn is_below_title_bar(click: &NSEvent) -> Option<bool> {
    // SAFETY: a click has a place, which is measured up from the bottom of its window.
    let (window, place) =
        unsafe { (click.window(MainThreadMarker::new()?)?, click.locationInWindow()) };
    Some(place.y <= window.contentView()?.frame().size.height)
}

/// A modifier's events tell only which flags are now set.
fn flag_of(key: PhysicalKey) -> Option<NSEventModifierFlags> {
    use KeyCode::*;
    let PhysicalKey::Code(code) = key else { return None };
    Some(match code {
        ShiftLeft | ShiftRight => NSEventModifierFlags::NSEventModifierFlagShift,
        ControlLeft | ControlRight => NSEventModifierFlags::NSEventModifierFlagControl,
        AltLeft | AltRight => NSEventModifierFlags::NSEventModifierFlagOption,
        SuperLeft | SuperRight => NSEventModifierFlags::NSEventModifierFlagCommand,
        _ => return None,
    })
}

fn button(number: isize) -> MouseButton {
    use MouseButton::*;
    let named = [Left, Right, Middle, Back, Forward];
    named.get(number as usize).copied().unwrap_or(Other(number as u16))
}
