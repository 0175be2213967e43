use super::options::SettingsArgs;
use super::{Failure, Outcome, output};
use crate::audio::{self, Backing, Frame};
use crate::beat::Beat;
use crate::level;
use crate::solving::solver;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::sync::Arc;

/// A WAV file counts its bytes in 32 bits, and a frame takes four.
const MOST_FRAMES: f64 = 1e9;

#[derive(clap::Args)]
pub struct Args {
    /// A level file or pack
    level: PathBuf,
    /// The WAV file to write
    out: PathBuf,
    /// How many beats to write, from beat 0
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    beats: u32,
    /// Samples a second
    #[arg(long, value_name = "HZ", default_value_t = 48_000, value_parser = clap::value_parser!(u32).range(8000..=192_000))]
    rate: u32,
    /// Play the solution, instead of standing still
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Outcome {
    let settings = args.settings.settings()?;
    output::expect_extension(&args.out, "wav")?;
    let level = Arc::new(level::load(&args.level)?);
    let inputs = output::files_of(&args.level, &level);
    output::expect_not_input(&args.out, inputs.iter().map(PathBuf::as_path))?;

    let seconds = level.grid(settings.timing()).tempo().seconds_at(args.beats.into());
    let frames = (seconds * f64::from(args.rate)).round();
    if frames > MOST_FRAMES {
        return Err(Failure::Usage("that many beats would not fit in a WAV file (4 GB)".into()));
    }
    let backing = Backing::of(&level).map_err(|error| Failure::file(&args.level, error))?;
    let presses = match args.bot.then(|| solver::solve(&level, &settings)) {
        Some(solution) => solution
            .map_err(|why| Failure::file(&args.level, why))?
            .best
            .through_vaults(&level, &settings),
        None => Vec::new(),
    };
    let sound = audio::render(level, backing, &settings, presses, Beat(0), args.rate).flatten();
    output::write_with(&args.out, |file| {
        write(file, args.rate, sound.take(frames as usize)).map_err(io::Error::other)
    })
}

fn write(
    file: &mut File,
    sample_rate: u32,
    sound: impl Iterator<Item = Frame>,
) -> hound::Result<()> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::new(BufWriter::new(file), spec)?;
    for sample in sound.flatten() {
        wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    wav.finalize()
}
