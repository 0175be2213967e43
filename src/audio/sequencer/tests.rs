use super::*;
use crate::audio::Way;
use crate::audio::synth::probe::{level_at, rms};
use crate::beat::{Grid, Step, TempoMap, Timing};
use crate::level::theme::Theme;

const RATE: u32 = 16_000;

fn score(min_step_ms: u32, backing: Backing) -> Box<Score> {
    let timing = Timing { window: 1.0, min_step_ms, speed: 100 };
    let grid = Grid::new(&TempoMap::steady(120.0), 4, timing);
    Box::new(Score::leading_to(Step(0), &grid, 4, backing))
}

/// Four seconds from the start of the music, with these commands around its start.
fn heard(before: Vec<Command>, music: Box<Score>, after: Vec<Command>) -> Vec<Frame> {
    let mut sequencer = Sequencer::new(RATE, Mix::of(&Settings::default()));
    let start = Command::Start { id: 1, score: music };
    before.into_iter().chain([start]).chain(after).for_each(|it| drop(sequencer.apply(it)));
    let mut frames = vec![[0.0; 2]; 4 * RATE as usize];
    sequencer.fill(&mut frames);
    frames
}

fn side(frames: &[Frame], channel: usize) -> Vec<Frame> {
    frames.iter().map(|frame| [frame[channel]; 2]).collect()
}

#[test]
fn each_of_two_hears_the_cues_of_their_own_pace_on_their_own_side() {
    let cues = || Command::Cues(Cues { way: Way::Guarded, openings: 0b101, ..Cues::default() });
    let seated = |seat, min_step_ms| {
        let join = Command::Join { seat, score: score(min_step_ms, Backing::Silence) };
        heard(vec![join], score(1000, Backing::Silence), vec![cues().for_seat(seat)])
    };
    for min_step_ms in [0, 1000] {
        let alone = heard(Vec::new(), score(min_step_ms, Backing::Silence), vec![cues()]);
        let [left, right] = Seat::BOTH.map(|seat| seated(seat, min_step_ms));
        let louder = 1.8f32.sqrt();
        assert!(alone.iter().zip(&left).all(|(one, two)| (one[0] * louder - two[0]).abs() < 1e-4));
        assert!(rms(&side(&left, 0)) > 2.5 * rms(&side(&left, 1)));
        assert!(rms(&side(&right, 1)) > 2.5 * rms(&side(&right, 0)));
    }
}

#[test]
fn in_mono_the_two_are_told_apart_by_timbre() {
    for (sound, hz) in [(Sound::Opening, sounds::OPENING_HZ), (Sound::Shut, sounds::SHUT_HZ)] {
        let [left, right] = Seat::BOTH.map(|seat| {
            let mut sequencer =
                Sequencer::new(RATE, Mix::of(&Settings { mono: true, ..Settings::default() }));
            sequencer.apply(Command::Play(sound).for_seat(seat));
            let mut frames = vec![[0.0; 2]; RATE as usize / 10];
            sequencer.fill(&mut frames);
            frames
        });
        let level = |frames: &[Frame], times: f32| level_at(frames, hz * times, RATE);
        assert!(level(&left, 1.0) > 4.0 * level(&right, 1.0), "{sound:?}");
        // The reed's pitch, and the overtone that gives it its colour.
        assert!([0.5, 1.5].iter().all(|&it| level(&right, it) > 2.0 * level(&left, it)));
        assert!((0.5..2.0).contains(&(rms(&left) / rms(&right))), "{sound:?}");
    }
}

#[test]
fn each_brings_in_half_of_the_band_and_both_make_all_of_it() {
    let music = |theme| Box::new(Score { from: Beat(0), ..*score(0, Backing::Theme(theme)) });
    for theme in Theme::all() {
        let earned = |layers: [u8; 2]| {
            let join = Command::Join { seat: Seat::Left, score: score(0, Backing::Silence) };
            let layers = Seat::BOTH.map(|it| Command::Layer(layers[it as usize]).for_seat(it));
            let mut after = Vec::from(layers);
            after.push(Command::For(Seat::Left, Seated::Finished));
            heard(vec![join], music(theme), after)
        };
        let [none, left, right, both] = [[0, 0], [3, 0], [0, 3], [3, 3]].map(earned);
        assert!(both == heard(Vec::new(), music(theme), vec![Command::Layer(3)]), "{}", theme.name);
        assert!([&left, &right].iter().all(|&it| *it != none && *it != both), "{}", theme.name);
    }
}
