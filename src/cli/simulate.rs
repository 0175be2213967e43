mod findings;
mod traits;

use super::options::{DifficultyArgs, SettingsArgs};
use super::{Failure, Outcome, folders, output};
use crate::beat::Step;
use crate::recording::log::written_ms;
use crate::study::fitting::propose;
use crate::study::simulation::{Results, Totals};
use findings::{Findings, LevelFindings};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::PathBuf;
use std::sync::Arc;
use traits::TraitArgs;

const HARDEST_ROOMS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Level files, packs, songs, or folders of levels
    #[arg(required = true, value_name = "LEVEL")]
    paths: Vec<PathBuf>,
    /// Take the player through fitting first, and play with what it proposes
    #[arg(long)]
    fit: bool,
    /// How many times each level is played
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: u64,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    traits: TraitArgs,
}

pub fn run(args: Args) -> Outcome {
    let Args { runs, seed, .. } = args;
    let player = args.traits.player();
    if player.reacts && player.bias_ms < 0.0 {
        return Err(Failure::Usage("a player who reacts cannot have a negative --bias-ms".into()));
    }
    let chosen = args.settings.settings()?;
    let measures = args.fit.then(|| player.fit(seed));
    let settings = match &measures {
        Some(measures) => propose(measures, &chosen),
        None => chosen,
    };

    let paths = level_files(&args.paths)?;
    let progress = progress_bar(runs * paths.len() as u64);
    let (mut totals, mut levels) = (Totals::default(), Vec::new());
    let found = paths.into_iter().flat_map(|path| {
        let found = folders::levels_in(path, |path| args.difficulty.load(path, &settings));
        progress.inc_length(runs * (found.len() as u64 - 1));
        found
    });
    for (path, level) in found {
        let level = Arc::new(level.map_err(Failure::Input)?);
        let played = (0..runs).map(|run| player.play(&level, &settings, seed, run));
        let results: Results = played.inspect(|_| progress.inc(1)).collect();
        totals += results.totals;
        let grid = level.grid(settings.timing());
        levels.push(LevelFindings {
            path: path.display().to_string(),
            name: level.name.clone(),
            step_ms: written_ms(grid.sample_of(Step(1)) - grid.sample_of(Step(0))),
            window_ms: written_ms(grid.closes(Step(0)) - grid.sample_of(Step(0))),
            figures: results.totals.into(),
            hardest_rooms: results.hardest_rooms(&level).into_iter().take(HARDEST_ROOMS).collect(),
        });
    }
    drop(progress);

    let findings =
        Findings { figures: totals.into(), runs, seed, player, measures, settings, levels };
    if args.json {
        output::print_json(&findings)
    } else {
        output::print(&findings)
    }
    Ok(())
}

fn level_files(paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let known = files.len();
        files.extend(folders::search(path, folders::LEVELS));
        if files.len() == known {
            return Err(Failure::file(path, "this folder holds no level (.ron) or pack (.zip)"));
        }
    }
    let failure = |(folder, cause): (PathBuf, String)| Failure::file(&folder, cause);
    files.into_iter().map(|file| file.map_err(failure)).collect()
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(runs: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} runs, {eta} left");
    let style = style.expect("the template is well formed");
    ProgressBar::new(runs).with_style(style).with_finish(ProgressFinish::AndClear)
}
