//! Fits music written in four-beat bars to a level's bar, whatever its length.
//!
//! A bar is counted in groups of four, three or two beats (seven is 4 + 3), and each group plays
//! one written bar. A short group leaves out the beats that will be missed least.

use crate::level::theme::{Role, WRITTEN_BEATS};

/// Where a beat of a level falls in the written music.
pub(super) struct BarPosition {
    /// The written bar, counted on past the end of the theme.
    pub bar: i64,
    beat_of_group: usize,
    group_beats: usize,
}

impl BarPosition {
    pub fn of(beat: i64, beats_per_bar: u32) -> Self {
        // Two short bars make one written bar.
        let length = if beats_per_bar < 3 { 4 } else { i64::from(beats_per_bar) };
        let groups = (length + 3) / 4;
        let mut place = Self {
            bar: beat.div_euclid(length) * groups,
            beat_of_group: beat.rem_euclid(length) as usize,
            group_beats: 0,
        };
        for group in 0..groups {
            place.group_beats = (length / groups + i64::from(group < length % groups)) as usize;
            if place.beat_of_group < place.group_beats {
                break;
            }
            place.beat_of_group -= place.group_beats;
            place.bar += 1;
        }
        place
    }

    /// The beat, from the start of the written music, that a part plays here.
    pub fn written_beat(&self, role: Role) -> i64 {
        // Drums keep their backbeats, which makes a waltz of three; tunes keep their strong notes.
        let kept: &[i64] = match (self.group_beats, role) {
            (2, Role::Drums) => &[0, 3],
            (2, _) => &[0, 2],
            (3, Role::Drums) => &[0, 1, 3],
            (3, _) => &[0, 2, 3],
            _ => &[0, 1, 2, 3],
        };
        self.bar * WRITTEN_BEATS as i64 + kept[self.beat_of_group]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_of_a_level_starts_on_a_written_downbeat() {
        for beats_per_bar in 3..=12 {
            for bar in -2..5 {
                let place = BarPosition::of(bar * i64::from(beats_per_bar), beats_per_bar);
                assert_eq!(place.written_beat(Role::Drums) % 4, 0);
            }
        }
    }

    #[test]
    fn seven_beats_are_counted_as_four_and_three() {
        let tune = |beat| BarPosition::of(beat, 7).written_beat(Role::Melody(4));
        assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(tune), [0, 1, 2, 3, 4, 6, 7, 8]);
    }
}
