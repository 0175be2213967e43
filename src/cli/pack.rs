use super::{Failure, Outcome, output};
use crate::checking;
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
    checking::song::seconds(&level).map_err(|error| Failure::Input(error.message))?;
    output::write(&args.out, level.source.pack())?;
    for calendar in level.walls().filter_map(|wall| wall.calendar.as_ref()) {
        tell!(
            "warning: the pack holds the whole calendar {}, with every title and address in it",
            level::quoted(&calendar.file)
        );
    }
    tell!("Packed \"{}\" into {}", level.name, args.out.display());
    Ok(())
}
