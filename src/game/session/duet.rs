//! Two sessions on one clock: one count-in, one idle pause, and the cheers between them.

use super::idle::countdown;
use super::{Session, Upshot};
use crate::audio::sounds::{Seat, Sound};
use crate::audio::{Backing, Command, Mix, Score, Speaker};
use crate::beat::{SAMPLE_RATE, Sample};
use crate::game::services::BeatClock;
use crate::game::signal::Movement;
use crate::profile::Settings;
use crate::rules::Happening;
use crate::switch::{Filter, Press};

/// Whoever a pause has left further behind the other than this is brought up to them.
const LONGEST_LAG: Sample = Sample(2 * SAMPLE_RATE);
/// From one cheer to the next that a press can make.
const CHEER_SECONDS: f64 = 0.6;
/// A cheer that no press made is rarer, since it comes between the cues of someone who is playing.
const UNASKED_CHEER_SECONDS: f64 = 6.0;

pub struct Duet {
    /// A run's own filter stops with the run, and these go on for the cheers.
    filters: [Filter; 2],
    /// When each last cheered the other.
    pub cheered_at: [Option<f64>; 2],
    /// Seconds until the pause, once both are idle.
    pub pause_in: Option<u32>,
}

impl Duet {
    pub fn new(settings: [&Settings; 2]) -> Self {
        Self { filters: settings.map(Filter::new), cheered_at: [None; 2], pause_in: None }
    }

    /// Starts the music, with a count-in for each who is still playing. Their settings have one
    /// `speed` and their timing never changes, so both runs' time is the music's.
    pub fn go(
        &mut self,
        mut sessions: [(&mut Session, &Settings); 2],
        speaker: &mut Speaker,
        clock: &BeatClock,
    ) {
        let playing = sessions.iter().map(|(session, _)| session).filter(|it| !it.is_over());
        let furthest = playing.map(|session| session.run().now()).max().unwrap_or_default();
        let mut music: Option<Score> = None;
        for (seat, (session, settings)) in Seat::BOTH.into_iter().zip(&mut sessions) {
            session.seat = Some(seat);
            speaker.send(Command::Mix(Mix::of(settings)).for_seat(seat));
            if session.is_over() {
                continue;
            }
            if furthest - session.run().now() > LONGEST_LAG {
                session.wait_until(furthest);
            }
            let first = session.next_leg(settings);
            let own = session.score(first, Backing::Silence);
            if music.as_ref().is_none_or(|music| own.from < music.from) {
                music = Some(session.score(first, session.playable.backing.clone()));
            }
            speaker.send(Command::Join { seat, score: Box::new(own) });
        }
        let Some(music) = music else { return };
        for (session, _) in sessions {
            session.count_in(&music, clock);
            session.pressed_at = clock.seconds;
        }
        speaker.start(music, clock.instant);
        self.pause_in = None;
    }

    pub fn movement(
        &mut self,
        (seat, session): (Seat, &mut Session),
        movement: &Movement,
        speaker: &mut Speaker,
    ) {
        for press in self.filters[seat as usize].edge(movement.edge) {
            self.press((seat, session), press, speaker);
        }
        session.movement(movement, speaker);
    }

    /// Call after both sessions have played their frame.
    pub fn update(
        &mut self,
        mut sessions: [&mut Session; 2],
        speaker: &mut Speaker,
        now: f64,
    ) -> Upshot {
        for (seat, session) in Seat::BOTH.into_iter().zip(&mut sessions) {
            if let Some(press) = self.filters[seat as usize].wait_until(Sample::from_seconds(now)) {
                self.press((seat, session), press, speaker);
            }
            let mut new = session.recent.iter().filter(|(known, _)| *known == now);
            if new.any(|(_, event)| is_worth_a_cheer(event.what)) {
                self.cheer(seat.other(), UNASKED_CHEER_SECONDS, speaker, now);
            }
        }
        let [left, right] = sessions.each_ref().map(|session| seconds_left(session, now));
        let is_over = sessions.iter().all(|session| session.is_over());
        let both = left.zip(right).filter(|_| !is_over).map(|(left, right)| left.max(right));
        let mut upshot = Upshot::default();
        upshot.count_down(std::mem::replace(&mut self.pause_in, both), both, speaker);
        upshot
    }

    fn press(
        &mut self,
        (seat, session): (Seat, &mut Session),
        press: Press,
        speaker: &mut Speaker,
    ) {
        if press.filtered.is_none() {
            session.pressed_at = press.at.seconds();
            if session.is_over() {
                self.cheer(seat, CHEER_SECONDS, speaker, press.at.seconds());
            }
        }
    }

    fn cheer(&mut self, seat: Seat, apart: f64, speaker: &mut Speaker, now: f64) {
        let last = &mut self.cheered_at[seat as usize];
        if last.is_none_or(|last| now - last >= apart) {
            *last = Some(now);
            speaker.send(Command::Play(Sound::Cheer).for_seat(seat));
        }
    }
}

fn is_worth_a_cheer(what: Happening) -> bool {
    use Happening::{Finished, GemTaken, Struck};
    matches!(what, Struck { killed: true, .. } | GemTaken { .. } | Finished)
}

/// Whoever has finished is idle once they stop cheering.
fn seconds_left(session: &Session, now: f64) -> Option<u32> {
    let (Some(ended_at), settings) = (session.ended_at, session.take.settings()) else {
        return session.idle.seconds_left();
    };
    let quiet = now - session.pressed_at.max(ended_at);
    countdown(settings, quiet - f64::from(settings.pause_after_s))
}
