//! Listens for the two ways into the secret. It only listens: every press still does what it would
//! have done, so scanning is never held up.

use crate::game::scene::KNOCK;
use std::collections::VecDeque;

const KONAMI: [&str; 10] = [
    "ArrowUp",
    "ArrowUp",
    "ArrowDown",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "ArrowLeft",
    "ArrowRight",
    "b",
    "a",
];
/// How far a gap may be from its length, in the knock's shortest notes: this, and a share of it.
const LEEWAY: (f64, f64) = (0.2, 0.15);

#[derive(Default)]
pub struct Doorbell {
    /// The latest of each, with whether the title was open as it came.
    presses: VecDeque<(f64, bool)>,
    keys: VecDeque<(String, bool)>,
}

impl Doorbell {
    /// Whether this press, at `at` seconds, ends a knock that began on the title.
    pub fn hears_knock(&mut self, at: f64, is_on_title: bool) -> bool {
        let Some(presses) = latest(&mut self.presses, (at, is_on_title), KNOCK.len()) else {
            return false;
        };
        let note = (at - presses[0].0) / f64::from(KNOCK[KNOCK.len() - 1]);
        presses.windows(2).zip(KNOCK.windows(2)).all(|(played, written)| {
            let length = f64::from(written[1] - written[0]);
            ((played[1].0 - played[0].0) / note - length).abs() <= LEEWAY.0 + LEEWAY.1 * length
        })
    }

    /// The same for the code. `key` is the web's name for it.
    pub fn hears_code(&mut self, key: &str, is_on_title: bool) -> bool {
        latest(&mut self.keys, (key.into(), is_on_title), KONAMI.len()).is_some_and(|keys| {
            keys.iter().zip(KONAMI).all(|((key, _), wanted)| key.eq_ignore_ascii_case(wanted))
        })
    }
}

/// The last `count`, with `new` among them, if the first of those came on the title.
fn latest<T>(kept: &mut VecDeque<(T, bool)>, new: (T, bool), count: usize) -> Option<&[(T, bool)]> {
    kept.push_back(new);
    kept.drain(..kept.len().saturating_sub(count));
    (kept.len() == count && kept[0].1).then(|| &*kept.make_contiguous())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn hardly_any_walk_through_the_menus_is_taken_for_the_knock() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(20);
        let rings = |_: &u32| {
            let (mut doorbell, mut at) = (Doorbell::default(), 0.0);
            let presses = (0..KNOCK.len()).map(|press| {
                at += 2.0 * f64::from(random.random_range(0..6)) + random.random_range(0.6..2.0);
                doorbell.hears_knock(at, press == 0)
            });
            presses.last() == Some(true)
        };
        let count = (0..20_000).filter(rings).count();
        assert!(count <= 20, "{count} in 20,000");
    }
}
