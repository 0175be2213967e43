//! Replays and reports, for those who have no terminal.

use super::dialogs::{Note, question};
use super::{values, waiting};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::takeaway::{self, COPIES, REPORTS};
use crate::profile::SaveError;
use crate::profile::layout::key;
use crate::profile::settings::Group;
use crate::recording::replay::{Replay, Shelf};
use crate::study::report::Report;
use crate::text::text;
use crate::work::Progress;
use std::io::{Cursor, Write};
use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

#[derive(Clone)]
pub struct Records;

impl Screen for Records {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let saving = |label, what: Export| {
            Entry::new(label, move |_, services| what.save(services)).picture(Picture::Save)
        };
        // On a desktop, replays are files already.
        let downloads = [
            saving(text!("records-last"), Export::LastReplay),
            saving(text!("records-all"), Export::AllReplays).hint(text!("records-all.hint")),
        ];
        let delete = question!("records-delete-question", |services: &mut Services| {
            let shelf = services.person.shelf();
            if let Err(cause) = shelf.delete_all() {
                services.notify(SaveError::new(&*services.store, cause).to_string());
            }
            Transition::Pop
        });
        let (name, count) = (&*services.person.profile().name, services.person.shelf().count());
        Menu::new(Group::Records.label())
            .text(text!("records-kept", name = name, count = count))
            .entry(
                saving(text!("records-report"), Export::Report).hint(text!("records-report.hint")),
            )
            .entries(downloads.into_iter().filter(|_| services.in_browser))
            .entries(values::entries(Group::Records, services.settings()))
            .entry(Entry::opening(text!("records-delete"), delete).picture(Picture::Remove))
            .back()
    }
}

#[derive(Clone, Copy)]
enum Export {
    Report,
    LastReplay,
    AllReplays,
}

impl Export {
    fn save(self, services: &mut Services) -> Transition {
        let (title, folder, stem, ending) = match self {
            Self::Report => (text!("records-report.title"), REPORTS, "report", "html"),
            Self::LastReplay => (text!("records-last.title"), COPIES, "replay", "ron"),
            Self::AllReplays => (text!("records-all.title"), COPIES, "replays", "zip"),
        };
        let shelf = services.person.shelf();
        let make = async move |progress: Progress| match self {
            Self::Report => Report::page_of(&shelf, &progress).await.map(Vec::from),
            Self::LastReplay => shelf.all_in_steps(&progress).await.last().map(Replay::to_bytes),
            Self::AllReplays => {
                let (replays, fittings) = (shelf.all_in_steps(&progress).await, shelf.fittings());
                let fittings = fittings.into_iter().map(|bytes| (Shelf::FITTING, bytes));
                let rounds =
                    shelf.activities().into_iter().map(|it| (Shelf::ACTIVITY, it.to_bytes()));
                let others = Vec::from_iter(fittings.chain(rounds));
                let has_any = replays.len() + others.len() > 0;
                has_any.then(|| zip(&replays, &others).expect("memory takes every write"))
            }
        };
        Transition::Push(waiting::after(title.clone(), services, make, move |made, services| {
            let outcome = made.map_or(text!("records-none"), |bytes: Vec<u8>| {
                let name = &services.person.profile().name;
                takeaway::hand_over(&*services.store, folder, [stem, name, ending], &bytes)
            });
            Note(title, outcome).into()
        }))
    }
}

/// Each of `others` is the ending of a file's name, and its content.
fn zip(replays: &[Replay], others: &[(&str, Vec<u8>)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, replay) in replays.iter().enumerate() {
        let name = format!("{:04}-{}.ron", index + 1, key(&replay.level_id));
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&replay.to_bytes())?;
    }
    for (number, (ending, bytes)) in (1..).zip(others) {
        zip.start_file(format!("{number:04}.{ending}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
