use super::*;
use crate::audio::tempo::{BeatKind, SongBeat, SongGrid, SongSection};
use crate::beat::{Beat, Step};
use crate::level::{Feature, Music, Room};
use crate::profile::Preset;
use crate::rules::{Happening, Move, Run};
use crate::solving::solver::{self, habits};
use crate::study::fitting::propose;
use crate::study::simulation::SimulatedPlayer;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const AUDIO: &[u8] = include_bytes!("../../tests/fixtures/songs/tagged.flac");
/// The label, bars and decibels of a quiet opening, two verses and choruses, and an ending.
const FORM: [(usize, usize, f32); 6] =
    [(0, 4, -12.0), (1, 16, -2.0), (2, 16, 2.0), (1, 16, -2.0), (2, 16, 2.0), (3, 8, -3.0)];

/// Each section has its accent on a beat of its own, and its onsets vary as a band's do.
fn song(bpm: f64, bar: usize, form: &[(usize, usize, f32)], unevenness: f32) -> Analysis {
    let mut random = ChaCha8Rng::seed_from_u64(bpm as u64);
    let (mut beats, mut sections) = (Vec::new(), Vec::new());
    for &(label, bars, decibels) in form {
        sections.push(SongSection { first_beat: beats.len(), label, decibels });
        for index in 0..bars * bar {
            let onset = if index % bar == label % bar { 1.6 } else { 0.8 };
            beats.push(SongBeat {
                ms: 500.0 + beats.len() as f64 * 60_000.0 / bpm,
                place: (index % bar + 1) as u8,
                onset: onset * (1.0 + unevenness * random.random_range(-1.0..1.0)),
                decibels,
            });
        }
    }
    Analysis {
        seconds: 0.5 + beats.len() as f64 * 60.0 / bpm,
        kind: BeatKind::Steady(SongGrid { bpm, first_beat_ms: 500.0 }),
        sure: true,
        beats,
        beats_per_bar: bar as u8,
        sections,
    }
}

/// It drifts, starts with a pickup, and has a short bar.
fn live_song() -> Analysis {
    let mut song = song(126.0, 4, &FORM, 0.6);
    song.beats.remove(147);
    song.beats.remove(0);
    song.sections.iter_mut().for_each(|it| match it.first_beat {
        0 => it.first_beat = 3,
        beat => it.first_beat -= 1 + usize::from(beat > 147),
    });
    for (index, beat) in song.beats.iter_mut().enumerate() {
        beat.ms = 500.0 + 476.0 * index as f64 + 300.0 * libm::sin(index as f64 / 12.0);
    }
    Analysis { kind: BeatKind::Live, seconds: song.beats.len() as f64 * 0.476 + 1.0, ..song }
}

fn songs() -> [Analysis; 4] {
    [song(120.0, 4, &FORM, 0.6), song(150.0, 3, &FORM, 0.6), song(96.0, 5, &FORM, 0.6), live_song()]
}

fn preset(name: &str) -> Settings {
    name.parse::<Preset>().unwrap().settings()
}

fn made(song: &Analysis, settings: &Settings, difficulty: Difficulty) -> Arc<Level> {
    let level = level("a.flac", AUDIO.into(), song, settings, difficulty);
    Arc::new(level.unwrap_or_else(|error| panic!("{error}")))
}

fn par_run(level: &Arc<Level>, settings: &Settings) -> Run {
    solver::solve(level, settings).unwrap().par.play(level, settings)
}

/// The step and the room of each strike and, if they are wanted, of each trap stepped on.
fn hazards(run: &Run, with_traps: bool) -> Vec<(Step, Room)> {
    let is_trap =
        |room| with_traps && matches!(run.level().rooms.get(&room), Some(Feature::Trap(_)));
    let met = run.history().iter().filter_map(|event| match event.what {
        Happening::Struck { room, .. } => Some((run.grid().place(event.at).step, room)),
        Happening::Moved { to, .. } if is_trap(to) => Some((run.grid().place(event.at).step, to)),
        _ => None,
    });
    met.collect()
}

/// How many bars after the song's end the run ended.
fn overrun(run: &Run, song: &Analysis) -> f64 {
    let Music::Song { first_beat_ms, .. } = run.level().music else { panic!("no song") };
    let finish = run.history().iter().find(|it| matches!(it.what, Happening::Finished)).unwrap();
    let end = run.level().tempo.beats_at(song.seconds - first_beat_ms / 1000.0);
    (run.grid().beats_at(finish.at) - end) / f64::from(song.beats_per_bar)
}

#[test]
fn at_any_pace_and_difficulty_the_best_run_keeps_busy_is_never_flown_and_ends_with_the_song() {
    let slowed = Settings { speed: 75, cooldown_ms: 1200, ..Settings::default() };
    let players = ["classic", "standard", "relaxed", "unhurried"].map(preset);
    for song in songs() {
        for (settings, difficulty) in
            players.iter().chain([&slowed]).flat_map(|it| Difficulty::iter().map(move |d| (it, d)))
        {
            let level = made(&song, settings, difficulty);
            let (run, text) = (par_run(&level, settings), &level.source.text);
            assert_eq!(run.tally().flights, 0, "{text}");
            assert!((-2.0..=0.25).contains(&overrun(&run, &song)), "{text}");
            let grid = run.grid();
            let loud_from = grid.step_from_beat(Beat(song.sections[1].first_beat as i64));
            let mut steps = Vec::from_iter(hazards(&run, true).into_iter().map(|it| it.0));
            assert!(steps[0] >= loud_from, "the quiet opening is no rest: {text}");
            steps.insert(0, loud_from - 1);
            steps.push(grid.step_at(run.history().last().unwrap().at));
            assert!(steps.windows(2).all(|pair| pair[1] <= pair[0] + 8), "{steps:?} {text}");
        }
    }
}

#[test]
fn the_steps_that_are_struck_carry_the_accents() {
    for song in songs() {
        for settings in ["standard", "relaxed", "unhurried"].map(preset) {
            let run = par_run(&made(&song, &settings, Difficulty::Medium), &settings);
            let struck = BTreeSet::from_iter(hazards(&run, false).into_iter().map(|it| it.0));
            let mean = |is_struck: bool| {
                let steps = (0..).map(Step).map_while(|step| {
                    Some((step, song.beats.get(run.grid().beat_of(step).0 as usize)?.onset))
                });
                let steps = steps.filter(|(step, _)| struck.contains(step) == is_struck);
                let onsets = Vec::from_iter(steps.map(|(_, onset)| onset));
                onsets.iter().sum::<f32>() / onsets.len() as f32
            };
            assert!(mean(true) >= 1.3 * mean(false), "{} to {}", mean(true), mean(false));
        }
    }
}

#[test]
fn players_who_slip_still_meet_nine_hazards_in_ten_and_end_with_the_song() {
    let (typical, late) = (SimulatedPlayer::TYPICAL, "late".parse::<SimulatedPlayer>().unwrap());
    let fitted = propose(&late.fit(1), &Settings::default());
    let players = ["standard", "relaxed", "unhurried"].map(|name| (typical, preset(name)));
    for song in [song(120.0, 4, &FORM, 0.6), live_song()] {
        for (player, settings) in players.iter().chain([&(late, fitted.clone())]) {
            let level = made(&song, settings, Difficulty::Medium);
            let (mut met, mut missed) = (0, 0);
            for played in (0..8).map(|run| player.play(&level, settings, 1, run)) {
                let run = played.take.run();
                assert!(overrun(run, &song).abs() <= 2.0);
                (met, missed) = (met + run.hazards().met, missed + run.hazards().flown_past);
            }
            assert!(met >= 9 * missed, "{met} met, and {missed} not, at {settings:?}");
        }
    }
}

#[test]
fn a_section_that_returns_brings_back_its_look_and_the_boss_is_in_the_last_chorus() {
    let settings = Settings::default();
    let run = par_run(&made(&song(120.0, 4, &FORM, 0.0), &settings, Difficulty::Easy), &settings);
    let kinds_in = |bars: std::ops::Range<i64>| {
        let met = hazards(&run, false).into_iter().filter(|(step, _)| bars.contains(&(step.0 / 4)));
        let kinds = met.map(|(_, room)| match &run.level().rooms[&room] {
            Feature::Enemy(kind) => (kind.name.clone(), kind.phases.len()),
            _ => unreachable!("only enemies are struck"),
        });
        BTreeSet::from_iter(kinds)
    };
    let [verse, chorus, second_verse, mut last_chorus] =
        [4..20, 20..36, 36..52, 52..68].map(kinds_in);
    assert!(last_chorus.remove(&("boss 1".into(), 3)), "{last_chorus:?}");
    let palette_in = |bar| {
        let gate = run.level().gates().find(|gate| gate.1 == bar).expect("a section has a gate");
        run.level().palette_before(gate.0 + 1)
    };
    let [first, second, third, fourth] = [5, 21, 37, 53].map(palette_in);
    assert!(first != second && (first, second) == (third, fourth) && first != run.level().palette);
    assert!(verse.is_disjoint(&chorus) && !verse.is_empty());
    assert!(verse == second_verse && chorus.is_subset(&last_chorus), "{}", run.level().source.text);
}

#[test]
fn harder_levels_ask_more_and_all_have_treats_and_reward_looking() {
    let (song, settings) = (song(120.0, 4, &FORM, 0.6), Settings::default());
    let counts = Difficulty::iter().map(|difficulty| {
        let level = made(&song, &settings, difficulty);
        let best = solver::solve(&level, &settings).unwrap().best;
        let run = best.play(&level, &settings);
        let is_leap = |it| matches!(it, Happening::Moved { how: Move::Spring, .. });
        assert!(best.gems == level.gems() && best.gems > 4);
        assert!(run.history().iter().any(|event| is_leap(event.what)));
        assert!(10 * habits::press_on_every_step(&level, &settings).score < 9 * best.score);
        let (all, struck) = (hazards(&run, true).len(), hazards(&run, false).len());
        (all, all - struck)
    });
    let [easy, medium, hard] = Vec::from_iter(counts)[..] else { panic!("there are three") };
    assert!(easy.0 < medium.0 && medium.0 < hard.0 && easy.1 == 0 && medium.1 < hard.1);
}

#[test]
fn only_a_song_that_keeps_to_no_grid_gets_a_beats_file() {
    let text = |song| made(&song, &Settings::default(), Difficulty::Easy).source.text.clone();
    let mut with_pickup = song(120.0, 4, &FORM[1..2], 0.0);
    with_pickup.beats.drain(..2);
    with_pickup.sections[0].first_beat = 2;
    let steady = text(with_pickup.clone());
    assert!(steady.contains("bpm: 120,") && steady.contains("first_beat_ms: 2500"), "{steady}");
    with_pickup.beats[9].place = 1;
    with_pickup.beats.truncate(30);
    for listed in [with_pickup, live_song()] {
        assert!(text(listed).contains(r#"beats: "a.flac.beats""#));
    }
}

#[test]
fn the_shortest_and_the_stillest_songs_can_be_finished_by_the_slowest_players() {
    let slowest = Settings { min_step_ms: 8000, ..preset("unhurried") };
    let cooled = Settings { cooldown_ms: 5000, ..Settings::default() };
    for form in [&[(0, 1, 0.0)][..], &[(0, 2, 0.0)], &[(0, 40, -20.0)], &FORM] {
        for settings in [&Settings::default(), &slowest, &cooled, &preset("untimed")] {
            for (difficulty, bar) in Difficulty::iter().zip([2, 7, 12]) {
                let level = made(&song(200.0, bar, form, 0.3), settings, difficulty);
                let run = par_run(&level, settings);
                assert!(
                    run.tally().finished() && run.tally().flights == 0,
                    "{}",
                    level.source.text
                );
            }
        }
    }
}

#[test]
fn any_file_name_will_do_and_none_changes_the_id() {
    let (song, long) = (live_song(), "é".repeat(300));
    let id = id(&song::digest(AUDIO.into()).unwrap(), Difficulty::Hard);
    for name in ["", "..", "C:\\a\\b.mp3", "/a/../b", "a.RON.", "\"\n\u{7}\".ogg", "._a", &long] {
        let level = level(name, AUDIO.into(), &song, &Settings::default(), Difficulty::Hard);
        let level = level.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(matches!(level.music, Music::Song { .. }) && level.id() == Some(&id), "{name}");
    }
}

#[test]
fn a_song_is_called_by_its_tags_or_else_by_its_file() {
    let tags = Tags::read(Cursor::new(AUDIO));
    let level = made(&live_song(), &Settings::default(), Difficulty::Easy);
    assert_eq!(
        (Some(&level.name), Some(&level.author)),
        (tags.title.as_ref(), tags.artist.as_ref())
    );
    let untagged = ["Op. 9\tno. 2.ogg", ".ogg", ""].map(|name| title(name, &Tags::default()));
    assert_eq!(untagged, ["Op. 9 no. 2", ".ogg", "A song"]);
    assert_eq!(title(&"a".repeat(300), &Tags::default()).len(), LONGEST_NAME);
}
