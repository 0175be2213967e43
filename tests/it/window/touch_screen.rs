//! An X server with a touch screen, which Xvfb cannot have: Xorg, with the drivers for its own tests.

use crate::support::Sandbox;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::process::Command;

const CONFIGURATION: &str = r#"
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    SubSection "Display"
        Modes "640x480"
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "touch"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "touch.sock"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "touch"
EndSection
"#;

/// The numbers of `xf86-input-inputtest-protocol.h`, and XInput2's for a touch's two ends.
const VERSION: u32 = 0;
const TOUCH: u32 = 6;
const BEGIN: u32 = 18;
const END: u32 = 20;

pub fn server(home: &Sandbox) -> Command {
    home.write("xorg.conf", CONFIGURATION);
    let mut xorg = home.command("/usr/lib/xorg/Xorg");
    xorg.args(["-config", "xorg.conf", "-logfile", "xorg.log", "-novtswitch", "-sharevts"]);
    xorg
}

pub struct TouchScreen(UnixStream);

impl TouchScreen {
    pub fn connect(home: &Sandbox) -> Option<Self> {
        let screen = Self(UnixStream::connect(home.path("touch.sock")).ok()?);
        screen.send(VERSION, [1_u16, 0].map(u16::to_ne_bytes).as_flattened());
        (&screen.0).read_exact(&mut [0; 12]).unwrap();
        Some(screen)
    }

    /// One finger, near the top left corner.
    pub fn set(&self, down: bool) {
        // The finger's number, its end, no raw values, and a mask of the two axes that are given.
        let header = [1, if down { BEGIN } else { END }, 0, 0b11, 0, 0].map(u32::to_ne_bytes);
        let mut axes = [0.0; 128];
        axes[..2].fill(2000.0);
        let axes = axes.map(f64::to_ne_bytes);
        self.send(TOUCH, &[header.as_flattened(), axes.as_flattened()].concat());
    }

    fn send(&self, kind: u32, body: &[u8]) {
        let header = [8 + body.len() as u32, kind].map(u32::to_ne_bytes);
        (&self.0).write_all(&[header.as_flattened(), body].concat()).unwrap();
    }
}
