//! A level or a set on its way into the player's folder.

use super::folder::{FOLDER, has_ending, remove};
use super::{Kept, Listing, Membership};
use crate::level::{self, Level, LevelError, Set, SetReader};
use crate::profile::layout::digest;
use crate::profile::store::Store;
use crate::profile::{Identity, Marks};
use std::io;
use std::sync::Arc;

const LONGEST_STEM: usize = 40;

pub struct Adoption {
    file: String,
    pack: Arc<[u8]>,
    /// The packs there that hold earlier revisions of it.
    replaced: Vec<String>,
}

impl Adoption {
    /// Brings `own` up to date as it will be once this is written.
    pub fn of(level: &Arc<Level>, own: &mut Vec<Listing>) -> (Self, Listing) {
        let mut adoption = Self::new(&level.name, level.source.pack());
        let packed = level::from_bytes(&adoption.file, &adoption.pack);
        let packed = packed.map_or(level.clone(), Arc::new);
        let (marks, listing) = (Marks::of(&packed), Listing::from(packed));
        adoption.displace(own, |other| matches!(other, [only] if matches!(only.kept, Kept::InFolder(_)) && is_revised_as(only, &marks)));
        own.push(Listing { kept: Kept::InFolder(adoption.file.clone()), ..listing.clone() });
        (adoption, listing)
    }

    /// As [`Self::of`], for several levels. It gives them as they will be read from the folder.
    pub fn of_set(set: Set, own: &mut Vec<Listing>) -> Result<(Self, Set), LevelError> {
        let mut adoption = Self::new(&set.name, set.pack()?);
        drop(set);
        let reader = SetReader::from_bytes(&adoption.file, adoption.pack.clone());
        let reader = reader.expect("it is a pack of several levels")?;
        let (files, set) = (reader.files.clone(), reader.whole()?);
        let marks = Vec::from_iter(set.levels.iter().map(Marks::of));
        let lives_on = |old: &Listing| marks.iter().any(|new| is_revised_as(old, new));
        adoption.displace(own, |old| match &old[0].kept {
            Kept::OfSet(it) if it.set == set.name => old.iter().any(lives_on),
            Kept::OfSet(_) => old.iter().all(lives_on),
            _ => false,
        });
        for (level, file) in set.levels.iter().zip(files) {
            let member =
                Membership { file: adoption.file.clone(), set: set.name.clone(), level: file };
            own.push(Listing { kept: Kept::OfSet(member), ..Arc::new(level.clone()).into() });
        }
        Ok((adoption, set))
    }

    fn new(name: &str, pack: Vec<u8>) -> Self {
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let stem = String::from_iter(name.chars().take(LONGEST_STEM).map(safe));
        // Named by its content, so that no copy of the game writes another level over it.
        Self {
            file: format!("{stem}-{}.zip", digest(&pack)),
            pack: pack.into(),
            replaced: Vec::new(),
        }
    }

    /// Takes out of `own` this very pack, and each whose levels are an earlier revision.
    fn displace(&mut self, own: &mut Vec<Listing>, is_earlier: impl Fn(&[Listing]) -> bool) {
        own.retain(|it| !it.is_in(&self.file));
        let files = own.chunk_by(|one, next| one.kept.file() == next.kept.file());
        let earlier = files.filter(|it| is_earlier(it)).filter_map(|it| it[0].kept.file());
        self.replaced = earlier.filter(|it| has_ending(it, "zip")).map(String::from).collect();
        own.retain(|it| !self.replaced.iter().any(|file| it.is_in(file)));
    }

    pub fn is_revision(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn write(&self, store: &dyn Store) -> io::Result<()> {
        store.write(&format!("{FOLDER}/{}", self.file), &self.pack)?;
        self.replaced.iter().try_for_each(|file| remove(store, file))
    }
}

fn is_revised_as(old: &Listing, new: &Marks) -> bool {
    matches!(&old.identity, Some(Identity::Own(old)) if old.is_revised_as(new))
}
