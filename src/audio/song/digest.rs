use super::error::SongError;
use super::packets::{self, Piece};
use std::sync::Arc;

/// 64 bits, so that no two songs of a library share them by chance.
const DIGITS: usize = 16;

/// Names a song by its sound, in lowercase hex. Retagging or renaming the file changes nothing.
pub fn digest(file: Arc<[u8]>) -> Result<String, SongError> {
    let mut digest = blake3::Hasher::new();
    for piece in packets::read(file)? {
        match piece? {
            Piece::Recording(codec) => digest.update(&codec.rate.to_le_bytes()),
            Piece::Packet { packet, .. } => digest.update(&packet.data),
        };
    }
    Ok(digest.finalize().to_hex()[..DIGITS].into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::song::tests::wav;

    #[test]
    fn a_tag_leaves_the_digest_alone_and_another_sound_does_not() {
        let mp3 = include_bytes!("../../../tests/fixtures/songs/burst.mp3");
        let tag = b"ID3\x03\0\0\0\0\0\x0fTIT2\0\0\0\x05\0\0\0Song";
        let plain = digest(mp3[..].into()).unwrap();
        let old_tag = [&b"TAG"[..], &[b' '; 125]].concat();
        assert_eq!(digest([&tag[..], mp3, &old_tag].concat().into()).unwrap(), plain);
        assert!(plain.len() == DIGITS && plain.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f')));

        let of = |rate, level| digest(wav(rate, 1, vec![level; 100])).unwrap();
        assert!(of(8000, 0.1) != of(8000, 0.2) && of(8000, 0.1) != of(9000, 0.1));
        assert_eq!(digest(b"no song"[..].into()), Err(SongError::UnknownFormat));
    }
}
