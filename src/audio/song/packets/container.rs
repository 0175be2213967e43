//! Ogg, MP4, FLAC and WAV, read by Symphonia.

use super::source::Source;
use super::{AAC_PACKET_FRAMES, Piece, mp4, usual_aac_delay};
use crate::audio::song::codec::Codec;
use crate::audio::song::error::SongError;
use std::ops::Range;
use symphonia::core::codecs::audio::well_known::CODEC_ID_AAC;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

/// After this many faults in a row, the rest of a file is given up.
const MOST_FAULTS: usize = 100;
/// A jump in the packets' times of this many seconds is lost sound. A smaller one is a recorder's
/// unsteady clock, and a greater one is a clock that was set.
const LOST_SECONDS: Range<f64> = 0.015..30.0;

pub struct Container {
    reader: Box<dyn FormatReader>,
    file: Source,
    timeline: Timeline,
    /// Given out before the first packet.
    codec: Option<Codec>,
}

/// Places a track's packets.
#[derive(Default)]
struct Timeline {
    track: u32,
    is_aac: bool,
    rate: f64,
    /// Frames in each of the track's units of time.
    scale: f64,
    delay: Option<i64>,
    length: Option<i64>,
    /// Where the last packet ended, as we place it and as the file does.
    ends: Option<(i64, i64)>,
}

impl Container {
    pub fn open(file: Source) -> Result<Self, SongError> {
        if mp4::is_protected(file.bytes()) {
            return Err(SongError::Protected);
        }
        let stream = MediaSourceStream::new(Box::new(file.clone()), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(|error| match error {
                // A missing part is called unsupported too.
                Error::Unsupported(cause) if cause.starts_with("wav: unsupported") => {
                    SongError::UnknownEncoding
                }
                _ => SongError::Damaged,
            })?;
        let mut container = Self { reader, file, timeline: Timeline::default(), codec: None };
        container.codec = Some(container.begin_recording()?);
        Ok(container)
    }

    fn begin_recording(&mut self) -> Result<Codec, SongError> {
        let track = self.reader.default_track(TrackType::Audio);
        let track = track.ok_or(SongError::UnknownEncoding)?;
        let sound = track.codec_params.as_ref().and_then(|codec| codec.audio());
        let sound = sound.ok_or(SongError::UnknownEncoding)?;
        let codec = Codec::new(sound.clone())?;
        let rate = f64::from(codec.rate);
        let scale = track
            .time_base
            .map_or(1.0, |unit| rate * f64::from(unit.numer.get()) / f64::from(unit.denom.get()));
        let frames = |time: i64| (time as f64 * scale).round().min(1e15) as i64;
        let edit = mp4::edit(self.file.bytes(), track.id);
        self.timeline = Timeline {
            track: track.id,
            is_aac: sound.codec == CODEC_ID_AAC,
            rate,
            scale,
            delay: edit.map(|edit| frames(edit.delay)).or(track.delay.map(i64::from)),
            length: edit.and_then(|edit| edit.length).map(frames),
            ends: None,
        };
        Ok(codec)
    }
}

impl Iterator for Container {
    type Item = Result<Piece, SongError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(codec) = self.codec.take() {
            return Some(Ok(Piece::Recording(codec)));
        }
        let mut faults = 0;
        while faults < MOST_FAULTS {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.timeline.track => {}
                Ok(Some(packet)) => {
                    return Some(Ok(Piece::Packet { span: self.timeline.place(&packet), packet }));
                }
                Err(Error::ResetRequired) => {
                    return Some(self.begin_recording().map(Piece::Recording));
                }
                // A file that is cut short plays as far as it goes.
                Ok(None) | Err(Error::IoError(_)) => break,
                Err(_) => faults += 1,
            }
        }
        None
    }
}

impl Timeline {
    fn place(&mut self, packet: &Packet) -> Range<i64> {
        let frames = |time: f64| (time * self.scale).round().clamp(-1e15, 1e15) as i64;
        let stated_start = frames(packet.pts.get() as f64);
        let start = match self.ends {
            Some((end, stated_end)) => {
                let jump = stated_start - stated_end;
                end + if LOST_SECONDS.contains(&(jump as f64 / self.rate)) { jump } else { 0 }
            }
            None if self.is_aac => -self.delay.unwrap_or_else(|| usual_aac_delay(&packet.data)),
            None => -self.delay.unwrap_or(0).max(packet.trim_start.get() as i64),
        };
        let length = match self.is_aac {
            true => AAC_PACKET_FRAMES,
            false => frames(packet.dur.saturating_add(packet.trim_start).get() as f64),
        };
        self.ends = Some((start + length, stated_start + length));
        let last = self.length.unwrap_or(i64::MAX);
        start.min(last)..(start + length).min(last)
    }
}
