//! Replays and reports, for those who have no terminal.

use super::{Screen, settings};
use crate::game::shell::menu::{Entry, Menu};
use crate::game::shell::{Platform, Shell};
use crate::profile::layout::key;
use crate::profile::settings::Group;
use crate::recording::replay::{Replay, Shelf};
use crate::study::report;
use std::io::{Cursor, Write};
use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

pub fn menu(shell: &Shell) -> Menu {
    let count = shell.shelf().count();
    let downloads = [
        Entry::new("Save my last replay", Shell::save_last_replay),
        Entry::new("Save all my replays", Shell::save_all_replays).hint("As one zip file."),
    ];
    Menu::new("Replays and reports")
        .text(format!(
            "Runs kept for {}: {count}. They never leave this device.",
            shell.person.profile.name
        ))
        .entry(
            Entry::new("Save a report", Shell::save_report)
                .hint("A page about your timing, to print or to share."),
        )
        // On a desktop, replays are files already.
        .entries(downloads.into_iter().filter(|_| cfg!(target_arch = "wasm32")))
        .entries(settings::entries(shell, Group::Records))
        .entry(Entry::opening("Delete my replays", Screen::DeleteReplays))
        .back()
}

pub fn delete() -> Menu {
    let delete = |shell: &mut Shell| {
        let deleted = shell.shelf().delete_all();
        shell.back();
        shell.tell_if_unsaved(deleted);
    };
    Menu::new("Delete your replays?")
        .text("Stars and best scores stay.")
        .entry(Entry::new("Keep them", Shell::back))
        .entry(Entry::new("Delete them", delete))
}

impl Shell {
    pub(in crate::game::shell) fn shelf(&self) -> Shelf {
        Shelf::new(self.store.clone(), &self.person.profile.name)
    }

    /// Not while the switch is closed, since a hold that pauses is taken back out of the run.
    pub(super) fn autosave_run(&mut self) {
        if self.autosave.is_due(self.now)
            && self.switchboard.closed_since().is_none()
            && let Some(replay) = self.replay()
        {
            self.autosave.begin(self.shelf(), replay, self.now);
        }
    }

    pub(in crate::game::shell) fn keep_unfinished_run(&mut self) {
        self.autosave.finish();
        if let Some(replay) = self.replay() {
            let saved = self.shelf().set_unfinished(&replay);
            self.tell_if_unsaved(saved);
        }
    }

    pub(in crate::game::shell) fn keep_finished_run(&mut self) {
        self.autosave.finish();
        if let Some(replay) = self.replay() {
            let saved = self.shelf().keep(&replay);
            self.tell_if_unsaved(saved);
        }
        let cleared = self.shelf().clear_unfinished(&self.session().playable.id);
        self.tell_if_unsaved(cleared);
    }

    /// A run that is given up is still kept, but no longer offered.
    pub(in crate::game::shell) fn forget_unfinished_run(&mut self) {
        if self.options.counts() && self.session().ended_at.is_none() {
            self.keep_finished_run();
        }
    }

    /// The open run, if it is one to keep.
    fn replay(&self) -> Option<Replay> {
        let session = self.session();
        let (playable, profile) = (&session.playable, &self.person.profile.name);
        let played = session.run().judgements().next().is_some();
        (played && self.options.counts() && self.settings().keep_replays).then(|| {
            Replay::of(
                &session.take,
                &playable.id,
                playable.endless_seed,
                profile,
                session.stamping.name(),
            )
        })
    }

    fn save_report(&mut self) {
        self.save_records("Report", Platform::REPORTS, "html", |replays| {
            report::html(replays).into()
        });
    }

    fn save_last_replay(&mut self) {
        let last = |replays: &[Replay]| replays[replays.len() - 1].to_bytes();
        self.save_records("Replay", Platform::COPIES, "ron", last);
    }

    fn save_all_replays(&mut self) {
        let zipped = |replays: &[Replay]| zip(replays).expect("memory takes every write");
        self.save_records("Replays", Platform::COPIES, "zip", zipped);
    }

    /// `make` is given at least one replay, oldest first.
    fn save_records(
        &mut self,
        title: &str,
        folder: &str,
        ending: &str,
        make: fn(&[Replay]) -> Vec<u8>,
    ) {
        match &self.shelf().all()[..] {
            [] => self.open(Screen::Note(
                title.into(),
                "There is nothing to report yet. Play a level first.".into(),
            )),
            replays => self.hand_over(title, folder, &title.to_lowercase(), ending, &make(replays)),
        }
    }

    /// Saves a file for the player to take away, over no other, and says where it is.
    pub(super) fn hand_over(
        &mut self,
        title: &str,
        folder: &str,
        stem: &str,
        ending: &str,
        bytes: &[u8],
    ) {
        let taken = self.store.list(folder).unwrap_or_default();
        let mut names = (1..).map(|number| format!("{stem}-{number}.{ending}"));
        let name = names.find(|name| !taken.contains(name)).expect("there is no end of names");
        let path = format!("{folder}/{name}");
        let text = match self.store.write(&path, bytes) {
            Ok(()) => format!("Saved as {}", self.store.locate(&path)),
            Err(error) => format!("It could not be saved: {error}"),
        };
        self.open(Screen::Note(title.into(), text));
    }
}

fn zip(replays: &[Replay]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, replay) in replays.iter().enumerate() {
        let name = format!("{:04}-{}.ron", index + 1, key(&replay.level_id));
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&replay.to_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
