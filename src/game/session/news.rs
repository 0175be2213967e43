//! What the picture tells and no sound does, in words to be spoken.

use crate::rules::{Event, Happening, Run};
use crate::text::text;

/// In a shorter wait at a gate, the words would run into the count-in.
const SPOKEN_WAIT_SECONDS: f64 = 4.0;

pub fn news(run: &Run, event: &Event) -> Option<String> {
    Some(match event.what {
        Happening::Bounced { .. } | Happening::Trapped { .. } => hearts(run)?,
        Happening::ShrineReached { .. } => match run.satchel()?.next_to_go() {
            Some(relic) => text!("shrine-reached.full", relic = relic.label()),
            None => text!("shrine-reached"),
        },
        Happening::RelicTaken { relic, .. } => text!("shrine-taken", relic = relic.label()),
        Happening::RelicWorked { relic } if relic.saves_hearts() => {
            text!("shrine-lit", relic = relic.label(), description = hearts(run)?)
        }
        Happening::GateReached { room } => {
            let wait = (run.grid().sample_of(run.gate_opens(room)?) - event.at).seconds();
            (wait >= SPOKEN_WAIT_SECONDS).then(|| text!("gate-reached", seconds = wait.round()))?
        }
        Happening::VaultOpened { .. } if run.is_untimed() => text!("news-vault-untimed"),
        Happening::VaultOpened { .. } => text!("news-vault"),
        Happening::BallLost { .. } if run.rally().is_some_and(|it| it.serve().is_some()) => {
            text!("news-ball-lost-serve")
        }
        Happening::BallLost { .. } => text!("news-ball-lost"),
        Happening::VaultCleared { points } => text!("news-vault-cleared", points = points),
        Happening::VaultSkipped => text!("news-vault-skipped"),
        _ => return None,
    })
}

/// That there are none has a sound of its own.
fn hearts(run: &Run) -> Option<String> {
    let left = run.hearts()?.left;
    (left > 0).then(|| text!("level-hearts", left = left))
}
