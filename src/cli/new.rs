use super::{Failure, Outcome, output};
use crate::audio::tempo;
use crate::level::MAX_ROOM;
use crate::solving::generator::{Backing, DIFFICULTIES, FEWEST_ROOMS, Recipe};
use clap::value_parser;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

const STARTER: &str = include_str!("../../assets/starter.ron");
const MAX_NAME: usize = 60;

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
    /// How hard the level is [default: 3]
    #[arg(long, value_name = "1-10")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(*DIFFICULTIES.end())))]
    difficulty: Option<u32>,
    /// Copy this song beside the level, and fit the level to its tempo and length
    #[arg(long, value_name = "FILE")]
    song: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let Args { out, seed, rooms, difficulty, song } = &args;
    output::expect_extension(out, "ron")?;
    if out.symlink_metadata().is_ok() {
        return Err(Failure::file(out, "this file exists already; choose another name"));
    }
    let stem = out.file_stem().unwrap_or_default().to_string_lossy();
    let mut recipe = Recipe {
        name: stem.replace(char::is_control, " ").chars().take(MAX_NAME).collect(),
        seed: seed.unwrap_or(1),
        rooms: rooms.unwrap_or(80),
        difficulty: difficulty.unwrap_or(3),
        song: None,
    };
    if let Some(song) = song {
        let (backing, seconds) = bring_song(song, out)?;
        recipe.song = Some(backing);
        if rooms.is_none() {
            recipe = recipe.fitted_to(seconds);
        }
    }
    let is_starter = seed.is_none() && rooms.or(*difficulty).is_none() && song.is_none();
    let text = if is_starter { STARTER.into() } else { recipe.text() };
    create(out, text.as_bytes())?;
    eprintln!("Wrote {0}. To play it as you edit: beatcrawl play \"{0}\" --watch", out.display());
    Ok(())
}

/// Puts the song beside `out`, and gives its grid and its seconds after the first beat.
fn bring_song(path: &Path, out: &Path) -> Outcome<(Backing, f64)> {
    let (bytes, song) = super::tempo::read_song(path)?;
    let found = tempo::detect(&song).map_err(|error| Failure::file(path, error))?;
    // A level cannot name a file with either of these, since Windows reads them as a path.
    let file = path.file_name().unwrap_or_default().to_string_lossy().replace(['\\', ':'], "-");
    let copy = out.with_file_name(&file);
    if copy.symlink_metadata().is_err() {
        create(&copy, &bytes)?;
    } else if copy.is_symlink() || !fs::read(&copy).is_ok_and(|there| *there == *bytes) {
        let cause = "another file has the song's name; rename one, or put the level elsewhere";
        return Err(Failure::file(&copy, cause));
    }
    if !found.sure {
        eprintln!(
            "warning: the tempo, {} BPM, is a guess; check it with `beatcrawl tempo --tap`",
            found.bpm
        );
    }
    let backing = Backing { file, bpm: found.bpm, first_beat_ms: found.first_beat_ms };
    Ok((backing, song.seconds() - found.first_beat_ms / 1000.0))
}

/// Writes a file that does not exist yet, and leaves none behind if that fails.
fn create(path: &Path, bytes: &[u8]) -> Outcome {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
    let mut file = File::create_new(path).map_err(|error| Failure::file(path, error))?;
    file.write_all(bytes).map_err(|error| {
        let _ = fs::remove_file(path);
        Failure::file(path, error)
    })
}
