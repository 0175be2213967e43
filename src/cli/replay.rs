use super::folders::read_record;
use super::play::{self, WindowArgs};
use super::{Failure, Outcome, output};
use crate::level;
use crate::profile::Settings;
use crate::recording::rejudge;
use crate::recording::replay::Replay;
use crate::recording::summary::Summary;
use crate::recording::take::Take;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
#[command(mut_arg("before_vault", |arg| arg.requires("json")))]
pub struct Args {
    /// A replay, from the `replays` folder of the data folder
    file: PathBuf,
    /// Score it again and print the result and every press as JSON, with no window
    #[arg(long)]
    json: bool,
    /// The level or pack that has the song; a replay holds none
    #[arg(long, value_name = "LEVEL", conflicts_with = "json")]
    song_from: Option<PathBuf>,
    #[command(flatten)]
    comparison: Comparison,
    #[command(flatten)]
    window: WindowArgs,
}

/// How a run is judged under settings that are not its own.
#[derive(clap::Args)]
pub struct Comparison {
    /// Score only the presses before the first vault, which any settings can be compared on
    #[arg(long)]
    before_vault: bool,
}

impl Comparison {
    pub fn judge(&self, played: Take, settings: &[Settings], file: &Path) -> Outcome<Take> {
        let played = if self.before_vault { rejudge::before_vault(&played) } else { played };
        rejudge::under(&played, settings).map_err(|error| {
            let help = "add --before-vault --json to compare the presses before it; for the run as it \
                        was played, leave out --preset, --set and --profile";
            Failure::file(file, format!("{error}\nhelp: {help}"))
        })
    }
}

pub fn run(args: Args) -> Outcome {
    if let Some(path) = &args.window.transcript {
        output::expect_not_input(path, args.song_from.as_deref().into_iter().chain([&*args.file]))?;
    }
    let refused = |error| Failure::file(&args.file, error);
    let mut replay = Replay::from_bytes(&read_record(&args.file)?).map_err(refused)?;
    let level = Arc::new(replay.level().map_err(refused)?);
    let played = Take::replay(level.clone(), &replay.legs);
    if let Some(warning) = replay.disagreement(&played) {
        tell!("warning: {}: {warning}", args.file.display());
    }

    let options = &args.window.settings;
    let profile = options.profile_settings()?;
    let bases = replay.legs.iter().map(|leg| profile.as_ref().unwrap_or(&leg.settings));
    let settings = bases.map(|base| options.applied_to(base)).collect::<Outcome<Vec<_>>>()?;
    let steps_move = replay.legs.iter().zip(&settings).any(|(leg, new)| {
        let (then, now) = (level.grid(leg.settings.timing()), level.grid(new.timing()));
        (then.steps(), leg.settings.speed) != (now.steps(), new.speed)
    });
    if steps_move {
        tell!("warning: these settings move the steps that the presses were aimed at");
    }
    let again = args.comparison.judge(played, &settings, &args.file)?;
    if args.json {
        output::print_json(&Summary::of(again.run()));
        return Ok(());
    }
    replay.legs = again.legs().into();
    if let Some(path) = &args.song_from {
        replay.borrow_song(&level::load(path)?);
    } else if let Some(found) = level_nearby(&args.file, &level) {
        replay.borrow_song(&found);
    }
    play::watch_replay(replay, args.window)
}

/// The same level, in the current folder or beside the replay.
fn level_nearby(replay: &Path, played: &level::Level) -> Option<level::Level> {
    let name = &played.source.name;
    let paths = [name.into(), replay.with_file_name(name)].into_iter();
    let mut levels =
        paths.filter(|path: &PathBuf| path.is_file()).flat_map(|path| level::load(&path));
    levels.find(|found| found.source.text == played.source.text)
}
