//! Which level a record belongs to, whatever it is called and wherever it has gone.

use crate::level::{Level, Music, campaign};
use std::path::Path;

/// What a level is known by.
#[derive(Clone, Debug, PartialEq)]
pub enum Identity {
    /// Its records are always under this key.
    BuiltIn(String),
    Own(Marks),
}

/// In the order in which they are trusted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub id: Option<String>,
    /// Digests of how it plays, with its name and with its file's. The same rooms under another
    /// name in another file are another level, perhaps to another song.
    pub plays: [String; 2],
    /// A digest of its path, since profiles are shared as links. `None` if it is in no file.
    pub path: Option<String>,
    /// A digest of its name and its file's, which is all the path that a browser or replay has.
    pub names: String,
    /// The key of profile format 1, which levels of one name shared.
    pub old_key: String,
}

impl Identity {
    /// The key of the original Endless, and what a helper hides every kind of Endless by.
    pub const ENDLESS: &str = "endless";

    /// For a level that has yet to be made.
    pub fn with_id(id: String) -> Self {
        Self::Own(Marks { id: Some(id), ..Marks::default() })
    }

    pub fn of(level: &Level) -> Self {
        if level.hearts.is_some() {
            return Self::BuiltIn(level.id().unwrap_or(Self::ENDLESS).into());
        }
        match campaign::all().find(|known| is_copy(level, &known.level)) {
            Some(known) => Self::BuiltIn(known.id.clone()),
            None => Self::Own(Marks::of(level)),
        }
    }
}

/// A copy may be of an earlier release, whose signs were worded and rooms laid out in another way.
fn is_copy(level: &Level, built_in: &Level) -> bool {
    /// A level's name in 0.1.0, and its name now.
    const RENAMED: (&str, &str) = ("First Steps", "Setting Out");
    let is_named_so = level.name == built_in.name || (&*level.name, &*built_in.name) == RENAMED;
    let has_its_music = match (&level.music, &built_in.music) {
        (Music::Theme(theirs), Music::Theme(ours)) => theirs.text == ours.text,
        (Music::Click, Music::Click) => true,
        _ => false,
    };
    level.source.text == built_in.source.text
        || is_named_so
            && has_its_music
            && (level.id(), &level.author, &level.palette)
                == (built_in.id(), &built_in.author, &built_in.palette)
            && level.fingerprint() == built_in.fingerprint()
}

impl Marks {
    pub(super) const OLD_PREFIX: &str = "file:";

    pub fn of(level: &Level) -> Self {
        let digest = |bytes: &[u8]| blake3::hash(bytes).to_hex()[..16].to_owned();
        // A level that gives no name has its file's.
        let is_named = Path::new(&level.source.name).file_stem() != Some(level.name.as_ref());
        let (name, fingerprint) = (if is_named { &*level.name } else { "" }, level.fingerprint());
        let file = Path::new(level.source.path()).canonicalize().ok();
        // Any set may have a `1.ron`.
        let known_as =
            level.source.in_set.clone().unwrap_or_else(|| as_first_saved(&level.source.name));
        Self {
            id: level.id().map(String::from),
            plays: [name, &level.source.name]
                .map(|it| digest(format!("{fingerprint}\n{it}").as_bytes())),
            path: file.map(|file| digest(file.as_os_str().as_encoded_bytes())),
            names: digest(format!("{known_as}\n{}", level.name).as_bytes()),
            old_key: format!("{}{}", Self::OLD_PREFIX, level.name),
        }
    }

    /// The key for a level that has no record yet.
    pub fn new_key(&self) -> String {
        match &self.id {
            Some(id) => format!("id:{id}"),
            None => format!("level:{}", self.plays[0]),
        }
    }

    /// Whether `other` is this level, perhaps as revised.
    pub fn is_revised_as(&self, other: &Self) -> bool {
        match (&self.id, &other.id) {
            (Some(one), Some(another)) => one == another,
            _ => self.names == other.names || self.plays.iter().any(|it| other.plays.contains(it)),
        }
    }
}

/// `one.ron` for `one (1).ron`, as a browser saves a file that it has downloaded before.
fn as_first_saved(file: &str) -> String {
    let numbered =
        file.rsplit_once(" (").and_then(|(stem, rest)| Some((stem, rest.split_once(").")?)));
    match numbered {
        Some((stem, (number, ending))) if number.parse::<u32>().is_ok() => {
            format!("{stem}.{ending}")
        }
        _ => file.into(),
    }
}
