//! The workshop's work, as its page asks for it.

mod beats;

use super::*;
use crate::audio::song::tests::wav;
use crate::beat::Beat;
use crate::charting::Difficulty;
use crate::level::{self, Room};
use crate::profile::{Preset, Settings};
use crate::work::{Progress, finish};
use std::io::{Cursor, Write};
use std::sync::{Arc, LazyLock};

const RATE: u32 = 16_000;

/// Twenty seconds of thumps, two a second from 0.25 s.
static SONG: LazyLock<Arc<[u8]>> = LazyLock::new(|| {
    let thump = |frame| {
        let since = (frame + RATE / 4) % (RATE / 2);
        let since = if frame < RATE / 4 { 1.0 } else { since as f32 / RATE as f32 };
        0.6 * (since * 900.0).sin() * (-since * 40.0).exp()
    };
    wav(RATE, 1, (0..20 * RATE).map(thump))
});

fn draft(text: &str) -> Draft {
    Draft {
        name: "a.ron".into(),
        text: text.into(),
        files: [("a.wav".into(), SONG.clone())].into(),
    }
}

fn check_for(draft: &Draft, settings: &Settings) -> Report {
    match Checker::default().read(draft) {
        Ok(readable) => finish(readable.report(settings.clone(), &Progress::default())),
        Err(report) => *report,
    }
}

fn check(draft: &Draft) -> Report {
    check_for(draft, &Settings::default())
}

fn marked(draft: &Draft, span: Option<[usize; 2]>) -> String {
    let ([from, to], units) = (span.unwrap(), Vec::from_iter(draft.text.encode_utf16()));
    String::from_utf16(&units[from..to]).unwrap()
}

fn opened(given: &[(&str, &[u8])], current: &Draft) -> Result<Vec<Draft>, String> {
    let given = given.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
    let drafts =
        open(&given, current, &mut Studio::default(), &Settings::default(), Difficulty::Easy);
    drafts.map_err(|why| why.to_string())
}

#[test]
fn each_starter_is_a_level_of_its_own_with_no_problem() {
    let [one, other] = [Draft::starter(), Draft::starter()];
    assert!(check(&one).remarks.is_empty());
    assert_ne!(one.level().unwrap().id(), other.level().unwrap().id());
}

#[test]
fn places_are_counted_as_a_page_counts_them() {
    let wrong = draft("(name: \"é🎵\", bpm: 120, rooms: [Enemy(\"blu\"), Exit])");
    let [remark] = &check(&wrong).remarks[..] else { panic!() };
    assert_eq!(
        (marked(&wrong, remark.span), &*remark.mend),
        ("\"blu\"".into(), "did you mean `blue`?")
    );
    let offer = wrong.complete(remark.span.unwrap()[0] + 2);
    assert_eq!(marked(&wrong, Some(offer.span)), "blu");
    assert!(offer.suggestions.iter().any(|it| it.text == "blue"));
}

#[test]
fn a_mistake_in_another_file_names_that_file_and_marks_nothing() {
    let mut wrong = draft(r#"(music: Song(file: "a.wav", beats: "b"), rooms: [Exit])"#);
    assert!(check(&wrong).remarks[0].mend.contains("Add files"));
    wrong.files.insert("b".into(), b"0.5\nsoon\n"[..].into());
    let [remark] = &check(&wrong).remarks[..] else { panic!() };
    assert!(remark.span.is_none() && remark.cause.starts_with("b, line 2: "), "{remark:?}");
    assert!(wrong.pack().is_err());
}

#[test]
fn the_timeline_has_the_route_of_the_chosen_player_in_the_songs_time() {
    let level = draft(
        r#"(bpm: 120, music: Song(file: "a.wav", first_beat_ms: 250),
            rooms: [Spring(over: 1), Enemy("bat"), Gap(1), Repeat(3, [Enemy("blue")]), Gate(bar: 3), Exit])"#,
    );
    let timeline = check(&level).timeline().unwrap();
    assert_eq!(timeline.beats[5], (2.75, 2, 2));
    let [_, bat, blue, .., exit] = &timeline.rooms[..] else { panic!() };
    assert!(bat.is_passed && !blue.is_passed && bat.at < blue.at);
    assert_eq!(marked(&level, blue.span), r#"Enemy("blue")"#);
    assert_eq!((exit.room, exit.at), (Room(8), 4.25));
    let route = timeline.route.unwrap();
    let strikes = route.presses.iter().filter(|it| it.1).map(|it| it.0 - blue.at);
    assert_eq!(Vec::from_iter(strikes), [0.0, 0.5, 1.0]);
    assert_eq!(route.waits.len(), 1);

    let slowly = check_for(&level, &"unhurried".parse::<Preset>().unwrap().settings());
    assert!(slowly.remarks.iter().any(|it| marked(&level, it.span) == "Gate(bar: 3)"));
    assert_eq!(slowly.timeline().unwrap().route.unwrap().flights.len(), 1);
}

#[test]
fn a_picture_that_is_replaced_is_read_again_and_a_gate_past_the_song_is_warned_of() {
    let picture = |grey| {
        let pixels = image::RgbaImage::from_pixel(8, 8, [grey, grey, grey, 255].into());
        level::picture::encoded(&pixels, image::ImageFormat::Png).into()
    };
    let mut level = draft(
        r#"(bpm: 120, music: Song(file: "a.wav"), enemies: {"cat": (pattern: ".", picture: "c.png")},
            rooms: [Enemy("cat"), Gate(bar: 30), Exit])"#,
    );
    let mut checker = Checker::default();
    for (grey, is_dark) in [(200, false), (5, true)] {
        level.files.insert("c.png".into(), picture(grey));
        for _ in 0..2 {
            let read = checker.read(&level).ok().unwrap();
            let remarks = finish(read.report(Settings::default(), &Progress::default())).remarks;
            let says = |words| remarks.iter().any(|it| it.cause.contains(words));
            assert_eq!((says("poor contrast"), says("the song ends")), (is_dark, true));
        }
    }
}

#[test]
fn a_level_with_no_route_still_has_its_rooms_laid_out() {
    let blocked = draft(
        r###"(bpm: 120, rooms: [Trap(pattern: ".#"), Trap(pattern: ".#"), Gate(bar: 3), Exit])"###,
    );
    let report = check(&blocked);
    assert!(report.remarks[0].is_error);
    let timeline = report.timeline().unwrap();
    assert!(timeline.route.is_none());
    assert_eq!(Vec::from_iter(timeline.rooms.iter().map(|it| it.at)), [0.0, 0.5, 1.0, 4.0]);
}

#[test]
fn a_song_opens_as_a_level_whose_pack_opens_as_the_same_level() {
    let [made] = &opened(&[("Tune.wav", &SONG)], &Draft::starter()).unwrap()[..] else { panic!() };
    assert_eq!(made.name, "Tune.ron");
    let [again] = &opened(&[("p.zip", &made.pack().unwrap())], made).unwrap()[..] else { panic!() };
    assert!((&again.name, &again.text, &again.files) == (&made.name, &made.text, &made.files));
    assert!(check(again).remarks.iter().all(|it| !it.is_error));
}

#[test]
fn a_pack_with_a_mistake_opens_with_its_song_to_be_mended() {
    let text = "(bpm: 120 music: Song(file: \"music/A.wav\"),\r\nrooms: [Exit])";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [("mine/a.ron", text.as_bytes()), ("mine/music/a.wav", &SONG)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    let pack = zip.finish().unwrap().into_inner();
    let mut draft = opened(&[("p.zip", &pack)], &Draft::starter()).unwrap().remove(0);
    assert!(draft.pack().unwrap_err().to_string().contains("a.ron, line 1"));
    draft.text = draft.text.replace("120", "120,");
    assert!(!draft.text.contains('\r') && level::from_bytes("p", &draft.pack().unwrap()).is_ok());
}

#[test]
fn a_file_that_the_level_lacks_is_added_to_it_and_a_stray_one_is_refused() {
    let wanting = draft(r#"(bpm: 120, music: Song(file: "b.wav"), rooms: [Exit])"#);
    assert!(opened(&[("B.wav", &SONG)], &wanting).unwrap().is_empty());
    assert_eq!(
        opened(&[("b.ron", b"(bpm"), ("b.wav", &SONG)], &wanting).unwrap()[0].files.len(),
        1
    );
    let refusal = |name, bytes| opened(&[(name, bytes)], &wanting).err().unwrap();
    assert!(refusal("notes.txt", b"Buy milk").contains("not a song, a level or a pack"));
    assert!(refusal("cut.zip", b"PK\x03\x04").contains("damaged"));
}

#[test]
fn listening_from_a_beat_is_the_rest_of_listening_from_the_start() {
    let level = draft(
        r#"(bpm: 120, music: Song(file: "a.wav", first_beat_ms: 250),
            rooms: [Gap(12), Enemy("blue"), Gap(9), Exit])"#,
    );
    let mut studio = Studio::default();
    let mut second = |listening, from: i64| {
        let sound =
            studio.listen(&level, &Settings::default(), listening, Beat(from), RATE).unwrap();
        Vec::from_iter(
            sound.skip((12 - from as usize) * RATE as usize / 2).take(RATE as usize).flatten(),
        )
    };
    let apart =
        |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
    let (solution, music) = (second(Listening::Solution, 0), second(Listening::Music, 0));
    let gap = apart(&solution, &second(Listening::Solution, 9));
    assert!(gap < 0.02, "{gap}");
    assert!(apart(&music, &second(Listening::Music, 9)) < 0.001);
    assert!(apart(&music, &solution) > 0.1 && apart(&music, &second(Listening::Beats, 9)) > 0.1);

    let waveform = studio.waveform(&level).unwrap();
    let first_sound = waveform.peaks.iter().position(|&peak| peak > 0).unwrap();
    assert_eq!(first_sound as f64 / f64::from(waveform.per_second), 0.25);
}
