use super::options::{DifficultyArgs, SettingsArgs};
use super::replay::Comparison;
use super::{Failure, Outcome, output};
use crate::recording::log::{self, Logged};
use crate::recording::summary::Summary;
use crate::recording::take::{Leg, Take, from_room};
use crate::rules::Run;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// A level file, a pack or a song
    level: PathBuf,
    /// A CSV file with a `time_ms` column, such as a log from `play --log`
    presses: PathBuf,
    /// Print the result and every press as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    comparison: Comparison,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Outcome {
    let refused = |cause: &dyn Display| Failure::file(&args.presses, cause.to_string());
    let profile = args.settings.profile_settings()?;
    let bytes = std::fs::read(&args.presses).map_err(|error| refused(&error))?;
    let logged = log::read_run(&bytes).map_err(|error| refused(&error))?;
    let first = args.settings.applied_to(profile.as_ref().unwrap_or(&logged.legs[0].settings))?;
    let settings = logged.settings_from(&first);
    let mut level = args.difficulty.load(&args.level, &first).map_err(Failure::Input)?;

    let mut legs = logged.legs;
    match logged.start {
        Some(room) if room >= level.last_room() => {
            return Err(refused(&format!("it starts in room {room}, so it is of a longer level")));
        }
        Some(room) => level = from_room(&level, room.max(level.start)),
        // The options are all that says how it was played.
        None => legs[0] = Leg { settings: settings[0].clone(), ..legs[0].clone() },
    }
    let played = Take::replay(Arc::new(level), &legs);
    let run = args.comparison.judge(played, &settings, &args.presses)?.into_run();
    if let Some(warning) = log::read_log(&bytes).ok().and_then(|log| disagreement(&log, &run)) {
        tell!("warning: {}: {warning}", args.presses.display());
    }
    let summary = Summary::of(&run);
    if args.json {
        output::print_json(&summary)
    } else {
        output::print(&summary)
    }
    Ok(())
}

/// A log does not hold its level, so its own verdicts are the only check on that.
fn disagreement(log: &[Logged], run: &Run) -> Option<String> {
    let pairs = log.iter().filter(|row| !row.is_ignored()).zip(run.judgements());
    let mut differing = pairs.filter(|(row, judged)| {
        row.verdict != judged.verdict.name() || row.room.is_some_and(|room| room != judged.room)
    });
    let (first, _) = differing.next()?;
    Some(format!(
        "from {:.0} ms on, the verdict or room is not the log's in {} of its rows\n\
         help: for the result as it was played, give the same level and settings; if the log has \
         no `for_judge` column and the run had a pause, use `beatcrawl replay --json` on its replay",
        first.at.ms(),
        1 + differing.count()
    ))
}
