//! A beats file: one beat a line, its time in seconds and perhaps its place in the bar.

use super::LevelError;
use super::diagnostic::{Problem, quote};
use super::files::MIB;
use crate::beat::{BAR_RANGE, BadBeat, BeatFault, BeatList};

/// Some 130 bytes for each of the most beats that a list can have.
const MAX_BYTES: u64 = MIB;
pub(super) const ONE_A_LINE: &str = "give one beat a line: its time in seconds, then its place in the bar if you like, as in `12.48 1`";

/// The text of the beats file that reads as `list`.
pub fn write_beats(list: &BeatList) -> String {
    list.beats().map(|(seconds, place)| format!("{seconds:.6}\t{place}\n")).collect()
}

/// `beats_per_bar` serves where the file marks no bars.
pub fn read(path: &str, bytes: &[u8], beats_per_bar: u32) -> Result<BeatList, LevelError> {
    if bytes.len() as u64 > MAX_BYTES {
        let cause = format!("a beats file cannot be larger than {} MiB", MAX_BYTES / MIB);
        return Err(LevelError::of_file(path, &cause, ONE_A_LINE));
    }
    // Only numbers are read, so a label in an old encoding does no harm.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    list_of(&text, beats_per_bar).map_err(|problem| LevelError::new(path, &text, vec![problem]))
}

fn list_of(text: &str, beats_per_bar: u32) -> Result<BeatList, Problem<'_>> {
    let mut lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !is_aside(line)));
    if lines.first().is_some_and(|line| line.trim_matches('"').to_lowercase().starts_with("time")) {
        lines.remove(0);
    }
    let commas_divide = commas_divide(&lines)?;
    let rows = Vec::from_iter(lines.iter().map(|line| cells(line, commas_divide)));
    let label_column = if rows.iter().all(|row| has_end_time(row)) { 2 } else { 1 };
    let mut beats = Vec::new();
    for (line, row) in lines.iter().zip(&rows) {
        let time = row.first().unwrap_or(line);
        let seconds = number(time).ok_or_else(|| {
            Problem::new(time, format!("{} is not a time in seconds", quote(time)), ONE_A_LINE)
        })?;
        beats.push((seconds, row.get(label_column).map_or(Ok(None), |label| place(label))?));
    }
    BeatList::new(&beats, beats_per_bar).map_err(|BadBeat { index, fault }| {
        Problem::new(lines.get(index).unwrap_or(&text), fault.to_string(), mend(fault))
    })
}

/// An empty row, a comment, or the frequencies that Audacity puts under a label. A spreadsheet's
/// `#N/A` is no comment: it stands where a beat should.
fn is_aside(line: &str) -> bool {
    line.trim_matches([',', ';']).is_empty()
        || line.starts_with('\\')
        || line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_uppercase))
}

/// Whether commas stand between columns, as in `0.5,1`, or in numbers, as in `0,5`.
fn commas_divide<'a>(lines: &[&'a str]) -> Result<bool, Problem<'a>> {
    let ends_a_number = |line: &&str| {
        line.split_once(',').is_some_and(|(time, rest)| {
            number(time.trim_matches('"')).is_some()
                && (time.contains('.') || !rest.starts_with(|c: char| c.is_ascii_digit()))
        })
    };
    if lines.iter().any(ends_a_number) {
        return Ok(true);
    }
    let as_whole_seconds = |line: &&str| {
        let (time, place) = line.split_once(',').unwrap_or((line, "1"));
        place.parse::<u32>().ok().filter(|it| it <= BAR_RANGE.end() && !place.starts_with('0'))?;
        time.parse::<f64>().ok()
    };
    let times: Option<Vec<_>> = lines.iter().map(as_whole_seconds).collect();
    match lines.iter().find(|line| line.contains(',')) {
        Some(line) if times.is_some_and(|times| times.is_sorted_by(|a, b| a < b)) => {
            let cause = format!("{} could be one time, or a time and a place", quote(line));
            Err(Problem::new(line, cause, "write times with a point, as in `1.5` or `1.0,2`"))
        }
        _ => Ok(false),
    }
}

fn cells(line: &str, commas_divide: bool) -> Vec<&str> {
    let cells = line.split(|c: char| c.is_whitespace() || c == ';' || (c == ',' && commas_divide));
    cells.filter(|cell| !cell.is_empty()).map(|cell| cell.trim_matches('"')).take(3).collect()
}

fn number(cell: &str) -> Option<f64> {
    cell.replacen(',', ".", 1).parse().ok().filter(|number: &f64| number.is_finite())
}

/// Audacity gives each label a start and an end, with six decimals.
fn has_end_time(row: &[&str]) -> bool {
    let [start, end, ..] = row else { return false };
    let is_precise = end.split_once(['.', ',']).is_some_and(|(_, decimals)| decimals.len() > 2);
    (start == end || is_precise) && number(start) <= number(end)
}

/// `3`, `3.0`, or Sonic Visualiser's bar and beat, `12.3`. A label that is no number gives none.
fn place(label: &str) -> Result<Option<u32>, Problem<'_>> {
    let Some(number) = number(label) else { return Ok(None) };
    let place = match label.split_once('.') {
        _ if number >= 0.0 && number.fract() == 0.0 => Some(number as u32),
        Some((bar, beat)) if bar.parse::<u32>().is_ok() && beat.len() <= 2 => beat.parse().ok(),
        _ => None,
    };
    let cause = || format!("{} is not a place in the bar", quote(label));
    place.map(Some).ok_or_else(|| Problem::new(label, cause(), mend(BeatFault::PlaceZero)))
}

fn mend(fault: BeatFault) -> &'static str {
    match fault {
        BeatFault::TooFew => ONE_A_LINE,
        BeatFault::OutOfRange => "give times in seconds from the song's start, not in milliseconds",
        BeatFault::Unsorted => "put the lines in order of time",
        BeatFault::Doubled | BeatFault::TooClose => "delete one of the two",
        BeatFault::TooFar | BeatFault::TooSlow => {
            "list every beat, with its time in seconds, not in milliseconds"
        }
        BeatFault::Miscounted { .. } => "number the bar's beats again, or add the missing one",
        BeatFault::PlaceZero | BeatFault::OddBars(_) => {
            "number each bar's beats 1, 2, 3 and so on, or leave the numbers out"
        }
    }
}
