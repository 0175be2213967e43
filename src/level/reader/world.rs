//! The calendar or the feed that a vault names.

use super::Reader;
use super::context::Context;
use super::file::Purpose;
use crate::level::diagnostic::quote;
use crate::level::files::FileError;
use crate::level::syntax::{Node, Value};
use crate::level::{Bricks, Timetable};
use crate::world::{Feed, Week, WorldError};

const SHORTER: &str = "export less of it";
const CALENDAR: Purpose =
    Purpose { noun: "calendar", example: "\"week.ics\"", if_too_large: SHORTER };
const FEED: Purpose = Purpose { noun: "feed", example: "\"news.xml\"", if_too_large: SHORTER };

impl<'a> Reader<'a> {
    pub(super) fn calendar(
        &mut self,
        node: &Node<'a>,
        context: &mut Context,
    ) -> Option<(Timetable, Bricks)> {
        self.worldly(node, &CALENDAR, context, |file, bytes| {
            Timetable::lay_out(file, Week::read(bytes)?)
        })
    }

    pub(super) fn feed(
        &mut self,
        node: &Node<'a>,
        context: &mut Context,
    ) -> Option<(String, Feed)> {
        self.worldly(node, &FEED, context, |file, bytes| Ok((file, Feed::read(bytes)?)))
    }

    fn worldly<T>(
        &mut self,
        node: &Node<'a>,
        purpose: &Purpose,
        context: &mut Context,
        read: impl FnOnce(String, &[u8]) -> Result<T, WorldError>,
    ) -> Option<T> {
        let Purpose { noun, example, .. } = purpose;
        if matches!(&node.value, Value::Text(named) if named.contains("://")) {
            let mend =
                format!("save the {noun} beside the level, and name it like this: {example}");
            return self.refuse(node.at, "the game fetches no address that a level names", mend);
        }
        let (file, bytes) = self.file(node, purpose, context.folder)?;
        let Some(bytes) = bytes else {
            let cause = format!("the {noun} {} {}", quote(&file), FileError::Missing);
            return self.refuse(node.at, cause, FileError::Missing.mend());
        };
        context.source.files.insert(file.clone(), bytes.clone());
        let cause = format!("the {noun} {} cannot be used", quote(&file));
        read(file, &bytes).map_or_else(|why| self.refuse(node.at, cause, why.to_string()), Some)
    }
}
