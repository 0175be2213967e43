//! Keeps the screen on while someone plays. The system counts only its keyboard and mouse as
//! activity, and a player with a pad or switch box may be unable to unlock it.

use crate::text::text;
use keepawake::KeepAwake;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// After this long with no press, the system's own rules hold again.
const IDLE: Duration = Duration::from_secs(15 * 60);

pub struct Awake(Sender<()>);

impl Default for Awake {
    /// Asking takes a round trip over D-Bus on Linux, and holds for one thread on Windows.
    fn default() -> Self {
        let (presses, receiver) = mpsc::channel();
        std::thread::spawn(move || hold_while_used(&receiver, IDLE, ask));
        let awake = Self(presses);
        awake.prolong();
        awake
    }
}

impl Awake {
    pub fn prolong(&self) {
        let _ = self.0.send(());
    }
}

/// On Linux the screen and sleep belong to two services, and either may be missing.
fn ask() -> Option<KeepAwake> {
    [(true, true), (true, false), (false, true)].into_iter().find_map(|(display, idle)| {
        let mut request = keepawake::Builder::default();
        request
            .display(display)
            .idle(idle)
            .app_name(text!("title"))
            .app_reverse_domain("beatcrawl");
        request.reason(text!("device-awake")).create().ok()
    })
}

fn hold_while_used<Hold>(presses: &Receiver<()>, idle: Duration, ask: impl Fn() -> Hold) {
    while presses.recv().is_ok() {
        let hold = ask();
        while presses.recv_timeout(idle).is_ok() {}
        // keepawake panics here if the screen saver has gone meanwhile.
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| drop(hold)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Hold(Sender<&'static str>);

    impl Drop for Hold {
        fn drop(&mut self) {
            self.0.send("released").unwrap();
        }
    }

    #[test]
    fn presses_share_one_hold_which_idleness_ends_and_the_next_press_renews() {
        let ((press, presses), (tell, told)) = (mpsc::channel(), mpsc::channel());
        (0..3).for_each(|_| press.send(()).unwrap());
        let ask = move || tell.send("held").map(|()| Hold(tell.clone()));
        std::thread::spawn(move || hold_while_used(&presses, Duration::from_millis(1), ask));
        assert_eq!(Vec::from_iter(told.iter().take(2)), ["held", "released"]);
        press.send(()).unwrap();
        drop(press);
        assert_eq!(Vec::from_iter(told), ["held", "released"]);
    }
}
