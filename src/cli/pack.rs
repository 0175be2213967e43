use super::{Failure, Outcome, output};
use crate::checking;
use crate::level::{self, Level, SetReader};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or a folder of levels
    level: PathBuf,
    /// The pack to write, ending in .zip
    out: PathBuf,
}

pub fn run(args: Args) -> Outcome {
    output::expect_extension(&args.out, "zip")?;
    let (name, pack, levels) = match SetReader::open(&args.level) {
        Some(set) => {
            let set = set.and_then(SetReader::whole)?;
            (set.name.clone(), set.pack()?, set.levels)
        }
        None => {
            let level = level::load(&args.level)?;
            (level.name.clone(), level.source.pack(), vec![level])
        }
    };
    for level in &levels {
        let inputs = output::files_of(&args.level, level);
        output::expect_not_input(&args.out, inputs.iter().map(PathBuf::as_path))?;
        checking::song::seconds(level).map_err(|error| Failure::Input(error.message))?;
    }
    output::write(&args.out, pack)?;
    for calendar in levels.iter().flat_map(Level::walls).filter_map(|wall| wall.calendar.as_ref()) {
        tell!(
            "warning: the pack holds the whole calendar {}, with every title and address in it",
            level::quoted(&calendar.file)
        );
    }
    tell!("Packed \"{name}\" into {}", args.out.display());
    if let [_, _, ..] = &levels[..] {
        (1..).zip(&levels).for_each(|(number, Level { name, .. })| tell!("{number:3}. {name}"));
    }
    Ok(())
}
