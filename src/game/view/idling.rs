//! The clock of decoration, which runs down while nobody is there, so that the picture stands still.

/// How long it takes to stop, or to get going again.
const EASE_SECONDS: f64 = 1.2;

#[derive(Clone, Copy)]
pub struct Idling {
    pub is_resting: bool,
    /// The scene's seconds, less those spent at rest.
    pub seconds: f64,
    /// From 1 down to 0 at rest. It is the clock's rate, and the height of whatever hops.
    pub vigour: f32,
    /// The scene's seconds at the last frame, and how many of them had been spent at rest.
    last: f64,
    lost: f64,
}

impl Default for Idling {
    fn default() -> Self {
        Self { is_resting: false, seconds: 0.0, vigour: 1.0, last: 0.0, lost: 0.0 }
    }
}

impl Idling {
    pub fn follow(&mut self, now: f64) {
        let passed = (now - std::mem::replace(&mut self.last, now)).max(0.0);
        let change = (passed / EASE_SECONDS) as f32;
        let vigour = self.vigour + if self.is_resting { -change } else { change };
        self.vigour = vigour.clamp(0.0, 1.0);
        self.lost += passed * f64::from(1.0 - self.vigour);
        // Rounding would never let it stand quite still.
        if self.vigour > 0.0 {
            self.seconds = now - self.lost;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Idling;

    #[test]
    fn it_keeps_the_scenes_time_until_it_rests_then_stops_dead_and_starts_again_with_no_jump() {
        let (mut idling, mut times) = (Idling::default(), vec![0.0]);
        for frame in 1..=600 {
            idling.is_resting = (100..400).contains(&frame);
            idling.follow(f64::from(frame) / 60.0);
            times.push(idling.seconds);
        }
        assert_eq!(times[99], 99.0 / 60.0);
        assert_eq!(times[180], times[399]);
        assert!(times.windows(2).all(|pair| (0.0..0.0167).contains(&(pair[1] - pair[0]))));
        assert!(times[600] - times[540] > 0.999);
    }
}
