use super::{Failure, Outcome, output};
use crate::audio::tempo;
use crate::level::{MAX_ROOM, quoted};
use crate::solving::generator::{Accompaniment, DIFFICULTIES, FEWEST_ROOMS, Recipe};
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
    let stem = out.file_stem().unwrap_or_default().to_string_lossy();
    let mut recipe = Recipe {
        name: stem.replace(char::is_control, " ").chars().take(MAX_NAME).collect(),
        seed: seed.unwrap_or(1),
        rooms: rooms.unwrap_or(80),
        difficulty: difficulty.unwrap_or(3),
        song: None,
    };
    if let Some(song) = song {
        let (accompaniment, seconds) = listen_to(song, out)?;
        recipe.song = Some(accompaniment);
        if rooms.is_none() {
            recipe = recipe.fitted_to(seconds);
        }
    }
    let is_starter = seed.is_none() && rooms.or(*difficulty).is_none() && song.is_none();
    let folder = out.parent().unwrap_or(out);
    fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
    output::write(out, if is_starter { starter(&recipe.name) } else { recipe.text() })?;
    if let Some(song) = recipe.song.filter(|song| !folder.join(&song.file).exists()) {
        create(&folder.join(song.file), &song.bytes)?;
    }
    eprintln!("Wrote {0}. To play it as you edit: beatcrawl play \"{0}\" --watch", out.display());
    Ok(())
}

fn starter(name: &str) -> String {
    let id = uuid::Uuid::new_v4().to_string();
    STARTER.replacen("\"{id}\"", &quoted(&id), 1).replacen("\"{name}\"", &quoted(name), 1)
}

/// The song as it will lie beside `out`, and its seconds after the first beat.
fn listen_to(path: &Path, out: &Path) -> Outcome<(Accompaniment, f64)> {
    let (bytes, song) = super::tempo::read_song(path)?;
    let found = tempo::detect(&song).map_err(|error| Failure::file(path, error))?;
    // A level cannot name a file with either of these, since Windows reads them as a path.
    let file = path.file_name().unwrap_or_default().to_string_lossy().replace(['\\', ':'], "-");
    let copy = out.with_file_name(&file);
    if copy.is_symlink() || copy.exists() && !fs::read(&copy).is_ok_and(|there| *there == *bytes) {
        let cause = "another file has the song's name; rename one, or put the level elsewhere";
        return Err(Failure::file(&copy, cause));
    }
    if !found.sure {
        eprintln!(
            "warning: the tempo, {} BPM, is a guess; check it with `beatcrawl tempo --tap`",
            found.bpm
        );
    }
    let accompaniment =
        Accompaniment { file, bytes, bpm: found.bpm, first_beat_ms: found.first_beat_ms };
    Ok((accompaniment, song.seconds() - found.first_beat_ms / 1000.0))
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
