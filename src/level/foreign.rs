//! Files that people give in place of a level, each with its cause and its mend.

/// A cause and a mend.
pub type Advice = (&'static str, &'static str);

const AS_PLAIN_TEXT: &str = "save it as plain text, with a name that ends in .ron";
const OPEN_A_LEVEL: &str = "open a level (.ron) or a pack (.zip) instead";
const AS_ZIP: &str = "unpack it and open the level in it, or make it again as a .zip file";
const DOCUMENT: Advice = ("this is a word processor's document, not plain text", AS_PLAIN_TEXT);

/// What a file that could not be read as a level is instead, if that can be told.
pub fn recognise(bytes: &[u8]) -> Option<Advice> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    // FF FE starts UTF-16.
    let is_sound = starts(&[b"OggS", b"RIFF", b"fLaC", b"ID3", b"FORM"])
        || matches!(bytes, [0xff, 0xe0..=0xfd, ..] | [_, _, _, _, b'f', b't', b'y', b'p', ..]);
    Some(match bytes {
        _ if is_archive(bytes) => return archive(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => DOCUMENT,
        _ if starts(&[b"%PDF"]) => ("this is a PDF document, not plain text", AS_PLAIN_TEXT),
        _ if starts(&[b"\x89PNG", b"\xff\xd8\xff"]) => (
            "this is a picture, not a level",
            "open the level (.ron) that uses it, with the picture beside it",
        ),
        _ if is_sound => (
            "this is a song, not a level",
            "open the level (.ron) that uses it, or make one with `beatcrawl new mine.ron --song FILE`",
        ),
        _ => return recognise_text(encoding_rs::UTF_8.decode(bytes).0.trim_start()),
    })
}

/// A decoder would find a song inside one, and take the whole for that song.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || archive(bytes).is_some()
}

fn archive(bytes: &[u8]) -> Option<Advice> {
    let cause = match bytes {
        [b'7', b'z', 0xbc, 0xaf, ..] => "this is a 7z archive, and a pack must be a zip",
        [b'R', b'a', b'r', b'!', ..] => "this is a RAR archive, and a pack must be a zip",
        [0x1f, 0x8b, ..] => "this is a gzip archive, and a pack must be a zip",
        _ if bytes.get(257..262) == Some(b"ustar") => {
            "this is a tar archive, and a pack must be a zip"
        }
        _ => return None,
    };
    Some((cause, AS_ZIP))
}

fn recognise_text(text: &str) -> Option<Advice> {
    let has_field = |name: &str| {
        let starts_with_it = |line: &str| line.trim_start().strip_prefix(name)?.chars().next();
        text.lines().any(|line| starts_with_it(line) == Some(':'))
    };
    Some(if text.starts_with(r"{\rtf") {
        (
            "this is rich text, not plain text",
            "save it as plain text; in TextEdit, choose Make Plain Text in the Format menu first",
        )
    } else if text.starts_with('<') {
        (
            "this is a web page or a document, not a level",
            "download the level's own file, or save it as plain text",
        )
    } else if has_field("game_version") {
        (
            "this is a replay, not a level",
            "watch it with `beatcrawl replay`, or open a level (.ron) or a pack (.zip) instead",
        )
    } else if has_field("version") && has_field("settings") {
        ("this is a player's profile, not a level", OPEN_A_LEVEL)
    } else if text.starts_with(char::is_alphabetic) && text.lines().next()?.contains("time_ms") {
        ("this is a log of presses, not a level", OPEN_A_LEVEL)
    } else {
        return None;
    })
}

/// What a zip file that has no level is instead, if an entry tells.
pub fn recognise_entry(name: &str) -> Option<Advice> {
    // Word, OpenDocument and Pages.
    ["word/document.xml", "content.xml", "Index/Document.iwa"].contains(&name).then_some(DOCUMENT)
}
