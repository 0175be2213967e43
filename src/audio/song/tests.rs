use super::*;
use std::io::Cursor;

/// `tests/fixtures/songs/README.md` says what is in each.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/songs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

const DECLARED: [&str; 6] =
    ["burst.ogg", "burst.flac", "burst.mp3", "burst.m4a", "burst-alac.m4a", "burst.opus"];
const UNDECLARED: [&str; 3] = ["burst-bare.mp3", "burst-bare.m4a", "burst.aac"];

pub fn wav(rate: u32, channels: u16, samples: impl IntoIterator<Item = f32>) -> Arc<[u8]> {
    let spec = hound::WavSpec {
        channels,
        sample_rate: rate,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for sample in samples {
        writer.write_sample(sample).unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner().into()
}

fn frames_of(mut stream: Stream) -> Vec<Frame> {
    let mut frames = Vec::new();
    while let Some(block) = stream.next_block() {
        frames.extend(block);
    }
    let stated = stream.seconds() * f64::from(stream.rate());
    assert!((frames.len() as f64 - stated).abs() < 2.0, "{} of {stated} frames", frames.len());
    assert!(stream.share_done() > 0.99);
    frames
}

/// Gives the song's length in milliseconds.
#[track_caller]
fn expect_bursts(name: &str, file: &[u8], expected_ms: &[f64]) -> f64 {
    let stream = Stream::open(file.into()).unwrap();
    let (ms, length_ms) = (1000.0 / f64::from(stream.rate()), 1000.0 * stream.seconds());
    let frames = frames_of(stream);
    let loud = (0..frames.len()).filter(|&index| frames[index][0].abs() > 0.2);
    let mut last = f64::MIN;
    let starts = loud.map(|at| at as f64 * ms);
    let starts = Vec::from_iter(starts.filter(|&at| at - std::mem::replace(&mut last, at) > 50.0));
    let are_near = starts.iter().zip(expected_ms).all(|(a, b)| (a - b).abs() < 1.0);
    assert!(are_near && starts.len() == expected_ms.len(), "{name}: bursts at {starts:?} ms");
    length_ms
}

fn find(file: &[u8], part: &[u8]) -> usize {
    file.windows(part.len()).position(|window| window == part).unwrap()
}

fn replaced(mut file: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = find(&file, old);
    file[at..at + new.len()].copy_from_slice(new);
    file
}

fn refusal(file: impl Into<Arc<[u8]>>) -> SongError {
    Stream::open(file.into()).err().expect("the file is refused")
}

#[test]
fn a_sound_falls_at_the_same_time_in_every_format() {
    for name in DECLARED {
        let length_ms = expect_bursts(name, &fixture(name), &[200.0]);
        assert!((length_ms - 500.0).abs() < 1.0, "{name} is {length_ms} ms long");
    }
    for name in UNDECLARED {
        expect_bursts(name, &fixture(name), &[200.0]);
    }
}

#[test]
fn an_m4a_loses_the_delay_that_it_declares_or_else_apples() {
    let unsigned = |name| replaced(fixture(name), b"Lavc", b"Anon");
    expect_bursts("edit list", &unsigned("burst.m4a"), &[200.0]);
    let mut file = unsigned("burst-bare.m4a");
    expect_bursts("nothing", &file, &[200.0 - (2112.0 - 1024.0) / 44.1]);

    let boxed =
        |name: &[u8], body: &[u8]| [&(8 + body.len() as u32).to_be_bytes(), name, body].concat();
    let fields = [
        boxed(b"mean", b"\0\0\0\0com.apple.iTunes"),
        boxed(b"name", b"\0\0\0\0iTunSMPB"),
        boxed(b"data", b"\0\0\0\x01\0\0\0\0 00000000 000005B9 00000100 00000000000044E8"),
    ];
    let tag = boxed(b"----", &fields.concat());
    for parent in [b"moov", b"udta", b"meta", b"ilst"] {
        let at = find(&file, parent) - 4;
        let size = (file.len() - at + tag.len()) as u32;
        file[at..at + 4].copy_from_slice(&size.to_be_bytes());
    }
    assert_eq!(expect_bursts("iTunSMPB", &[file, tag].concat(), &[190.0]), 400.0);
}

#[test]
fn the_core_of_high_efficiency_aac_plays() {
    let file = replaced(fixture("burst.m4a"), b"\x12\x08\x56\xe5\0", b"\x2a\x08\x88\0\0");
    expect_bursts("HE-AAC", &file, &[200.0]);
}

#[test]
fn a_variable_rate_mp3_plays_to_its_end_whatever_its_header_says() {
    let file = fixture("late-burst.mp3");
    let count = find(&file, b"Xing") + 8;
    for stated in [0, 20, 1_000_000_u32] {
        let mut file = file.clone();
        file[count..count + 4].copy_from_slice(&stated.to_be_bytes());
        assert!((3000.0..3060.0).contains(&expect_bursts("miscounted", &file, &[2700.0])));
    }
    let headless = &file[count + find(&file[count..], b"\xff\xf3")..];
    assert!((3000.0..3060.0).contains(&expect_bursts("no header", headless, &[2700.0])));
}

/// A tag with a picture of 2 MB, in which there is what looks like sound.
fn large_id3() -> Vec<u8> {
    let mut tag = [&b"ID3\x03\0\0\x01\0\0\0"[..], &fixture("burst.mp3")].concat();
    tag.resize(10 + (1 << 21), 0x55);
    tag
}

#[test]
fn recordings_joined_end_to_end_all_play_on_time() {
    let old_tag = [&b"TAG"[..], &[b' '; 125]].concat();
    let tagged = [large_id3(), fixture("burst.mp3"), old_tag].concat();
    assert_eq!(expect_bursts("tagged", &tagged.repeat(3), &[200.0, 700.0, 1200.0]), 1500.0);
    for (names, bursts) in [
        (["burst.mp3", "burst.mp3"], [200.0, 700.0]),
        (["burst.mp3", "burst-bare.mp3"], [200.0, 700.0]),
        (["late-burst.mp3", "burst.mp3"], [2700.0, 3200.0]),
        (["burst.ogg", "burst.ogg"], [200.0, 700.0]),
        (["burst.ogg", "burst.opus"], [200.0, 700.0]),
        (["burst.opus", "burst.opus"], [200.0, 700.0]),
    ] {
        expect_bursts(&names.join(" and "), &names.map(fixture).concat(), &bursts);
    }
}

#[test]
fn damage_in_the_middle_leaves_the_rest_on_time() {
    // The bytes from `offset` after the third `marker`.
    let third = |name, marker: &[u8], offset: isize| {
        let file = fixture(name);
        let at = (0..file.len()).filter(|&at| file[at..].starts_with(marker)).nth(2).unwrap();
        at.strict_add_signed(offset)..at.strict_add_signed(offset + 3)
    };
    let first_aac_packet = find(&fixture("burst.m4a"), b"Lavc");
    for (name, damaged, burst_ms) in [
        ("late-burst.mp3", 1500..2100, 2700.0),
        ("burst.opus", third("burst.opus", b"OggS", 70), 200.0),
        ("burst.flac", third("burst.flac", b"\xff\xf8", -4), 200.0),
        ("burst.m4a", first_aac_packet + 18..first_aac_packet + 26, 200.0),
    ] {
        let mut file = fixture(name);
        let whole_ms = expect_bursts(name, &file, &[burst_ms]);
        file[damaged].fill(0x55);
        assert_eq!(expect_bursts(name, &file, &[burst_ms]), whole_ms, "{name}");
    }
    // No header says how many packets there were. These are of 144 bytes and 36 ms.
    let mut file = fixture("burst-bare.mp3")[..16 * 144].repeat(2);
    file[1570..1800].fill(0x55);
    expect_bursts("no header", &file, &[200.0, 776.0]);
}

#[test]
fn a_wav_plays_whole_whatever_sizes_it_states() {
    let whole = wav(8000, 1, [0.5; 8000]).to_vec();
    let data = find(&whole, b"data") + 4;
    for (riff_size, data_size) in [
        (31_900, 32_000),
        (31_900, 31_800),
        (0, 0),
        (36, 0),
        (u32::MAX, u32::MAX),
        (1 << 31, 1 << 31),
    ] {
        let mut file = whole.clone();
        file[4..8].copy_from_slice(&riff_size.to_le_bytes());
        file[data..data + 4].copy_from_slice(&u32::to_le_bytes(data_size));
        let frames = frames_of(Stream::open(file.into()).unwrap());
        assert!(frames == [[0.5; 2]; 8000], "{riff_size} and {data_size}: {}", frames.len());
    }
    let with_notes = [&whole[..], b"LIST\x04\0\0\0INFO"].concat();
    assert_eq!(Stream::open(with_notes.into()).unwrap().seconds(), 1.0);
}

#[test]
fn a_sample_that_is_not_a_number_is_silent() {
    let stream = Stream::open(wav(8000, 1, [0.5, f32::NAN, f32::INFINITY])).unwrap();
    assert_eq!(frames_of(stream), [[0.5; 2], [0.0; 2], [0.0; 2]]);
}

fn tone(hz: f64, seconds: f64) -> f32 {
    0.4 * (seconds * hz * std::f64::consts::TAU).cos() as f32
}

#[test]
fn a_song_is_smooth_between_its_samples_and_silent_outside() {
    let samples = (0..8000).map(|index| tone(440.0, f64::from(index) / 8000.0));
    let song = Song::decode(wav(8000, 2, samples.flat_map(|left| [left, -left]))).unwrap();
    assert_eq!(song.seconds(), 1.0);
    for seconds in (100..47_000).map(|index| f64::from(index) / 48_000.0) {
        let [left, right] = song.frame_at(seconds);
        assert!((left - tone(440.0, seconds)).abs() < 0.001 && right == -left, "at {seconds}");
    }
    for outside in [-0.001, 1.0, f64::INFINITY, f64::NAN] {
        assert_eq!(song.frame_at(outside), [0.0; 2]);
    }
}

#[test]
fn a_song_at_a_high_rate_is_held_at_a_lower_one_on_time_and_with_nothing_folded_down() {
    let times = (0..48_000).map(|index| f64::from(index) / 96_000.0);
    let song = Song::decode(wav(96_000, 1, times.map(|at| tone(440.0, at) + tone(40e3, at))));
    let song = song.unwrap();
    assert_eq!((song.rate, song.frames.len()), (48_000, 24_000));
    for seconds in (10..490).map(|ms| f64::from(ms) / 1000.0) {
        assert!((song.frame_at(seconds)[0] - tone(440.0, seconds)).abs() < 0.002, "at {seconds}");
    }
}

#[test]
fn only_a_very_long_song_is_held_below_cd_quality() {
    let rates = [(44_100, 11), (96_000, 10), (96_000, 15), (96_000, 20), (8000, 20)];
    let held = rates.map(|(rate, minutes)| held_rate(rate, f64::from(minutes * 60)));
    assert_eq!(held, [44_100, 48_000, 32_000, 24_000, 8000]);
}

#[test]
fn twenty_minutes_is_the_longest_song() {
    assert!(Stream::open(wav(10, 1, vec![0.0; 12_000])).is_ok());
    assert_eq!(refusal(wav(10, 1, vec![0.0; 12_001])), SongError::TooLong);
    assert_eq!(refusal(fixture("late-burst.mp3").repeat(401)), SongError::TooLong);
}

#[test]
fn a_file_that_cannot_be_played_is_refused_with_its_cause() {
    use SongError::*;
    let m4a = fixture("burst.m4a");
    for (file, cause, words) in [
        (b"(name: \"a level\")".to_vec(), UnknownFormat, "not a kind of song"),
        (Vec::new(), UnknownFormat, "MP3"),
        ([b"FORM....AIFF", &fixture("burst-bare.mp3")[..100]].concat(), UnknownFormat, "MP3"),
        (replaced(wav(8000, 1, [0.0]).to_vec(), b"\xfe\xff", b"\x31\0"), UnknownEncoding, "stored"),
        (replaced(m4a.clone(), b"mp4a", b"drms"), Protected, "copy-protected"),
        (replaced(m4a.clone(), b"mp4a", b"enca"), Protected, "copy-protected"),
        (wav(8000, 6, [0.0; 60]).to_vec(), Channels(6), "6 channels"),
        (wav(8000, 1, []).to_vec(), Empty, "no sound"),
        (fixture("burst.flac")[..20].to_vec(), Damaged, "damaged"),
        (m4a[..m4a.len() / 3].to_vec(), Damaged, "cut short"),
    ] {
        assert_eq!(refusal(file), cause);
        assert!(cause.to_string().contains(words), "{cause}");
    }
}

#[test]
fn no_damage_to_a_file_crashes_the_game() {
    let files = DECLARED.into_iter().chain(UNDECLARED).map(fixture);
    let mut refused = 0;
    for file in files.chain([wav(8000, 2, [0.5; 64]).to_vec()]) {
        for index in 0..60 {
            let spread = index * file.len() / 60;
            let changed = |at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
            for file in [file[..spread].to_vec(), changed(index, 0), changed(spread, 0xff)] {
                Tags::read(Cursor::new(&file));
                refused += usize::from(Song::decode(file.into()).is_err());
            }
        }
    }
    assert!(refused > 100, "only {refused} damaged files were refused");
}

#[test]
fn tags_are_read_from_every_kind_of_file() {
    for name in ["tagged.mp3", "tagged.m4a", "tagged.flac", "tagged.opus"] {
        let cover = (name != "tagged.opus").then(|| fixture("cover.png").into());
        let tags = Tags { title: Some("Café song".into()), artist: Some("Zoë".into()), cover };
        assert_eq!(Tags::read(Cursor::new(fixture(name))), tags, "{name}");
    }
    assert_eq!(Tags::read(Cursor::new(fixture("burst.mp3"))), Tags::default());
    assert_eq!(Tags::read(Cursor::new("not a song")), Tags::default());
}

#[test]
fn an_mp3s_full_tag_is_preferred_to_its_old_short_one_and_its_sound_is_not_read() {
    let mut old_tag = b"TAGCafe".to_vec();
    old_tag.resize(128, 0);
    let title = |file: &mut Cursor<Vec<u8>>| Tags::read(file).title.unwrap();
    let sound = fixture("burst.mp3").repeat(300);
    assert_eq!(title(&mut Cursor::new([&sound[..], &old_tag].concat())), "Cafe");
    let mut file = Cursor::new([fixture("tagged.mp3"), sound, old_tag].concat());
    assert_eq!(title(&mut file), "Café song");
    assert!(file.position() < 100_000);
}

#[test]
fn an_excerpt_is_from_the_body_of_a_song_or_all_of_a_short_one() {
    let excerpt = |file, seconds| work::finish(Excerpt::of(file, seconds, &Progress::default()));
    let ramp = wav(48_000, 1, (0..960_000).map(|index| index as f32 / 960_000.0));
    let Excerpt { rate, frames } = excerpt(ramp, 2.0).unwrap();
    assert_eq!(
        (rate, frames.len(), frames[0], frames[95_999]),
        (48_000, 96_000, [0.0; 2], [0.0; 2])
    );
    assert!((frames[48_000][0] - 0.35).abs() < 0.015, "{:?}", frames[48_000]);
    assert_eq!(excerpt(fixture("burst.mp3").into(), 2.0).unwrap().frames.len(), 22_050);
}
