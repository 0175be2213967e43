//! Tells apart the files that an author opens together.

use super::{Draft, Files, Refusal, Studio};
use crate::audio::song::{SongError, Stream};
use crate::charting::Difficulty;
use crate::level::{self, Unread};
use crate::profile::Settings;

/// The drafts that `given` make: of its levels and packs, mistakes and all, or else of its songs.
/// There are none if the files are parts of `current`.
pub fn open(
    given: &Files,
    current: &Draft,
    studio: &mut Studio,
    settings: &Settings,
    difficulty: Difficulty,
) -> Result<Vec<Draft>, Refusal> {
    let (mut drafts, mut refused) = (Vec::new(), Vec::new());
    for (name, bytes) in given {
        match level::unread(name, bytes, given) {
            Ok(levels) => drafts.extend(levels.into_iter().map(Draft::from)),
            Err(error) if level::is_level(name) || level::is_archive(bytes) => {
                return Err(error.summary().into());
            }
            Err(_) => refused.push((name, bytes)),
        }
    }
    if !drafts.is_empty() {
        return Ok(drafts);
    }
    let (text, mut songs) = (current.text.to_lowercase(), Vec::new());
    for (name, bytes) in refused {
        // A song that the level already has is opened to start again.
        let is_wanted = !current.files.contains_key(name)
            && ["\"", "/"]
                .iter()
                .any(|it| text.contains(&format!("{it}{}\"", name.to_lowercase())));
        match Stream::open(bytes.clone()) {
            _ if is_wanted || image::guess_format(bytes).is_ok() => {}
            Ok(_) => songs.push((name, bytes)),
            Err(SongError::UnknownFormat) if current.files.contains_key(name) => {}
            Err(SongError::UnknownFormat) => {
                let mend = "To give it to this level, choose Add files";
                return Err(format!("{name} is not a song, a level or a pack. {mend}").into());
            }
            Err(error) => return Err(format!("{name}: {error}").into()),
        }
    }
    let chart = |(name, bytes): (&String, _)| {
        let draft = studio.chart(name, bytes, settings, difficulty);
        draft.map_err(|error| format!("{name}: {error}").into())
    };
    songs.into_iter().map(chart).collect()
}

impl From<Unread> for Draft {
    fn from(Unread { name, text, files }: Unread) -> Self {
        Self { name, text, files }
    }
}
