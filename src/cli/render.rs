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
/// The last fanfare is over by then.
const RING_OUT_SECONDS: f64 = 3.0;

#[derive(clap::Args)]
pub struct Args {
    /// A level file or pack
    level: PathBuf,
    /// The WAV file to write
    out: PathBuf,
    /// The beat to start on, counted from 0
    #[arg(long, value_name = "BEAT", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    from: u32,
    /// How many beats to write [default: to the end of the level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    beats: Option<u32>,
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

    let route = (args.bot || args.beats.is_none()).then(|| solver::solve(&level, &settings));
    let route = route.transpose().map_err(|why| {
        Failure::file(&args.level, format!("{why}; to hear it anyway, give --beats and no --bot"))
    })?;
    let route = route.map(|solution| solution.best);
    let grid = level.grid(settings.timing());
    let seconds_at = |beats: u32| grid.tempo().seconds_at(f64::from(args.from) + f64::from(beats));
    let end = match (args.beats, &route) {
        (None, Some(route)) => {
            route.end_with_vaults(&level, &settings).seconds() + RING_OUT_SECONDS
        }
        (beats, _) => seconds_at(beats.unwrap_or(0)),
    };
    let [first, last] = [seconds_at(0), end].map(|time| (time * f64::from(args.rate)).round());
    let frames = last - first;
    if frames <= 0.0 {
        let over = grid.tempo().beats_at(end).ceil();
        return Err(Failure::Usage(format!("--from: the level is over by beat {over}")));
    }
    if frames > MOST_FRAMES {
        let cause = "that would not fit in a WAV file (4 GB); ask for fewer with --beats";
        return Err(Failure::Usage(cause.into()));
    }
    let backing = Backing::of(&level).map_err(|error| Failure::file(&args.level, error))?;
    let presses = route.filter(|_| args.bot).map(|it| it.through_vaults(&level, &settings));
    let (presses, from) = (presses.unwrap_or_default(), Beat(args.from.into()));
    let sound = audio::render(level, backing, &settings, presses, from, args.rate).flatten();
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
