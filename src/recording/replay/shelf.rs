//! A profile's replays in a store: every past run, and one for each level that can be carried on.
//! The records of its fittings lie among the past runs.

use super::{Replay, distinct};
use crate::level::Level;
use crate::profile::layout::{self, digest, key};
use crate::profile::store::Store;
use crate::recording::activity::ActivityRecord;
use crate::recording::take::Take;
use crate::work::{self, Progress};
use jiff::Timestamp;
use std::io;
use std::sync::Arc;

/// How the name of a past run or a fitting starts.
const DATE: &str = "%Y-%m-%d-%H%M%S";

#[derive(Clone)]
pub struct Shelf {
    store: Arc<dyn Store>,
    past: String,
    unfinished: String,
    partner: Option<String>,
}

impl Shelf {
    /// How the name of a fitting's record ends.
    pub const FITTING: &str = "fitting";

    /// And that of an activity's.
    pub const ACTIVITY: &str = "activity";

    pub fn new(store: Arc<dyn Store>, profile: &str) -> Self {
        let (past, unfinished) = (layout::replays(profile), layout::unfinished(profile));
        Self { store, past, unfinished, partner: None }
    }

    /// A run that is left unfinished beside a partner has a place of its own, so that it
    /// displaces none that was played alone.
    pub fn beside(self, partner: Option<String>) -> Self {
        Self { partner, ..self }
    }

    /// Keeps a run that is over. If it was the level's unfinished run, that is no more.
    pub fn keep(&self, replay: &Replay) -> io::Result<()> {
        self.file_away(replay)?;
        let path = self.unfinished_path(&replay.level_id);
        if self.read(&path)?.is_some_and(|begun| replay.continues(&begun)) {
            self.store.remove(&path)?;
        }
        Ok(())
    }

    /// Keeps a run to be carried on. Another run that it displaces joins the past ones.
    pub fn set_unfinished(&self, replay: &Replay) -> io::Result<()> {
        self.retire(&replay.level_id, |begun| !replay.continues(begun))?;
        self.store.write(&self.unfinished_path(&replay.level_id), &replay.to_bytes())
    }

    /// The run to carry on, if `level` still plays as it did, however its text was reworded.
    pub fn unfinished(&self, level_id: &str, level: &Level) -> Option<Replay> {
        let mut replay = self.left(level_id)?;
        if replay.level().ok()?.fingerprint() != level.fingerprint() {
            return None;
        }
        replay.borrow_song(level);
        let take = Take::replay(Arc::new(level.clone()), &replay.legs);
        take.run().tally().ending.is_none().then_some(replay)
    }

    /// Whether a run of the level was left after a hit.
    pub fn is_half_done(&self, level_id: &str) -> bool {
        self.left(level_id).is_some_and(|replay| replay.result.hits > 0)
    }

    /// Moves an unfinished run to another key.
    pub fn hand_on(&self, mut replay: Replay, level_id: &str) -> io::Result<()> {
        let old = std::mem::replace(&mut replay.level_id, level_id.into());
        self.set_unfinished(&replay)?;
        self.store.remove(&self.unfinished_path(&old))
    }

    /// Gives up the level's unfinished run, which joins the past ones.
    pub fn clear_unfinished(&self, level_id: &str) -> io::Result<()> {
        self.retire(level_id, |_| true)?;
        self.store.remove(&self.unfinished_path(level_id))
    }

    /// Every run that can be read, finished or not, oldest first.
    pub fn all(&self) -> Vec<Replay> {
        work::finish(self.all_in_steps(&Progress::default()))
    }

    pub async fn all_in_steps(&self, progress: &Progress) -> Vec<Replay> {
        let (paths, mut replays) = (self.paths().unwrap_or_default(), Vec::new());
        for (index, path) in paths.iter().enumerate() {
            replays.extend(self.read(path).ok().flatten());
            progress.reach(index as f32 / paths.len() as f32).await;
        }
        distinct(&replays).into_iter().cloned().collect()
    }

    /// The runs of one level, oldest first. It reads few others.
    pub fn of_level(&self, level_id: &str) -> Vec<Replay> {
        let (paths, key) = (self.paths().unwrap_or_default(), key(level_id));
        let named = paths.iter().filter(|path| path.contains(&key));
        named
            .filter_map(|path| self.read(path).ok()?)
            .filter(|it| it.level_id == level_id)
            .collect()
    }

    /// How many files there are. It reads none of them.
    pub fn count(&self) -> usize {
        [self.paths(), self.activity_paths()].iter().flatten().map(Vec::len).sum()
    }

    pub fn keep_fitting(&self, date: Timestamp, bytes: &[u8]) -> io::Result<()> {
        let name = format!("{}-{}.{}", date.strftime(DATE), digest(bytes), Self::FITTING);
        self.store.write(&format!("{}/{name}", self.past), bytes)
    }

    /// The record of each fitting that can be read, oldest first.
    pub fn fittings(&self) -> Vec<Vec<u8>> {
        let paths = self.fitting_paths().unwrap_or_default();
        paths.iter().filter_map(|path| self.store.read(path).ok()?).collect()
    }

    /// In place of what was kept of the same round before.
    pub fn keep_activity(&self, record: &ActivityRecord) -> io::Result<()> {
        let (date, name) = (record.date().strftime(DATE), <&str>::from(record.activity));
        let path =
            format!("{}/{date}-{name}-{}.{}", self.past, record.began % 1000, Self::ACTIVITY);
        self.store.write(&path, &record.to_bytes())
    }

    /// The record of each round of an activity that can be read.
    pub fn activities(&self) -> Vec<ActivityRecord> {
        let read = |path: &String| ActivityRecord::from_bytes(&self.store.read(path).ok()??).ok();
        self.activity_paths().unwrap_or_default().iter().filter_map(read).collect()
    }

    pub fn delete_all(&self) -> io::Result<()> {
        let paths = [self.paths()?, self.fitting_paths()?, self.activity_paths()?].concat();
        paths.iter().try_for_each(|path| self.store.remove(path))
    }

    pub fn paths(&self) -> io::Result<Vec<String>> {
        self.paths_ending("ron")
    }

    pub fn fitting_paths(&self) -> io::Result<Vec<String>> {
        self.paths_ending(Self::FITTING)
    }

    pub fn activity_paths(&self) -> io::Result<Vec<String>> {
        self.paths_ending(Self::ACTIVITY)
    }

    fn paths_ending(&self, ending: &str) -> io::Result<Vec<String>> {
        let is_wanted = |name: &String| name.rsplit_once('.').is_some_and(|it| it.1 == ending);
        let mut paths = Vec::new();
        for folder in [&self.past, &self.unfinished] {
            let names = self.store.list(folder)?.into_iter().filter(is_wanted);
            paths.extend(names.map(|name| format!("{folder}/{name}")));
        }
        Ok(paths)
    }

    /// The digest keeps two runs apart even if they ended in the same second.
    fn file_away(&self, replay: &Replay) -> io::Result<()> {
        let (bytes, date) = (replay.to_bytes(), replay.date.strftime(DATE));
        let path = format!("{}/{date}-{}-{}.ron", self.past, key(&replay.level_id), digest(&bytes));
        self.store.write(&path, &bytes)
    }

    /// Copies the level's unfinished run to the past ones if it is `wanted` and has a press. One
    /// that cannot be read may be a newer release's, and is always copied.
    fn retire(&self, level_id: &str, wanted: impl Fn(&Replay) -> bool) -> io::Result<()> {
        let Some(bytes) = self.store.read(&self.unfinished_path(level_id))? else { return Ok(()) };
        match Replay::from_bytes(&bytes) {
            Ok(begun) if begun.edges().next().is_some() && wanted(&begun) => self.file_away(&begun),
            Ok(_) => Ok(()),
            Err(_) => {
                let path = format!("{}/unread-{}-{}.ron", self.past, key(level_id), digest(&bytes));
                self.store.write(&path, &bytes)
            }
        }
    }

    /// The run that was left unfinished, whether or not it can still be carried on.
    pub fn left(&self, level_id: &str) -> Option<Replay> {
        self.read(&self.unfinished_path(level_id)).ok()?
    }

    fn read(&self, path: &str) -> io::Result<Option<Replay>> {
        Ok(self.store.read(path)?.and_then(|bytes| Replay::from_bytes(&bytes).ok()))
    }

    fn unfinished_path(&self, level_id: &str) -> String {
        let partner = self.partner.as_ref().map(|name| format!("+{}", digest(name.as_bytes())));
        format!("{}/{}{}.ron", self.unfinished, key(level_id), partner.unwrap_or_default())
    }
}
