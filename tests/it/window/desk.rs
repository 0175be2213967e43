//! A private display and sound card, for driving the real binary from outside.

use super::touch_screen::{self, TouchScreen};
use crate::support::{BINARY, Sandbox, onsets};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt as _, InputFocus, MapState};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

pub const RATE: usize = 48_000;
/// Generous, since these tests check what happens and never how fast.
const PATIENCE: Duration = Duration::from_secs(90);

/// X11's codes.
#[derive(Clone, Copy)]
pub enum Switch {
    Key(u8),
    Button(u8),
    Touch,
}

pub const SPACE: Switch = Switch::Key(65);
pub const ENTER: Switch = Switch::Key(36);
pub const ESCAPE: Switch = Switch::Key(9);
pub const CONTROL: Switch = Switch::Key(37);
pub const DOWN: Switch = Switch::Key(116);
pub const F1: Switch = Switch::Key(67);
pub const CLICK: Switch = Switch::Button(1);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Fields are dropped in order: the game first, and its folder last.
pub struct Desk {
    game: Option<Process>,
    compositor: Option<Process>,
    sound: Vec<Process>,
    session_bus: Option<Process>,
    x: RustConnection,
    touch_screen: Option<TouchScreen>,
    _server: Process,
    display: String,
    /// What starts the game, with its first arguments.
    pub program: Vec<String>,
    pub home: Sandbox,
}

impl Drop for Desk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = std::fs::read_to_string(self.home.path("log.csv")).unwrap_or_default();
            eprintln!("the game said {:?}\n{log}", self.said());
        }
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Desk {
    pub fn new() -> Self {
        let home = Sandbox::new();
        let mut xvfb = home.command("Xvfb");
        xvfb.args(["-screen", "0", "640x360x24"]);
        Self::on(xvfb, home, |_| None)
    }

    pub fn with_touch_screen() -> Self {
        let home = Sandbox::new();
        let connect = |home: &_| Some(wait_for("the touch screen", || TouchScreen::connect(home)));
        Self::on(touch_screen::server(&home), home, connect)
    }

    fn on(
        mut server: Command,
        home: Sandbox,
        connect: fn(&Sandbox) -> Option<TouchScreen>,
    ) -> Self {
        home.write(".asoundrc", "pcm.!default pulse\nctl.!default pulse\n");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        server.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("the X server is installed"));
        let touch_screen = connect(&home);
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let (x, _) = RustConnection::connect(Some(&display)).unwrap();
        let (game, compositor, sound, program) = (None, None, Vec::new(), vec![BINARY.into()]);
        let session_bus = None;
        Self {
            game,
            compositor,
            sound,
            session_bus,
            x,
            touch_screen,
            _server: server,
            display,
            program,
            home,
        }
    }

    /// The game then opens in Weston, which is a window on the display and passes its input on.
    pub fn nest_wayland(&mut self) {
        let mut weston = self.command("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--width=640", "--height=360"]);
        weston.args(["--shell=kiosk-shell.so", "--no-config", "--socket=weston", "--idle-time=0"]);
        self.compositor =
            Some(Process(weston.stderr(Stdio::null()).spawn().expect("Weston is installed")));
        wait_for("the compositor", || self.home.path("weston").exists().then_some(()));
    }

    /// Starts a session bus and AT-SPI's launcher, and returns the address of the first.
    pub fn start_buses(&mut self) -> String {
        // With no services to start, it can start nothing of the machine's.
        let policy = r#"<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>"#;
        let listen = format!("<type>session</type><listen>{}</listen>", self.bus_address());
        let config = format!(
            r#"<busconfig>{listen}<policy context="default">{policy}</policy></busconfig>"#
        );
        self.home.write("bus.xml", config);
        let session = self.command("dbus-daemon").arg("--config-file=bus.xml").spawn();
        self.session_bus = Some(Process(session.expect("D-Bus is installed")));
        wait_for("the session bus", || self.home.path("bus").exists().then_some(()));
        let mut launcher = self.command("/usr/libexec/at-spi-bus-launcher");
        launcher.arg("--launch-immediately").env("GSETTINGS_BACKEND", "memory");
        launcher.stdout(Stdio::null()).stderr(Stdio::null());
        // Ending the session bus ends it, and it then ends the bus that it has started.
        let mut launcher = launcher.spawn().expect("AT-SPI is installed");
        std::thread::spawn(move || launcher.wait());
        self.bus_address()
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.home.path("bus").display())
    }

    /// Starts a sound server, and records all that it plays.
    pub fn plug_in_sound(&mut self) {
        let socket = self.home.path("pulse.sock");
        let _ = std::fs::remove_file(&socket);
        let mut server = self.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"]);
        server.args(["-L", &format!("module-null-sink sink_name=speaker rate={RATE} norewinds=1")]);
        server.args([
            "-L",
            &format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()),
        ]);
        self.sound
            .push(Process(server.stderr(Stdio::null()).spawn().expect("PulseAudio is installed")));
        wait_for("the sound server", || {
            self.command("pactl").arg("info").output().unwrap().status.success().then_some(())
        });
        let mut recorder = self.command("parec");
        recorder.args([
            "-d",
            "speaker.monitor",
            "--format=float32le",
            "--channels=1",
            "--latency-msec=10",
            "--raw",
        ]);
        recorder.arg(format!("--rate={RATE}")).stderr(Stdio::null());
        recorder.stdout(std::fs::File::create(self.home.path("sound.raw")).unwrap());
        self.sound.push(Process(recorder.spawn().unwrap()));
        wait_for("the recording", || (self.recording().len() > RATE / 10).then_some(()));
    }

    pub fn unplug_sound(&mut self) {
        self.sound.clear();
    }

    pub fn recording(&self) -> Vec<f32> {
        let bytes = std::fs::read(self.home.path("sound.raw")).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect()
    }

    pub fn sounds(&self) -> Vec<usize> {
        onsets(&self.recording(), RATE / 10)
    }

    pub fn launch(&mut self, args: &[&str]) {
        let mut game = self.command(&self.program[0]);
        if self.compositor.is_some() {
            game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "weston");
        }
        game.args(&self.program[1..]).args(args).args([
            "--transcript",
            "said.txt",
            "--set",
            "speech=false",
            "--set",
            "max_fps=20",
        ]);
        self.game = Some(Process(game.spawn().unwrap()));
        self.focus();
    }

    /// Fits the game's window to the screen, and gives it keyboard and pointer.
    pub fn focus(&self) {
        let (x, root) = (&self.x, self.x.setup().roots[0].root);
        let window = wait_for("the window", || {
            let is_shown = |&window: &u32| {
                x.get_window_attributes(window)
                    .unwrap()
                    .reply()
                    .is_ok_and(|found| found.map_state == MapState::VIEWABLE)
            };
            x.query_tree(root).unwrap().reply().unwrap().children.into_iter().find(is_shown)
        });
        x.configure_window(
            window,
            &xproto::ConfigureWindowAux::new().x(0).y(0).width(640).height(360),
        )
        .unwrap();
        x.set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME).unwrap();
        x.warp_pointer(x11rb::NONE, window, 0, 0, 0, 0, 20, 20).unwrap().check().unwrap();
    }

    pub fn exit_status(&mut self) -> i32 {
        let status = wait_for("the game to quit", || self.game.as_mut()?.0.try_wait().unwrap());
        status.code().unwrap_or_else(|| panic!("the game ended by {status}"))
    }

    pub fn set(&self, switch: Switch, down: bool) {
        let (kind, code) = match (switch, down) {
            (Switch::Touch, _) => return self.touch_screen.as_ref().unwrap().set(down),
            (Switch::Key(code), true) => (xproto::KEY_PRESS_EVENT, code),
            (Switch::Key(code), false) => (xproto::KEY_RELEASE_EVENT, code),
            (Switch::Button(code), true) => (xproto::BUTTON_PRESS_EVENT, code),
            (Switch::Button(code), false) => (xproto::BUTTON_RELEASE_EVENT, code),
        };
        self.x
            .xtest_fake_input(kind, code, x11rb::CURRENT_TIME, x11rb::NONE, 0, 0, 0)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn tap(&self, switch: Switch) {
        self.set(switch, true);
        std::thread::sleep(Duration::from_millis(10));
        self.set(switch, false);
    }

    /// Everything that the game has announced, without the times.
    pub fn said(&self) -> Vec<String> {
        let text = std::fs::read_to_string(self.home.path("said.txt")).unwrap_or_default();
        text.lines().filter_map(|line| Some(line.split_once('\t')?.1.into())).collect()
    }

    pub fn has_said(&self, words: &str) -> bool {
        self.said().iter().any(|line| line.contains(words))
    }

    pub fn wait_to_hear(&self, words: &str) {
        wait_for(words, || self.has_said(words).then_some(()));
    }

    /// Chooses an item as a helper would, with Ctrl held, which does not depend on timing.
    pub fn choose(&self, label: &str) {
        self.set(CONTROL, true);
        wait_for(label, || {
            let before = self.said().len();
            self.tap(DOWN);
            let answer = wait_for("the next item", || self.said().get(before..)?.last().cloned());
            std::thread::sleep(Duration::from_millis(300));
            (answer.starts_with(label) && self.said().last() == Some(&answer)).then_some(())
        });
        self.tap(ENTER);
        self.set(CONTROL, false);
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.home.command(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.home.path(""));
        command
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env_remove("AT_SPI_BUS_ADDRESS");
        command.env("PULSE_SERVER", format!("unix:{}", self.home.path("pulse.sock").display()));
        command
    }
}
