//! Keeps a stream open on the system's sound device, for as long as there is one.

#[cfg(target_os = "linux")]
mod overrun;
mod size;

use super::link::{self, Feed, Link};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use size::Size;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

const MOST_FRAMES_AT_ONCE: usize = 8192;
const RETRY: Duration = Duration::from_secs(1);

/// Offers a link for each stream that opens, and tries again whenever the game lets one go.
/// Opening a device can block, so this has a thread of its own.
pub fn keep_open() -> Receiver<Option<Link>> {
    #[cfg(target_os = "linux")]
    overrun::survive();
    let (offers, receiver) = mpsc::channel();
    thread::spawn(move || {
        loop {
            // ALSA would print several lines for every failed try.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            let (link, output) = Output::open().unzip();
            if offers.send(link).is_err() {
                return;
            }
            thread::sleep(RETRY);
            if let Some(output) = output {
                output.keep();
            }
        }
    });
    receiver
}

struct Output {
    source: Source,
    size: Size,
    stream: Option<Stream>,
    opened: Instant,
}

/// What every stream of one link is made from.
struct Source {
    device: cpal::Device,
    default: cpal::SupportedStreamConfig,
    relay: Arc<Relay>,
    has_slipped: Weak<AtomicBool>,
}

/// Passes the feed from one stream to the next, so that the music and its clock go on.
struct Relay {
    /// Never waited for: two streams want it only as one takes over.
    feed: Mutex<Feed>,
    /// The number of the latest stream to have asked for sound.
    newest: AtomicU32,
    built: AtomicU32,
}

impl Output {
    fn open() -> Option<(Link, Self)> {
        let device = cpal::default_host().default_output_device()?;
        let default = device.default_output_config().ok()?;
        let (link, feed) = link::pair(default.sample_rate());
        let relay = Arc::new(Relay { feed: feed.into(), newest: 0.into(), built: 0.into() });
        let source =
            Source { device, default, relay, has_slipped: Arc::downgrade(&link.has_slipped) };
        let (size, stream) = source.play_from(Size::default())?;
        Some((link, Self { source, size, stream: Some(stream), opened: Instant::now() }))
    }

    /// Until the game lets go of the link.
    fn keep(mut self) {
        while let Some(has_slipped) =
            self.source.has_slipped.upgrade().map(|it| it.swap(false, Relaxed))
        {
            if has_slipped && let Some(larger) = self.size.after_slip(self.opened.elapsed()) {
                self.grow(larger);
            }
            thread::sleep(RETRY / 10);
        }
    }

    /// The old stream plays until the new one starts, unless the device takes only one at a time.
    /// If neither opens, the game finds the sound lost.
    fn grow(&mut self, size: Size) {
        let beside = self.source.play(BufferSize::Fixed(size.frames())).map(|it| (size, it));
        let old = self.stream.take().filter(|_| beside.is_some());
        let (grown, stream) = beside.or_else(|| self.source.play_from(size)).unzip();
        (self.size, self.stream, self.opened) = (grown.unwrap_or(size), stream, Instant::now());
        thread::sleep(RETRY);
        drop(old);
    }
}

impl Source {
    /// With the smallest buffer from `size` up that the device takes, or else with its own.
    fn play_from(&self, size: Size) -> Option<(Size, Stream)> {
        std::iter::successors(Some(size), |size| size.larger()).find_map(|size| {
            let own = || size.larger().is_none().then(|| self.play(BufferSize::Default))?;
            Some((size, self.play(BufferSize::Fixed(size.frames())).or_else(own)?))
        })
    }

    fn play(&self, buffer_size: BufferSize) -> Option<Stream> {
        let config = StreamConfig { buffer_size, ..self.default.config() };
        let stream = match self.default.sample_format() {
            SampleFormat::I16 => build::<i16>(self, config),
            SampleFormat::U16 => build::<u16>(self, config),
            SampleFormat::I24 => build::<cpal::I24>(self, config),
            SampleFormat::I32 => build::<i32>(self, config),
            _ => build::<f32>(self, config),
        };
        let stream = stream.ok().filter(|stream| stream.play().is_ok());
        // For `benches/answers.py`; shown with `RUST_LOG=beatcrawl=debug`.
        stream.inspect(|_| bevy::log::debug!("the sound's buffer is {buffer_size:?}"))
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    source: &Source,
    config: StreamConfig,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let rate = f64::from(config.sample_rate);
    let mut frames = vec![[0.0; 2]; MOST_FRAMES_AT_ONCE];
    let (relay, has_slipped) = (source.relay.clone(), source.has_slipped.clone());
    let number = relay.built.fetch_add(1, Relaxed);
    let fill = move |out: &mut [T], info: &cpal::OutputCallbackInfo| {
        let is_newest = relay.newest.fetch_max(number, Relaxed) <= number;
        let Some(mut feed) = is_newest.then(|| relay.feed.try_lock().ok()).flatten() else {
            return out.fill(T::EQUILIBRIUM);
        };
        let stamps = info.timestamp();
        let mut heard = Instant::now() + stamps.playback.saturating_duration_since(stamps.callback);
        for part in out.chunks_mut(MOST_FRAMES_AT_ONCE * channels) {
            let frames = &mut frames[..part.len() / channels];
            feed.fill(frames, heard);
            heard += Duration::from_secs_f64(frames.len() as f64 / rate);
            for (speakers, &[left, right]) in part.chunks_mut(channels).zip(&*frames) {
                let pair = if channels == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
                for (speaker, sample) in
                    speakers.iter_mut().zip(pair.into_iter().chain(std::iter::repeat(0.0)))
                {
                    *speaker = T::from_sample(sample);
                }
            }
        }
    };
    // The speaker learns of trouble from the buffers that come late or never. A refusal of
    // real-time priority comes here too, and the stream runs on without it.
    // An underrun may be too short to move its clock, and still be heard.
    let note = move |error: cpal::Error| {
        if let (cpal::ErrorKind::Xrun, Some(has_slipped)) = (error.kind(), has_slipped.upgrade()) {
            has_slipped.store(true, Relaxed);
        }
    };
    source.device.build_output_stream(config, fill, note, None)
}
