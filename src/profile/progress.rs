//! What a player has won on a level. It only ever grows, so two copies of it merge in any order
//! and neither loses anything.

use super::Settings;
use super::identity::Marks;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Format 1 stored medals as the results page names them.
const OLD_MEDALS: [(&str, &str); 3] =
    [("Par", "par"), ("Every gem", "gems"), ("All perfect", "perfect")];

/// The result of one run.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub level_id: String,
    /// Those that its score counts for.
    pub settings: Settings,
    pub score: i64,
    pub stars: [bool; 3],
    pub medals: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub stars: [bool; 3],
    pub medals: BTreeSet<String>,
    /// By [`terms`].
    best_scores: BTreeMap<String, i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Owner>,
}

/// Which of the player's own levels a record is for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Owner {
    id: Option<String>,
    /// The digests of each revision that has been played.
    plays: BTreeSet<String>,
    /// Where it was last played from.
    path: Option<String>,
}

impl From<Attempt> for Record {
    fn from(Attempt { settings, score, stars, medals, .. }: Attempt) -> Self {
        let best = (stars[0] || score > 0).then(|| (terms(&settings), score));
        let medals = medals.into_iter().collect();
        Self { stars, medals, best_scores: best.into_iter().collect(), level: None }
    }
}

impl Record {
    /// An empty record, which tells one that it is merged with whose it is.
    pub fn owned_by(marks: &Marks) -> Self {
        let path = Some(marks.path.as_ref().unwrap_or(&marks.names).clone());
        let owner = Owner { id: marks.id.clone(), plays: marks.plays.clone().into(), path };
        Self { level: Some(owner), ..Self::default() }
    }

    /// As [`Self::owned_by`], for a record of format 1 that has been shared out.
    pub fn owned_by_none() -> Self {
        Self { level: Some(Owner::default()), ..Self::default() }
    }

    pub fn has_owner(&self) -> bool {
        self.level.is_some()
    }

    /// How sure it is that this is the record of the level with `marks`; `None` if it is not.
    pub fn likeness(&self, marks: &Marks) -> Option<[bool; 3]> {
        let owner = self.level.as_ref()?;
        let same_id = owner.id.is_some() && owner.id == marks.id;
        let same_plays = marks.plays.iter().any(|it| owner.plays.contains(it));
        let same_path = owner
            .path
            .as_ref()
            .is_some_and(|path| *path == marks.names || Some(path) == marks.path.as_ref());
        // A new id at an old path is a new level, but one that was only added to a level is not.
        let is_it = match (&owner.id, &marks.id) {
            (Some(_), Some(_)) => same_id,
            (None, None) => same_plays || same_path,
            _ => same_plays && same_path,
        };
        is_it.then_some([same_id, same_plays, same_path])
    }

    pub fn best_score(&self, settings: &Settings) -> Option<i64> {
        self.best_scores.get(&terms(settings)).copied()
    }

    pub fn merge(&mut self, other: &Self) {
        self.stars = std::array::from_fn(|star| self.stars[star] || other.stars[star]);
        self.medals.extend(other.medals.iter().cloned());
        for (terms, &score) in &other.best_scores {
            let best = self.best_scores.entry(terms.clone()).or_insert(score);
            *best = score.max(*best);
        }
        if let Some(other) = &other.level {
            let owner = self.level.get_or_insert_default();
            owner.id = other.id.clone().or(owner.id.take());
            owner.plays.extend(other.plays.iter().cloned());
            owner.path = other.path.clone().or(owner.path.take());
        }
    }

    /// What this has that `other` does not.
    pub fn beyond(&self, other: &Self) -> Self {
        let is_better = |(terms, score): &(String, i64)| other.best_scores.get(terms) < Some(score);
        Self {
            stars: std::array::from_fn(|star| self.stars[star] && !other.stars[star]),
            medals: &self.medals - &other.medals,
            best_scores: self.best_scores.clone().into_iter().filter(is_better).collect(),
            level: None,
        }
    }

    pub fn rename_old_medals(&mut self) {
        for (old, new) in OLD_MEDALS {
            if self.medals.remove(old) {
                self.medals.insert(new.into());
            }
        }
    }
}

/// The settings that change the game. Profiles store this text, so it has to stay as it is.
pub fn terms(settings: &Settings) -> String {
    let Settings { window, min_step_ms, speed, auto_walk, untimed, .. } = settings;
    format!(
        "window={window} min_step_ms={min_step_ms} speed={speed} auto_walk={auto_walk} \
         untimed={untimed}"
    )
}
