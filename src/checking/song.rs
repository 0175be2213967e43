//! What there is to say of a level's song.

use crate::audio::Backing;
use crate::audio::tempo::{Analysis, BeatKind, SongGrid};
use crate::beat::Beat;
use crate::level::{Diagnostic, Level, Music, Severity};

/// The share of a song's beats that a grid must be on.
const LEAST_FIT: f64 = 0.85;

/// The song's length, if the level has one, or why the game could not play it.
pub fn seconds(level: &Level) -> Result<Option<f64>, Box<Diagnostic>> {
    Backing::check(level).map_err(|error| {
        let error = error.to_string();
        let (cause, mend) = error.split_once("; ").unwrap_or((&error, "use another song"));
        level.source.music_message(Severity::Error, cause, mend).into()
    })
}

/// The one steady tempo of a level with a song, if that is all it says of its beats.
pub fn grid(level: &Level) -> Option<SongGrid> {
    let Music::Song { first_beat_ms, .. } = level.music else { return None };
    let is_steady = level.tempo.list().is_none() && level.tempo.changes().next().is_none();
    is_steady.then(|| SongGrid { bpm: level.tempo.bpm_at(Beat(0)), first_beat_ms })
}

/// A warning, if the song does not keep to the level's [`grid`]. `mend` says how to list its beats.
pub fn misfit(level: &Level, heard: &Analysis, mut mend: String) -> Option<Diagnostic> {
    let fit = heard.fit(grid(level)?)?;
    let cause = format!(
        "a steady grid of this `bpm` and `first_beat_ms` does not fit the song: only {:.0}% of its \
         beats are on it",
        (100.0 * fit).floor()
    );
    if let BeatKind::Steady(SongGrid { bpm, first_beat_ms }) = heard.kind {
        mend += &format!("; or try `bpm: {bpm}` and `first_beat_ms: {first_beat_ms}`");
    }
    (fit < LEAST_FIT).then(|| level.source.music_message(Severity::Warning, &cause, &mend))
}

/// A warning of the first gate that opens once the song, which lasts `seconds`, is over. A gate on
/// the bar line that follows its last sound is how a level ends with the song.
pub fn gate_past_the_end(level: &Level, seconds: f64) -> Option<Diagnostic> {
    let Music::Song { first_beat_ms, .. } = level.music else { return None };
    let end = level.tempo.beats_at(seconds - first_beat_ms / 1000.0);
    let last = level.bars().place_of(Beat(end as i64)).bar;
    let (room, bar) = level.gates().find(|&(_, bar)| i64::from(bar) > last + 1)?;
    let cause =
        format!("the gate in room {room} opens in bar {bar}, but the song ends in bar {last}");
    let mend = "give it an earlier `bar`, or players will wait while the song starts again";
    Some(level.source.message(Severity::Warning, Some(room), &cause, mend))
}
