//! The highlight of every menu: when it moves, rests and selects. Times are seconds.

use crate::game::scene::Highlight;
use crate::game::signal::Side;
use crate::profile::settings::{Menus, Settings};

/// A frame that comes later than this takes no time from the next item.
const LATE_FRAME: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scan {
    Moved(usize),
    Rested,
    Chose(usize),
}

#[derive(Default)]
pub struct Scanner {
    items: usize,
    first: usize,
    lit: Option<Lit>,
    /// Items that have had their turn since the scan began.
    passed: usize,
}

#[derive(Clone, Copy)]
struct Lit {
    index: usize,
    since: f64,
    until: f64,
}

impl Scanner {
    /// A step scan waits for its first press, or it would select by itself.
    pub fn open(&mut self, items: usize, first: usize, now: f64, settings: &Settings) {
        *self = Self { items, first, lit: None, passed: 0 };
        if items > 0 && settings.menus != Menus::Step {
            self.begin(now, settings);
        }
    }

    pub fn add_item(&mut self) {
        self.items += 1;
    }

    pub fn press(&mut self, side: Side, now: f64, settings: &Settings) -> Scan {
        match (self.lit, settings.menus) {
            (None, _) => self.begin(now, settings),
            (Some(_), Menus::Step) => self.step(1, now, settings),
            (Some(_), Menus::TwoSwitch) if side == Side::One => self.step(1, now, settings),
            (Some(lit), Menus::Auto | Menus::Direct | Menus::TwoSwitch) => Scan::Chose(lit.index),
        }
    }

    pub fn step(&mut self, by: isize, now: f64, settings: &Settings) -> Scan {
        let index = self.index().map_or(self.first, |index| {
            (index as isize + by).rem_euclid(self.items as isize) as usize
        });
        self.light(index, now, settings)
    }

    pub fn light(&mut self, index: usize, now: f64, settings: &Settings) -> Scan {
        self.lit = Some(Lit { index, since: now, until: now + interval(settings) });
        Scan::Moved(index)
    }

    /// Starts the item's time again. A step scan waits for a press, or it would select for ever.
    pub fn renew(&mut self, now: f64, settings: &Settings) {
        self.first = self.index().unwrap_or(self.first);
        self.open(self.items, self.first, now, settings);
    }

    /// While `held`, by speech or a helper, the highlight stays. Its whole time starts afterwards,
    /// since a listener cannot know the item before then.
    pub fn tick(&mut self, now: f64, held: bool, settings: &Settings) -> Option<Scan> {
        let lit = self.lit.as_mut()?;
        if held {
            // A line that nobody speaks still holds it for a frame, which must not slow the scan.
            lit.until = lit.until.max(now + interval(settings) - LATE_FRAME);
        }
        let Lit { index, until, .. } = *lit;
        match settings.menus {
            _ if now < until => None,
            Menus::Direct | Menus::TwoSwitch => None,
            Menus::Step => Some(Scan::Chose(index)),
            Menus::Auto => {
                self.passed += 1;
                if self.passed == self.items * settings.scan_loops as usize {
                    self.lit = None;
                    return Some(Scan::Rested);
                }
                Some(self.step(1, if now - until < LATE_FRAME { until } else { now }, settings))
            }
        }
    }

    pub fn index(&self) -> Option<usize> {
        self.lit.map(|lit| lit.index)
    }

    pub fn highlight(&self, now: f64, settings: &Settings) -> Option<Highlight> {
        self.lit.map(|Lit { index, since, until }| {
            let elapsed = ((now - since) / (until - since)).clamp(0.0, 1.0) as f32;
            Highlight { index, elapsed: settings.menus.is_scanned().then_some(elapsed) }
        })
    }

    fn begin(&mut self, now: f64, settings: &Settings) -> Scan {
        self.passed = 0;
        let until = now + interval(settings) + f64::from(settings.first_item_ms) / 1000.0;
        self.lit = Some(Lit { index: self.first, since: now, until });
        Scan::Moved(self.first)
    }
}

fn interval(settings: &Settings) -> f64 {
    f64::from(settings.scan_ms) / 1000.0
}
