//! Pausing without a hold: the player stops pressing, a countdown runs, and the menu opens.

use crate::audio::Cues;
use crate::beat::Sample;
use crate::profile::Settings;
use crate::recording::take::Take;
use crate::rules::{Event, Happening, Ignored, Move, Verdict};

const SHORTEST_COUNTDOWN_SECONDS: u32 = 3;
/// A wait at a gate may not keep a player from the menu for longer.
const LONGEST_WAIT: Sample = Sample(60 * crate::beat::SAMPLE_RATE);

#[derive(Default)]
pub struct Idle {
    countdown_starts: Option<Sample>,
    seconds_left: Option<u32>,
    /// The player has been flown since they last pressed.
    is_adrift: bool,
}

impl Idle {
    /// Whether no frame has passed since the count-in began.
    pub fn is_fresh(&self) -> bool {
        self.countdown_starts.is_none()
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.seconds_left
    }

    pub fn update(
        &mut self,
        take: &Take,
        events: &[Event],
        cues: &Cues,
        time: Sample,
        waiting: bool,
    ) {
        let is_choosing = take.run().offer().is_some_and(|offer| time < offer.shown_twice());
        let (mut is_active, mut is_held_up) = (false, take.run().is_carrying() || is_choosing);
        for event in events {
            match event.what {
                _ if is_activity(event) => (is_active, self.is_adrift) = (true, false),
                Happening::Moved { how: Move::Flown, .. } => self.is_adrift = true,
                Happening::GateReached { .. } => is_held_up = true,
                _ => {}
            }
        }
        // Auto-walk after each flight would put the pause off for ever. The countdown is spoken
        // too, so once it has begun only a press stops it.
        let busy = (!waiting || is_held_up && !self.is_adrift) && self.seconds_left.is_none();
        let starts = match self.countdown_starts {
            Some(starts) if !busy && !is_active => starts,
            _ => patience(take, cues, time),
        };
        self.countdown_starts = Some(starts);
        self.seconds_left = countdown(take.settings(), (time - starts).seconds());
    }
}

/// The seconds left of a countdown that began `ago`, if it has. It is long enough for this player
/// to react to it.
pub fn countdown(settings: &Settings, ago: f64) -> Option<u32> {
    let length = SHORTEST_COUNTDOWN_SECONDS.max(settings.scan_ms.div_ceil(1000) + 1);
    (ago >= 0.0).then(|| length.saturating_sub(ago as u32))
}

/// A closing that the filters threw out was not meant, so it does not put off the pause. A
/// vault's start and end do, since the player has had to wait for them.
fn is_activity(event: &Event) -> bool {
    match event.what {
        Happening::Judged(press) => {
            !matches!(press.verdict, Verdict::Ignored(Ignored::Filtered(_)))
        }
        what => matches!(what, Happening::VaultOpened { .. } | Happening::VaultCleared { .. }),
    }
}

/// The player may watch the pattern ahead twice, and then wait for its next opening. At a gate
/// their time starts when it opens.
fn patience(take: &Take, cues: &Cues, time: Sample) -> Sample {
    let (run, grid) = (take.run(), take.run().grid());
    let watched = if run.rally().is_some() { 0 } else { 2 * run.longest_pattern_ahead() };
    let later = cues.openings.checked_shr(watched as u32).filter(|&later| later != 0);
    let wait = watched + later.map_or(0, |later| i64::from(later.trailing_zeros()));
    let chosen = Sample::from_seconds(take.settings().pause_after_s.into());
    let from = time.max(grid.sample_of(run.first_step()));
    let opens = run.waits_until().map_or(from, |step| grid.sample_of(step).max(from));
    if opens - from > LONGEST_WAIT {
        return from + LONGEST_WAIT.max(chosen);
    }
    (opens + chosen).max(grid.closes(cues.step + wait) + take.offset())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::parse;
    use crate::switch::Edge;
    use std::sync::Arc;

    /// The second at which the countdown begins, for a player who presses once, on step 0.
    fn countdown_begins(rooms: &str, auto_walk: bool) -> i64 {
        let caller = r#""parrot": (call: ".#.#.#.#.#.#.#.#")"#;
        let level = format!("(bpm: 120, enemies: {{{caller}}}, rooms: {{{rooms}, 99: Exit}})");
        let level = parse(&level).unwrap();
        let settings = Settings { auto_walk, pause_after_s: 10, ..Settings::default() };
        let (mut take, mut idle, mut shown) =
            (Take::new(Arc::new(level), &settings), Idle::default(), 0);
        take.edge(Edge::closing(Sample(0)));
        let mut frames = (0..2000).map(|frame| Sample::from_ms(100.0 * f64::from(frame)));
        let begins = frames.find(|&time| {
            take.advance(time);
            let run = take.run();
            let events = &run.history()[std::mem::replace(&mut shown, run.history().len())..];
            let cues = Cues::ahead(run, run.grid().place(time).step, Default::default());
            idle.update(&take, events, &cues, time, true);
            idle.seconds_left().is_some()
        });
        begins.unwrap().seconds() as i64
    }

    #[test]
    fn a_wait_at_a_gate_starts_no_pause_unless_it_is_over_a_minute() {
        assert_eq!(countdown_begins("1: Gate(bar: 30)", false), 58 + 10);
        assert_eq!(countdown_begins("1: Gate(bar: 50)", false), 60);
        assert_eq!(countdown_begins("5: Gate(bar: 30), 6: Gem()", true), 58 + 10);
    }

    #[test]
    fn a_call_is_given_two_whole_rounds_and_then_the_start_of_its_answer() {
        assert_eq!(countdown_begins(r#"2: Enemy("parrot")"#, false), 2 * 16 + 8);
    }

    #[test]
    fn flights_do_not_put_off_the_pause_and_nor_do_the_walks_after_them() {
        let stretch = |n| format!("{}: Gem(), {}: Gate(bar: {})", 6 * n - 2, 6 * n, 2 * n + 1);
        let rooms = Vec::from_iter((1..15).map(stretch)).join(", ");
        // The first walk takes a second, and comes before any flight.
        assert_eq!([false, true].map(|walks| countdown_begins(&rooms, walks)), [10, 1 + 10]);
    }
}
