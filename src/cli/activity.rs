//! Opens the window on an activity of First steps.

use super::options::DifficultyArgs;
use super::play::{WindowArgs, open_window};
use super::{Failure, Outcome};
use crate::game::shell::{Opening, Playable};
use crate::level;
use crate::profile::Settings;
use crate::recording::activity::Activity;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};
use strum::VariantNames;

#[derive(clap::Args)]
pub struct Args {
    /// Which rung of the ladder
    #[arg(
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Activity::VARIANTS).try_map(|it| it.parse::<Activity>()),
    )]
    name: Activity,
    /// Reward with this song
    #[arg(long, value_name = "FILE")]
    song: Option<PathBuf>,
    /// Reward with this picture (PNG or JPEG)
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn run(args: Args) -> Outcome {
    let read = |path: &Path| level::read_song(path).map_err(|why| Failure::file(path, why));
    let picture = args
        .picture
        .as_deref()
        .map(|path| Opening::picture(&read(path)?).map_err(|why| Failure::file(path, why)));
    let picture = picture.transpose()?;
    let song = args.song.as_deref().map(|path| {
        let made = DifficultyArgs { grade: None }.chart(path, read(path)?, &Settings::default());
        let (level, _) = made.map_err(|why| Failure::file(path, why))?;
        Playable::new(level).map_err(|why| Failure::file(path, why))
    });
    let song = song.transpose()?;
    open_window(args.window, Opening::Activity { activity: args.name, song, picture })
}
