use super::options::{DifficultyArgs, SettingsArgs};
use super::{Failure, Outcome, output};
use crate::audio::song::{Stream, Waveform};
use crate::audio::tempo::{BeatKind, Hearing};
use crate::beat::Beat;
use crate::level::{Level, Music};
use crate::solving::map::{self, Soundtrack};
use crate::solving::solver;
use crate::work::{self, Progress};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// A level file, a pack or a song
    level: PathBuf,
    /// The picture to write
    #[arg(value_name = "OUT.svg")]
    out: PathBuf,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Outcome {
    output::expect_extension(&args.out, "svg")?;
    output::expect_not_input(&args.out, [args.level.as_path()])?;
    let settings = args.settings.settings()?;
    let level = Arc::new(args.difficulty.load(&args.level, &settings).map_err(Failure::Input)?);
    let solved = solver::solve(&level, &settings);
    if let Err(why) = solved {
        tell!("warning: the map shows no route, as {why}");
    }
    let song = work::finish(soundtrack(&level, &Progress::default()));
    if song.is_none() && matches!(level.music, Music::Song { .. }) {
        tell!("warning: the map shows no song, as it cannot be played; `check` says why");
    }
    output::write(&args.out, map::draw(&level, &settings, &solved, song.as_ref()))
}

/// Its parts are found on the level's own beats, so that each starts on a bar that a gate can name.
async fn soundtrack(level: &Level, progress: &Progress) -> Option<Soundtrack> {
    let Music::Song { bytes, first_beat_ms, .. } = &level.music else { return None };
    let Waveform { per_second, peaks, levels } =
        Waveform::of(Stream::open(bytes.clone()).ok()?, progress).await;
    let (first_beat, bars) = (first_beat_ms / 1000.0, level.bars());
    let beats = (0..).map(|beat| {
        (first_beat + level.tempo.seconds_at(beat as f64), bars.place_of(Beat(beat)).place as u32)
    });
    let hearing = Hearing::of(bytes.clone(), progress).await.ok();
    let heard = hearing.and_then(|it| it.along(beats, level.beats_per_bar, BeatKind::Live));
    let sections = heard.iter().flat_map(|heard| &heard.sections);
    let parts = sections.map(|it| (Beat(it.first_beat as i64), it.label)).collect();
    Some(Soundtrack { first_beat, peaks, levels, moments_per_second: per_second, parts })
}
