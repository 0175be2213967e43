//! Corrects the sizes in a WAV's header, which recorders and pipes often get wrong.

/// Four bytes of a file, and where they go.
pub type Correction = (usize, [u8; 4]);

pub fn is_wav(file: &[u8]) -> bool {
    file.starts_with(b"RIFF") && file.get(8..12) == Some(b"WAVE")
}

pub fn holds_mp3(file: &[u8]) -> bool {
    find(file, b"fmt ").is_some_and(|(body, _)| file[body..].starts_with(&[0x55, 0]))
}

/// The sound goes on to the end of the file, unless something else starts where it is said to end.
pub fn corrections(file: &[u8]) -> Vec<Correction> {
    let Some((body, size)) = find(file, b"data").filter(|_| is_wav(file)) else {
        return Vec::new();
    };
    let is_other = |rest: &[u8]| {
        rest.starts_with(b"ID3")
            || rest.starts_with(b"TAG")
            || chunk(rest).is_some_and(|(name, size)| {
                name.iter().all(|&byte| byte == b' ' || byte.is_ascii_alphanumeric())
                    && (size <= rest.len() || name == b"LIST")
            })
    };
    let after = file[body..].get(size..).unwrap_or_default();
    // An odd size is followed by a byte of padding, if the writer remembered.
    let is_right = after.len() == size % 2 && size <= file.len() - body
        || is_other(after)
        || after.get(1..).is_some_and(is_other);
    let size = if is_right { size } else { file.len() - body };
    let unstated = u32::MAX;
    let size = u32::try_from(size).unwrap_or(unstated);
    vec![(4, unstated.to_le_bytes()), (body - 4, size.to_le_bytes())]
}

/// Where the named chunk's body starts, and its stated size.
fn find(file: &[u8], wanted: &[u8; 4]) -> Option<(usize, usize)> {
    let mut at = 12;
    loop {
        let (name, size) = chunk(file.get(at..)?)?;
        if name == wanted {
            return Some((at + 8, size));
        }
        at = (at + 8 + size % 2).checked_add(size)?;
    }
}

fn chunk(bytes: &[u8]) -> Option<(&[u8; 4], usize)> {
    let (name, rest) = bytes.split_first_chunk()?;
    Some((name, u32::from_le_bytes(*rest.first_chunk()?) as usize))
}
