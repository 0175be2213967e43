mod finding;

use super::options::{DifficultyArgs, SettingsArgs};
use super::{Failure, Outcome, fetch, folders, output};
use finding::Finding;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Level files, packs, songs, calendars, feeds, or folders to search for levels and packs
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a list with an entry for each level, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Outcome {
    let settings = args.settings.settings()?;
    let mut findings = Vec::new();
    for path in &args.paths {
        let mut files = folders::search(path, folders::LEVELS);
        if files.is_empty() {
            files.push(Err((
                path.clone(),
                "this folder holds no level (.ron) or pack (.zip)".into(),
            )));
        }
        let load = |file: &Path| {
            args.difficulty.load(&fetch::if_address(file, &*args.settings.store())?, &settings)
        };
        let examined = files.into_iter().flat_map(|file| match file {
            Ok(file) => Vec::from_iter(
                folders::levels_in(file, load)
                    .into_iter()
                    .map(|(path, level)| Finding::of(&path, level, &settings)),
            ),
            Err((folder, cause)) => vec![Finding::of_folder(&folder, &cause)],
        });
        for finding in examined {
            for message in finding.messages() {
                tell!("{}\n", message.trim_end());
            }
            if !args.json && finding.ok {
                output::print(&finding);
            }
            findings.push(finding);
        }
    }
    if args.json {
        output::print_json(&findings);
    }
    match findings.iter().filter(|finding| !finding.ok).count() {
        0 => Ok(()),
        failed => Err(Failure::Input(format!("error: {failed} of {} failed", findings.len()))),
    }
}
