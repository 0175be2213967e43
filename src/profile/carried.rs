//! A copy of a profile that travels as a file or in a bookmark.
//!
//! Anyone can make a bookmark and send it as a link, so storing a copy never changes a profile. It
//! gets a name that is free, and a receipt says which, so that using it again adds nothing.

use super::file::{Found, ProfileFile};
use super::layout::{digest, profile_key};
use super::store::{SaveError, Store};
use super::stored::FormatError;
use super::{Profile, Profiles, Settings, names};
use base64::prelude::*;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use std::sync::Arc;

const MOST_BYTES: usize = 1 << 20;

pub struct Carried {
    file: ProfileFile,
    /// As it was made, which its receipt depends on.
    text: String,
}

impl Carried {
    /// Leaves a receipt: while the profile is here, its copy leads back to it.
    pub fn of(profile: &Profile, store: &Arc<dyn Store>) -> Self {
        let file = ProfileFile { name: profile.name.clone(), ..profile.file.clone() };
        let copy = Self { text: file.text(), file };
        copy.leave_receipt(&**store, &profile.name);
        copy
    }

    /// Whether `bytes` are meant as a profile, whole or not.
    pub fn is_one(name: &str, bytes: &[u8]) -> bool {
        name.starts_with("beatcrawl-profile") || Self::read(bytes).is_ok()
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.len() > MOST_BYTES {
            return Err(FormatError::Damaged("it is larger than 1 MiB".into()));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.into();
        Ok(Self { file: ProfileFile::read(bytes)?, text })
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let packed = BASE64_URL_SAFE_NO_PAD.decode(code).ok()?;
        Self::read(&decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).ok()?).ok()
    }

    /// For an address.
    pub fn code(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.text.as_bytes(), 9))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self) -> String {
        names::tidy(&self.file.name)
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::unstated();
        self.file.settings.apply_to(&mut settings);
        settings
    }

    /// Returns the name that it is stored under, and whether it is new there.
    pub fn store(&self, store: &Arc<dyn Store>) -> Result<(String, bool), SaveError> {
        let profiles = Profiles::new(store.clone());
        let noted = store.read(&self.receipt()).ok().flatten();
        if let Some(name) = noted.and_then(|name| profiles.named(&String::from_utf8_lossy(&name))) {
            return Ok((name, false));
        }
        let name = profiles.locked(|store| {
            let file = ProfileFile { name: profiles.free_name(&self.name()), ..self.file.clone() };
            Found::in_store(store, &profile_key(&file.name))?.replace(store, &file)?;
            Ok(file.name)
        })?;
        self.leave_receipt(&**store, &name);
        Ok((name, true))
    }

    /// Without one, the worst is one more copy.
    fn leave_receipt(&self, store: &dyn Store, name: &str) {
        let _ = store.write(&self.receipt(), name.as_bytes());
    }

    fn receipt(&self) -> String {
        format!("receipts/{}.txt", digest(self.text.as_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Change;
    use crate::profile::settings::Setting;
    use crate::profile::store::MemoryStore;

    fn store_with(name: &str, scan_ms: f64) -> (Arc<dyn Store>, String) {
        let store: Arc<dyn Store> = Arc::new(MemoryStore::default());
        let profiles = Profiles::new(store.clone());
        let mut profile = profiles.open(name).profile;
        let change = Change::Settings(vec![(Setting::named("scan_ms").unwrap(), scan_ms)]);
        profiles.apply(&mut profile, change).unwrap();
        let code = Carried::of(&profile, &store).code();
        (store, code)
    }

    #[test]
    fn a_link_never_changes_a_stored_profile_and_using_it_again_adds_no_other() {
        for name in ["Ada".into(), "A".repeat(64)] {
            let (store, _) = store_with(&name, 2000.0);
            let link = Carried::from_code(&store_with(&name, 300.0).1).unwrap();
            let (copy, is_new) = link.store(&store).unwrap();
            assert!(is_new);
            assert_eq!(link.store(&store).unwrap(), (copy.clone(), false));
            let profiles = Profiles::new(store);
            let scans = [name, copy].map(|name| profiles.read(&name).profile.settings.scan_ms);
            assert_eq!((scans, profiles.names().len()), ([2000, 300], 2));
        }
    }

    #[test]
    fn a_link_that_is_cut_short_or_unpacks_to_too_much_is_refused() {
        let code = store_with("Ada", 300.0).1;
        let mut large = Carried::from_code(&code).unwrap();
        assert!(Carried::from_code(&code[..code.len() - 8]).is_none());
        large.text += &" ".repeat(MOST_BYTES);
        assert!(Carried::from_code(&large.code()).is_none());
    }
}
