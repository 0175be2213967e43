//! Measures, told to the player.

use super::Measures;
use crate::text::text;

impl Measures {
    /// Short sentences for the player.
    pub fn described(&self) -> Vec<String> {
        let sentences = [
            self.reaction_ms.map(|ms| text!("measured-reaction", time = said(ms))),
            self.lateness_ms.map(|ms| text!("measured-lateness", time = said(ms), side = side(ms))),
            self.spread_ms.map(|ms| text!("measured-spread", time = said(ms))),
            self.press_ms.map(|ms| text!("measured-press", time = said(ms))),
            self.repeat_ms.map(|ms| match self.repeat_tested {
                true => text!("measured-repeat", time = said(ms)),
                false => text!("measured-quickest", time = said(ms)),
            }),
            self.bounce_ms.map(|_| text!("measured-bounce")),
            self.brush_ms.map(|_| text!("measured-brush")),
            self.tremor_ms.map(|_| text!("measured-tremor")),
            self.lateness_ms.is_none().then(|| text!("measured-no-timing")),
        ];
        sentences.into_iter().flatten().collect()
    }
}

/// A length of time, without its sign and no finer than it can be measured.
pub(super) fn said(ms: f64) -> String {
    match ms.abs() {
        ms @ ..995.0 => text!("measured-ms", ms = (ms / 10.0).round().max(1.0) * 10.0),
        ms => text!("measured-seconds", seconds = (ms / 100.0).round() / 10.0),
    }
}

/// Which side of the step a lateness is on, as the messages select it.
pub(super) fn side(lateness_ms: f64) -> &'static str {
    match lateness_ms {
        ..=-15.0 => "before",
        15.0.. => "after",
        _ => "on",
    }
}
