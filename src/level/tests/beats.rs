//! Beats files, as trackers, editors and people write them.

use super::*;
use crate::beat::tests::wandering;
use crate::beat::{Beat, BeatList};
use std::collections::BTreeMap;

const LEVEL: &str = r#"(music: Song(file: "a.ogg", beats: "a.beats"), rooms: {4: Exit})"#;
const TIMES: [f64; 9] = [0.5, 1.0, 1.52, 2.01, 2.5, 3.04, 3.5, 4.0, 4.48];
const PLACES: [u32; 9] = [3, 1, 2, 3, 1, 2, 3, 1, 2];

fn read(level: &str, beats: impl AsRef<[u8]>) -> Result<Level, LevelError> {
    let files = [("a.ogg".into(), [].into()), ("a.beats".into(), beats.as_ref().into())].into();
    from_source("mine/a.ron", level, &files)
}

fn list(beats: impl AsRef<[u8]>) -> BeatList {
    read(LEVEL, beats).unwrap_or_else(|error| panic!("{error}")).tempo.list().unwrap().clone()
}

fn file(line: impl Fn(f64, u32) -> String) -> String {
    TIMES.into_iter().zip(PLACES).map(|(time, place)| line(time, place) + "\n").collect()
}

fn plain() -> String {
    file(|time, place| format!("{time}\t{place}"))
}

#[test]
fn beat_0_is_the_first_line_and_bar_1_the_first_downbeat() {
    let level = read(LEVEL, plain()).unwrap();
    assert!(matches!(level.music, Music::Song { first_beat_ms: 500.0, .. }));
    assert_eq!(level.tempo.sample_of(Beat(5)).ms(), 2540.0);
    assert_eq!((level.beats_per_bar, level.bars().downbeat(1)), (3, Beat(1)));
    assert!(list(plain()).beats().eq(TIMES.into_iter().zip(PLACES)));
}

#[test]
fn every_tools_way_of_writing_them_gives_the_same_beats() {
    let audacity = file(|time, place| format!("{time:.6}\t{time:.6}\t{place}"));
    let downbeat = |place| if place == 1 { "1" } else { "" };
    for text in [
        file(|time, place| format!("  {time:.3}  {place} \n")),
        file(|time, place| format!("{time:.18e} {:.18e}", f64::from(place))),
        file(|time, place| format!("{time},{place}")),
        file(|time, place| format!("{time}, {place}\n,")),
        file(|time, place| format!("{time:.9},\"{}.{place}\"", time as u32)),
        file(|time, place| format!("{time:.6}\t{:.6}\t{place}\n\\\t20.0\t90.0", time + 0.1)),
        file(|time, place| format!("{time:.6}\t{time:.6}\t{}", downbeat(place))),
        format!("TIME,LABEL\n{}", file(|time, place| format!("{time:.9},{place}"))),
        format!("\u{feff}# by ear\n{}", plain().trim_end()),
        plain().replace('\n', "\r\n"),
        plain().replace('\n', "\r"),
        plain().replace('.', ","),
        plain().replace('.', ",").replace('\t', ";"),
        audacity.replace('.', ","),
        audacity,
    ] {
        assert_eq!(list(&text), list(plain()), "{text}");
    }
    let utf_16 = format!("\u{feff}{}", plain());
    assert_eq!(
        list(Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes))),
        list(plain())
    );
}

#[test]
fn where_a_file_marks_no_bars_they_are_the_levels_own() {
    let bare = file(|time, _| time.to_string());
    for text in [
        bare.replace('.', ","),
        file(|time, _| format!("{time:.6}\t{time:.6}\tB")),
        file(|time, _| format!("{time:.6}\t{time:.6}\t")),
        file(|time, _| format!("{time:.9},New Point")),
        file(|time, _| format!("{time:.9},{}", (2.0 * time).round())),
    ] {
        assert_eq!(list(&text), list(&bare), "{text}");
    }
    let level = read(&LEVEL.replace("rooms", "bpm: 99, beats_per_bar: 5, rooms"), bare).unwrap();
    assert_eq!([1, 2, 3].map(|bar| level.bars().downbeat(bar).0), [0, 5, 10]);
}

#[test]
fn a_doubtful_line_is_shown_in_its_own_file() {
    for (text, line, phrase) in [
        ("", 1, "fewer than two"),
        ("0.5\n\n1.5\n1.0", 4, "earlier than"),
        ("0.5\r\n1.0\r\n1.0", 3, "twice"),
        ("0.5\n1.0\n1.149", 3, "less than 0.15 seconds"),
        ("500\n1000\n1500", 2, "milliseconds"),
        ("1199.5\n1200.1", 2, "first 1200 seconds"),
        ("-0.1\n0.4", 1, "song's start"),
        ("0\n8\n16", 2, "slower than 20"),
        ("0.5\n0:01.0", 2, "`0:01.0` is not a time"),
        ("#N/A\n0.5\n1.0", 1, "not a time"),
        ("0.5\nNaN", 2, "not a time"),
        ("1,1\n2,2\n3,3", 1, "one time, or a time and a place"),
        ("0.5\n1,2\n1.5", 2, "one time, or a time and a place"),
        ("0,5,1\n1,0,2", 1, "not a time"),
        ("0.5 1\n1.0 2\n1.5 4", 3, "1 or 3"),
        ("0.5 0\n1.0 1", 1, "from 1"),
        ("0.5 0.873\n1.0 0.912", 1, "not a place"),
        ("0.5 1\n1.0 1\n1.5 1", 2, "2 to 12"),
    ] {
        let error = read(LEVEL, text).err().unwrap_or_else(|| panic!("accepted: {text}"));
        assert_says(&error.to_string(), &[&format!("a.beats:{line}:"), phrase]);
        assert_says(error.summary(), &[&format!("a.beats, line {line}")]);
    }
    assert_says(&read(LEVEL, "0\n".repeat(600_000)).err().unwrap().to_string(), &["1 MiB"]);
}

#[test]
fn a_level_cannot_say_in_two_ways_when_its_beats_fall() {
    for (part, instead, phrase) in [
        ("beats:", "first_beat_ms: 5, beats:", "delete `first_beat_ms`"),
        ("rooms:", "tempo_changes: {4: 90}, rooms:", "delete `tempo_changes`"),
        ("beats:", "beat:", "did you mean `beats`?"),
        ("a.beats", "b.beats", "the beats file `b.beats` is not in"),
    ] {
        let message = read(&LEVEL.replace(part, instead), plain()).err().unwrap().to_string();
        assert_says(&message, &[phrase]);
        assert!(!message.contains("`bpm`"), "{message}");
    }
    let both = read(&LEVEL.replace("Exit", "Exti"), "1\n1").err().unwrap().to_string();
    assert_says(&both, &["Exti", "twice"]);
}

#[test]
fn a_level_on_listed_beats_is_written_and_packed_whole() {
    let mut prints = std::collections::HashSet::new();
    let long_ends = list("0\n1\n2\n3 1\n4\n5 1\n6\n7 1\n8\n9 3");
    for beats in (0..50).map(wandering).chain([long_ends]) {
        let (song, rooms) = (("s.ogg".into(), [1].into()), [(Room(4), Feature::Exit)].into());
        let mut level = Level::on_beats(song, ("s.beats".into(), beats), rooms);
        level.source.text = write(&level, &BTreeMap::new()).into();
        assert!(!level.source.text.contains("bpm"));
        let read = from_bytes("gift.zip", &level.source.pack()).unwrap();
        assert_eq!((&read.tempo, read.fingerprint()), (&level.tempo, level.fingerprint()));
        assert!(prints.insert(read.fingerprint()));
    }
}

#[test]
fn a_fingerprint_covers_each_beat_and_bar_but_not_the_silence_before_them() {
    let print = |beats: String| read(LEVEL, beats).unwrap().fingerprint();
    // Profiles store it, so it may never change.
    assert_eq!(print(plain()), "e3487c847a62ff9b");
    assert_ne!(print(plain().replace("3.04", "3.05")), print(plain()));
    assert_ne!(print(plain().replace("4.48\t2", "4.48\t1")), print(plain()));
    assert_eq!(print(file(|time, place| format!("{} {place}", time + 2.0))), print(plain()));
}
