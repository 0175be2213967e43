//! Keys and chords. Pitches are MIDI note numbers: 60 is middle C, and one is a semitone.

#[derive(Clone, Copy, Debug, strum::EnumCount, strum::VariantArray, strum::VariantNames)]
pub enum Mode {
    Lydian,
    Major,
    Mixolydian,
    Dorian,
    Minor,
    Phrygian,
}

/// Seven notes, as rising semitones above a C.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale([i32; 7]);

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

impl Scale {
    pub const C_MAJOR: Self = Self(MAJOR);

    /// The names of the notes from C up.
    pub(in crate::level) const KEYS: [&str; 12] =
        ["C", "Db/C#", "D", "Eb/D#", "E", "F", "F#/Gb", "G", "Ab/G#", "A", "Bb/A#", "B"];

    /// `tonic` is in semitones above C.
    pub(in crate::level) fn new(tonic: i32, mode: Mode) -> Self {
        let notes = match mode {
            Mode::Lydian => [0, 2, 4, 6, 7, 9, 11],
            Mode::Major => MAJOR,
            Mode::Mixolydian => [0, 2, 4, 5, 7, 9, 10],
            Mode::Dorian => [0, 2, 3, 5, 7, 9, 10],
            Mode::Minor => [0, 2, 3, 5, 7, 8, 10],
            Mode::Phrygian => [0, 1, 3, 5, 7, 8, 10],
        };
        Self(notes.map(|note| note + tonic))
    }

    pub(in crate::level) fn lifted(self, semitones: i32) -> Self {
        Self(self.0.map(|note| note + semitones))
    }

    /// The note `degree` notes above the first; 7 is the octave.
    pub fn note(&self, degree: usize) -> i32 {
        self.0[degree % 7] + 12 * (degree / 7) as i32
    }
}

/// A chord, with the notes of the key that lie between its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Harmony {
    /// Starts on the chord's root, so that its even degrees are the chord.
    pub scale: Scale,
    pub has_seventh: bool,
}

impl Harmony {
    /// Reads a Roman numeral such as `i`, `V7` or `bII`: capitals are major.
    pub(in crate::level) fn parse(symbol: &str, key: &Scale) -> Option<Self> {
        const NUMERALS: [&str; 7] = ["i", "ii", "iii", "iv", "v", "vi", "vii"];
        let triad = symbol.strip_suffix('7').unwrap_or(symbol);
        let numeral = triad.strip_prefix('b').unwrap_or(triad);
        let degree = NUMERALS.iter().position(|known| known.eq_ignore_ascii_case(numeral))?;
        let mut notes: [i32; 7] = std::array::from_fn(|above| key.note(degree + above));
        notes[0] -= i32::from(numeral != triad);
        notes[2] = notes[0] + if numeral == NUMERALS[degree] { 3 } else { 4 };
        notes[4] = notes[0] + 7;
        Some(Self { scale: Scale(notes), has_seventh: triad != symbol })
    }

    /// Root, third, fifth and, if it has one, seventh.
    pub fn tones(&self) -> impl Iterator<Item = i32> {
        let count = if self.has_seventh { 4 } else { 3 };
        self.scale.0.into_iter().step_by(2).take(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numerals_name_the_chords_a_musician_expects() {
        let a_minor = Scale::new(9, Mode::Minor);
        let tones = |symbol| -> Vec<i32> {
            let chord = Harmony::parse(symbol, &a_minor).unwrap();
            chord.tones().map(|tone| tone % 12).collect()
        };
        assert_eq!(tones("i"), [9, 0, 4]);
        assert_eq!(tones("V7"), [4, 8, 11, 2]);
        assert_eq!(tones("bII"), [10, 2, 5]);
        assert!(Harmony::parse("Am", &a_minor).is_none());
    }
}
