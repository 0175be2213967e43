//! A level that is being written, which may not read yet.

use super::Refusal;
use super::places::{self, Places};
use crate::checking;
use crate::level::{self, Level, LevelError, Suggestion, quoted};
use std::collections::BTreeMap;
use std::sync::Arc;

const STARTER: &str = include_str!("../../assets/starter.ron");

pub type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Clone, Default)]
pub struct Draft {
    /// Of its file.
    pub name: String,
    pub text: String,
    /// It need not name them all.
    pub files: Files,
}

#[derive(serde::Serialize)]
pub struct Completion {
    /// What a suggestion replaces.
    pub span: [usize; 2],
    pub suggestions: Vec<Suggestion>,
}

impl Draft {
    pub fn starter() -> Self {
        // Its opening comment is about commands.
        let lines = STARTER.split_inclusive('\n').skip_while(|line| line.starts_with("//"));
        let mut draft = Self { name: "level.ron".into(), text: lines.collect(), ..Self::default() };
        draft.set(&["name"], Some(&quoted("My level")));
        draft.with_own_id()
    }

    pub fn level(&self) -> Result<Level, LevelError> {
        level::from_files(&self.name, self.text.as_bytes(), &self.files)
    }

    pub fn complete(&self, at: usize) -> Completion {
        let files = Vec::from_iter(self.files.keys().map(String::as_str));
        let at = places::bytes_in(&self.text, at);
        let (span, suggestions) = level::suggestions(&self.text, at, &files);
        Completion { span: Places::new(&self.text).span(&span), suggestions }
    }

    /// For what cannot be done with a mistake in the text.
    pub(super) fn mended(&self) -> Result<Level, Refusal> {
        self.level().map_err(|error| format!("First mend {}", error.summary()).into())
    }

    /// What `beatcrawl pack` writes.
    pub fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let level = self.mended()?;
        checking::song::seconds(&level).map_err(|it| format!("{}; {}", it.cause, it.mend))?;
        Ok(level.source.pack())
    }

    /// So that it shares no records with any other level.
    pub(super) fn with_own_id(mut self) -> Self {
        self.set(&["id"], Some(&quoted(&uuid::Uuid::new_v4().to_string())));
        self
    }

    /// Sets or removes a field, in a text that reads.
    pub(super) fn set(&mut self, path: &[&str], value: Option<&str>) {
        self.text = level::with_field(&self.text, path, value).expect("the text reads");
    }
}
