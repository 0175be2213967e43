//! A digest of how a level plays. Profiles store it, so what is hashed may never change.
//!
//! Each fact is a line that starts with its own word. A new field adds a line only where it is not
//! at its default, and a new type of room takes a new word, so older levels keep their digests.

use super::{Feature, Kind, Level, Wall};

const DIGITS: usize = 16;

impl Level {
    /// The same for two levels on which the same presses give the same run, whatever their words,
    /// looks and music.
    pub fn fingerprint(&self) -> String {
        // No `..`, so that a new field has to be sorted into one group or the other.
        let Self {
            tempo,
            division,
            beats_per_bar,
            start,
            budget,
            damage_cost,
            hearts,
            rooms,
            name: _,
            author: _,
            description: _,
            language: _,
            veils: _,
            music: _,
            palette: _,
            source: _,
        } = self;
        let mut digest = blake3::Hasher::new();
        let mut state = |fact: String| _ = digest.update(fact.as_bytes()).update(b"\n");
        if let Some(list) = tempo.list() {
            list.offsets().for_each(|micros| state(format!("beat {micros}")));
            list.bars()
                .listed_downbeats()
                .iter()
                .for_each(|it| state(format!("downbeat {}", it.0)));
        } else {
            let first = Default::default();
            for (beat, bpm) in [(first, tempo.bpm_at(first))].into_iter().chain(tempo.changes()) {
                state(format!("tempo {} {}", beat.0, bpm.to_bits()));
            }
        }
        state(format!("bar {beats_per_bar}"));
        if *division != Default::default() {
            state(format!("steps {} {}", division.steps_per_beat, division.swing.to_bits()));
        }
        state(format!("start {start}"));
        state(format!("score {budget} {damage_cost}"));
        if let Some(hearts) = hearts {
            state(format!("hearts {hearts}"));
        }
        for (room, feature) in rooms {
            if let Some(rule) = rule_of(feature) {
                state(format!("room {room} {rule}"));
            }
        }
        digest.finalize().to_hex()[..DIGITS].into()
    }
}

/// `None` for a room that plays as an empty one does.
fn rule_of(feature: &Feature) -> Option<String> {
    Some(match feature {
        Feature::Enemy(kind) => {
            let Kind { phases, chain, call, stun, knockback, .. } = &**kind;
            let phases = Vec::from_iter(phases.iter().map(ToString::to_string)).join(",");
            let call = call.map(|call| format!(" call {call}")).unwrap_or_default();
            format!("enemy {phases} {chain} {stun} {knockback}{call}")
        }
        Feature::Trap(pattern) => format!("trap {pattern}"),
        Feature::Gem { pattern, points } => format!("gem {pattern} {points}"),
        Feature::Spring { pattern, to } => format!("spring {pattern} {to}"),
        Feature::Sign(_) => return None,
        Feature::Vault(wall) => {
            let Wall { bricks, points, returns, calendar, picture: _, feed: _ } = &**wall;
            let rows = Vec::from_iter(bricks.drawn_rows()).join(",");
            let cells = calendar.iter().flat_map(|it| it.slots.keys());
            let extents = cells
                .map(|&cell| wall.extent(cell))
                .map(|(columns, rows)| format!(" {columns}x{rows}"));
            let told =
                wall.headlines().first().map(|_| format!(" tells {}", wall.headlines().len()));
            let more = String::from_iter(extents.chain(told));
            format!("vault {rows} {} {points} {returns}{more}", wall.brick_width())
        }
        Feature::Gate { bar, palette: _ } => format!("gate {bar}"),
        Feature::Shrine(shrine) => {
            format!("shrine {}", Vec::from_iter(shrine.relics.iter().map(<&str>::from)).join(","))
        }
        Feature::Exit => "exit".into(),
    })
}
