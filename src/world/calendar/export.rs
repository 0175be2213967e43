//! From an exported file to the calendars in it. Google's export is a zip of them.

use crate::world::{WorldError, at_most};
use calcard::icalendar::ICalendar;
use calcard::{Entry, Parser};
use std::io::{Cursor, Read};
use zip::ZipArchive;

const MOST_MIB: usize = 64;
const BEGINNING: &str = "BEGIN:VCALENDAR";
const ENDING: &str = "END:VCALENDAR";

pub fn is_one(bytes: &[u8]) -> bool {
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(200)]).0;
    start.trim_start().to_ascii_uppercase().starts_with(BEGINNING) || zipped(bytes).is_some()
}

pub fn read(bytes: &[u8]) -> Result<Vec<ICalendar>, WorldError> {
    let unzipped = zipped(bytes).map(unzip).transpose()?;
    let unfolded = unfolded(at_most(MOST_MIB, unzipped.as_deref().unwrap_or(bytes))?);
    let (text, _, false) = encoding_rs::UTF_8.decode(&unfolded) else {
        return Err(WorldError::NotText);
    };
    let lines = text.split(['\r', '\n']).map(str::trim_end).filter(|line| !line.is_empty());
    let text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
    // The parser would take a download that was cut short for a whole calendar.
    let last_line = text.trim_end().rsplit('\n').next().unwrap_or_default();
    if !last_line.eq_ignore_ascii_case(ENDING) {
        return Err(WorldError::NoCalendar);
    }
    let (mut parser, mut calendars) = (Parser::new(text.trim_start()), Vec::new());
    loop {
        match parser.entry() {
            Entry::ICalendar(calendar) => calendars.push(calendar),
            Entry::Eof => return Ok(calendars),
            _ => return Err(WorldError::NoCalendar),
        }
    }
}

/// A line may be folded in the middle of a letter, so folds go before the bytes become text.
fn unfolded(bytes: &[u8]) -> Vec<u8> {
    let mut whole = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match line {
            [b' ' | b'\t', rest @ ..] => {
                whole.pop_if(|byte| *byte == b'\n');
                whole.pop_if(|byte| *byte == b'\r');
                whole.extend(rest);
            }
            _ => whole.extend(line),
        }
    }
    whole
}

fn is_calendar(entry: &str) -> bool {
    entry.to_ascii_lowercase().ends_with(".ics") && !entry.starts_with("__MACOSX")
}

/// A zip that has a level in it is a pack.
fn zipped(bytes: &[u8]) -> Option<ZipArchive<Cursor<&[u8]>>> {
    let archive = bytes.starts_with(b"PK").then(|| ZipArchive::new(Cursor::new(bytes)))?.ok()?;
    let has_level = archive.file_names().any(|name| name.to_ascii_lowercase().ends_with(".ron"));
    let has_calendar = archive.file_names().any(is_calendar);
    (has_calendar && !has_level).then_some(archive)
}

fn unzip(mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Vec<u8>, WorldError> {
    let mut bytes = Vec::new();
    for name in Vec::from_iter(archive.file_names().filter(|it| is_calendar(it)).map(String::from))
    {
        let entry = archive.by_name(&name).map_err(|_| WorldError::NoCalendar)?;
        let room = ((MOST_MIB << 20) + 1).saturating_sub(bytes.len());
        entry.take(room as u64).read_to_end(&mut bytes).map_err(|_| WorldError::NoCalendar)?;
        bytes.push(b'\n');
    }
    Ok(bytes)
}
