use super::*;
use crate::audio::song::{Stream, tests::wav};
use crate::audio::{Speaker, Track, Way};
use crate::beat::tests::wandering;
use crate::beat::{Grid, Step, Timing};
use crate::work::{self, Progress};
use std::time::Duration;

const RATE: u32 = 8000;

fn score(backing: Backing) -> Box<Score> {
    let tempo = TempoMap::new(150.833, [(Beat(2), 171.3)]).at_speed(90);
    Box::new(Score { counted_in: Beat(0), ..Score::plain(backing, tempo, 3, Beat(-2)) }.cued())
}

fn song(is_shipped: bool) -> Backing {
    let samples = (0..3 * RATE).flat_map(|frame| [(frame as f32 / 9.0).sin() / 2.0, 0.1]);
    let stream = Stream::open(wav(RATE, 2, samples)).unwrap();
    let song = work::finish(Song::fill(stream, is_shipped, &Progress::default()));
    Backing::Song(Track::new(Arc::new(song), 0.08, &TempoMap::steady(150.833), 3))
}

#[test]
fn a_browser_plays_the_very_samples_that_a_desktop_does_and_is_sent_a_song_only_once() {
    let ((mut link, mut near), mut far) = (Near::pair(), Far::new(RATE));
    let mut local = Sequencer::new(RATE, Mix::of(&Default::default()));
    let (songs, mut songs_sent) = ([false, true].map(song), 0);
    let both = |backing: Backing| [backing.clone(), backing];
    let theme = Backing::Theme(
        Theme::from_text(
            r#"Theme(key: ("A", Minor), form: [("A", "i V")],
        parts: [(play: Piano, role: Backing(4), db: -20, line: "x 1 3 5")])"#,
        )
        .unwrap(),
    );
    for backings in [both(Backing::Click), songs.clone(), both(theme), songs] {
        let [here, there] = backings.map(|backing| {
            let start = Command::Start { id: 1, score: score(backing) };
            let cues = Cues { way: Way::Guarded, openings: 5 | 1 << 127, ..Cues::default() };
            [start, Command::Cues(cues), Command::Layer(2), Command::Play(Sound::Gem)]
        });
        for (here, there) in here.into_iter().zip(there) {
            local.apply(here);
            assert!(link.commands.push(there).is_ok());
        }
        near.forward(|order, body| {
            songs_sent +=
                usize::from(matches!(postcard::from_bytes(order), Ok(Order::BeginSong { .. })));
            far.obey(&[order, body].concat());
        });
        let [expected, heard] = [&mut local, &mut far.sequencer].map(|sequencer| {
            let mut frames = vec![[0.0; 2]; 3 * RATE as usize];
            sequencer.fill(&mut frames);
            frames
        });
        assert!(heard == expected && heard.iter().any(|frame| frame[0] > 0.05));
    }
    assert_eq!((songs_sent, far.songs.len()), (1, 1));
    near.forward(|order, body| far.obey(&[order, body].concat()));
    assert!(far.songs.is_empty(), "a song that the game has dropped is kept");
}

#[test]
fn a_browser_leads_to_the_same_steps_on_listed_beats() {
    let ((mut link, mut near), mut far) = (Near::pair(), Far::new(RATE));
    let mut local = Sequencer::new(RATE, Mix::of(&Default::default()));
    let timing = Timing { window: 1.0, min_step_ms: 1500, speed: 90 };
    let grid = Grid::new(&TempoMap::listed(wandering(3)), 4, timing);
    let score = || Box::new(Score::leading_to(Step(0), &grid, 4, Backing::Click));
    local.apply(Command::Start { id: 1, score: score() });
    assert!(link.commands.push(Command::Start { id: 1, score: score() }).is_ok());
    near.forward(|order, _| far.obey(order));
    let [expected, heard] = [&mut local, &mut far.sequencer].map(|sequencer| {
        let mut frames = vec![[0.0; 2]; 20 * RATE as usize];
        sequencer.fill(&mut frames);
        frames
    });
    assert!(heard == expected && heard.iter().any(|frame| frame[0] > 0.05));
}

#[test]
fn closing_a_link_stops_its_music() {
    let ((mut link, mut near), mut far) = (Near::pair(), Far::new(RATE));
    assert!(link.commands.push(Command::Start { id: 1, score: score(Backing::Click) }).is_ok());
    near.forward(|order, _| far.obey(order));
    near.close(|order, _| far.obey(order));
    let mut frames = vec![[0.0; 2]; RATE as usize];
    far.sequencer.fill(&mut frames);
    assert!(frames.iter().all(|frame| frame[0].abs() < 1e-6));
}

#[test]
fn a_press_between_two_slow_frames_is_placed_in_the_music_as_it_was_heard() {
    let (epoch, (link, mut near)) = (Instant::now(), Near::pair());
    let at = |seconds| epoch + Duration::from_secs_f64(seconds);
    let (offers, receiver) = std::sync::mpsc::channel();
    let mut speaker = Speaker::new(receiver, epoch);
    offers.send(Some(link)).unwrap();
    speaker.poll(epoch);
    speaker.start(*score(Backing::Click), epoch);
    near.report(Reading { seconds: 40.0, heard: at(1.0), score: (1, 39.5) });
    speaker.poll(at(1.0));
    assert!((speaker.heard_at(at(1.25)).unwrap() - 0.75).abs() < 1e-6);
    assert!(!speaker.excuses(at(1.25)));
}
