mod tap;

use super::folders::has_ending;
use super::{Failure, Outcome, output};
use crate::audio::song::Song;
use crate::audio::tempo::{self, Analysis, BeatKind, SongGrid, SongSection};
use crate::level;
use crate::work::{self, Progress};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// The song's file
    song: PathBuf,
    /// Play the song, and take the beat from your taps on Enter
    #[arg(long)]
    tap: bool,
    /// Write every beat to this file: its seconds, and its place in the bar
    #[arg(long, value_name = "FILE")]
    beats: Option<PathBuf>,
    /// Print the result as JSON, with the beats, downbeats and sections
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let (path, progress) = (&args.song, &Progress::default());
    if let Some(beats) = &args.beats {
        output::expect_not_input(beats, [path.as_path()])?;
        // Another command's result would count as ours to replace.
        if ["ron", "zip", "wav", "svg", "html"].iter().any(|it| has_ending(beats, it)) {
            let name = beats.display();
            return Err(Failure::Usage(format!(
                "{name} is no name for a beats file; end it in .beats"
            )));
        }
    }
    let found = if args.tap {
        let (bytes, song) = read_song(path)?;
        work::finish(tempo::from_taps(bytes, &tap::along_to(&Arc::new(song))?, progress))
    } else {
        work::finish(tempo::analyse(read_bytes(path)?, progress))
    };
    let found = found.map_err(|error| Failure::file(path, error))?;
    if let Some(beats) = &args.beats {
        let list = found.beat_list().map_err(|error| Failure::file(path, error))?;
        output::write(beats, level::write_beats(&list))?;
    }
    if args.json {
        output::print_json(&json(&found));
    } else {
        output::print(level_lines(&found, &args));
    }
    if let Some((doubt, help)) = doubt(&found, &args) {
        tell!("warning: unsure: {doubt}\nhelp: {help}");
    }
    Ok(())
}

/// What to copy into a level.
fn level_lines(found: &Analysis, args: &Args) -> String {
    let name = |path: &Path| level::quoted(&path.file_name().unwrap_or_default().to_string_lossy());
    let (file, SongGrid { bpm, first_beat_ms }) = (name(&args.song), found.grid());
    match &args.beats {
        Some(beats) => format!("music: Song(file: {file}, beats: {}),", name(beats)),
        None => format!("bpm: {bpm},\nmusic: Song(file: {file}, first_beat_ms: {first_beat_ms}),"),
    }
}

fn json(found: &Analysis) -> impl serde::Serialize {
    #[derive(serde::Serialize)]
    struct TempoJson {
        #[serde(flatten)]
        grid: SongGrid,
        sure: bool,
        kind: &'static str,
        beats_per_bar: u8,
        sections: Vec<SectionJson>,
        downbeats_ms: Vec<f64>,
        beats_ms: Vec<f64>,
    }
    #[derive(serde::Serialize)]
    struct SectionJson {
        start_ms: f64,
        label: usize,
        decibels: f32,
    }
    let section = |&SongSection { first_beat, label, decibels }| SectionJson {
        start_ms: found.beats[first_beat].ms,
        label,
        decibels,
    };
    TempoJson {
        grid: found.grid(),
        sure: found.has_sure_grid(),
        kind: match found.kind {
            BeatKind::Steady(_) => "steady",
            BeatKind::Live => "live",
            BeatKind::Imposed(_) => "imposed",
        },
        beats_per_bar: found.beats_per_bar,
        sections: found.sections.iter().map(section).collect(),
        downbeats_ms: found.beats.iter().filter(|b| b.place == 1).map(|b| b.ms).collect(),
        beats_ms: found.beats.iter().map(|beat| beat.ms).collect(),
    }
}

/// Why the result may not serve, and what to do.
fn doubt(found: &Analysis, args: &Args) -> Option<(&'static str, &'static str)> {
    let listen = match args.tap {
        true => "hear the result with `beatcrawl render`, or tap again for longer",
        false => "hear the result with `beatcrawl render`, or tap the beat yourself with --tap",
    };
    match found.kind {
        BeatKind::Imposed(_) if args.tap => Some((
            "the song has no beat that matches your taps, so this is the grid of the taps alone",
            listen,
        )),
        BeatKind::Imposed(_) => {
            Some(("the song has no clear beat, so this is a pulse of ours laid over it", listen))
        }
        BeatKind::Live if args.beats.is_none() => Some((
            "the tempo wanders or changes, so no one grid fits the song",
            "write its beats to a file with --beats FILE",
        )),
        _ => (!found.sure).then_some(("an off-beat or another tempo fits nearly as well", listen)),
    }
}

pub fn read_bytes(path: &Path) -> Outcome<Arc<[u8]>> {
    level::read_song(path)
        .map_err(|error| Failure::file(path, format!("the song {error}; {}", error.mend())))
}

/// The file's bytes, and the song in them.
pub fn read_song(path: &Path) -> Outcome<(Arc<[u8]>, Song)> {
    let bytes = read_bytes(path)?;
    let song = Song::decode(bytes.clone()).map_err(|error| Failure::file(path, error))?;
    Ok((bytes, song))
}
