//! An X server or a compositor stamps events too, but in whole milliseconds on a clock of its own.
//! That is coarser than our own stamp, and better whenever a busy machine keeps a listener waiting.

use super::backdate;
use std::time::{Duration, Instant};

/// The server's rounding.
const TICK: Duration = Duration::from_millis(1);
/// The two clocks may drift apart, so an old comparison counts for less.
const DRIFT: f64 = 1.0001;

#[derive(Default)]
pub struct ServerClock {
    /// The event that reached us soonest after the server stamped it.
    quickest: Option<(u32, Instant)>,
}

impl ServerClock {
    pub fn happened(&mut self, server_ms: u32, arrived: Instant) -> Instant {
        // An on-screen keyboard may give no time at all.
        if server_ms == 0 {
            return arrived;
        }
        let expected = self.quickest.map(|(ms, at)| {
            at + Duration::from_millis(server_ms.wrapping_sub(ms).into()).mul_f64(DRIFT)
        });
        match expected.and_then(|expected| arrived.checked_duration_since(expected)) {
            Some(wait) if wait < super::OLDEST => backdate(arrived, wait.saturating_sub(TICK)),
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

    /// Each event is the server's time, and the millisecond at which it arrived.
    fn stamps<const N: usize>(events: [(u32, u64); N]) -> [u128; N] {
        let (start, mut clock) = (Instant::now(), ServerClock::default());
        events.map(|(server_ms, arrived_ms)| {
            let arrived = start + Duration::from_millis(arrived_ms);
            (clock.happened(server_ms, arrived) - start).as_millis()
        })
    }

    #[test]
    fn a_press_that_waited_for_the_thread_keeps_the_time_that_the_server_gave_it() {
        assert_eq!(stamps([(u32::MAX - 99, 0), (400, 500), (900, 1020)]), [0, 500, 1001]);
    }

    #[test]
    fn a_keyboard_with_no_clock_or_another_clock_is_stamped_as_it_arrives() {
        assert_eq!(stamps([(0, 0), (0, 300), (0, 600)]), [0, 300, 600]);
        assert_eq!(stamps([(10, 0), (20, 5000), (520, 5520)]), [0, 5000, 5501]);
    }
}
