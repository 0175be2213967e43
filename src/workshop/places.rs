//! The reader counts bytes, and a page counts UTF-16 units.

use std::ops::Range;

pub struct Places {
    /// After each character that is not ASCII: the bytes so far, and how many fewer the units are.
    savings: Vec<(usize, usize)>,
}

impl Places {
    pub fn new(text: &str) -> Self {
        let wide = text.char_indices().filter(|(_, letter)| !letter.is_ascii());
        let savings = wide.scan(0, |saved, (at, letter)| {
            *saved += letter.len_utf8() - letter.len_utf16();
            Some((at + letter.len_utf8(), *saved))
        });
        Self { savings: savings.collect() }
    }

    pub fn units(&self, bytes: usize) -> usize {
        let before = self.savings.partition_point(|&(end, _)| end <= bytes);
        bytes - self.savings[..before].last().map_or(0, |&(_, saved)| saved)
    }

    pub fn span(&self, bytes: &Range<usize>) -> [usize; 2] {
        [self.units(bytes.start), self.units(bytes.end)]
    }
}

pub fn bytes_in(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let is_there = |(_, letter): &(usize, char)| {
        passed += letter.len_utf16();
        passed > units
    };
    text.char_indices().find(is_there).map_or(text.len(), |(at, _)| at)
}
