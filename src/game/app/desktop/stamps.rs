//! The one interface to a platform's knowledge of when input really happened.
//!
//! The window's events say *what* happened, on every platform alike, but carry no time. A
//! [`Source`] sees the same events as they arrive and says *when*.

use crate::game::shell::Stamping;
use std::collections::VecDeque;
use web_time::Instant;
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Key(PhysicalKey),
    Mouse(MouseButton),
    Touch(u64),
    /// A device's number, and the code of its button.
    Pad(usize, u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub control: Control,
    pub down: bool,
    pub at: Instant,
}

pub trait Source {
    fn stamping(&self) -> Stamping;
    /// The next stamp. With `expected`, it may wait a moment for one that is on its way.
    fn next(&mut self, expected: bool) -> Option<Stamp>;
}

pub struct Stamps {
    source: Box<dyn Source>,
    unclaimed: VecDeque<Stamp>,
}

impl Stamps {
    pub fn new(source: Box<dyn Source>) -> Self {
        Self { source, unclaimed: VecDeque::new() }
    }

    /// The time of an event that the window has just delivered.
    pub fn claim(&mut self, control: Control, down: bool) -> Option<(Instant, Stamping)> {
        loop {
            let found = self
                .unclaimed
                .iter()
                .position(|stamp| (stamp.control, stamp.down) == (control, down));
            match found.and_then(|index| self.unclaimed.remove(index)) {
                Some(stamp) => return Some((stamp.at, self.source.stamping())),
                None => self.unclaimed.push_back(self.source.next(true)?),
            }
        }
    }

    /// Takes out the stamps from before `moment`, whose events the window would have delivered
    /// by now if it were going to. Left in, they would be taken for later presses.
    pub fn expire(&mut self, moment: Instant) -> Vec<Stamp> {
        self.unclaimed.extend(std::iter::from_fn(|| self.source.next(false)));
        let stale = self.unclaimed.partition_point(|stamp| stamp.at < moment);
        self.unclaimed.drain(..stale).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    impl Source for VecDeque<Stamp> {
        fn stamping(&self) -> Stamping {
            Stamping::EventTime
        }
        fn next(&mut self, _: bool) -> Option<Stamp> {
            self.pop_front()
        }
    }

    #[test]
    fn two_presses_in_one_frame_each_get_their_own_time_and_never_a_stale_one() {
        let (start, control) = (Instant::now(), Control::Mouse(MouseButton::Left));
        let at = |ms| start + Duration::from_millis(ms);
        let seen = [(true, 0), (true, 100), (false, 105), (true, 110)];
        let mut stamps = Stamps::new(Box::new(VecDeque::from(seen.map(|(down, ms)| Stamp {
            control,
            down,
            at: at(ms),
        }))));
        assert_eq!(stamps.expire(at(50)).len(), 1);
        let times =
            [true, false, true, true].map(|down| stamps.claim(control, down).map(|(time, _)| time));
        assert_eq!(times, [Some(at(100)), Some(at(105)), Some(at(110)), None]);
    }
}
