//! What `check` has to say of one level.

use crate::audio::tempo;
use crate::checking::{Review, song};
use crate::level::{Diagnostic, Level, Music, Room, Severity};
use crate::profile::Settings;
use crate::recording::log::written_ms;
use crate::solving::solver::LateGate;
use crate::solving::solver::habits::EveryStep;
use crate::work::{self, Progress};
use serde::Serialize;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

#[derive(Default, Serialize)]
pub(super) struct Finding {
    path: String,
    /// The file is valid, and the level can be finished with no damage.
    pub ok: bool,
    par: Option<i64>,
    par_seconds: Option<f64>,
    /// With vaults left out.
    par_presses_ms: Option<Vec<f64>>,
    song_seconds: Option<f64>,
    best_score: Option<i64>,
    /// Whether no route can beat `par` and `best_score`.
    proven: Option<bool>,
    /// The room that prevents a run with no damage.
    blocked_at: Option<Room>,
    /// The gates that this player cannot reach in time.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    late_gates: Vec<LateGate>,
    every_step: Option<EveryStep>,
    vaults: Vec<Vault>,
    errors: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Vault {
    bricks: usize,
    headlines: usize,
}

impl Finding {
    pub fn of(path: &Path, loaded: Result<Level, String>, settings: &Settings) -> Self {
        let mut finding = Self { path: path.display().to_string(), ..Self::default() };
        match loaded {
            Ok(level) => finding.examine(&Arc::new(level), settings),
            Err(error) => finding.errors.push(error),
        }
        Self { ok: finding.errors.is_empty(), ..finding }
    }

    pub fn of_folder(path: &Path, cause: &str) -> Self {
        let path = path.display().to_string();
        Self { errors: vec![format!("error: {path}: {cause}")], path, ..Self::default() }
    }

    pub fn messages(&self) -> impl Iterator<Item = &String> {
        self.errors.iter().chain(&self.warnings)
    }

    fn examine(&mut self, level: &Arc<Level>, settings: &Settings) {
        self.vaults.extend(level.walls().map(|wall| Vault {
            bricks: wall.bricks.cells.iter().flatten().count(),
            headlines: wall.headlines().len(),
        }));
        let of_song = match song::seconds(level) {
            Ok(seconds) => {
                self.song_seconds = seconds;
                let stranded = seconds.and_then(|seconds| song::gate_past_the_end(level, seconds));
                [misfit(level, Path::new(&self.path)), stranded]
            }
            Err(error) => [Some(*error), None],
        };
        let Review { solved, every_step, diagnostics } =
            work::finish(Review::of(level, settings, &Progress::default()));
        for Diagnostic { severity, message, .. } in of_song.into_iter().flatten().chain(diagnostics)
        {
            match severity {
                Severity::Error => self.errors.push(message),
                Severity::Warning => self.warnings.push(message),
            }
        }
        self.every_step = every_step;
        match solved {
            Ok(solution) => {
                self.par = Some(solution.par.steps);
                self.par_seconds = Some(solution.par.end_with_vaults(level, settings).seconds());
                self.par_presses_ms =
                    Some(solution.par.presses.iter().copied().map(written_ms).collect());
                self.best_score = Some(solution.best.score);
                self.proven = Some(solution.proven);
                self.late_gates = solution.par.late;
            }
            Err(why) => self.blocked_at = Some(why.room()),
        }
    }
}

fn misfit(level: &Level, path: &Path) -> Option<Diagnostic> {
    let Music::Song { file, bytes, .. } = &level.music else { return None };
    // A level that was made from the song just now has the song's own beats.
    song::grid(level).filter(|_| !path.ends_with(file))?;
    let heard = work::finish(tempo::analyse(bytes.clone(), &Progress::default())).ok()?;
    let mend = format!(
        "run `beatcrawl tempo {file:?} --beats song.beats` beside the level, and give \
         `beats: \"song.beats\"` in place of `first_beat_ms`"
    );
    song::misfit(level, &heard, mend)
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ok", self.path)?;
        if let (Some(par), Some(seconds), Some(best)) =
            (self.par, self.par_seconds, self.best_score)
        {
            let song = self.song_seconds.map(|song| format!("; the song is {song:.0} s"));
            let song = song.unwrap_or_default();
            write!(f, ", par {par} steps ({seconds:.0} s{song}), best score {best}")?;
        }
        Ok(())
    }
}
