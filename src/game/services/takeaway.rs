//! Files for the player to take away. A browser keeps nothing in their folders, and downloads
//! whatever is written there.

use crate::profile::SaveError;
use crate::profile::layout::key;
use crate::profile::store::Store;
use crate::recording::date;
use crate::text::text;

pub const REPORTS: &str = "reports";
pub const COPIES: &str = "copies";
pub const FOLDERS: [&str; 2] = [REPORTS, COPIES];

/// Saves it as `report-ada-2027-01-31-093000.html`, over no other file, and says where it is.
pub fn hand_over(
    store: &dyn Store,
    folder: &str,
    [stem, player, ending]: [&str; 3],
    bytes: &[u8],
) -> String {
    let time = date::now();
    let stem = format!("{stem}-{}-{}", key(&player.to_lowercase()), time.strftime("%F-%H%M%S"));
    let taken = store.list(folder).unwrap_or_default();
    let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
    let mut names = [format!("{stem}.{ending}")].into_iter().chain(numbered);
    let name = names.find(|name| !taken.contains(name)).expect("there is no end of names");
    let path = format!("{folder}/{name}");
    match store.write(&path, bytes) {
        Ok(()) => text!("saved-as", place = store.locate(&path)),
        Err(cause) => SaveError::new(store, cause).to_string(),
    }
}
