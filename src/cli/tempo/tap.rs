//! Plays a song and notes when the author presses Enter, in the time of the song as it is heard.

use crate::audio::song::Song;
use crate::audio::tempo::MIN_TAPS;
use crate::audio::{Backing, News, Score, Speaker, Track, device};
use crate::beat::{Beat, TempoMap};
use crate::cli::{Failure, Outcome};
use std::io::BufRead;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(10);
/// A rest this long, which is longer than the slowest beat, ends the tapping.
const REST_SECONDS: f64 = 4.0;

/// Ends when the author stops tapping, or the song or the input ends.
pub fn along_to(song: &Arc<Song>) -> Outcome<Vec<f64>> {
    let mut speaker = Speaker::new(device::keep_open(), Instant::now());
    while !speaker.has_sound() {
        poll(&mut speaker)?;
        thread::sleep(POLL);
    }
    let presses = enter_presses();
    speaker.start(whole(song), Instant::now());
    tell!("Press Enter on each beat, 16 times or more. Stop tapping when you are done.");
    let mut taps = Vec::new();
    loop {
        let press = presses.recv_timeout(POLL);
        poll(&mut speaker)?;
        match press {
            Ok(at) if !speaker.excuses(at) => taps.extend(speaker.heard_at(at)),
            Err(RecvTimeoutError::Disconnected) => return Ok(taps),
            _ => {}
        }
        let now = speaker.now(Instant::now()).unwrap_or(0.0);
        let rested =
            taps.len() >= MIN_TAPS && taps.last().is_some_and(|last| now > last + REST_SECONDS);
        if rested || now >= song.seconds() {
            return Ok(taps);
        }
    }
}

fn poll(speaker: &mut Speaker) -> Outcome {
    let cause = match speaker.poll(Instant::now()) {
        Some(News::NoDevice) => "there is no sound device to play the song on",
        Some(News::Lost) => "the sound device stopped playing",
        _ => return Ok(()),
    };
    Err(Failure::Input(format!(
        "error: {cause}; connect one, or leave out --tap to find the tempo from the song alone"
    )))
}

/// The song alone. Its tempo is not known yet, so it is played as one long beat.
fn whole(song: &Arc<Song>) -> Score {
    let tempo = TempoMap::steady(60.0 / song.seconds());
    let backing = Backing::Song(Track::new(song.clone(), 0.0, &tempo, 1));
    Score::plain(backing, tempo, 1, Beat(0))
}

/// When each line arrives. A thread waits for them, so that the times are not those of a poll.
fn enter_presses() -> Receiver<Instant> {
    let (presses, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|_| presses.send(Instant::now()))
    });
    receiver
}
