//! A level that plays to a song's beats, and has no rooms yet.

use crate::audio::tempo::{Analysis, BeatKind};
use crate::beat::{BadBeat, TempoMap};
use crate::level::{Level, Music};
use std::sync::Arc;

/// Also gives the index among the song's beats of the level's beat 0.
pub fn bare_level(
    file: &str,
    bytes: Arc<[u8]>,
    analysis: &Analysis,
) -> Result<(Level, usize), BadBeat> {
    let Analysis { beats, beats_per_bar, kind, .. } = analysis;
    let first = beats.iter().position(|beat| beat.place == 1).unwrap_or(0);
    let mut places = beats[first..].iter().zip((1..=*beats_per_bar).cycle());
    let has_even_bars = places.all(|(beat, place)| beat.place == place);
    let beats_per_bar = u32::from(*beats_per_bar);
    if *kind == BeatKind::Live || !has_even_bars {
        let beats = (format!("{file}.beats"), analysis.beat_list()?);
        return Ok((Level::on_beats((file.into(), bytes), beats, [].into()), 0));
    }
    // A grid's first bar starts on beat 0, so a pickup is heard in the count-in.
    let mut level = Level::plain(TempoMap::steady(analysis.grid().bpm), [].into());
    level.beats_per_bar = beats_per_bar;
    level.source.files.insert(file.into(), bytes.clone());
    let (first_beat_ms, click) = (beats[first].ms, matches!(kind, BeatKind::Imposed(_)));
    level.music = Music::Song { file: file.into(), bytes, first_beat_ms, click };
    Ok((level, first))
}

/// A name by which a level may know the song on any system: not a path, and not a level's.
pub fn safe_name(file_name: &str) -> String {
    let name = file_name.replace(|c: char| c.is_control() || matches!(c, '/' | '\\' | ':'), "-");
    match name.trim_end_matches('.') {
        "" => "song".into(),
        name if name.to_lowercase().ends_with(".ron") => format!("{name}.song"),
        name => name.into(),
    }
}
