use std::collections::BTreeSet;
use std::sync::LazyLock;

use ebur128::{EbuR128, Mode};

use super::*;
use crate::audio::sounds::Sound;
use crate::audio::synth::probe::*;

const TARGET_LUFS: f64 = -20.0;

/// What was measured of one performance of a theme.
#[derive(Debug)]
struct Take {
    label: String,
    layer: u8,
    lufs: f64,
    peak: f32,
    /// The least by which a beat's first 30 ms are louder than any later 30 ms of it, in dB.
    attack_db: f32,
    /// The same, leaving out the beat's own notes as they sound from 30 to 60 ms.
    beat_db: f32,
    /// The least by which each cue is above the music at its own pitch, half a beat before a beat.
    opening_db: f32,
    shut_db: f32,
}

fn moment(tick: i64, beats_per_bar: u32, layer: u8) -> Moment {
    Moment { tick, beats_per_bar, beat_seconds: 0.5, division: Division::default(), layer }
}

fn take(theme: &Theme, bpm: f64, beats_per_bar: u32, layer: u8, bars: u32, rate: u32) -> Take {
    let start = Moment { beat_seconds: (60.0 / bpm) as f32, ..moment(0, beats_per_bar, layer) };
    take_from(theme, start, bars, rate)
}

fn take_from(theme: &Theme, start: Moment, bars: u32, rate: u32) -> Take {
    let (Moment { beats_per_bar, layer, .. }, bpm) = (start, 60.0 / start.beat_seconds);
    let beats = bars * beats_per_bar;
    let frames = perform(theme, start, beats, &mut Synth::new(rate), rate);
    let mut meter = EbuR128::new(2, rate, Mode::I).unwrap();
    meter.add_frames_f32(frames.as_flattened()).unwrap();
    let least = |measure: &dyn Fn(&Frames) -> f32| {
        let edge = |beat: u32| frames.len() * beat as usize / beats as usize;
        let each = (0..beats).map(|beat| measure(&frames[edge(beat)..edge(beat + 1) - 2]));
        each.fold(f32::INFINITY, f32::min)
    };
    let cue_db = |cue| {
        let clearance = clearance(cue, rate);
        least(&|beat| clearance(&beat[beat.len() / 2..]))
    };
    let window = frames_in(0.03, rate);
    let over_all_from = |from: usize| {
        least(&|beat| {
            let later = beat[from..].windows(window).step_by(window / 2);
            decibels(rms(&beat[..window]) / later.map(rms).fold(0.0, f32::max))
        })
    };
    Take {
        label: format!(
            "{} of {} parts at {bpm:.0} in {beats_per_bar}, {:?}",
            theme.name,
            theme.parts.len(),
            start.division
        ),
        layer,
        lufs: meter.loudness_global().unwrap(),
        peak: peak(&frames),
        attack_db: over_all_from(window),
        beat_db: over_all_from(2 * window),
        opening_db: cue_db(Sound::Opening),
        shut_db: cue_db(Sound::Shut),
    }
}

/// Each theme whole, as it is written.
static AS_WRITTEN: LazyLock<Vec<Take>> = LazyLock::new(|| {
    let whole = |theme: &Theme| take(theme, theme.bpm, 4, TOP_LAYER, theme.bars(), 44_100);
    Theme::all().iter().map(|theme| whole(theme)).collect()
});

/// Each theme as levels play it, at a low rate to keep the tests quick.
static IN_LEVELS: LazyLock<Vec<Take>> = LazyLock::new(|| {
    let ways =
        [(90.0, 4, 3, 8), (170.0, 3, 3, 32), (170.0, 7, 2, 4), (120.0, 3, 1, 8), (150.0, 4, 0, 8)];
    let takes =
        |theme| ways.map(|(bpm, beats, layer, bars)| take(theme, bpm, beats, layer, bars, 12_000));
    let staged = |stage: &Theme| take(stage, stage.bpm, 4, TOP_LAYER, stage.bars(), 12_000);
    let bosses = Theme::all().iter().flat_map(|theme| &theme.boss).map(staged);
    Theme::all().iter().flat_map(|theme| takes(theme)).chain(bosses).collect()
});

fn assert_of_every_take(holds: impl Fn(&Take) -> bool) {
    let short = AS_WRITTEN.iter().chain(&*IN_LEVELS).filter(|take| !holds(take));
    let short = Vec::from_iter(short.map(|take| format!("{} falls short: {take:.2?}", take.label)));
    assert!(short.is_empty(), "{}", short.join("\n"));
}

fn notes_in(
    theme: &Theme,
    beats: std::ops::Range<i64>,
    beats_per_bar: u32,
    layer: u8,
) -> Vec<(i64, Note)> {
    let mut notes = Vec::new();
    for tick in 0..(beats.end - beats.start) * TICKS_PER_BEAT {
        let moment = moment(beats.start * TICKS_PER_BEAT + tick, beats_per_bar, layer);
        notes_at(theme, &moment, &mut |note| notes.push((tick, note)));
    }
    notes
}

#[test]
fn every_zone_and_the_menu_has_a_theme_in_a_key_of_its_own() {
    let names = ["cellar", "grotto", "forge", "belfry", "throne", "menu"];
    let keys = names.map(|name| Theme::named(name).expect(name).scale);
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{}", names[index]);
    }
}

#[test]
fn the_themes_are_equally_loud() {
    for take in AS_WRITTEN.iter() {
        println!("{take:.2?}");
    }
    assert!(AS_WRITTEN.iter().all(|take| (take.lufs - TARGET_LUFS).abs() < 0.3));
}

#[test]
fn tempo_and_bar_hardly_change_the_loudness() {
    assert_of_every_take(|take| take.layer < TOP_LAYER || (take.lufs - TARGET_LUFS).abs() < 1.0);
}

#[test]
fn the_music_does_not_clip() {
    assert_of_every_take(|take| limit(take.peak) == take.peak);
}

#[test]
fn the_strongest_sound_of_every_beat_is_on_the_beat() {
    assert_of_every_take(|take| take.attack_db > 0.5 && take.beat_db > 2.0);
}

#[test]
fn the_cues_stand_clear_of_the_music() {
    assert_of_every_take(|take| take.opening_db > 24.0 && take.shut_db > 12.0);
}

#[test]
fn every_beat_has_a_drum_in_any_bar_and_in_the_count_in() {
    for theme in Theme::all() {
        for beats_per_bar in 2..=12 {
            for beat in -24..140 {
                let mut strongest = 0.0f32;
                let moment = moment(beat * TICKS_PER_BEAT, beats_per_bar, 0);
                notes_at(theme, &moment, &mut |note| strongest = strongest.max(note.gain));
                assert!(strongest > 0.3, "{}: {moment:?}", theme.name);
            }
        }
    }
}

#[test]
fn a_count_in_has_nothing_between_its_beats() {
    for theme in Theme::all() {
        let notes = notes_in(theme, -8..0, 4, TOP_LAYER);
        assert!(notes.iter().all(|(tick, _)| tick % TICKS_PER_BEAT == 0), "{}", theme.name);
    }
}

#[test]
fn each_layer_adds_to_the_one_below() {
    for theme in Theme::all() {
        for layer in 0..TOP_LAYER {
            let [fewer, more] = [layer, layer + 1].map(|layer| notes_in(theme, 0..8, 4, layer));
            assert!(fewer.len() < more.len(), "{} {layer}", theme.name);
            assert!(fewer.iter().all(|note| more.contains(note)), "{} {layer}", theme.name);
        }
    }
}

#[test]
fn a_theme_plays_sixteen_bars_or_more_before_it_repeats() {
    for theme in Theme::all() {
        assert!(theme.bars() >= 16, "{}", theme.name);
        for beats_per_bar in [3, 4] {
            let eight_bars_from = |bar: u32| {
                let [start, end] = [bar, bar + 8].map(|bar| i64::from(bar * beats_per_bar));
                notes_in(theme, start..end, beats_per_bar, TOP_LAYER)
            };
            let opening = eight_bars_from(0);
            let again = (1..=theme.bars()).find(|&bar| eight_bars_from(bar) == opening);
            assert_eq!(again, Some(theme.bars()), "{}", theme.name);
        }
    }
}

#[test]
fn no_melody_leans_on_a_note_a_semitone_above_its_chord() {
    let mut clashes = Vec::new();
    for theme in Theme::all().iter().flat_map(|theme| theme.boss.iter().chain([&**theme])) {
        for part in theme.parts.iter().filter(|part| matches!(part.role, Role::Melody(_))) {
            let beats = part.cells.chunks(TICKS_PER_BEAT as usize).enumerate();
            for (beat, cells) in beats.step_by(2) {
                let Cell::Note(pitch) = cells[0] else { continue };
                let pitch = theme.scale.note(pitch.degree.into()) + i32::from(pitch.shift);
                let chord = theme.chords[beat / WRITTEN_BEATS];
                let has = |pitch: i32| chord.tones().any(|tone| (tone - pitch) % 12 == 0);
                let leans = cells[1..].iter().all(|cell| *cell == Cell::Hold);
                if leans && !has(pitch) && has(pitch - 1) {
                    clashes.push((&theme.name, beat / WRITTEN_BEATS + 1));
                }
            }
        }
    }
    assert!(clashes.is_empty(), "themes and bars: {clashes:?}");
}

#[test]
fn the_menu_loop_sounds_as_if_the_band_played_on() {
    let (theme, rate) = (Theme::named("menu").unwrap(), 8000);
    let looped = render_loop(theme, rate);
    let last_bar = i64::from(theme.bars() - 1) * 4;
    let start = Moment {
        beat_seconds: (60.0 / theme.bpm) as f32,
        ..moment(last_bar * TICKS_PER_BEAT, 4, TOP_LAYER)
    };
    let across = perform(theme, start, 8, &mut Synth::new(rate), rate);
    let after_seam = across[across.len() / 2..].iter().zip(&looped);
    let error: Vec<_> = after_seam.map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
    assert!(peak(&error) < 0.001, "{}", peak(&error));
}

#[test]
fn each_share_of_a_themes_parts_adds_an_instrument_and_the_last_has_them_all() {
    for theme in Theme::all() {
        let heard = |layer| (0..theme.parts.len()).filter(|&it| is_heard(theme, it, layer)).count();
        let counts = [1, 2, 3, 4, 5, 6].map(|share| heard(share_of_parts(share, 6)));
        assert!(counts[0] > 0 && counts.is_sorted_by(|a, b| a < b), "{}: {counts:?}", theme.name);
        assert_eq!(counts[5], heard(TOP_LAYER));
    }
}

const DIVISIONS: [Division; 4] = [
    Division { steps_per_beat: 2, swing: 0.5 },
    Division { steps_per_beat: 2, swing: 0.7 },
    Division { steps_per_beat: 3, swing: 0.5 },
    Division { steps_per_beat: 4, swing: 0.5 },
];

/// How far into its beat each note of the first four bars starts, in thousandths.
fn onsets(theme: &Theme, division: Division, layer: u8) -> Vec<Vec<i64>> {
    let of_beat = |beat: i64| {
        let mut onsets = Vec::new();
        for tick in 0..TICKS_PER_BEAT {
            let moment = Moment { division, ..moment(beat * TICKS_PER_BEAT + tick, 4, layer) };
            notes_at(theme, &moment, &mut |note| {
                let beats = tick as f32 / TICKS_PER_BEAT as f32 + note.delay / moment.beat_seconds;
                onsets.push((1000.0 * beats).round() as i64 % 1000);
            });
        }
        onsets
    };
    (0..16).map(of_beat).collect()
}

#[test]
fn every_theme_sounds_every_step_of_a_level_even_in_its_lowest_layer() {
    let steps: [&[i64]; 4] = [&[0, 500], &[0, 700], &[0, 333, 667], &[0, 250, 500, 750]];
    for theme in Theme::all() {
        for (division, steps) in DIVISIONS.into_iter().zip(steps) {
            for beat in onsets(theme, division, 0) {
                assert!(steps.iter().all(|it| beat.contains(it)), "{} {division:?}", theme.name);
            }
        }
    }
}

#[test]
fn eighths_and_sixteenths_move_to_agree_with_the_steps() {
    let cellar = Theme::named("cellar").unwrap();
    let places = |division| BTreeSet::from_iter(onsets(cellar, division, TOP_LAYER).concat());
    let places = DIVISIONS.map(|division| Vec::from_iter(places(division)));
    // Its bass has a triplet, which stays at 667.
    let straight: &[i64] = &[0, 250, 500, 667, 750];
    assert_eq!(places, [straight, &[0, 350, 667, 700, 850], &[0, 333, 667, 833], straight]);
}

#[test]
fn triplets_are_played_as_written_whatever_the_swing() {
    let triplet = |tick| if tick % 8 == 0 { Cell::Hit { soft: false } } else { Cell::Hold };
    let feel = Feel::new(DIVISIONS[1], 0.2, &Vec::from_iter((0..TICKS_PER_BEAT).map(triplet)));
    assert_eq!([8, 16].map(|tick| feel.delay(tick)), [0.0; 2]);
}

#[test]
fn steps_within_the_beat_leave_a_theme_as_loud_and_unclipped() {
    for (theme, division) in Theme::all().iter().flat_map(|it| DIVISIONS.map(|by| (it, by))) {
        let beat_seconds = (60.0 / theme.bpm) as f32;
        let start = Moment { division, beat_seconds, ..moment(0, 4, TOP_LAYER) };
        let take = take_from(theme, start, 8, 24_000);
        assert!(
            (take.lufs - TARGET_LUFS).abs() < 1.0 && limit(take.peak) == take.peak,
            "{take:.2?}"
        );
    }
}

#[test]
fn every_theme_of_a_level_changes_for_a_boss() {
    assert!(Theme::all().iter().all(|theme| theme.name == "menu" || theme.boss.len() >= 2));
}
