//! Telling the presses that were meant from chatter, brushes and tremor. Times are in ms.

use crate::statistics::{median, quantile};
use crate::switch::Edge;

/// No hand lets go and presses again this quickly; a worn contact does.
const CHATTER_MS: f64 = 40.0;
/// Where one press was asked for, a closing this soon after a release was not meant.
const TREMOR_MS: f64 = 500.0;
/// Tremor is looked for only where presses were asked for at least this far apart,
const ROOMY_MS: f64 = 1500.0;
/// and no further than this from the press.
const LONGEST_TREMOR_MS: f64 = 1500.0;
/// A brush is shorter than this share of an ordinary press,
const BRUSH_SHARE: f64 = 0.25;
/// and can be told from one only if ordinary presses last this long.
const FIRM_PRESS_MS: f64 = 200.0;

/// A closing of the switch, with any chatter that followed it.
#[derive(Clone, Copy, Debug)]
pub struct Actuation {
    pub closed: f64,
    /// `None` if it was still held at the end.
    pub opened: Option<f64>,
    /// The longest break within it.
    chatter: Option<f64>,
}

impl Actuation {
    pub fn length(&self) -> Option<f64> {
        Some(self.opened? - self.closed)
    }
}

pub fn of(edges: &[Edge]) -> Vec<Actuation> {
    let mut contacts: Vec<Actuation> = Vec::new();
    for edge in edges {
        let at = edge.at.ms();
        let last = contacts.last_mut();
        let break_ms = last.as_ref().and_then(|last| last.opened).map(|opened| at - opened);
        match (last, break_ms) {
            (Some(last), None) if !edge.closed => last.opened = Some(at),
            _ if !edge.closed => {}
            (Some(last), Some(ms)) if ms < CHATTER_MS => {
                last.opened = None;
                last.chatter = Some(last.chatter.map_or(ms, |longest| longest.max(ms)));
            }
            _ => contacts.push(Actuation { closed: at, opened: None, chatter: None }),
        }
    }
    contacts
}

/// What a person and their switch do besides pressing on time. See [`super::Measures`].
#[derive(Debug, Default)]
pub struct Habits {
    pub press_ms: Option<f64>,
    pub bounce_ms: Option<f64>,
    pub brush_ms: Option<f64>,
    pub tremor_ms: Option<f64>,
}

impl Habits {
    /// Each spell is some contacts, and how far apart presses were asked for in it.
    pub fn of<'a>(spells: impl Iterator<Item = (&'a [Actuation], f64)> + Clone) -> Self {
        let all = || spells.clone().flat_map(|(contacts, _)| contacts);
        let lengths: Vec<_> = all().filter_map(Actuation::length).collect();
        let ordinary = quantile(&lengths, 0.75).filter(|&ms| ms >= FIRM_PRESS_MS).unwrap_or(0.0);
        let brushes = lengths.iter().copied().filter(|&ms| ms < BRUSH_SHARE * ordinary);
        let mut habits = Self {
            bounce_ms: longest_if_usual(all().filter_map(|it| it.chatter), lengths.len()),
            brush_ms: longest_if_usual(brushes, lengths.len()),
            ..Self::default()
        };

        let roomy = spells.clone().filter(|&(_, asked_every_ms)| asked_every_ms >= ROOMY_MS);
        let spans: Vec<_> = roomy.flat_map(|(it, _)| tremor_spans(&habits.meant(it))).collect();
        habits.tremor_ms = longest_if_usual(spans.iter().flatten().copied(), spans.len());

        let meant = spells.flat_map(|(contacts, _)| habits.meant(contacts));
        let lengths: Vec<_> = meant.filter_map(|contact| contact.length()).collect();
        habits.press_ms = median(&lengths).filter(|_| lengths.len() >= 5);
        habits
    }

    /// `contacts` without brushes and tremor.
    pub fn meant(&self, contacts: &[Actuation]) -> Vec<Actuation> {
        let is_brush = |it: &Actuation| it.length().is_some_and(|ms| Some(ms) <= self.brush_ms);
        let mut meant: Vec<_> = contacts.iter().copied().filter(|it| !is_brush(it)).collect();
        meant.dedup_by(|next, press| Some(next.closed - press.closed) <= self.tremor_ms);
        meant
    }
}

/// For each press, the time to the last closing that trailed it, if any did.
fn tremor_spans(contacts: &[Actuation]) -> Vec<Option<f64>> {
    let trails = |before: &Actuation, next: &Actuation| {
        before.opened.is_some_and(|opened| next.closed - opened < TREMOR_MS)
    };
    let span = |burst: &[Actuation]| {
        let last = burst[1..].last()?;
        Some(last.closed - burst[0].closed).filter(|&ms| ms <= LONGEST_TREMOR_MS)
    };
    contacts.chunk_by(trails).map(span).collect()
}

/// Once is an accident. A habit shows twice, and in one press of twelve.
fn longest_if_usual(seen: impl Iterator<Item = f64>, presses: usize) -> Option<f64> {
    let seen: Vec<_> = seen.collect();
    quantile(&seen, 1.0).filter(|_| seen.len() >= 2 && 12 * seen.len() >= presses)
}
