//! Loops some frames at some gain, on whatever sound device there is.
//!
//! kira gives up for good on a device that goes with none to replace it. So an output that stands
//! still is thrown away, and another is opened. That can block, so it has a thread of its own.

use super::output::Output;
use crate::audio::Frame;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{self as kira, StaticSoundData};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(250);

#[derive(Resource)]
pub struct Looper {
    orders: Sender<Order>,
    gain: f32,
}

enum Order {
    Play(u32, Box<dyn FnOnce() -> Vec<Frame> + Send>),
    Gain(f32),
}

impl Default for Looper {
    fn default() -> Self {
        let (orders, receiver) = mpsc::channel();
        std::thread::spawn(move || obey(&receiver));
        Self { orders, gain: 0.0 }
    }
}

impl Looper {
    /// Replaces what is playing. `frames` is called off the main thread, so it may be slow.
    pub fn play(&mut self, rate: u32, frames: impl FnOnce() -> Vec<Frame> + Send + 'static) {
        let _ = self.orders.send(Order::Play(rate, Box::new(frames)));
    }

    pub fn set_gain(&mut self, gain: f32) {
        if std::mem::replace(&mut self.gain, gain) != gain {
            let _ = self.orders.send(Order::Gain(gain));
        }
    }
}

fn obey(orders: &Receiver<Order>) {
    // ALSA would print several lines for every failed try.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let (mut sound, mut gain, mut output) = (None, 0.0, None::<Output>);
    loop {
        let first = match orders.recv_timeout(LOOK_EVERY) {
            Err(RecvTimeoutError::Disconnected) => return,
            order => order.ok(),
        };
        let mut is_new = false;
        for order in first.into_iter().chain(orders.try_iter()) {
            match order {
                Order::Play(rate, frames) => (sound, is_new) = (sound_of(rate, frames()), true),
                Order::Gain(wanted) => gain = wanted,
            }
        }
        output.take_if(|output| sound.is_none() || output.has_died());
        let Some(sound) = &sound else { continue };
        if output.is_none() && gain > 0.0 {
            (output, is_new) = (Some(Output::open()), true);
        }
        if let Some(output) = &mut output {
            if is_new {
                output.play(sound.clone());
            }
            output.set_gain(gain);
        }
    }
}

/// A loop of no frames would hang kira.
fn sound_of(sample_rate: u32, frames: Vec<Frame>) -> Option<StaticSoundData> {
    (!frames.is_empty()).then(|| {
        let frames =
            frames.into_iter().map(|[left, right]| kira::Frame::new(left, right)).collect();
        StaticSoundData { sample_rate, frames, settings: default(), slice: None }
    })
}
