//! Turns one recording's packets into frames.

use super::error::SongError;
use crate::audio::Frame;
use opus_rs::OpusDecoder;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::packet::Packet;

const HIGHEST_RATE: u32 = 384_000;
const OPUS_RATE: u32 = 48_000;
/// 120 ms.
const LONGEST_OPUS_PACKET: usize = 5760;

pub struct Codec {
    pub rate: u32,
    decoder: Decoder,
}

enum Decoder {
    Symphonia { decoder: Box<dyn AudioDecoder>, channels: Vec<Vec<f32>> },
    Opus { decoder: Box<OpusDecoder>, gain: f32 },
}

impl Codec {
    pub fn new(mut sound: AudioCodecParameters) -> Result<Self, SongError> {
        if let Some(channels @ 3..) = sound.channels.as_ref().map(|channels| channels.count()) {
            return Err(SongError::Channels(channels));
        }
        if sound.codec == CODEC_ID_OPUS {
            return Ok(Self::opus(sound.extra_data.as_deref().unwrap_or_default()));
        }
        if sound.codec == CODEC_ID_AAC {
            sound.extra_data = sound.extra_data.map(|config| aac_core(&config).unwrap_or(config));
        }
        // Its own trimming trusts a length that may be a guess.
        let mut options = AudioDecoderOptions::default();
        options.gapless = false;
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(&sound, &options)
            .map_err(|error| match error {
                Error::Unsupported(_) => SongError::UnknownEncoding,
                _ => SongError::Damaged,
            })?;
        let rate = decoder.codec_params().sample_rate;
        let rate = rate.filter(|rate| (1..=HIGHEST_RATE).contains(rate));
        let decoder = Decoder::Symphonia { decoder, channels: Vec::new() };
        Ok(Self { rate: rate.ok_or(SongError::Damaged)?, decoder })
    }

    fn opus(header: &[u8]) -> Self {
        // In 256ths of a decibel. An Ogg's header has version 1, and an MP4's has 0.
        let gain = match *header {
            [_, _, _, _, _, _, _, _, 1..=15, _, _, _, _, _, _, _, a, b, ..] => [a, b],
            _ => [0; 2],
        };
        let gain = 10f32.powf(f32::from(i16::from_le_bytes(gain)) / (20.0 * 256.0));
        let decoder = OpusDecoder::new(OPUS_RATE as i32, 2).expect("Opus has this rate");
        Self { rate: OPUS_RATE, decoder: Decoder::Opus { decoder: Box::new(decoder), gain } }
    }

    /// Call where packets were lost, so that the next does not build on the wrong ones.
    pub fn forget(&mut self) {
        if let Decoder::Symphonia { decoder, .. } = &mut self.decoder {
            decoder.reset();
        }
    }

    /// Fills `frames`, which a damaged packet leaves empty.
    pub fn decode(&mut self, packet: &Packet, frames: &mut Vec<Frame>) {
        frames.clear();
        match &mut self.decoder {
            Decoder::Symphonia { decoder, channels } => {
                let Ok(sound) = decoder.decode(packet) else { return };
                sound.copy_to_vecs_planar(channels);
                let Some((left, right)) = channels.first().zip(channels.last()) else { return };
                // One sample that is not a number would spread through every filter after it.
                let sane = |sample: f32| if sample.abs() < 1e3 { sample } else { 0.0 };
                frames.extend(left.iter().zip(right).map(|(&a, &b)| [sane(a), sane(b)]));
            }
            Decoder::Opus { decoder, gain } => {
                frames.resize(LONGEST_OPUS_PACKET, [0.0; 2]);
                let room = frames.as_flattened_mut();
                let length = decoder.decode(&packet.data, LONGEST_OPUS_PACKET, room);
                frames.truncate(length.unwrap_or(0));
                frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= *gain);
            }
        }
    }
}

/// The configuration of the plain AAC inside HE-AAC, which is all of it but the top octave.
/// The decoder would refuse the whole.
fn aac_core(config: &[u8]) -> Option<Box<[u8]>> {
    const PLAIN: u16 = 2 << 11;
    const RATE: u16 = 0xf << 7;
    const CHANNELS: u16 = 0xf << 3;
    let bits = u16::from_be_bytes(*config.first_chunk()?);
    let core = match bits >> 11 {
        // The rate is spelt out in further bytes.
        _ if bits & RATE == RATE => return None,
        // Any further bytes describe the top octave.
        2 => bits,
        5 | 29 => PLAIN | bits & (RATE | CHANNELS),
        _ => return None,
    };
    Some(core.to_be_bytes().into())
}
