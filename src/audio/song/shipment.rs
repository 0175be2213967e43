//! Songs on their way to a sound thread that shares no memory with the game, as in a browser.
//!
//! A page's memory never shrinks, so a song is passed on block by block as it is decoded, and
//! only the sound thread ever holds all of it.

use std::cell::{Cell, RefCell};

thread_local! {
    static WAITING: RefCell<Vec<(u32, Parcel)>> = const { RefCell::new(Vec::new()) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

pub enum Parcel {
    Begin { rate: u32, length: usize },
    Frames(Vec<[i16; 2]>),
    Forget,
}

/// The far end keeps a song for as long as this is held.
pub struct Shipment(u32);

impl Shipment {
    pub(super) fn begin(rate: u32, length: usize) -> Self {
        LAST_ID.set(LAST_ID.get() + 1);
        let shipment = Self(LAST_ID.get());
        shipment.send(Parcel::Begin { rate, length });
        shipment
    }

    pub(super) fn send(&self, parcel: Parcel) {
        WAITING.with_borrow_mut(|waiting| waiting.push((self.0, parcel)));
    }

    pub fn id(&self) -> u32 {
        self.0
    }
}

impl Drop for Shipment {
    fn drop(&mut self) {
        // With no sound to be had, nothing is collected.
        WAITING.with_borrow_mut(|waiting| waiting.retain(|&(id, _)| id != self.0));
        self.send(Parcel::Forget);
    }
}

/// What has been sent since the last call, each with its shipment's id.
pub fn collect() -> Vec<(u32, Parcel)> {
    WAITING.take()
}
