use super::options::{DifficultyArgs, SettingsArgs};
use super::{Failure, Outcome, output};
use crate::audio::tempo::{Analysis, BeatKind, Hearing, SongGrid};
use crate::level::{self, Level, MAX_ROOM, Music, quoted};
use crate::profile::layout::digest;
use crate::profile::{Settings, terms};
use crate::solving::generator::{Accompaniment, FEWEST_ROOMS, Recipe};
use crate::work::{self, Progress};
use clap::value_parser;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const STARTER: &str = include_str!("../../assets/starter.ron");
const MAX_NAME: usize = 60;

/// Those that a level names.
type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(clap::Args)]
pub struct Args {
    /// The level file to write. With no options it is a commented starter
    #[arg(value_name = "OUT.ron")]
    out: PathBuf,
    /// Generate a level from this seed [default with any other option: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of the last room [default: 80, or as many as fit the song]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(i64::from(FEWEST_ROOMS)..=MAX_ROOM.0.into()))]
    rooms: Option<u32>,
    /// Make a level that follows this song, and copy the song beside it. With --seed or --rooms,
    /// the level is generated, and only keeps to the song's tempo
    #[arg(long, value_name = "FILE")]
    song: Option<PathBuf>,
    /// With --song, follow the beats in this file, and copy it beside the level
    #[arg(long, value_name = "FILE", requires = "song", conflicts_with_all = ["seed", "rooms"])]
    beats: Option<PathBuf>,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Outcome {
    let out = &args.out;
    output::expect_extension(out, "ron")?;
    let settings = args.settings.settings()?;
    let stem = out.file_stem().unwrap_or_default().to_string_lossy();
    let recipe = Recipe {
        name: stem.replace(char::is_control, " ").chars().take(MAX_NAME).collect(),
        seed: args.seed.unwrap_or(1),
        rooms: args.rooms.unwrap_or(80),
        difficulty: args.difficulty.grade.unwrap_or(3),
        song: None,
    };
    let is_generated = args.seed.is_some() || args.rooms.is_some();
    let (text, files) = match &args.song {
        None if is_generated || args.difficulty.grade.is_some() => (recipe.text(), Files::new()),
        None => (starter(&recipe.name), Files::new()),
        Some(song) if let Some(beats) = &args.beats => {
            let level = on_given_beats(song, beats, args.difficulty, &settings)?;
            (with_own_id(&level, &recipe.name, &settings), level.source.files)
        }
        Some(song) => {
            let bytes = super::tempo::read_bytes(song)?;
            let made = args.difficulty.chart(song, bytes, &settings);
            let (level, analysis) = made.map_err(|cause| Failure::file(song, cause))?;
            warn_of_doubt(&analysis, is_generated);
            match is_generated {
                true => generated(recipe, level, &analysis, args.rooms.is_none()),
                false => (with_own_id(&level, &recipe.name, &settings), level.source.files),
            }
        }
    };
    write(out, &text, &files)?;
    tell!("Wrote {0}. To play it as you edit: beatcrawl play \"{0}\" --watch", out.display());
    Ok(())
}

fn starter(name: &str) -> String {
    let id = uuid::Uuid::new_v4().to_string();
    STARTER.replacen("\"{id}\"", &quoted(&id), 1).replacen("\"{name}\"", &quoted(name), 1)
}

/// The level names the author's own file, so that later corrections to it count.
fn on_given_beats(
    song: &Path,
    beats: &Path,
    difficulty: DifficultyArgs,
    settings: &Settings,
) -> Outcome<Level> {
    let listed = level::read_song(beats)
        .map_err(|it| Failure::file(beats, format!("the beats file {it}")))?;
    let list = level::read_beats(&beats.display().to_string(), &listed, level::DEFAULT_BAR)?;
    let bytes = super::tempo::read_bytes(song)?;
    let hearing = work::finish(Hearing::of(bytes.clone(), &Progress::default()));
    let heard = hearing.map_err(|error| Failure::file(song, error))?;
    let heard = heard.along(list.beats(), list.bars().usual(), BeatKind::Live);
    let heard =
        heard.ok_or_else(|| Failure::file(beats, "the song is over before its first bar"))?;
    let level = difficulty.chart_heard(song, bytes, &heard, settings);
    let mut source = level.map_err(|error| Failure::file(song, error))?.source;
    let made = source.beats_file.expect("a live song has one");
    let own = beats.file_name().unwrap_or_default().to_string_lossy();
    source.files.remove(&made);
    source.files.insert(own.to_string(), listed);
    let [made, own] = [&*made, &own].map(|name| format!("beats: {}", quoted(name)));
    Ok(level::from_source(&source.name, &source.text.replacen(&made, &own, 1), &source.files)?)
}

/// Each such file is a level of its own, to be edited, and shares no record with its song.
fn with_own_id(level: &Level, name: &str, settings: &Settings) -> String {
    let id = level.id().expect("a song's level has one");
    let own = format!("{id}-{}", digest(format!("{name} {}", terms(settings)).as_bytes()));
    level.source.text.replacen(&quoted(id), &quoted(&own), 1)
}

/// The level of `recipe`, on the one grid that best fits the song of `charted`.
fn generated(
    recipe: Recipe,
    charted: Level,
    analysis: &Analysis,
    fills_song: bool,
) -> (String, Files) {
    let Music::Song { file, bytes, .. } = charted.music else { unreachable!("it is a song's") };
    let SongGrid { bpm, first_beat_ms } = analysis.grid();
    let files = [(file.clone(), bytes.clone())].into();
    let recipe = Recipe { song: Some(Accompaniment { file, bytes, bpm, first_beat_ms }), ..recipe };
    let seconds = analysis.seconds - first_beat_ms / 1000.0;
    (if fills_song { recipe.fitted_to(seconds) } else { recipe }.text(), files)
}

fn warn_of_doubt(analysis: &Analysis, is_on_one_grid: bool) {
    let bpm = analysis.grid().bpm;
    if matches!(analysis.kind, BeatKind::Imposed(_)) {
        tell!("warning: the song has no clear beat, so the level keeps a pulse of its own");
    } else if !analysis.sure || is_on_one_grid && !analysis.has_sure_grid() {
        tell!("warning: the tempo, {bpm} BPM, is a guess; check it with `beatcrawl tempo --tap`");
    }
}

/// A file that is already beside `out` serves if it is the same, and is never replaced.
fn write(out: &Path, text: &str, files: &Files) -> Outcome {
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| (out.with_file_name(name), bytes)));
    for (path, bytes) in &files {
        if path.is_symlink() || path.exists() && !fs::read(path).is_ok_and(|it| *it == ***bytes) {
            let cause = "the level needs this name, and the file that has it is not the same; \
                         rename that, or put the level in another folder";
            return Err(Failure::file(path, cause));
        }
    }
    let folder = out.parent().unwrap_or(out);
    fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
    output::write(out, text)?;
    files
        .iter()
        .filter(|(path, _)| !path.exists())
        .try_for_each(|(path, bytes)| create(path, bytes))
}

/// Writes a file that does not exist yet, and leaves none behind if that fails. A song is no result
/// of ours, so it gets no receipt that would let a later command replace it.
fn create(path: &Path, bytes: &[u8]) -> Outcome {
    let mut file = File::create_new(path).map_err(|error| Failure::file(path, error))?;
    file.write_all(bytes).map_err(|error| {
        let _ = fs::remove_file(path);
        Failure::file(path, error)
    })
}
