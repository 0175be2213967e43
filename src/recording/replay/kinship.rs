//! Telling the saves of one run from other runs, even those with the very same presses.

use super::Replay;
use crate::beat::Sample;
use crate::switch::Edge;
use std::collections::BTreeMap;

impl Replay {
    /// Whether this has all that `earlier` has, pause for pause, and so can take its place.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let (last, whole) = earlier.legs.split_last().expect("a replay has a leg");
        // A closing that was held when it was saved may have been a call for the pause since.
        let held = last.edges.last().is_some_and(|edge| edge.closed);
        let edges = &last.edges[..last.edges.len() - usize::from(held)];
        let same_leg = self.legs.get(whole.len());
        self.legs.starts_with(whole)
            && same_leg
                .is_some_and(|it| it.settings == last.settings && it.edges.starts_with(edges))
            && self.profile == earlier.profile
            && (self.level == earlier.level || self.plays_like(earlier))
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.legs.iter().flat_map(|leg| &leg.edges)
    }

    /// Carrying on adds a leg, on whatever day. Without one, two saves are of one run only if
    /// there was no time between them to play it again.
    fn is_later_save_of(&self, earlier: &Self) -> bool {
        let between = self.date.duration_since(earlier.date).as_secs_f64();
        let ends = self.edges().map(|edge| edge.at).chain(self.legs.iter().flat_map(|it| it.until));
        let length = ends.fold(Sample(0), Sample::max).seconds();
        let is_carried_on = self.legs.len() > earlier.legs.len();
        between >= 0.0 && (is_carried_on || between <= length) && self.continues(earlier)
    }

    fn plays_like(&self, other: &Self) -> bool {
        let print = |replay: &Self| replay.level().ok().map(|level| level.fingerprint());
        print(self).is_some_and(|own| Some(own) == print(other))
    }
}

/// `replays`, oldest first, without copies and without the earlier saves of a run.
pub fn distinct<'a>(replays: impl IntoIterator<Item = &'a Replay>) -> Vec<&'a Replay> {
    let mut by_start = BTreeMap::<_, Vec<&Replay>>::new();
    for replay in replays {
        let alike = by_start.entry(replay.edges().next().map(|edge| edge.at)).or_default();
        if !alike.iter().any(|kept| kept.is_later_save_of(replay)) {
            alike.retain(|kept| !replay.is_later_save_of(kept));
            alike.push(replay);
        }
    }
    let mut kept: Vec<_> = by_start.into_values().flatten().collect();
    kept.sort_by_key(|replay| replay.date);
    kept
}
