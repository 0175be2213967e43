//! The header of an MP3 or ADTS packet, and the summary that an MP3's encoder may put first.

use crate::audio::song::packets::AAC_PACKET_FRAMES;
use symphonia::core::audio::{Channels, Position};
use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP3};
use symphonia::core::codecs::audio::{AudioCodecId, AudioCodecParameters};

const MPEG_1_KBPS: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_KBPS: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const AAC_RATES: [u32; 13] =
    [96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350];
const MP3_DECODER_DELAY: i64 = 529;

#[derive(Clone, Copy)]
pub struct Header {
    codec: AudioCodecId,
    rate: u32,
    channels: u32,
    pub frames: i64,
    /// The packet's bytes, of which the decoder takes those from `body` on.
    pub length: usize,
    pub body: usize,
}

/// What a Xing, Info or VBRI packet says of the recording after it. It holds no sound.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub packets: Option<usize>,
    pub delay: Option<i64>,
    pub padding: i64,
}

impl Header {
    /// The header that `bytes` start with, if all of its packet is there.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let &[0xff, a @ 0xe0..=0xff, b, c, d, e, ..] = bytes else { return None };
        let header = match a >> 1 & 3 {
            0 if a >= 0xf0 => Self::aac([a, b, c, d, e]),
            1 => Self::mp3([a, b, c]),
            _ => None,
        };
        header.filter(|header| (header.body + 1..=bytes.len()).contains(&header.length))
    }

    fn mp3([a, b, c]: [u8; 3]) -> Option<Self> {
        let (halvings, kbps, frames) = match a >> 3 & 3 {
            3 => (0, MPEG_1_KBPS, 1152),
            2 => (1, MPEG_2_KBPS, 576),
            0 => (2, MPEG_2_KBPS, 576),
            _ => return None,
        };
        let rate: u32 = [44100, 48000, 32000].get(usize::from(b >> 2 & 3))? >> halvings;
        let bytes_a_second = kbps.get(usize::from(b >> 4).checked_sub(1)?)? * 125;
        let length = frames as usize * bytes_a_second / rate as usize + usize::from(b >> 1 & 1);
        let channels = if c >> 6 == 3 { 1 } else { 2 };
        Some(Self { codec: CODEC_ID_MP3, rate, channels, frames, length, body: 0 })
    }

    fn aac([a, b, c, d, e]: [u8; 5]) -> Option<Self> {
        Some(Self {
            codec: CODEC_ID_AAC,
            rate: *AAC_RATES.get(usize::from(b >> 2 & 0xf))?,
            channels: u32::from((b & 1) << 2 | c >> 6),
            frames: AAC_PACKET_FRAMES,
            length: usize::from(c & 3) << 11 | usize::from(d) << 3 | usize::from(e >> 5),
            body: if a & 1 == 1 { 7 } else { 9 },
        })
    }

    pub fn is_aac(&self) -> bool {
        self.codec == CODEC_ID_AAC
    }

    /// Whether one decoder takes both packets.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.codec, self.rate, self.channels) == (other.codec, other.rate, other.channels)
    }

    pub fn sound(&self) -> AudioCodecParameters {
        let mut sound = AudioCodecParameters::new();
        sound.for_codec(self.codec).with_sample_rate(self.rate);
        sound.channels = Position::from_count(self.channels).map(Channels::Positioned);
        sound
    }

    pub fn summary(&self, packet: &[u8]) -> Option<Summary> {
        let after_side_information = match (self.frames, self.channels) {
            _ if self.is_aac() => return None,
            (1152, 2) => 36,
            (576, 1) => 13,
            _ => 21,
        };
        if packet.get(36..40) == Some(b"VBRI") {
            return Some(Summary::default());
        }
        let (name, rest) = packet.get(after_side_information..)?.split_first_chunk()?;
        let (&[.., flags], fields) = rest.split_first_chunk::<4>()?;
        if name != b"Xing" && name != b"Info" {
            return None;
        }
        let packets = fields.first_chunk().filter(|_| flags & 1 == 1);
        let packets = packets.map(|&count| u32::from_be_bytes(count) as usize);
        let mut summary = Summary { packets, ..Summary::default() };
        // Each flag is for a field of this size. LAME's own fields follow them.
        let sizes = [4, 4, 100, 4].into_iter().enumerate();
        let lame: usize = sizes.map(|(bit, size)| size * usize::from(flags >> bit & 1)).sum();
        if let Some([b'L', b'A' | b'a', .., a, b, c]) = fields.get(lame..lame + 24) {
            let both = i64::from(u32::from_be_bytes([0, *a, *b, *c]));
            summary.delay = Some((both >> 12) + MP3_DECODER_DELAY);
            summary.padding = ((both & 0xfff) - MP3_DECODER_DELAY).max(0);
        }
        Some(summary)
    }
}
