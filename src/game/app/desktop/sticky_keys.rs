//! On Windows five presses of Shift raise a dialog about Sticky Keys, and Shift may be the switch.

use windows_sys::Win32::UI::Accessibility::{SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW,
};

/// The shortcut is off for as long as this lives.
pub struct ShortcutOff(());

impl ShortcutOff {
    /// `None` if it is off already, or if Sticky Keys is in use: then it is someone's way out.
    pub fn new() -> Option<Self> {
        let flags = exchange(SPI_GETSTICKYKEYS, 0)?;
        if flags & (SKF_STICKYKEYSON | SKF_HOTKEYACTIVE) != SKF_HOTKEYACTIVE {
            return None;
        }
        exchange(SPI_SETSTICKYKEYS, flags & !SKF_HOTKEYACTIVE).map(|_| Self(()))
    }
}

impl Drop for ShortcutOff {
    fn drop(&mut self) {
        if let Some(flags) = exchange(SPI_GETSTICKYKEYS, 0) {
            exchange(SPI_SETSTICKYKEYS, flags | SKF_HOTKEYACTIVE);
        }
    }
}

/// Nothing is written to the user's profile, so even after a crash signing out restores it.
fn exchange(action: u32, flags: u32) -> Option<u32> {
    let mut keys = STICKYKEYS { cbSize: size_of::<STICKYKEYS>() as u32, dwFlags: flags };
    // SAFETY: both actions take a `STICKYKEYS` of the size given, which outlives the call.
    let done = unsafe { SystemParametersInfoW(action, keys.cbSize, (&raw mut keys).cast(), 0) };
    (done != 0).then_some(keys.dwFlags)
}
