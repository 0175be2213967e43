use super::*;
use crate::audio::song::{Song, tests::wav};
use crate::audio::synth::probe::{level_at, rms};
use crate::audio::{Track, Way};
use crate::beat::{Grid, Step, TempoMap, Timing};
use crate::level::theme::Theme;
use std::sync::Arc;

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
    let music = |theme: &Arc<Theme>| {
        Box::new(Score { from: Beat(0), ..*score(0, Backing::Theme(theme.clone())) })
    };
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

/// Eight seconds from beat 0, with each mood asked for at its own time in seconds.
fn with_moods(backing: Backing, moods: &[(f32, Mood)]) -> Vec<Frame> {
    let mut sequencer = Sequencer::new(RATE, Mix::of(&Settings::default()));
    let score = Score::plain(backing, TempoMap::steady(120.0), 4, Beat(0));
    sequencer.apply(Command::Start { id: 1, score: Box::new(score) });
    let (mut frames, mut done) = (vec![[0.0; 2]; frame_at(8.0)], 0);
    for &(seconds, mood) in moods {
        sequencer.fill(&mut frames[done..frame_at(seconds)]);
        sequencer.apply(Command::Mood(mood));
        done = frame_at(seconds);
    }
    sequencer.fill(&mut frames[done..]);
    frames
}

fn frame_at(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

#[test]
fn any_music_drops_out_on_a_step_and_comes_back_on_one() {
    let song = Song::decode(wav(1000, 1, vec![0.5; 9000])).unwrap();
    let song = Track::new(song.into(), 0.0, &TempoMap::steady(120.0), 4);
    for backing in [Backing::Theme(Theme::all()[0].clone()), Backing::Click, Backing::Song(song)] {
        let hush = Mood { is_hushed: true, ..Mood::default() };
        let whole = with_moods(backing.clone(), &[]);
        let hushed = with_moods(backing, &[(1.1, hush), (3.1, Mood::default())]);
        assert!(hushed[..frame_at(1.5)] == whole[..frame_at(1.5)]);
        assert!(rms(&hushed[frame_at(1.52)..frame_at(3.5)]) < 1e-5);
        let back = frame_at(3.5)..frame_at(3.55);
        assert!(rms(&hushed[back.clone()]) > 0.7 * rms(&whole[back]));
    }
}

#[test]
fn a_boss_changes_the_music_at_the_next_bar_line_and_again_as_more_of_it_falls() {
    let backing = || Backing::Theme(Theme::named("forge").unwrap().clone());
    let fallen = |boss_fallen| Mood { boss_fallen, ..Mood::default() };
    let moods = [(0.6, fallen(0.1)), (2.1, fallen(0.2)), (4.1, fallen(1.0))];
    let takes = [0, 1, 2, 3].map(|count| with_moods(backing(), &moods[..count]));
    let parting = |take: usize| takes[take].iter().zip(&takes[take + 1]).position(|(a, b)| a != b);
    let seconds = [0, 1, 2].map(|take| parting(take).map(|frame| frame / RATE as usize));
    assert_eq!(seconds, [Some(2), None, Some(6)]);
}

#[test]
fn a_click_has_the_steps_between_its_beats() {
    let timing = Timing { window: 1.0, min_step_ms: 0, speed: 100 };
    let division = Division { steps_per_beat: 2, swing: 0.7 };
    let grid = Grid::divided(&TempoMap::steady(120.0), 4, division, timing);
    let frames = heard(
        Vec::new(),
        Box::new(Score::leading_to(Step(0), &grid, 4, Backing::Click)),
        Vec::new(),
    );
    let level = |from| rms(&frames[frame_at(from)..frame_at(from + 0.02)]);
    assert!(level(2.35) > 30.0 * level(2.32) && level(2.35) < level(2.5));
}
