use super::options::{DifficultyArgs, SettingsArgs};
use super::{Failure, Outcome, output};
use crate::solving::map;
use crate::solving::solver;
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
        eprintln!("warning: the map shows no route, as {why}");
    }
    output::write(&args.out, map::draw(&level, &settings, &solved))
}
