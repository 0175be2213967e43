//! The level that a calendar or a feed is played as: one vault.
//!
//! It is read from a text like any other. That text never has the file's own name, since an
//! exported calendar is named by its owner's address, and a replay holds the text.

use super::reader::read;
use super::{Level, LevelError, Source, quoted};
use crate::text::text;
use crate::world::{Feed, Week, WorldError};
use std::sync::Arc;

const FEED_COLUMNS: usize = 9;
/// A longer feed makes no larger a wall, so that it stays a short game.
const MOST_TOLD: usize = 18;

/// `None` if `bytes` are meant as neither.
pub fn from_world(bytes: &Arc<[u8]>) -> Option<Result<Level, WorldError>> {
    let calendar = Week::is_in(bytes).then(|| of_calendar(bytes));
    calendar.or_else(|| Feed::is_in(bytes).then(|| Ok(of_feed(&Feed::read(bytes)?, bytes))))
}

fn of_calendar(bytes: &Arc<[u8]>) -> Result<Level, WorldError> {
    let vault = r#"Vault(calendar: "calendar.ics", points: 50, returns: 30)"#;
    let words = [text!("calendar-level"), text!("calendar-level.description")];
    // The reader's message would point into a text that nobody wrote.
    one_vault("calendar", words, vault, bytes)
        .map_err(|_| Week::read(bytes).err().unwrap_or(WorldError::Crowded))
}

fn of_feed(feed: &Feed, bytes: &Arc<[u8]>) -> Level {
    let rows = 1 + (2 * feed.headlines.len().min(MOST_TOLD)).div_ceil(FEED_COLUMNS);
    let wall = vec![quoted(&"1".repeat(FEED_COLUMNS)); rows].join(", ");
    let vault = format!(
        r##"Vault(wall: [{wall}], colours: ["#ff7a70", "#e8e4d8", "#b8c0cc", "#e8e4d8", "#b8c0cc"],
            headlines: "news.xml", points: 50, returns: {})"##,
        rows * FEED_COLUMNS
    );
    let words = [text!("feed-level"), text!("feed-level.description")];
    let level = one_vault("headlines", words, &vault, bytes).expect("the feed has been read");
    Level { author: feed.title.clone(), ..level }
}

fn one_vault(
    id: &str,
    words: [String; 2],
    vault: &str,
    bytes: &Arc<[u8]>,
) -> Result<Level, LevelError> {
    let [name, description] = words.map(|it| quoted(&it));
    let text = format!(
        r#"(id: "{id}", name: {name}, description: {description}, bpm: 104,
    music: Theme("grotto"), budget: 20, rooms: {{2: {vault}, 3: Exit}})"#
    );
    read(Source::new(&format!("{id}.ron"), &text), &mut |_| Ok(Some(bytes.clone())))
}
