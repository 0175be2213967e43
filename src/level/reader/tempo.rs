//! When a level's beats fall: by its tempo, or as its song's beats file lists them.

use super::Reader;
use super::fields::Fields;
use super::file::{Folder, Purpose};
use crate::beat::{Beat, BeatList, Division, TEMPO_RANGE, TempoMap};
use crate::level::syntax::Node;
use crate::level::{FileError, Source, beats};
use std::collections::BTreeMap;

const MAX_BEAT: u32 = 1_000_000;
const BEATS_FILE: Purpose =
    Purpose { noun: "beats file", example: "\"song.beats\"", if_too_large: beats::ONE_A_LINE };

/// What a level's music says of its beats.
pub(super) enum Beats {
    Unlisted,
    Listed(BeatList),
    /// It seems to name a beats file, but something is wrong, and has been reported.
    Refused,
}

impl<'a> Reader<'a> {
    /// Listed beats leave `bpm` unused, so that adding a beats file to a level is enough.
    pub(super) fn tempo(&mut self, fields: &Fields<'_, 'a>, beats: Beats) -> Option<TempoMap> {
        match beats {
            Beats::Unlisted => self.stated_tempo(fields),
            Beats::Listed(list) => {
                self.refuse_beside_beats(fields, "tempo_changes");
                Some(TempoMap::listed(list))
            }
            Beats::Refused => None,
        }
    }

    pub(super) fn division(&mut self, fields: &Fields<'_, 'a>) -> Option<Division> {
        let steps = fields.get("steps_per_beat");
        let steps = steps.map_or(Some(1), |it| self.whole(it, "steps_per_beat", Division::STEPS));
        let Some(node) = fields.get("swing") else {
            return Some(Division { steps_per_beat: steps?, ..Division::default() });
        };
        let (swing, steps_per_beat) = (self.number(node, "swing", Division::SWINGS)?, steps?);
        if steps_per_beat != 2 && swing != Division::EVEN && !fields.is_misspelt("steps_per_beat") {
            let mend = "set `steps_per_beat: 2`, or delete `swing`";
            return self.refuse(node.at, "only two steps to a beat can swing", mend);
        }
        Some(Division { steps_per_beat, swing })
    }

    pub(super) fn refuse_beside_beats(&mut self, fields: &Fields<'_, 'a>, name: &str) {
        if let Some(node) = fields.get(name) {
            let cause = format!("`{name}` and the beats file both say when beats fall");
            self.report(node.at, cause, format!("delete `{name}`"));
        }
    }

    pub(super) fn beat_list(
        &mut self,
        node: &Node<'a>,
        beats_per_bar: u32,
        source: &mut Source,
        folder: &mut Folder,
    ) -> Option<BeatList> {
        // Unlike its song, a level cannot be played without them.
        let folder = &mut |file: &str| folder(file)?.ok_or(FileError::Missing).map(Some);
        let (file, bytes) = self.file(node, &BEATS_FILE, folder)?;
        let (bytes, path) = (bytes?, source.shown_beside(&file));
        let list = beats::read(&path, &bytes, beats_per_bar);
        source.files.insert(file.clone(), bytes);
        source.beats_file = Some(file);
        list.map_err(|error| self.in_beats_file = Some(error)).ok()
    }

    fn stated_tempo(&mut self, fields: &Fields<'_, 'a>) -> Option<TempoMap> {
        let bpm = self.required(fields, "bpm", "120");
        let bpm = bpm.and_then(|node| self.number(node, "bpm", TEMPO_RANGE));
        let entries = fields.get("tempo_changes").and_then(|node| self.map(node, "{32: 140}"));
        let mut changes = BTreeMap::new();
        for (key, value) in entries.unwrap_or_default() {
            self.keep_reading()?;
            let beat = self.whole(key, "the beat of a tempo change", 1..=MAX_BEAT);
            let bpm = self.number(value, "bpm", TEMPO_RANGE);
            if let (Some(beat), Some(bpm)) = (beat, bpm)
                && changes.insert(Beat(beat.into()), bpm).is_some()
            {
                let cause = format!("the tempo changes twice at beat {beat}");
                self.report(key.at, cause, "delete one change, or move it to another beat");
            }
        }
        Some(TempoMap::new(bpm?, changes))
    }
}
