//! Bars and sections.

use super::{Analysis, Tape, wandering};

fn places(found: &Analysis) -> Vec<u8> {
    found.beats.iter().map(|beat| beat.place).collect()
}

#[test]
fn the_metre_and_the_downbeats_are_found_after_a_pickup() {
    for (metre, pickup) in [(4, 1), (4, 2), (3, 1), (5, 0), (7, 3)] {
        let played = (1..=metre).cycle().skip(usize::from(metre - pickup));
        let found = Tape::bars(36.0, played.clone(), &[0.5], 0.05, wandering).analysed();
        assert_eq!(found.beats_per_bar, metre);
        assert_eq!(places(&found), Vec::from_iter(played.take(found.beats.len())));
    }
}

#[test]
fn a_short_bar_leaves_the_later_downbeats_right() {
    let played = (1..=4).cycle().take(42).chain((1..=4).cycle());
    let found = Tape::bars(42.0, played.clone(), &[0.5], 0.05, |beat| 0.1 + beat * 0.5).analysed();
    assert_eq!(found.beats_per_bar, 4);
    assert_eq!(places(&found), Vec::from_iter(played.take(84)));
}

#[test]
fn a_chorus_is_known_when_it_returns_and_is_louder_than_the_verse() {
    let time_of = |beat: f64| 0.1 + beat * 0.5;
    let mut tape = Tape::band(64.0, &[0.5], 0.05, time_of);
    for eighth in (64..128).chain(192..256) {
        let hz = [880.0, 1109.0, 1319.0, 988.0][eighth % 4];
        tape.play(time_of(eighth as f64 / 2.0), Some(hz), 0.3, 0.15);
    }
    let sections = tape.analysed().sections;
    let form: Vec<_> = sections.iter().map(|section| (section.first_beat, section.label)).collect();
    assert_eq!(form, [(0, 0), (32, 1), (64, 0), (96, 1)]);
    assert!(sections[3].decibels > sections[2].decibels + 3.0, "{sections:?}");
}

#[test]
fn a_song_that_never_changes_is_one_section() {
    assert_eq!(Tape::band(40.0, &[0.5], 0.05, wandering).analysed().sections.len(), 1);
}
