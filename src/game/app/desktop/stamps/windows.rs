//! Stamps input on Windows. A message's time moves in steps of 16 ms, so keys and clicks come as
//! raw input to a thread that does nothing else. The system sends that only while the game is in
//! front. Touches have no raw form, and take their messages' time.

use super::{Control, Inbox, Stamp, backdate};
use crate::game::shell::Stamping;
use std::num::NonZeroIsize;
use std::ptr::{null, null_mut};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{PtInRect, ScreenToClient};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
use windows_sys::Win32::System::SystemInformation::GetTickCount;
use windows_sys::Win32::System::Threading::{
    GetCurrentThread, GetCurrentThreadId, SetThreadPriority, THREAD_PRIORITY_TIME_CRITICAL,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_VSC_EX, MapVirtualKeyW};
use windows_sys::Win32::UI::Input::{
    GetRawInputData, RAWINPUT, RAWINPUTDEVICE, RAWINPUTHEADER, RAWKEYBOARD, RID_INPUT,
    RIM_TYPEKEYBOARD, RIM_TYPEMOUSE, RegisterRawInputDevices,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::{s, w};
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// In the USB tables of usages.
const GENERIC_DESKTOP: u16 = 1;
const MOUSE: u16 = 2;
const KEYBOARD: u16 = 6;

/// A hook is given nothing of ours.
static TOUCH_INBOX: OnceLock<Inbox> = OnceLock::new();

pub fn listen(window: NonZeroIsize, inbox: Inbox) -> Option<()> {
    TOUCH_INBOX.set(inbox.clone()).ok()?;
    // SAFETY: the hook is a function of this program, and sees only this thread's messages.
    unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(see_touch), null_mut(), GetCurrentThreadId()) };
    let (tell, registered) = mpsc::channel();
    std::thread::spawn(move || {
        let _ = tell.send(register());
        RawInput { window: window.get() as HWND, inbox, tick: tick(), held: [false; 5] }.run();
    });
    registered.recv().ok()?.then_some(())
}

/// Has raw input sent to this thread. It went to winit's, for events that the game does not use.
fn register() -> bool {
    // SAFETY: the class is one of the system's, and `devices` outlives the call that reads it.
    unsafe {
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
        let (class, none) = (w!("message"), null_mut());
        let target =
            CreateWindowExW(0, class, null(), 0, 0, 0, 0, 0, HWND_MESSAGE, none, none, null());
        let devices = [MOUSE, KEYBOARD].map(|usage| RAWINPUTDEVICE {
            usUsagePage: GENERIC_DESKTOP,
            usUsage: usage,
            dwFlags: 0,
            hwndTarget: target,
        });
        let size = size_of::<RAWINPUTDEVICE>() as u32;
        !target.is_null()
            && RegisterRawInputDevices(devices.as_ptr(), devices.len() as u32, size) != 0
    }
}

/// How far a message's time can be out. Wine passes on no input during a frame, not even raw
/// input, but makes up for that with times that are true to the millisecond.
fn tick() -> Duration {
    // SAFETY: both names end in a zero, and every process has this library.
    let wine = unsafe { GetProcAddress(GetModuleHandleW(w!("ntdll.dll")), s!("wine_get_version")) };
    Duration::from_millis(if wine.is_some() { 1 } else { 16 })
}

fn age(message: &MSG) -> Duration {
    // SAFETY: it only reads a clock.
    Duration::from_millis(unsafe { GetTickCount() }.wrapping_sub(message.time).into())
}

struct RawInput {
    window: HWND,
    inbox: Inbox,
    tick: Duration,
    /// The buttons that went down on the window, whose releases are ours wherever they happen.
    held: [bool; 5],
}

impl RawInput {
    fn run(mut self) {
        let mut message = MSG::default();
        // SAFETY: `message` is a whole `MSG`, and is dispatched as it came.
        while unsafe { GetMessageW(&mut message, null_mut(), 0, 0) } > 0 {
            if message.message == WM_INPUT {
                let at = backdate(Instant::now(), age(&message).saturating_sub(self.tick));
                for (control, down) in self.edges(&message) {
                    self.inbox.post(Stamp { control, down, at, stamping: Stamping::RawInput });
                }
            }
            unsafe { DispatchMessageW(&message) };
        }
    }

    fn edges(&mut self, message: &MSG) -> Vec<(Control, bool)> {
        let (mut input, mut size) = (RAWINPUT::default(), size_of::<RAWINPUT>() as u32);
        let (handle, header) = (message.lParam as _, size_of::<RAWINPUTHEADER>() as u32);
        // SAFETY: `input` has room for `size` bytes, and its header says which member was written.
        unsafe {
            let read =
                GetRawInputData(handle, RID_INPUT, (&raw mut input).cast(), &mut size, header);
            match input.header.dwType {
                _ if read == u32::MAX => Vec::new(),
                RIM_TYPEKEYBOARD => vec![key(input.data.keyboard)],
                RIM_TYPEMOUSE => {
                    self.clicks(input.data.mouse.Anonymous.Anonymous.usButtonFlags, message.pt)
                }
                _ => Vec::new(),
            }
        }
    }

    /// `flags` has two bits for each button in turn: down, then up.
    fn clicks(&mut self, flags: u16, pointer: POINT) -> Vec<(Control, bool)> {
        use MouseButton::*;
        let mut buttons = [Left, Right, Middle, Back, Forward];
        // SAFETY: it only reads a setting, which raw input comes too early to have obeyed.
        if unsafe { GetSystemMetrics(SM_SWAPBUTTON) } != 0 {
            buttons.swap(0, 1);
        }
        let mut edges = Vec::new();
        for bit in (0..2 * buttons.len()).filter(|bit| flags >> bit & 1 == 1) {
            let (button, down) = (bit / 2, bit % 2 == 0);
            let is_ours = if down { self.is_inside(pointer) } else { self.held[button] };
            self.held[button] = down && is_ours;
            edges.extend(is_ours.then_some((Control::Mouse(buttons[button]), down)));
        }
        edges
    }

    fn is_inside(&self, mut pointer: POINT) -> bool {
        let mut inside = RECT::default();
        // SAFETY: each call is given whole values, and fails harmlessly once the window has gone.
        unsafe {
            WindowFromPoint(pointer) == self.window
                && ScreenToClient(self.window, &mut pointer) != 0
                && GetClientRect(self.window, &mut inside) != 0
                && PtInRect(&inside, pointer) != 0
        }
    }
}

fn key(raw: RAWKEYBOARD) -> (Control, bool) {
    let has = |flag| u32::from(raw.Flags) & flag != 0;
    let scancode = match u32::from(raw.MakeCode) {
        // SAFETY: it only reads a table. Switch software often names a key and no scan code.
        0 => unsafe { MapVirtualKeyW(raw.VKey.into(), MAPVK_VK_TO_VSC_EX) },
        code if has(RI_KEY_E0) => 0xe000 | code,
        code => code,
    };
    (Control::Key(PhysicalKey::from_scancode(scancode)), !has(RI_KEY_BREAK))
}

unsafe extern "system" fn see_touch(code: i32, removal: WPARAM, address: LPARAM) -> LRESULT {
    if code == HC_ACTION as i32 && removal as u32 & PM_REMOVE != 0 {
        // SAFETY: with this code, the system gives the address of the message.
        let message = unsafe { &*(address as *const MSG) };
        if let (WM_POINTERDOWN | WM_POINTERUP, Some(inbox)) = (message.message, TOUCH_INBOX.get()) {
            inbox.post(Stamp {
                control: Control::Touch((message.wParam as u16).into()),
                down: message.message == WM_POINTERDOWN,
                at: backdate(Instant::now(), age(message)),
                stamping: Stamping::EventTime,
            });
        }
    }
    // SAFETY: the next hook is given what this one was.
    unsafe { CallNextHookEx(null_mut(), code, removal, address) }
}
