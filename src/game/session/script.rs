//! Plays recorded legs in time with the clock: a replay, or the solver's route.

use crate::beat::Sample;
use crate::profile::Settings;
use crate::recording::take::{Leg, Take, unfiltered};
use crate::switch::Edge;
use std::collections::VecDeque;

/// How long the last press of a leg stays in view before the next count-in.
const LINGER: Sample = Sample(crate::beat::SAMPLE_RATE);

pub struct Script {
    /// The first is being played.
    legs: VecDeque<Leg>,
    edges_played: usize,
}

impl Script {
    pub fn new(legs: Vec<Leg>) -> Self {
        Self { legs: legs.into(), edges_played: 0 }
    }

    /// The leg of a player who presses exactly at `presses`, with a switch that needs no filter.
    pub fn perfect_leg(presses: &[Sample], settings: &Settings) -> Leg {
        let settings = unfiltered(settings);
        let edges =
            presses.iter().flat_map(|&at| [Edge::closing(at), Edge::opening(at + 1)]).collect();
        Leg { settings, edges, until: Some(Sample(i64::MAX / 2)), skips_vault: false }
    }

    pub fn is_over(&self) -> bool {
        self.legs.is_empty()
    }

    /// Plays up to `time`. Returns true when a new leg has begun, which needs a count-in.
    pub fn play(&mut self, take: &mut Take, time: Sample) -> bool {
        let Some(leg) = self.legs.front() else { return false };
        for &edge in leg.edges[self.edges_played..].iter().take_while(|edge| edge.at <= time) {
            take.edge(edge);
            self.edges_played += 1;
        }
        let last_edge = leg.edges.last().map_or(Sample(i64::MIN / 2), |edge| edge.at);
        let end = leg.until.unwrap_or(last_edge + LINGER);
        take.advance(time.min(end));
        if time < end || take.run().tally().ending.is_some() {
            return false;
        }
        if leg.until.is_some() {
            take.pause()
        } else {
            take.rewind()
        }
        if leg.skips_vault {
            take.skip_vault();
        }
        self.legs.pop_front();
        self.edges_played = 0;
        self.legs.front().inspect(|leg| take.resume(&leg.settings)).is_some()
    }
}
