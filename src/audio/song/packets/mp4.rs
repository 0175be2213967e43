//! What Symphonia does not tell of an MP4: which part of a track is the song, and whether it is
//! protected.

/// The part of a track to play, in the track's own units of time.
#[derive(Clone, Copy)]
pub struct Edit {
    pub delay: i64,
    pub length: Option<i64>,
}

pub fn is_mp4(file: &[u8]) -> bool {
    file.get(4..8) == Some(b"ftyp")
}

pub fn is_protected(file: &[u8]) -> bool {
    tracks(file).any(|track| {
        let formats = find(track, &[b"mdia", b"minf", b"stbl", b"stsd"]);
        // Apple's, Audible's and the standard's.
        matches!(formats.and_then(|it| it.get(12..16)), Some(b"drms" | b"aavd" | b"enca"))
    })
}

/// From the track's edit list, or else from iTunes' tag.
pub fn edit(file: &[u8], track_id: u32) -> Option<Edit> {
    listed_edit(file, track_id).or_else(|| itunes_edit(file)).filter(|edit| edit.delay > 0)
}

fn listed_edit(file: &[u8], track_id: u32) -> Option<Edit> {
    let is_wanted = |track: &&[u8]| after_dates(track, &[b"tkhd"]) == Some(track_id.into());
    let track = tracks(file).find(is_wanted)?;
    let list = find(track, &[b"edts", b"elst"])?;
    let width = if *list.first()? == 1 { 8 } else { 4 };
    // An entry that starts at -1 is a pause, for keeping in step with a picture.
    let entries = list.get(8..)?.chunks_exact(2 * width + 4);
    let mut entries = entries.filter(|entry| entry[width] < 0x80);
    let first = entries.next()?;
    let delay = number(&first[width..2 * width]);
    let scale = after_dates(track, &[b"mdia", b"mdhd"])? as f64
        / after_dates(file, &[b"moov", b"mvhd"])? as f64;
    let length = (number(&first[..width]) as f64 * scale).round() as i64;
    let length = Some(length).filter(|&length| length > 0 && entries.next().is_none());
    (delay > 0).then_some(Edit { delay, length })
}

/// The tag is hexadecimal words: nothing, the delay, the padding and the length.
fn itunes_edit(file: &[u8]) -> Option<Edit> {
    let tags = find(find(file, &[b"moov", b"udta", b"meta"])?.get(4..)?, &[b"ilst"])?;
    let tag = boxes(tags, b"----")
        .find(|tag| find(tag, &[b"name"]).is_some_and(|name| name.ends_with(b"iTunSMPB")))?;
    let text = std::str::from_utf8(find(tag, &[b"data"])?.get(8..)?).ok()?;
    let word = |index| i64::from_str_radix(text.split_whitespace().nth(index)?, 16).ok();
    Some(Edit { delay: word(1)?, length: word(3).filter(|&length| length > 0) })
}

fn tracks(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    boxes(find(file, &[b"moov"]).unwrap_or_default(), b"trak")
}

/// The number after a header's two dates: a track's id, or units of time in a second.
fn after_dates(bytes: &[u8], path: &[&[u8; 4]]) -> Option<i64> {
    let header = find(bytes, path)?;
    let at = if *header.first()? == 1 { 20 } else { 12 };
    header.get(at..at + 4).map(number)
}

fn find<'a>(bytes: &'a [u8], path: &[&[u8; 4]]) -> Option<&'a [u8]> {
    path.iter().try_fold(bytes, |parent, name| boxes(parent, name).next())
}

/// The contents of each box of that name.
fn boxes<'a>(mut bytes: &'a [u8], name: &[u8; 4]) -> impl Iterator<Item = &'a [u8]> {
    let all = std::iter::from_fn(move || {
        let (header, size) = match number(bytes.get(..4)?) {
            0 => (8, bytes.len()),
            1 => (16, number(bytes.get(8..16)?).try_into().ok()?),
            size => (8, size.try_into().ok()?),
        };
        let (whole, rest) = bytes.split_at_checked(size)?;
        bytes = rest;
        Some((whole.get(4..8)?, whole.get(header..)?))
    });
    all.filter_map(move |(found, contents)| (found == name).then_some(contents))
}

fn number(big_endian: &[u8]) -> i64 {
    big_endian.iter().fold(0, |sum, &byte| sum << 8 | i64::from(byte))
}
