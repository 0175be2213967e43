use super::folders::read_record;
use super::folders::{self, has_ending};
use super::options::existing_profile;
use super::{Failure, Outcome, output};
use crate::profile::Profiles;
use crate::profile::store::{DiskStore, Store};
use crate::recording::activity::ActivityRecord;
use crate::recording::log::{self, LogError, Logged};
use crate::recording::replay::{self, Replay, Shelf};
use crate::study::report::{FittingRecord, Report};
use crate::text::{Language, LanguagePreference};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// Replays (.ron), fittings (.fitting), activities (.activity), logs from `play --log`, or folders of them
    #[arg(value_name = "FILE", required_unless_present = "profile")]
    files: Vec<PathBuf>,
    /// The page (.html) or spreadsheet (.csv) to write
    #[arg(long, value_name = "OUT")]
    out: PathBuf,
    /// Give the spreadsheet a row for each press, instead of one for each run
    #[arg(long)]
    presses: bool,
    /// Give the spreadsheet a row for each activity of First steps in each sitting
    #[arg(long, conflicts_with = "presses")]
    activities: bool,
    /// Take every replay, fitting and activity of this player's profile
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// The page's language, such as pl [default: the profile's, or else the system's]
    #[arg(long, value_name = "CODE", value_parser = language_named)]
    language: Option<LanguagePreference>,
    /// Where the profile is kept, if not in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let as_csv = has_ending(&args.out, "csv");
    if args.presses || args.activities {
        output::expect_extension(&args.out, "csv")?;
    } else if !as_csv && !has_ending(&args.out, "html") {
        let out = args.out.display();
        return Err(Failure::Usage(format!("the file to write, {out}, must end in .html or .csv")));
    }
    let paths = inputs(&args)?;
    output::expect_not_input(&args.out, paths.iter().map(PathBuf::as_path))?;
    if as_csv && read_record(&args.out).is_ok_and(|there| is_log(&there)) {
        let out = args.out.display();
        return Err(Failure::Usage(format!("{out} is a press log; write to another file")));
    }

    // A spreadsheet's words are for formulas to match, so they never change.
    let language = if as_csv { Language::english() } else { language_of(&args) };
    let mut report = Report::default();
    let (mut replays, mut replay_paths) = (Vec::new(), Vec::new());
    for path in &paths {
        let bytes = read_record(path)?;
        if has_ending(path, Shelf::FITTING) {
            let fitting = FittingRecord::from_bytes(&bytes);
            report.add_fitting(fitting.map_err(|error| Failure::file(path, error))?);
        } else if has_ending(path, Shelf::ACTIVITY) {
            let round = ActivityRecord::from_bytes(&bytes);
            report.add_round(round.map_err(|error| Failure::file(path, error))?);
        } else if has_ending(path, "ron") || bytes.trim_ascii_start().starts_with(b"(") {
            replays.push(Replay::from_bytes(&bytes).map_err(|error| Failure::file(path, error))?);
            replay_paths.push(path);
        } else {
            let rows = log::read_log(&bytes).map_err(|error| not_a_log(path, error))?;
            if is_the_bots(&rows) {
                tell!("warning: {}: the bot made these presses", path.display());
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            language.during(|| report.add_log(&name, rows));
        }
    }
    for replay in replay::distinct(&replays) {
        language.during(|| report.add_replay(replay)).map_err(|error| {
            let index = replays.element_offset(replay).expect("it is one of them");
            Failure::file(replay_paths[index], error)
        })?;
    }
    let text = match (as_csv, args.presses) {
        (true, true) => report.presses_csv(),
        (true, false) if args.activities => report.activities_csv(),
        (true, false) => report.csv(),
        (false, _) => language.during(|| report.html()),
    };
    output::write(&args.out, text)
}

fn language_named(code: &str) -> Result<LanguagePreference, String> {
    let known = || crate::text::list(LanguagePreference::all().map(String::from));
    LanguagePreference::named(code).ok_or_else(|| format!("it takes {}", known()))
}

fn language_of(args: &Args) -> Language {
    let profiles = Profiles::new(Arc::new(DiskStore::new(args.data_dir.clone())));
    let of_profile = || Some(profiles.read(args.profile.as_ref()?).profile.settings.language);
    let system = Vec::from_iter(sys_locale::get_locales());
    args.language.or_else(of_profile).unwrap_or_default().on(&system)
}

fn inputs(args: &Args) -> Outcome<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if let Some(name) = &args.profile {
        let store = Arc::new(DiskStore::new(args.data_dir.clone()));
        let shelf = Shelf::new(store.clone(), &existing_profile(store.clone(), name)?);
        for kept in [shelf.paths(), shelf.fitting_paths(), shelf.activity_paths()] {
            let kept = kept.map_err(|error| Failure::file(store.root(), error))?;
            paths.extend(kept.iter().map(|path| store.locate(path).into()));
        }
    }
    for path in &args.files {
        if has_ending(path, "zip") && path.is_file() {
            return Err(Failure::file(path, "unpack this zip file, and name its folder instead"));
        }
        if !path.is_dir() {
            paths.push(path.clone());
            continue;
        }
        let mut records = Vec::new();
        for found in folders::search(path, &["ron", "csv", Shelf::FITTING, Shelf::ACTIVITY]) {
            let file = found.map_err(|(folder, cause)| Failure::file(&folder, cause))?;
            match why_no_record(&file, &read_record(&file)?) {
                Some(why) => tell!("note: {} is left out: it is {why}", file.display()),
                None => records.push(file),
            }
        }
        if records.is_empty() {
            return Err(Failure::file(path, "this folder has no replay (.ron) or log (.csv)"));
        }
        paths.extend(records);
    }
    Ok(paths)
}

/// For a file that was found in a folder. A damaged record is still one, and gets its error.
fn why_no_record(path: &Path, bytes: &[u8]) -> Option<&'static str> {
    if has_ending(path, Shelf::FITTING) || has_ending(path, Shelf::ACTIVITY) {
        return None;
    }
    if has_ending(path, "ron") {
        return (!Replay::is_one(bytes)).then_some("not a replay");
    }
    match log::read_log(bytes) {
        _ if Report::is_sheet(bytes) => Some("a report"),
        Err(LogError::NoColumn("time_ms")) => Some("not a log"),
        Ok(rows) if is_the_bots(&rows) => Some("the bot's log"),
        _ => None,
    }
}

fn is_the_bots(log: &[Logged]) -> bool {
    log.iter().any(|row| row.stamped == log::SCRIPTED)
}

/// A log cannot be made again, and a report can.
fn is_log(bytes: &[u8]) -> bool {
    !Report::is_sheet(bytes) && log::read_presses(bytes).is_ok()
}

fn not_a_log(path: &Path, error: LogError) -> Failure {
    match error {
        LogError::NoColumn(name) if name != "time_ms" => Failure::file(
            path,
            format!(
                "there is no `{name}` column; a report needs a log from `play --log`, or a replay"
            ),
        ),
        _ => Failure::file(path, error),
    }
}
