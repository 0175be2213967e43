//! The commands that open a window.

use super::options::{DifficultyArgs, SettingsArgs};
use super::{Failure, Outcome, fetch, output};
use crate::game::app;
use crate::game::shell::{Launch, Opening, PlayOptions, Playable};
use crate::level::{Room, SetReader};
use crate::recording::log;
use crate::recording::replay::Replay;
use crate::solving::solver;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// How often a watched level is looked at. Looking works with every editor's way of saving.
const WATCH_EVERY: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
pub struct WindowArgs {
    /// Write everything that the game announces to this file
    #[arg(long, value_name = "FILE")]
    pub transcript: Option<PathBuf>,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(clap::Args)]
pub struct Args {
    /// A level file, a pack, a folder of levels, a song, a calendar, or a news feed or its address
    level: PathBuf,
    /// Write each press to this CSV file as it happens
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Load the level again each time it is saved
    #[arg(long)]
    watch: bool,
    /// Start in this room
    #[arg(long, value_name = "ROOM")]
    from: Option<u32>,
    /// Let the solver play
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn open_menus(window: WindowArgs) -> Outcome {
    open_window(window, Opening::Menus)
}

pub fn run(mut args: Args) -> Outcome {
    if let Some(set) = SetReader::open(&args.level) {
        if args.log.is_some() || args.watch || args.from.is_some() || args.bot {
            let why =
                "--log, --watch, --from and --bot take one level; name one of the set's files";
            return Err(Failure::Usage(why.into()));
        }
        let set = set.and_then(SetReader::whole)?;
        return open_window(args.window, Opening::Set(set));
    }
    args.level =
        fetch::if_address(&args.level, &*args.window.settings.store()).map_err(Failure::Input)?;
    let settings = args.window.settings.players_settings()?;
    let (difficulty, made_for) = (args.difficulty, settings.clone());
    let load = move |path: &Path| {
        let level = difficulty.load(path, &made_for)?;
        Playable::new(level).map_err(|error| format!("error: {}: {error}", path.display()))
    };
    let playable = load(&args.level).map_err(Failure::Input)?;
    let (first, last) = (playable.level.start.0, playable.level.last_room().0);
    if let Some(room) = args.from.filter(|room| !(first..last).contains(room)) {
        return Err(Failure::Usage(format!(
            "--from {room}: this level can be started in rooms {first} to {}",
            last - 1
        )));
    }
    if args.bot && !args.watch {
        solver::solve(&playable.level, &settings).map_err(|why| Failure::file(&args.level, why))?;
    }
    let inputs = output::files_of(&args.level, &playable.level);
    for path in args.log.iter().chain(&args.window.transcript) {
        output::expect_not_input(path, inputs.iter().map(PathBuf::as_path))?;
    }
    let options = PlayOptions {
        log: args.log,
        from: args.from.map(Room),
        bot: args.bot,
        reloads: args.watch.then(|| watch(args.level, inputs, load)),
        ..PlayOptions::default()
    };
    open_window(args.window, Opening::Level(playable, options))
}

pub fn watch_replay(replay: Replay, window: WindowArgs) -> Outcome {
    let bad = |error: &dyn std::fmt::Display| Failure::Input(format!("error: {error}"));
    let level = replay.level().map_err(|error| bad(&error))?;
    let playable = Playable::new(level).map_err(|error| bad(&error))?;
    let options = PlayOptions { replay: Some(replay.legs), ..PlayOptions::default() };
    open_window(window, Opening::Level(playable, options))
}

pub fn open_window(window: WindowArgs, opening: Opening) -> Outcome {
    let overrides = window.settings.overrides()?;
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(target_os = "linux") && !has_display {
        return Err(Failure::Usage(
            "there is no display to open a window on; `judge`, `render` and `check` need none"
                .into(),
        ));
    }
    if let Opening::Level(_, PlayOptions { log: Some(path), .. }) = &opening {
        output::make_way(path, "log", |bytes| log::read_log(bytes).is_ok())?;
        File::create(path).map_err(|error| Failure::file(path, error))?;
    }
    let transcript = match &window.transcript {
        Some(path) => {
            output::make_way(path, "transcript", is_transcript)?;
            Some(Box::new(File::create(path).map_err(|error| Failure::file(path, error))?)
                as Box<dyn Write>)
        }
        None => None,
    };
    let profile = window.settings.profile_name().map(String::from);
    let exit = app::run(Launch {
        store: window.settings.store(),
        profile,
        overrides,
        transcript,
        opening,
    });
    if exit.is_success() {
        Ok(())
    } else {
        Err(Failure::Input("error: the game stopped unexpectedly".into()))
    }
}

fn is_transcript(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.split_once('\t').is_some_and(|(seconds, _)| seconds.parse::<f64>().is_ok())
}

/// `files` are the level's own and those that it names.
fn watch(
    path: PathBuf,
    mut files: Vec<PathBuf>,
    load: impl Fn(&Path) -> Result<Playable, String> + Send + 'static,
) -> Receiver<Result<Playable, String>> {
    let (saves, receiver) = mpsc::channel();
    let version =
        |path: &PathBuf| path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
    let mut loaded = Vec::from_iter(files.iter().map(version));
    std::thread::spawn(move || {
        let mut seen = loaded.clone();
        loop {
            std::thread::sleep(WATCH_EVERY);
            let before = std::mem::replace(&mut seen, files.iter().map(version).collect());
            // A file that is still changing is still being written.
            if seen != before || seen == loaded {
                continue;
            }
            let saved = load(&path);
            if let Ok(playable) = &saved {
                // A file keeps the version that it had before the load, so no save is missed.
                let known = BTreeMap::from_iter(files.into_iter().zip(seen));
                files = output::files_of(&path, &playable.level);
                let before_load = |file| known.get(file).copied().unwrap_or_else(|| version(file));
                seen = files.iter().map(before_load).collect();
            }
            loaded = seen.clone();
            if saves.send(saved).is_err() {
                return;
            }
        }
    });
    receiver
}
