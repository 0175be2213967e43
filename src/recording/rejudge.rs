//! The same presses under other settings: would a wider window have helped?

use super::take::{Leg, Take};
use crate::level::{Feature, Level};
use crate::profile::Settings;
use crate::rules::Happening;
use crate::switch::Edge;
use std::sync::Arc;

/// The window and the offset aim a vault's ball, so other settings can send it another way. The
/// presses from there on were then meant for balls and steps that never come.
#[derive(Debug, thiserror::Error)]
#[error("with these settings a vault goes another way, so the presses from there on no longer fit")]
pub struct VaultDiffers;

/// The presses of `played` with `settings`, one for each leg, in place of its own.
///
/// A change of window or pace in a pause moves the music in run time, so other settings move it by
/// another amount. Each leg is moved with it, and every press keeps its place in the music.
pub fn under(played: &Take, settings: &[Settings]) -> Result<Take, VaultDiffers> {
    let begin = |settings| Take::new(played.run().level().clone(), settings);
    let (mut then, mut now) = (begin(&played.legs()[0].settings), begin(&settings[0]));
    for (index, (leg, new)) in played.legs().iter().zip(settings).enumerate() {
        if index > 0 {
            then.resume(&leg.settings);
            now.resume(new);
        }
        let beat = then.run().grid().beat_of(then.run().first_step());
        let shift = now.run().grid().sample_of_beat(beat) - then.run().grid().sample_of_beat(beat);
        then.play(leg);
        now.play(&Leg {
            settings: new.clone(),
            edges: leg.edges.iter().map(|&edge| Edge { at: edge.at + shift, ..edge }).collect(),
            until: leg.until.map(|until| until + shift),
            skips_vault: leg.skips_vault,
        });
    }
    (course_of_vaults(&then) == course_of_vaults(&now)).then_some(now).ok_or(VaultDiffers)
}

/// `played` up to the door of its first vault, in a level with signs for vaults, so that no
/// settings can make one differ.
pub fn before_vault(played: &Take) -> Take {
    let closings = course_of_vaults(played).first().map(|&(closings, _)| closings);
    let mut legs = played.legs().to_vec();
    let mut later = played.legs().iter().enumerate().flat_map(|(leg, Leg { edges, .. })| {
        (0..edges.len()).filter(|&edge| edges[edge].closed).map(move |edge| (leg, edge))
    });
    if let Some((leg, edge)) = closings.and_then(|closings| later.nth(closings)) {
        legs.truncate(leg + 1);
        legs[leg].edges.truncate(edge);
        legs[leg].until = None;
    }
    let mut level = Level::clone(played.run().level());
    for feature in level.rooms.values_mut().filter(|it| matches!(it, Feature::Vault(_))) {
        *feature = Feature::Sign(String::new());
    }
    Take::replay(Arc::new(level), &legs)
}

/// All that happened in vaults, each with the number of closings before it.
fn course_of_vaults(take: &Take) -> Vec<(usize, Happening)> {
    use Happening::{BallLost, Judged, Returned, VaultCleared, VaultOpened, VaultSkipped};
    let (mut closings, mut course) = (0, Vec::new());
    for event in take.run().history() {
        match event.what {
            Judged(_) => closings += 1,
            VaultOpened { .. }
            | Returned { .. }
            | BallLost { .. }
            | VaultCleared { .. }
            | VaultSkipped => course.push((closings, event.what)),
            _ => {}
        }
    }
    course
}
