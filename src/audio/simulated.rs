//! A sound device for tests, with the faults of real ones.

use super::link::{self, Feed, Link};
use super::sounds::{Seat, Sound};
use super::{Command, Frame, Seated, Speaker};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use web_time::Instant;

const BUFFER_SECONDS: f64 = 0.01;

pub struct Device {
    pub rate: u32,
    /// 1.001 runs a thousandth fast.
    pub speed: f64,
    /// The latency that it reports, give or take `jitter`.
    pub latency: f64,
    pub jitter: f64,
    /// A further delay that it does not report.
    pub hidden_delay: f64,
    /// The left channel of each buffer, and when that was really heard. Off unless `Some`.
    pub recording: Option<Vec<(f64, Vec<f32>)>>,
    /// Each sound that it was told to play at once, and for which of two players.
    pub played: Vec<(Option<Seat>, Sound)>,
    epoch: Instant,
    offers: Sender<Option<Link>>,
    feed: Option<Feed>,
    next_buffer: f64,
    chance: ChaCha8Rng,
}

impl Device {
    /// A device that is not yet plugged in, and the speaker that waits for it.
    pub fn new(rate: u32) -> (Self, Speaker) {
        let (offers, receiver) = mpsc::channel();
        let epoch = Instant::now();
        let device = Self {
            rate,
            speed: 1.0,
            latency: 0.025,
            jitter: 0.001,
            hidden_delay: 0.0,
            recording: None,
            played: Vec::new(),
            epoch,
            offers,
            feed: None,
            next_buffer: 0.0,
            chance: ChaCha8Rng::seed_from_u64(1),
        };
        (device, Speaker::new(receiver, epoch))
    }

    pub fn instant(&self, seconds: f64) -> Instant {
        self.epoch + Duration::from_secs_f64(seconds)
    }

    /// It asks for its first buffer at `wakes_at`.
    pub fn plug_in(&mut self, wakes_at: f64) {
        let (link, feed) = link::pair(self.rate);
        self.offers.send(Some(link)).unwrap();
        self.feed = Some(feed);
        self.next_buffer = wakes_at;
    }

    pub fn unplug(&mut self) {
        self.feed = None;
        self.offers.send(None).unwrap();
    }

    /// Everything from the next buffer on is heard this much later.
    pub fn underrun(&mut self, seconds: f64) {
        self.next_buffer += seconds;
    }

    pub fn run_until(&mut self, seconds: f64) {
        while let Some(feed) = &mut self.feed
            && let Some(command) = feed.next_command()
        {
            match command {
                Command::Play(sound) => self.played.push((None, sound)),
                Command::For(seat, Seated::Play(sound)) => self.played.push((Some(seat), sound)),
                _ => {}
            }
            feed.obey(command);
        }
        let frames = (f64::from(self.rate) * BUFFER_SECONDS) as usize;
        while self.next_buffer <= seconds
            && let Some(feed) = &mut self.feed
        {
            let heard = self.next_buffer + self.latency;
            let noise = self.chance.random_range(-1.0..1.0) * self.jitter;
            let reported = self.epoch + Duration::from_secs_f64(heard + noise);
            let mut buffer: Vec<Frame> = vec![[0.0; 2]; frames];
            feed.fill(&mut buffer, reported);
            if let Some(recording) = &mut self.recording {
                recording.push((
                    heard + self.hidden_delay,
                    buffer.iter().map(|frame| frame[0]).collect(),
                ));
            }
            self.next_buffer += frames as f64 / f64::from(self.rate) / self.speed;
        }
    }

    /// When each sound that follows a tenth of a second of silence was heard.
    pub fn onsets(&self) -> Vec<f64> {
        let mut last_loud = f64::NEG_INFINITY;
        let loud = self.recording.iter().flatten().flat_map(|(heard, samples)| {
            let loud = samples.iter().enumerate().filter(|(_, sample)| sample.abs() > 0.01);
            loud.map(move |(index, _)| heard + index as f64 / f64::from(self.rate) / self.speed)
        });
        loud.filter(|&at| at - std::mem::replace(&mut last_loud, at) > 0.1).collect()
    }
}
