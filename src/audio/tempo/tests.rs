mod form;
mod tape;

use std::f64::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::listener::Listener;
use super::*;
use tape::{RATE, Tape};

#[track_caller]
fn assert_sure_of(found: Analysis, bpm: f64, first_beat_ms: f64) {
    let (grid, kind, sure) = (found.grid(), found.kind, found.has_sure_grid());
    let close = (grid.bpm - bpm).abs() < 0.02 && (grid.first_beat_ms - first_beat_ms).abs() < 4.0;
    assert!(close && sure, "{kind:?}, sure: {sure}, is not {bpm} BPM from {first_beat_ms} ms");
}

/// Every beat that is played `during` these seconds is found, and no other.
#[track_caller]
fn assert_follows(found: &Analysis, during: std::ops::Range<f64>, time_of: impl Fn(f64) -> f64) {
    let played = (0..1000).map(|beat| time_of(beat.into())).filter(|time| during.contains(time));
    let found =
        found.beats.iter().map(|beat| beat.ms / 1000.0).filter(|time| during.contains(time));
    let (played, found) = (Vec::from_iter(played), Vec::from_iter(found));
    let close = played.iter().zip(&found).all(|(played, found)| (played - found).abs() < 0.015);
    assert!(close && played.len() == found.len(), "played {played:.3?}\nfound {found:.3?}");
}

/// A band that speeds up by a tenth in 40 seconds, and sways by 2% as it does.
fn wandering(beat: f64) -> f64 {
    0.3 + beat * 0.52 - beat * beat * 0.0003 + 0.04 * (TAU * beat / 24.0).sin()
}

/// Taps on 24 beats, each up to 40 ms out.
fn taps_on(time_of: impl Fn(f64) -> f64) -> Vec<f64> {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    (0..24).map(|beat| time_of(beat.into()) + random.random_range(-0.04..0.04)).collect()
}

fn taps(bpm: f64, from: f64) -> Vec<f64> {
    taps_on(|beat| from + beat * 60.0 / bpm)
}

#[test]
fn the_tempo_and_first_beat_are_found_after_any_silence() {
    for (bpm, start) in [(93.7, 0.0), (116.052, 0.0835), (157.31, 3.21)] {
        assert_sure_of(Tape::steady(bpm, start).analysed(), bpm, start * 1000.0);
    }
}

#[test]
fn a_whole_tempo_is_given_whole_and_its_beats_are_even_through_a_break() {
    let mut tape = Tape::band(40.2, &[0.5], 0.05, |beat| 0.3 + beat * 0.5);
    tape.silence(12.2, 22.2);
    let found = tape.analysed();
    let BeatKind::Steady(grid) = found.kind else { panic!("{:?}", found.kind) };
    assert_eq!((grid.bpm, found.beats.len(), found.seconds), (120.0, 80, 40.2));
    assert!(found.beats.windows(2).all(|pair| (pair[1].ms - pair[0].ms - 500.0).abs() < 1e-6));
    let (played, rested) = (found.beats[8], found.beats[32]);
    assert!(played.onset > 1.0 && played.decibels > 0.0, "{played:?}");
    assert_eq!((rested.onset, rested.decibels), (0.0, -60.0));
}

#[test]
fn a_loud_off_beat_is_not_taken_for_the_beat_even_when_it_opens_the_song() {
    let mut tape = Tape::band(20.0, &[0.5], 0.3, |beat| beat * 0.5);
    tape.samples.drain(..(2.25 * RATE) as usize);
    let found = tape.analysed().grid();
    assert!((found.first_beat_ms - 250.0).abs() < 4.0, "{found:?}");
}

#[test]
fn swing_and_triplets_keep_their_beat() {
    for hats in [&[2.0 / 3.0][..], &[1.0 / 3.0, 2.0 / 3.0]] {
        let tape = Tape::band(20.0, hats, 0.1, |beat| 0.1 + beat * 0.6);
        assert_sure_of(tape.analysed(), 100.0, 100.0);
    }
}

#[test]
fn a_band_that_wanders_is_followed_whatever_its_off_beats() {
    for (hats, level) in [(&[0.5][..], 0.05), (&[0.5], 0.25), (&[0.64], 0.1)] {
        let found = Tape::band(40.0, hats, level, wandering).analysed();
        assert_eq!((found.kind, found.has_sure_grid()), (BeatKind::Live, false));
        assert_follows(&found, 0.0..39.8, wandering);
    }
}

#[test]
fn a_sudden_new_tempo_is_followed() {
    let time_of = |beat: f64| 0.2 + beat * 0.5 - (beat - 40.0).max(0.0) * 0.08;
    let found = Tape::band(40.0, &[0.5], 0.05, time_of).analysed();
    assert_follows(&found, 0.0..18.0, time_of);
    assert_follows(&found, 22.5..39.8, time_of);
}

#[test]
fn a_band_that_pauses_is_picked_up_on_the_beat_wherever_it_comes_in() {
    for pause in [2.12, 2.25, 2.4] {
        let time_of = |beat: f64| 0.2 + beat * 0.5 + if beat >= 40.0 { pause } else { 0.0 };
        let found = Tape::band(44.0, &[0.5], 0.1, time_of).analysed();
        assert_follows(&found, 0.0..19.0, time_of);
        assert_follows(&found, 23.0..43.9, time_of);
        assert!(
            found.beats.windows(2).all(|two| (340.0..860.0).contains(&(two[1].ms - two[0].ms)))
        );
    }
}

#[test]
fn sound_with_no_beat_gets_a_pulse_of_ours_from_start_to_end() {
    let (mut free, mut time) = (Tape::blank(20.0), 0.0);
    while time < 20.0 {
        let hz = free.random.random_range(200.0..800.0);
        free.play(time, Some(hz), 0.3, 0.2);
        time += free.random.random_range(0.15..1.0);
    }
    let mut drone = Tape::blank(20.0);
    [220.0, 331.0].into_iter().for_each(|hz| drone.play(0.0, Some(hz), 0.3, 1000.0));
    for (name, tape) in [("noise", Tape::noise(20.0)), ("free time", free), ("drone", drone)] {
        let found = tape.analysed();
        let ours = SongGrid { bpm: 100.0, first_beat_ms: 0.0 };
        assert_eq!((found.kind, found.sure), (BeatKind::Imposed(ours), false), "{name}");
        assert_eq!((found.beats.len(), found.beats[4].place), (34, 1), "{name}");
        assert_eq!(found.fit(ours), None);
    }
}

#[test]
fn silence_and_a_single_sound_have_no_tempo() {
    let mut tape = Tape::blank(10.0);
    assert!(matches!(tape.heard_with(None), Err(TempoError::Silent)));
    tape.play(5.0, None, 0.5, 0.1);
    assert!(matches!(tape.heard_with(None), Err(TempoError::TooShort)));
}

#[test]
fn the_least_that_counts_as_a_song_still_has_beats_a_downbeat_and_a_section() {
    for gap in [0.07, 0.3, 0.8, 1.0, 1.4, 2.05, 4.1] {
        let mut tape = Tape::blank(4.3);
        (0..60).for_each(|click| tape.play(f64::from(click) * gap, None, 0.5, 0.01));
        for found in
            [tape.analysed(), tape.tapped(&taps(21.0, 0.0)), tape.tapped(&taps(300.0, 0.0))]
        {
            assert!(
                found.beats.len() >= 2 && found.beats.is_sorted_by(|a, b| a.ms < b.ms),
                "{gap}"
            );
            assert_eq!(found.beats[found.sections[0].first_beat].place, 1, "{gap}");
        }
    }
}

#[test]
fn the_sizes_of_the_decoders_blocks_change_nothing() {
    let tape = Tape::band(12.0, &[0.5], 0.05, wandering);
    let mut listener = Listener::new(RATE as u32);
    tape.samples
        .chunks(777)
        .for_each(|block| listener.push(block.iter().map(|&sample| [sample; 2])));
    let progress = &Progress::default();
    let hearing = crate::work::finish(Hearing::new(listener.finish(), 12.0, progress)).unwrap();
    assert_eq!(crate::work::finish(hearing.analyse(progress)), tape.analysed());
}

#[test]
fn a_grid_fits_at_any_level_of_the_beat_but_not_off_it() {
    let found = Tape::steady(120.0, 0.25).analysed();
    let fit = |bpm, first_beat_ms| found.fit(SongGrid { bpm, first_beat_ms });
    for (bpm, first) in
        [(120.0, 250.0), (120.0, 2290.0), (60.0, 750.0), (240.0, 0.0), (40.0, 250.0)]
    {
        assert_eq!(fit(bpm, first), Some(1.0), "{bpm} from {first}");
    }
    for (bpm, first) in
        [(120.0, 500.0), (120.0, 320.0), (121.0, 250.0), (90.0, 250.0), (80.0, 250.0)]
    {
        assert!(fit(bpm, first).unwrap() < 0.75, "{bpm} from {first}");
    }
    assert_eq!(fit(120.0, 30_000.0), None);
    let live = Tape::band(40.0, &[0.5], 0.05, wandering).analysed();
    assert!(live.fit(live.grid()).unwrap() < 0.5);
}

#[test]
fn sloppy_taps_give_the_exact_grid() {
    let mut taps = taps(116.052, 0.3 + 8.0 * 60.0 / 116.052 - 0.05);
    taps.extend([taps[3] + 0.06, taps[9] + 0.25, 0.9]);
    taps.drain(14..17);
    taps.remove(6);
    assert_sure_of(Tape::steady(116.052, 0.3).tapped(&taps), 116.052, 300.0);
}

#[test]
fn taps_choose_half_time_or_the_off_beat_if_the_author_wants_it() {
    let tape = Tape::band(30.0, &[0.5], 0.1, |beat| beat * 0.5);
    assert_sure_of(tape.tapped(&taps(60.0, 2.5)), 60.0, 500.0);
    assert_sure_of(tape.tapped(&taps(120.0, 2.25)), 120.0, 250.0);
}

#[test]
fn taps_choose_the_beat_of_a_live_band_for_the_whole_song() {
    let off_beats = |beat| wandering(beat + 0.5);
    let found = Tape::band(40.0, &[0.5], 0.1, wandering).tapped(&taps_on(off_beats));
    assert_follows(&found, 0.4..39.6, off_beats);
}

#[test]
fn taps_stand_alone_where_the_song_does_not_bear_them_out() {
    for tape in [Tape::noise(20.0), Tape::steady(131.0, 0.0)] {
        let found = tape.tapped(&taps(100.0, 1.5));
        let BeatKind::Imposed(grid) = found.kind else { panic!("{:?}", found.kind) };
        let close = (grid.bpm - 100.0).abs() < 0.5 && (grid.first_beat_ms - 300.0).abs() < 30.0;
        assert!(close && !found.sure, "{grid:?}");
    }
}

#[test]
fn too_few_or_random_taps_are_refused() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let random: Vec<f64> = (0..40).map(|_| random.random_range(0.0..20.0)).collect();
    assert!(matches!(taps::fit(&[1.0, 1.5, 2.0]), Err(TempoError::TooFewTaps)));
    assert!(matches!(taps::fit(&random), Err(TempoError::UnevenTaps)));
}
