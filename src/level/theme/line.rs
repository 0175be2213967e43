//! The notation of a line: `|` ends a bar, a word is a beat, and its symbols share the beat evenly.

use super::{TICKS_PER_BEAT, WRITTEN_BEATS};
use crate::level::diagnostic::quote;

/// The marks after a note move it this many semitones at most: three octaves and a sharp.
const MAX_SHIFT: i8 = 37;
const SYMBOLS: &str =
    "write `1` to `7` for a note, `x` or `o` for a hit, `-` to hold and `.` to rest";

/// What a part does on one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Rest,
    /// Whatever came before goes on.
    Hold,
    /// A drum, or the whole chord: `x`, or `o` when soft.
    Hit {
        soft: bool,
    },
    Note(Pitch),
}

/// A note of a scale, counted from 0, and the semitones by which its marks move it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch {
    pub degree: u8,
    pub shift: i8,
}

/// One cell for each tick of the line, or the cause and the mend of its first slip.
pub fn parse(line: &str) -> Result<Vec<Cell>, (String, &'static str)> {
    let mut cells = Vec::new();
    for bar in line.split('|') {
        if bar.split_whitespace().count() != WRITTEN_BEATS {
            let cause = format!("the bar {} does not have four beats", quote(bar.trim()));
            return Err((cause, "put a space between beats, and `|` between bars"));
        }
        for word in bar.split_whitespace() {
            let symbols =
                symbols(word).ok_or_else(|| (format!("{} is not a beat", quote(word)), SYMBOLS))?;
            if !TICKS_PER_BEAT.is_multiple_of(symbols.len()) {
                let cause = format!("the beat {} has {} symbols", quote(word), symbols.len());
                return Err((cause, "give it 1, 2, 3, 4, 6, 8 or 12"));
            }
            let held = TICKS_PER_BEAT / symbols.len() - 1;
            for symbol in symbols {
                cells.push(symbol);
                cells.extend(std::iter::repeat_n(Cell::Hold, held));
            }
        }
    }
    Ok(cells)
}

fn symbols(word: &str) -> Option<Vec<Cell>> {
    let mut letters = word.chars().peekable();
    let mut cells = Vec::new();
    while let Some(letter) = letters.next() {
        cells.push(match letter {
            '.' => Cell::Rest,
            '-' => Cell::Hold,
            'x' => Cell::Hit { soft: false },
            'o' => Cell::Hit { soft: true },
            _ => {
                let (mut shift, digit): (i8, _) = match letter {
                    '#' => (1, letters.next()?),
                    'b' => (-1, letters.next()?),
                    _ => (0, letter),
                };
                while let Some(mark) = letters.next_if(|mark| matches!(mark, '\'' | ',')) {
                    shift += if mark == ',' { -12 } else { 12 };
                    (shift.abs() <= MAX_SHIFT).then_some(())?;
                }
                let degree = "1234567".find(digit)? as u8;
                Cell::Note(Pitch { degree, shift })
            }
        });
    }
    Some(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_share_their_beat_evenly() {
        let cells = parse("1 -#7, .xo b3'").unwrap();
        let note = |degree, shift| Cell::Note(Pitch { degree, shift });
        let written: Vec<_> = (0..).zip(cells).filter(|(_, cell)| *cell != Cell::Hold).collect();
        let expected = [
            (0, note(0, 0)),
            (36, note(6, -11)),
            (48, Cell::Rest),
            (56, Cell::Hit { soft: false }),
            (64, Cell::Hit { soft: true }),
            (72, note(2, 11)),
        ];
        assert_eq!(written, expected);
    }

    #[test]
    fn a_slip_is_quoted_back_to_the_composer() {
        for (line, slip) in [
            ("1 2 3 4 | 1 2 3", "`1 2 3`"),
            ("1 2 8 4", "`8`"),
            ("1 2 3 4#", "`4#`"),
            ("12345 2 3 4", "`12345`"),
        ] {
            assert!(parse(line).unwrap_err().0.contains(slip), "{line}");
        }
    }
}
