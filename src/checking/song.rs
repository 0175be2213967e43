//! What `check` has to say of a level's song. Each message is whole.

use crate::audio::Backing;
use crate::audio::tempo::{self, BeatKind, SongGrid};
use crate::beat::Beat;
use crate::level::{Level, Music, Severity};
use crate::work::{self, Progress};
use std::path::Path;

/// The share of a song's beats that a grid must be on.
const LEAST_FIT: f64 = 0.85;

/// The song's length, if the level has one, or why the game could not play it.
pub fn seconds(level: &Level) -> Result<Option<f64>, String> {
    Backing::check(level).map_err(|error| {
        let error = error.to_string();
        let (cause, mend) = error.split_once("; ").unwrap_or((&error, "use another song"));
        level.source.music_message(Severity::Error, cause, mend)
    })
}

pub fn song_error(level: &Level) -> Option<String> {
    seconds(level).err()
}

/// A warning, if the level has one steady tempo and its song does not keep to it.
pub fn misfit(level: &Level, path: &Path) -> Option<String> {
    let Music::Song { ref file, ref bytes, first_beat_ms, .. } = level.music else { return None };
    // A level that was made from the song just now has the song's own beats.
    if path.ends_with(file)
        || level.tempo.list().is_some()
        || level.tempo.changes().next().is_some()
    {
        return None;
    }
    let heard = work::finish(tempo::analyse(bytes.clone(), &Progress::default())).ok()?;
    let fit = heard.fit(SongGrid { bpm: level.tempo.bpm_at(Beat(0)), first_beat_ms })?;
    let cause = format!(
        "a steady grid of this `bpm` and `first_beat_ms` does not fit the song: only {:.0}% of its \
         beats are on it",
        (100.0 * fit).floor()
    );
    let mut mend = format!(
        "run `beatcrawl tempo {file:?} --beats song.beats` beside the level, and give `beats: \"song.beats\"` in \
         place of `first_beat_ms`"
    );
    if let BeatKind::Steady(SongGrid { bpm, first_beat_ms }) = heard.kind {
        mend += &format!("; or try `bpm: {bpm}` and `first_beat_ms: {first_beat_ms}`");
    }
    (fit < LEAST_FIT).then(|| level.source.music_message(Severity::Warning, &cause, &mend))
}
