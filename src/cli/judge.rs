use super::options::SettingsArgs;
use super::{Failure, Outcome, output};
use crate::level;
use crate::recording::log::{self, Logged};
use crate::recording::summary::Summary;
use crate::rules::Run;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// A level file or pack
    level: PathBuf,
    /// A CSV file with a `time_ms` column, such as a log from `play --log`
    presses: PathBuf,
    /// Print the result and every press as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Outcome {
    let settings = args.settings.settings()?;
    let level = Arc::new(level::load(&args.level)?);
    let bytes =
        std::fs::read(&args.presses).map_err(|error| Failure::file(&args.presses, error))?;
    let presses = log::read_presses(&bytes).map_err(|error| Failure::file(&args.presses, error))?;
    let mut run = Run::new(level, &settings);
    run.play_through(&presses);
    if let Some(warning) = log::read_log(&bytes).ok().and_then(|log| disagreement(&log, &run)) {
        eprintln!("warning: {}: {warning}", args.presses.display());
    }
    let summary = Summary::of(&run);
    if args.json {
        output::print_json(&summary)
    } else {
        output::print(&summary)
    }
    Ok(())
}

/// A log holds neither its level nor its settings, so its own verdicts are the only check on them.
fn disagreement(log: &[Logged], run: &Run) -> Option<String> {
    let pairs = log.iter().filter(|row| !row.is_ignored()).zip(run.judgements());
    let mut differing = pairs.filter(|(row, judged)| {
        row.verdict != judged.verdict.name() || row.room.is_some_and(|room| room != judged.room)
    });
    let (first, _) = differing.next()?;
    Some(format!(
        "from {:.0} ms on, the verdict or room is not the log's in {} of its rows\n\
         help: for the result as it was played, give the same level and settings; a run with \
         --from, a change of settings or a skipped vault cannot be judged from its log",
        first.at.ms(),
        1 + differing.count()
    ))
}
