//! Joystick-like devices with buttons but fewer than two axes. Many switch interfaces are such,
//! and on Linux gilrs passes them over. Keyboards and mice are never read here.

use super::event::PadEvent;
use super::survey::Survey;
use crate::game::shell::Role;
use evdev::{Device, EventSummary};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// Keeps these devices' numbers apart from gilrs's.
const FIRST_NUMBER: usize = 1 << 16;

pub struct SwitchBoxes {
    events: Receiver<(PadEvent, SystemTime)>,
    unreadable: Receiver<String>,
}

impl SwitchBoxes {
    pub fn watch() -> Self {
        let (events, receiver) = mpsc::channel();
        let (refusals, unreadable) = mpsc::channel();
        thread::spawn(move || {
            let mut survey = Survey::new(Path::new("/"));
            let mut readers: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
            let mut numbers = FIRST_NUMBER..;
            loop {
                readers.retain(|_, reader| !reader.is_finished());
                let found = survey.look(|node| Device::open(node));
                found.unreadable.into_iter().for_each(|name| drop(refusals.send(name)));
                for ((path, device), pad) in found.switch_boxes.into_iter().zip(&mut numbers) {
                    let events = events.clone();
                    readers
                        .entry(path)
                        .or_insert_with(|| thread::spawn(move || forward(device, pad, &events)));
                }
                thread::sleep(LOOK_EVERY);
            }
        });
        Self { events: receiver, unreadable }
    }

    pub fn read(&self) -> impl Iterator<Item = (PadEvent, SystemTime)> {
        self.events.try_iter()
    }

    /// The name of a box that this account may not read, once.
    pub fn unreadable(&self) -> Option<String> {
        self.unreadable.try_recv().ok()
    }
}

fn forward(mut device: Device, pad: usize, events: &Sender<(PadEvent, SystemTime)>) {
    while let Ok(batch) = device.fetch_events() {
        for event in batch {
            if let EventSummary::Key(_, key, value @ (0 | 1)) = event.destructure() {
                let button = PadEvent::Button {
                    pad,
                    code: key.code().into(),
                    role: Role::Plain,
                    down: value == 1,
                };
                let _ = events.send((button, event.timestamp()));
            }
        }
    }
    let _ = events.send((PadEvent::Unplugged { pad }, SystemTime::now()));
}
