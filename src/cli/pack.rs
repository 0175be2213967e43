use super::{Failure, Outcome, check, output};
use crate::level;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A level file
    level: PathBuf,
    /// The pack to write, ending in .zip
    out: PathBuf,
}

pub fn run(args: Args) -> Outcome {
    output::expect_extension(&args.out, "zip")?;
    let level = level::load(&args.level)?;
    let inputs = output::files_of(&args.level, &level);
    output::expect_not_input(&args.out, inputs.iter().map(PathBuf::as_path))?;
    if let Some(error) = check::song_error(&level) {
        return Err(Failure::Input(error));
    }
    output::write(&args.out, level.source.pack())?;
    eprintln!("Packed \"{}\" into {}", level.name, args.out.display());
    Ok(())
}
