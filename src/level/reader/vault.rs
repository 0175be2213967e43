//! A vault: its wall, as rows of text, a picture or a calendar, and what it is worth.

use super::Reader;
use super::context::Context;
use super::fields::Fields;
use super::file::Purpose;
use crate::level::diagnostic::{Problem, quote};
use crate::level::files::FileError;
use crate::level::syntax::{Node, Value};
use crate::level::{Brick, Bricks, Colour, Feature, Make, Wall};
use std::sync::Arc;

pub const FIELDS: &[&str] =
    &["wall", "picture", "calendar", "headlines", "colours", "points", "returns"];
const EXAMPLE: &str = r#"["22222", "11W11"]"#;
const LEGEND: &str = "write `1`, `2` or `3` for a brick of that many hits, `#` for an unbreakable \
                      one, `W`, `S` or `M` for a power-up, and `.` for a gap";
const PICTURE: Purpose =
    Purpose { noun: "picture", example: "\"wall.png\"", if_too_large: "scale it down" };
const POINTS: u32 = 10;
const MAX_POINTS: u32 = 10_000;
const RETURNS: u32 = 20;
const MAX_RETURNS: u32 = 1_000;
/// Each may have a large picture to decode.
pub const MAX_VAULTS: usize = 32;

pub fn too_many_vaults(at: &str) -> Problem<'_> {
    let cause = format!("a level cannot have more than {MAX_VAULTS} vaults");
    Problem::new(at, cause, "move this one to another level")
}

pub(super) fn vault<'a>(
    reader: &mut Reader<'a>,
    node: &Node<'a>,
    context: &mut Context,
) -> Option<Feature> {
    context.vaults += 1;
    if context.vaults > MAX_VAULTS {
        reader.problems.push(too_many_vaults(node.at));
        return None;
    }
    let fields = reader.fields(node, "a vault", FIELDS)?;
    let points = reader.optional_whole(&fields, "points", 0..=MAX_POINTS).unwrap_or(POINTS);
    let returns = reader.optional_whole(&fields, "returns", 1..=MAX_RETURNS).unwrap_or(RETURNS);
    let feed = fields.get("headlines").map(|node| reader.feed(node, context));
    let made_of = ["calendar", "picture"].into_iter().find_map(|it| Some((it, fields.get(it)?)));
    if let Some((source, node)) = made_of {
        let others = ["wall", "colours", "picture"].into_iter().filter(|&name| name != source);
        for name in others.filter(|name| fields.get(name).is_some()) {
            let cause = format!("this vault has both `{source}` and `{name}`");
            let mend = format!("delete one: a {source} gives both bricks and colours");
            reader.report(node.at, cause, mend);
        }
    }
    let (bricks, picture, calendar) = match made_of {
        None => (reader.written_wall(&fields)?, None, None),
        Some(("calendar", node)) => {
            reader.calendar(node, context).map(|(it, bricks)| (bricks, None, Some(it)))?
        }
        Some((_, node)) => {
            reader.pictured_wall(node, context).map(|(bricks, it)| (bricks, Some(it), None))?
        }
    };
    let feed = feed.flatten();
    Some(Feature::Vault(Arc::new(Wall { bricks, points, returns, picture, calendar, feed })))
}

impl<'a> Reader<'a> {
    fn written_wall(&mut self, fields: &Fields<'_, 'a>) -> Option<Bricks> {
        let colours = fields.get("colours").and_then(|node| self.colours(node));
        let node = self.required(fields, "wall", EXAMPLE)?;
        let Value::List(lines) = &node.value else {
            return self.expected(node, "a list of rows", EXAMPLE);
        };
        if lines.len() > Bricks::MAX_ROWS {
            let cause = format!("this wall has {} rows", lines.len());
            return self.refuse(
                node.at,
                cause,
                format!("shorten it to {} or fewer", Bricks::MAX_ROWS),
            );
        }
        let rows: Vec<_> = lines.iter().map(|line| self.row(line)).collect();
        let rows: Vec<_> = rows.into_iter().collect::<Option<_>>()?;
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let colours = colours.as_deref().unwrap_or(&Colour::BRIGHT);
        let cells = rows.iter().zip(colours.iter().cycle()).flat_map(|(row, &colour)| {
            (0..columns).map(move |column| Some(Brick { make: (*row.get(column)?)?, colour }))
        });
        let bricks = Bricks { columns, cells: cells.collect() };
        if bricks.hits() == 0 {
            return self.refuse(node.at, "this wall has no brick to break", LEGEND);
        }
        if let Some(cell) = bricks.sealed_in() {
            let (row, column) = (cell / columns, cell % columns);
            let cause = format!("the brick in row {}, column {} is sealed in", row + 1, column + 1);
            let mend =
                "take away a `#` to let the ball in; it cannot pass between corners that touch";
            return self.refuse(lines[row].at, cause, mend);
        }
        Some(bricks)
    }

    fn row(&mut self, node: &Node<'a>) -> Option<Vec<Option<Make>>> {
        let Value::Text(text) = &node.value else {
            return self.expected(node, "a row of bricks in quotes", r#""11W11""#);
        };
        let length = text.chars().count();
        if length > Bricks::MAX_COLUMNS {
            let cause = format!("this row is {length} bricks long");
            return self.refuse(
                node.at,
                cause,
                format!("shorten it to {} or fewer", Bricks::MAX_COLUMNS),
            );
        }
        let cell = |mark: char| match mark.to_ascii_uppercase() {
            '.' | ' ' | '\u{a0}' => Some(None),
            upper if let Some(make) = Make::marked(upper) => Some(Some(make)),
            _ => {
                let cause = format!("{} is not a brick", quote(&mark.escape_debug().to_string()));
                self.refuse(node.at, cause, LEGEND)
            }
        };
        text.chars().map(cell).collect()
    }

    fn colours(&mut self, node: &Node<'a>) -> Option<Vec<Colour>> {
        match &node.value {
            Value::List(items) if !items.is_empty() => {
                items.iter().map(|item| self.colour(item)).collect()
            }
            _ => self.expected(node, "a list of colours", r##"["#e08030", "#5cc8ff"]"##),
        }
    }

    fn pictured_wall(
        &mut self,
        node: &Node<'a>,
        context: &mut Context,
    ) -> Option<(Bricks, String)> {
        let (file, bytes) = self.file(node, &PICTURE, context.folder)?;
        let (fault, mend) = match bytes.map(|bytes| (Bricks::from_png(&bytes), bytes)) {
            None => (FileError::Missing.to_string(), FileError::Missing.mend()),
            Some((Err(error), _)) => (error.to_string(), error.mend()),
            Some((Ok(bricks), bytes)) => {
                context.source.files.insert(file.clone(), bytes);
                return Some((bricks, file));
            }
        };
        self.refuse(node.at, format!("the picture {} {fault}", quote(&file)), mend)
    }
}
