//! How large the device's buffer is: as small as can be, until it slips.

use std::time::Duration;

/// In frames. The smallest lasts under 3 ms, and a larger one than the last is worse than a slip.
const SIZES: [u32; 4] = [128, 256, 512, 1024];
/// From this size on, one slip is more likely a busy moment than a buffer that is too small.
const AMPLE: u32 = 512;
/// A stream slips as it starts, whatever its size, and so does the one that it takes over from.
const SETTLES_IN: Duration = Duration::from_secs(2);
const FORGIVEN_AFTER: Duration = Duration::from_secs(30);

/// Times are from when the stream of this size opened.
#[derive(Clone, Copy, Default)]
pub struct Size {
    index: usize,
    last_slip: Option<Duration>,
}

impl Size {
    pub fn frames(self) -> u32 {
        SIZES[self.index]
    }

    pub fn larger(self) -> Option<Self> {
        (self.index + 1 < SIZES.len()).then_some(Self { index: self.index + 1, last_slip: None })
    }

    /// The size to change to, if this slip calls for one.
    pub fn after_slip(&mut self, at: Duration) -> Option<Self> {
        if at < SETTLES_IN {
            return None;
        }
        let is_again = self.last_slip.replace(at).is_some_and(|last| at - last < FORGIVEN_AFTER);
        self.larger().filter(|_| is_again || self.frames() < AMPLE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_buffer_grows_at_a_slip_and_an_ample_one_only_at_a_second() {
        let mut size = Size::default();
        let frames = [1, 5, 1, 9, 5, 60, 70, 5, 6].map(|seconds| {
            size = size.after_slip(Duration::from_secs(seconds)).unwrap_or(size);
            size.frames()
        });
        assert_eq!(frames, [128, 256, 256, 512, 512, 512, 1024, 1024, 1024]);
    }
}
