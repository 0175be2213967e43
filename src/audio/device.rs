//! Keeps a stream open on the system's sound device, for as long as there is one.

#[cfg(target_os = "linux")]
mod overrun;

use super::link::{self, Feed, Link};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Half this slips often while frames are drawn in software.
const BUFFER_FRAMES: u32 = 512;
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
            let (link, _stream) = open().unzip();
            let is_held = link.as_ref().map(Link::watch);
            if offers.send(link).is_err() {
                return;
            }
            thread::sleep(RETRY);
            while is_held.as_ref().is_some_and(|is_held| is_held()) {
                thread::sleep(RETRY / 10);
            }
        }
    });
    receiver
}

fn open() -> Option<(Link, Stream)> {
    let device = cpal::default_host().default_output_device()?;
    let default = device.default_output_config().ok()?;
    [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(|buffer_size| {
        let config = StreamConfig { buffer_size, ..default.config() };
        let (link, feed) = link::pair(config.sample_rate);
        let stream = match default.sample_format() {
            SampleFormat::I16 => build::<i16>(&device, config, feed),
            SampleFormat::U16 => build::<u16>(&device, config, feed),
            SampleFormat::I24 => build::<cpal::I24>(&device, config, feed),
            SampleFormat::I32 => build::<i32>(&device, config, feed),
            _ => build::<f32>(&device, config, feed),
        };
        stream.ok().filter(|stream| stream.play().is_ok()).map(|stream| (link, stream))
    })
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mut feed: Feed,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let rate = f64::from(config.sample_rate);
    let mut frames = vec![[0.0; 2]; MOST_FRAMES_AT_ONCE];
    let fill = move |out: &mut [T], info: &cpal::OutputCallbackInfo| {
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
    device.build_output_stream(config, fill, |_| {}, None)
}
