//! Pausing without a hold: the player stops pressing, a countdown runs, and the menu opens.

use crate::audio::Cues;
use crate::beat::Sample;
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
        let (mut is_active, mut is_held_up) = (false, take.run().is_carrying());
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
        // Long enough for this player to react to it.
        let length = SHORTEST_COUNTDOWN_SECONDS.max(take.settings().scan_ms.div_ceil(1000) + 1);
        self.seconds_left =
            (time >= starts).then(|| length.saturating_sub((time - starts).seconds() as u32));
    }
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
