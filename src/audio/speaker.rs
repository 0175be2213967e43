//! The game's hold on the sound: commands go out, and the time of the music comes back. With no
//! device it keeps time by the system's clock, in silence.

use super::clock::Clock;
use super::link::Link;
use super::sounds::Sound;
use super::{Command, Hotline, Mix, Score};
use crate::profile::Settings;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use web_time::Instant;

/// A stream that has asked for no sound in this long is gone. Errors prove nothing: some
/// devices report harmless ones.
const LOST_AFTER: Duration = Duration::from_millis(700);
/// A new stream may take this long to ask for its first buffer.
const WAKES_WITHIN: Duration = Duration::from_secs(5);
/// A longer slip breaks the player's rhythm, so the game pauses.
const STALL_SECONDS: f64 = 0.25;
/// The game itself was frozen if it has not looked for this long.
const FROZEN_AFTER: Duration = Duration::from_millis(1200);
/// After a slip the player is still moving to the old beat for about this long.
const EXCUSED_FOR: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// There is no device to start with.
    NoDevice,
    Lost,
    /// There is a device after a time without.
    Returned,
    /// The sound or the whole game stood still for a while.
    Stalled,
}

pub struct Speaker {
    /// Each try at opening a device: a link, or `None` when it failed.
    offers: Receiver<Option<Link>>,
    stream: Option<Stream>,
    /// The player has been told that there is no sound.
    missed: bool,
    playing: Option<Playing>,
    scores: u32,
    mix: Mix,
    delay: Duration,
    epoch: Instant,
    polled: Instant,
    slipped: Option<Instant>,
}

struct Stream {
    link: Link,
    clock: Clock,
    awake: bool,
    /// How long the game has watched it ask for nothing.
    quiet: Duration,
}

struct Playing {
    start_seconds: f64,
    anchor: Anchor,
    /// The latest time given out by [`Speaker::now`].
    latest: f64,
}

/// What to add to a clock's reading to get the time of the music.
#[derive(Clone, Copy)]
enum Anchor {
    /// The audio thread has yet to start the score.
    Awaited,
    Stream(f64),
    System(f64),
}

impl Speaker {
    pub fn new(offers: Receiver<Option<Link>>, now: Instant) -> Self {
        Self {
            offers,
            stream: None,
            missed: false,
            playing: None,
            scores: 0,
            mix: Mix::of(&Settings::default()),
            delay: Duration::ZERO,
            epoch: now,
            polled: now,
            slipped: None,
        }
    }

    pub fn configure(&mut self, settings: &Settings) {
        self.mix = Mix::of(settings);
        self.delay = Duration::from_millis(settings.device_delay_ms.into());
        self.send(Command::Mix(self.mix));
    }

    pub fn has_sound(&self) -> bool {
        self.stream.as_ref().is_some_and(|stream| stream.awake)
    }

    /// Call once a frame, before asking the time. After any news but `NoDevice`, a score that
    /// was playing must be started again.
    pub fn poll(&mut self, now: Instant) -> Option<News> {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.polled, now));
        let frozen = (elapsed > FROZEN_AFTER).then_some(News::Stalled);
        self.listen(now, elapsed).or_else(|| self.take_offer()).or(frozen)
    }

    pub fn start(&mut self, score: Score, now: Instant) {
        let start_seconds = score.start_seconds();
        // A stream that is still waking will start the score when it does, losing no beat.
        let anchor = match self.stream {
            Some(_) => Anchor::Awaited,
            None => Anchor::System(start_seconds - self.seconds(now)),
        };
        self.scores += 1;
        self.slipped = None;
        self.playing = Some(Playing { start_seconds, anchor, latest: f64::NEG_INFINITY });
        self.send(Command::Start { id: self.scores, score: Box::new(score) });
    }

    pub fn stop(&mut self) {
        self.playing = None;
        self.send(Command::Stop);
    }

    pub fn play(&mut self, sound: Sound) {
        self.send(Command::Play(sound));
    }

    /// With no device, or one that has stopped listening, the command is dropped.
    pub fn send(&mut self, command: Command) {
        if let Some(stream) = &mut self.stream {
            let _ = stream.link.commands.push(command);
        }
    }

    /// The time of the music, in seconds from its beat 0, that the player hears at `at`.
    pub fn heard_at(&self, at: Instant) -> Option<f64> {
        let playing = self.playing.as_ref()?;
        let at = self.seconds(at);
        Some(match playing.anchor {
            Anchor::Awaited => playing.start_seconds - self.delay.as_secs_f64(),
            Anchor::Stream(add) => {
                self.stream.as_ref()?.clock.position(at - self.delay.as_secs_f64())? + add
            }
            Anchor::System(add) => at + add,
        })
    }

    /// [`Self::heard_at`] for the present, which never runs backwards.
    pub fn now(&mut self, now: Instant) -> Option<f64> {
        let heard = self.heard_at(now)?;
        let playing = self.playing.as_mut()?;
        playing.latest = playing.latest.max(heard);
        Some(playing.latest)
    }

    /// Whether our own glitch may have thrown a press at `at` off the beat.
    pub fn excuses(&self, at: Instant) -> bool {
        let starved =
            self.stream.as_ref().is_some_and(|stream| stream.clock.is_starved(self.seconds(at)));
        starved || self.excuses_until().is_some_and(|until| at < until)
    }

    /// For another thread, while a score is being heard.
    pub fn hotline(&self) -> Option<Hotline> {
        let (stream, Anchor::Stream(anchor)) =
            (self.stream.as_ref()?, self.playing.as_ref()?.anchor)
        else {
            return None;
        };
        Some(Hotline {
            wire: stream.link.wire.clone(),
            stretch: stream.clock.latest_stretch()?,
            epoch: self.epoch,
            delay: self.delay.as_secs_f64(),
            anchor,
            excuses_until: self.excuses_until(),
        })
    }

    fn excuses_until(&self) -> Option<Instant> {
        self.slipped.map(|slip| slip + self.delay + EXCUSED_FOR)
    }

    fn take_offer(&mut self) -> Option<News> {
        if self.stream.is_some() {
            return None;
        }
        match self.offers.try_recv().ok()? {
            Some(link) => {
                let stream =
                    Stream { link, clock: Clock::default(), awake: false, quiet: Duration::ZERO };
                self.stream = Some(stream);
                self.send(Command::Mix(self.mix));
                None
            }
            None => (!std::mem::replace(&mut self.missed, true)).then_some(News::NoDevice),
        }
    }

    fn listen(&mut self, now: Instant, elapsed: Duration) -> Option<News> {
        let stream = self.stream.as_mut()?;
        while stream.link.finished.pop().is_ok() {}
        // Time in which the whole process stood still says nothing of the device.
        stream.quiet += elapsed.min(LOST_AFTER / 4);
        let mut news = None;
        while let Ok(report) = stream.link.reports.pop() {
            stream.quiet = Duration::ZERO;
            if !std::mem::replace(&mut stream.awake, true) {
                let unheard =
                    matches!(self.playing, Some(Playing { anchor: Anchor::System(_), .. }));
                news = (std::mem::take(&mut self.missed) || unheard).then_some(News::Returned);
            }
            let heard = seconds_since(self.epoch, report.heard);
            let slip = stream.clock.observe(report.from_seconds, report.to_seconds, heard);
            // No buffer would have covered a stall.
            if slip.is_some_and(|slip| slip <= STALL_SECONDS) {
                stream.link.has_slipped.store(true, Relaxed);
            }
            let Some(playing) = &mut self.playing else { continue };
            if let (Some(slip), Anchor::Stream(_)) = (slip, playing.anchor) {
                self.slipped = Some(now);
                news = news.or((slip > STALL_SECONDS).then_some(News::Stalled));
            }
            if let Some((_, seconds)) = report.position.filter(|&(id, _)| id == self.scores) {
                playing.anchor = Anchor::Stream(seconds - report.from_seconds);
            }
        }
        if stream.quiet > if stream.awake { LOST_AFTER } else { WAKES_WITHIN } {
            self.stream = None;
            let awaited =
                self.playing.take_if(|playing| !matches!(playing.anchor, Anchor::System(_)));
            return (!std::mem::replace(&mut self.missed, true) || awaited.is_some())
                .then_some(News::Lost);
        }
        news
    }

    fn seconds(&self, at: Instant) -> f64 {
        seconds_since(self.epoch, at)
    }
}

fn seconds_since(epoch: Instant, at: Instant) -> f64 {
    at.saturating_duration_since(epoch).as_secs_f64()
}

#[cfg(test)]
mod tests;
