use realfft::RealFftPlanner;

use super::Sound::*;
use super::*;
use crate::audio::band::chord_at;
use crate::audio::synth::probe::*;
use crate::level::theme::Theme;

const RATE: u32 = 24_000;

const CUES: &[Sound] = &[
    Click,
    CountIn { left: 2 },
    CountIn { left: 1 },
    Lead { left: 1 },
    Path { rooms: 3 },
    Opening,
    Shut,
    PauseTick { left: 3 },
    Facing,
    Count,
    Turn { is_yours: false },
    Turn { is_yours: true },
    Open { fixture: Fixture::Trap { rung: 0 }, near: true },
    Open { fixture: Fixture::Trap { rung: 1 }, near: true },
    Open { fixture: Fixture::Gem, near: true },
    Open { fixture: Fixture::Spring, near: true },
];
const ANSWERS: &[Sound] = &[
    Hop { perfect: false },
    Hop { perfect: true },
    Strike { streak: 0, kill: false },
    Strike { streak: 0, kill: true },
    Bounce,
    Early,
    Late,
    Accepted,
    Walk,
    Trap,
    Gem,
    Spring,
    Sign,
    ChainBroken,
    GateShut,
    GateOpen,
    Flown,
    ScanTick { index: 0 },
    Select,
    Back,
    Rest,
    Prompt,
    VaultOpen,
    Paddle { aim: 0 },
    Wall { pan: 0.0 },
    Brick { pan: 0.0, row: 0, broken: false },
    Brick { pan: 0.0, row: 0, broken: true },
    Unbreakable { pan: 0.0 },
    PowerUp(Power::Wide),
    PowerUp(Power::Slow),
    PowerUp(Power::Multi),
    BallLost,
    ShrineReached,
];
const VEILS: &[Sound] = &[DarkAhead, DarkFalls, HushFalls, VeilLifts];
const ENDINGS: &[Sound] = &[Finish, Defeat, VaultCleared, RelicTaken];

fn every_sound() -> Vec<Sound> {
    let voices = Voice::ALL.iter().map(|&(_, voice)| Sing { voice, near: true });
    let relics = <crate::level::Relic as strum::IntoEnumIterator>::iter();
    let relics = relics.map(|relic| Sound::Relic { relic, is_at_work: false });
    [CUES, ANSWERS, ENDINGS, VEILS].concat().into_iter().chain(voices).chain(relics).collect()
}

fn heard(sound: Sound) -> Vec<[f32; 2]> {
    render(&notes(sound, Chord::default()), 0.5, RATE)
}

fn pitch(sound: Sound, chord: Chord) -> f32 {
    notes(sound, chord)[0].hz
}

fn every_chord() -> Vec<Chord> {
    let mut chords = vec![Chord::default()];
    for theme in Theme::all() {
        for chord in (0..theme.bars()).map(|bar| chord_at(theme, i64::from(bar) * 4, 4)) {
            if !chords.contains(&chord) {
                chords.push(chord);
            }
        }
    }
    chords
}

/// A sound's amplitude in each third of an octave, every 43 ms, scaled to a length of 1.
fn fingerprint(sound: Sound) -> Vec<f32> {
    const SIZE: usize = 1024;
    const BANDS: usize = 28;
    let fft = RealFftPlanner::new().plan_fft_forward(SIZE);
    let mut power = Vec::new();
    for frames in heard(sound).chunks_exact(SIZE) {
        let mut mono: Vec<f32> = frames.iter().map(|[left, right]| left + right).collect();
        let mut spectrum = fft.make_output_vec();
        fft.process(&mut mono, &mut spectrum).unwrap();
        let mut bands = [0.0; BANDS];
        for (bin, value) in spectrum.iter().enumerate().skip(1) {
            bands[(3.0 * (bin as f32).log2()) as usize] += value.norm_sqr();
        }
        power.extend(bands);
    }
    let total: f32 = power.iter().sum();
    power.iter().map(|band| (band / total).sqrt()).collect()
}

#[test]
fn no_two_sounds_or_voices_are_alike() {
    let prints: Vec<_> =
        every_sound().into_iter().map(|sound| (sound, fingerprint(sound))).collect();
    let mut alike = Vec::new();
    for (index, (one, print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let likeness: f32 = print.iter().zip(other_print).map(|(a, b)| a * b).sum();
            let both_voices = [one, other].iter().all(|it| matches!(it, Sing { .. } | Open { .. }));
            if likeness > if both_voices { 0.75 } else { 0.92 } {
                alike.push(format!("{one:?} and {other:?}: {likeness:.2}"));
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn the_click_marks_its_very_first_frame_and_is_soon_over() {
    for rate in [8000, 44_100, 48_000, 192_000] {
        let frames = render(&notes(Click, Chord::default()), 0.1, rate);
        assert!(frames[0][0] > 0.05, "{rate}");
        assert_eq!(peak(&frames[frames_in(0.03, rate)..]), 0.0, "{rate}");
    }
}

#[test]
fn an_answer_to_a_press_is_instant() {
    for chord in every_chord() {
        for &sound in [ANSWERS, ENDINGS].concat().iter() {
            assert!(peak(&render(&notes(sound, chord), 0.002, RATE)) > 0.02, "{sound:?}");
        }
    }
}

#[test]
fn every_sound_but_an_ending_or_a_veil_is_over_in_350_ms_and_none_is_harsh() {
    for sound in every_sound() {
        let frames = heard(sound);
        assert!((0.1..0.75).contains(&peak(&frames)), "{sound:?}");
        let over = peak(&frames[frames_in(0.35, RATE)..]) == 0.0;
        assert!(over || ENDINGS.contains(&sound) || VEILS.contains(&sound), "{sound:?}");
    }
}

#[test]
fn no_other_sound_can_be_taken_for_an_opening_or_a_shut() {
    let rate = 8000;
    let cues = [Opening, Shut].map(|cue| (cue, clearance(cue, rate)));
    let strikes = (1..6).map(|streak| Strike { streak, kill: true });
    let paths = (2..=8).map(|rooms| Path { rooms });
    let leads = (2..=6).map(|left| Lead { left });
    let mut played = Vec::new();
    let traps = (2..6).map(|rung| Open { fixture: Fixture::Trap { rung }, near: true });
    for sound in every_sound().into_iter().chain(traps).chain(strikes).chain(paths).chain(leads) {
        played.clear();
        for notes in every_chord().into_iter().map(|chord| notes(sound, chord)) {
            if played.contains(&notes) {
                continue;
            }
            let frames = render(&notes, 0.3, rate);
            for (cue, clearance) in cues.iter().filter(|(cue, _)| *cue != sound) {
                for start in (0..8).map(|step| frames_in(0.03 * step as f32, rate)) {
                    assert!(clearance(&frames[start..]) > 15.0, "{sound:?} as {cue:?}");
                }
            }
            played.push(notes);
        }
    }
}

#[test]
fn opening_and_shut_keep_their_pitch_over_any_chord() {
    for chord in every_chord() {
        assert_eq!([Opening, Shut].map(|cue| pitch(cue, chord)), [OPENING_HZ, SHUT_HZ]);
    }
}

#[test]
fn strikes_and_bricks_sound_in_the_chord_of_the_bar() {
    for theme in Theme::all() {
        for (bar, harmony) in (0..).zip(&theme.chords) {
            let strikes = [0, 1, 5, 6, 99, u32::MAX].map(|streak| Strike { streak, kill: false });
            let bricks = [0, 4, u8::MAX].map(|row| Brick { pan: 0.0, row, broken: true });
            for sound in strikes.into_iter().chain(bricks) {
                let hz = pitch(sound, chord_at(theme, bar * 3 + 2, 3));
                let mut octaves = harmony.tones().map(|tone| (hz / hz_of(tone)).log2());
                let in_chord = octaves.any(|apart| (apart - apart.round()).abs() < 0.001);
                assert!(in_chord, "{} bar {bar}: {sound:?}", theme.name);
            }
        }
    }
}

#[test]
fn pitch_rises_as_a_hazard_or_a_step_comes_nearer_and_as_a_streak_grows() {
    for chord in every_chord() {
        let rises =
            |sounds: &[Sound]| sounds.is_sorted_by(|a, b| pitch(*a, chord) < pitch(*b, chord));
        assert!(rises(&[8, 7, 6, 5, 4, 3, 2].map(|rooms| Path { rooms })));
        assert!(rises(&[6, 5, 4, 3, 2, 1].map(|left| Lead { left })));
        assert!(rises(&[0, 1, 2, 3, 4, 5].map(|streak| Strike { streak, kill: false })));
    }
}

#[test]
fn early_is_high_and_rises_while_late_is_low_and_falls() {
    let start_and_end = |sound| {
        let frames = heard(sound);
        [0.0, 0.08].map(|from| {
            let frames = &frames[frames_in(from, RATE)..][..frames_in(0.04, RATE)];
            frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
        })
    };
    let (early, late) = (start_and_end(Early), start_and_end(Late));
    assert!(late[1] < late[0] && late[0] < early[0] && early[0] < early[1], "{early:?} {late:?}");
}

#[test]
fn a_far_enemy_is_softer() {
    for &(name, voice) in Voice::ALL {
        let [far, near] = [false, true].map(|near| rms(&heard(Sing { voice, near })));
        assert!(decibels(near / far) > 6.0, "{name}");
    }
}

#[test]
fn things_in_a_vault_are_heard_where_they_are() {
    for (sound, side) in [
        (Brick { pan: -0.8, row: 1, broken: true }, 0),
        (Wall { pan: 1.0 }, 1),
        (Unbreakable { pan: -0.8 }, 0),
        (Paddle { aim: 3 }, 1),
    ] {
        let energy =
            |side: usize| heard(sound).iter().map(|frame| frame[side].powi(2)).sum::<f32>();
        assert!(energy(side) > 4.0 * energy(1 - side), "{sound:?}");
    }
}
