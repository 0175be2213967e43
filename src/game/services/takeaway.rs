//! Files for the player to take away. A browser keeps nothing in their folders, and downloads
//! whatever is written there.

use crate::profile::SaveError;
use crate::profile::layout::key;
use crate::profile::store::Store;
use crate::recording::date;
use crate::text::text;

pub const REPORTS: &str = "reports";
pub const COPIES: &str = "copies";
pub const REPLIES: &str = "replies";
pub const FOLDERS: [&str; 3] = [REPORTS, COPIES, REPLIES];

/// Saves a file, and says where it is or why it is not.
pub fn hand_over(store: &dyn Store, folder: &str, name: [&str; 3], bytes: &[u8]) -> String {
    match save(store, folder, name, bytes) {
        Ok(path) => text!("saved-as", place = store.locate(&path)),
        Err(error) => error.to_string(),
    }
}

/// Saves it as `report-ada-2027-01-31-093000.html`, over no other file.
pub fn save(
    store: &dyn Store,
    folder: &str,
    [stem, player, ending]: [&str; 3],
    bytes: &[u8],
) -> Result<String, SaveError> {
    let time = date::now();
    let stem = format!("{stem}-{}-{}", key(&player.to_lowercase()), time.strftime("%F-%H%M%S"));
    let taken = store.list(folder).unwrap_or_default();
    let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
    let mut names = [format!("{stem}.{ending}")].into_iter().chain(numbered);
    let name = names.find(|name| !taken.contains(name)).expect("there is no end of names");
    let path = format!("{folder}/{name}");
    store.write(&path, bytes).map(|()| path).map_err(|cause| SaveError::new(store, cause))
}
