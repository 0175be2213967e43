//! Rooms as a list. Each entry is read once, however often it is used, into a [`Piece`] that knows
//! its length. So the limit on rooms holds before `layout` expands anything.

mod layout;
mod phrases;

use super::Reader;
use super::context::Context;
use super::form::{Form, by_name};
use super::rooms::{self, ENEMY, Listing, ReadRoom};
use crate::level::syntax::{Node, Value};
use crate::level::{MAX_ROOM, Room, Veil};
use layout::{Piece, Written};
use phrases::Phrases;
use std::cell::Cell;
use std::rc::Rc;
use std::slice;

/// Of brackets and phrases within each other.
const MAX_DEPTH: u32 = 32;
const EXAMPLE: &str = r#"[Gap(3), Enemy("blue")]"#;
const GAP: Form = Form { name: "Gap", fields: &[], example: "Gap(2)" };
const REPEAT: Form =
    Form { name: "Repeat", fields: &[], example: r#"Repeat(3, [Enemy("bat"), Gap(1)])"# };
const PHRASE: Form = Form { name: "Phrase", fields: &[], example: r#"Phrase("run")"# };
const DARK: Form = Form { name: "Dark", fields: &[], example: r#"Dark([Gap(1), Enemy("bat")])"# };
const HUSH: Form = Form { name: "Hush", fields: &[], example: r#"Hush([Gap(1), Enemy("bat")])"# };

pub(super) const ARRANGEMENTS: &[(Form, Meaning)] = &[
    (GAP, Meaning::Gap),
    (REPEAT, Meaning::Repeat),
    (PHRASE, Meaning::Phrase),
    (DARK, Meaning::Veiled(Veil::Dark, DARK.example)),
    (HUSH, Meaning::Veiled(Veil::Hush, HUSH.example)),
];

/// Of the word that starts an entry.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Room(ReadRoom),
    Gap,
    Repeat,
    Phrase,
    Veiled(Veil, &'static str),
}

/// Reads the lists of one level.
pub(super) struct Lists<'r, 'a, 'c, 'f> {
    reader: &'r mut Reader<'a>,
    context: &'r mut Context<'c, 'f>,
    words: Vec<(&'static str, Meaning)>,
    phrases: Phrases<'r, 'a>,
    start: Room,
    /// How many lists are being read.
    depth: u32,
    /// A list has been refused for its length, which is said only once.
    is_too_long: bool,
}

impl<'r, 'a, 'c, 'f> Lists<'r, 'a, 'c, 'f> {
    /// Reads every one of `phrases`, so that a mistake is found in one that is not used yet.
    pub fn new(
        reader: &'r mut Reader<'a>,
        context: &'r mut Context<'c, 'f>,
        phrases: Option<&'r Node<'a>>,
        start: Room,
    ) -> Self {
        let rooms = by_name(rooms::TYPES).map(|(name, read)| (name, Meaning::Room(read)));
        let words = rooms.chain(by_name(ARRANGEMENTS)).collect();
        let phrases = Phrases::new(reader, phrases);
        let mut lists =
            Self { reader, context, words, phrases, start, depth: 0, is_too_long: false };
        lists.read_phrases();
        lists
    }

    /// The rooms of `node`, from the one after the start.
    pub fn lay_out(mut self, node: &Node<'a>) -> Listing<'a> {
        self.list(node, 1, None).laid_out(self.start + 1, &mut self.reader.problems)
    }

    /// One entry alone serves as a list of it.
    fn list(&mut self, node: &Node<'a>, times: u32, veil: Option<Veil>) -> Piece<'a> {
        let nodes = match &node.value {
            Value::List(nodes) => &nodes[..],
            _ if !node.tag().is_empty() => slice::from_ref(node),
            _ => return self.reader.expected(node, "a list of rooms", EXAMPLE).unwrap_or_default(),
        };
        let (mut pieces, mut length) = (Vec::new(), 0);
        self.depth += 1;
        for node in nodes {
            let piece = self.entry(node).filter(|it| self.fits(node, length + it.length()));
            length += pieces.push_mut(piece.unwrap_or_default()).length();
        }
        self.depth -= 1;
        Piece::group(pieces, times, veil)
    }

    fn fits(&mut self, node: &Node<'a>, length: u64) -> bool {
        let fits = u64::from(self.start.0) + length <= u64::from(MAX_ROOM.0);
        if !fits && !std::mem::replace(&mut self.is_too_long, true) {
            let cause = format!("this makes a list of {length} rooms");
            self.reader.report(node.at, cause, format!("end the level by room {MAX_ROOM}"));
        }
        fits
    }

    fn entry(&mut self, node: &Node<'a>) -> Option<Piece<'a>> {
        self.reader.keep_reading()?;
        self.expect_depth(node, 0)?;
        let piece = match self.reader.tagged(node, "type of room", &self.words, ENEMY.example)? {
            Meaning::Room(read) => {
                let before = self.reader.problems.len();
                let filling = read(self.reader, node, self.context);
                let problems = Cell::new(before..self.reader.problems.len());
                Piece::Room(Rc::new(Written { at: node.at, filling, problems }))
            }
            Meaning::Gap => {
                let [rooms] = self.reader.arguments(node, "a number of rooms", GAP.example)?;
                Piece::Gap(self.reader.whole(rooms, "a gap", 0..=MAX_ROOM.0)?)
            }
            Meaning::Repeat => {
                let what = "a number and a list of rooms";
                let [times, rooms] = self.reader.arguments(node, what, REPEAT.example)?;
                let times = self.reader.whole(times, "a number of repeats", 0..=MAX_ROOM.0);
                let piece = self.list(rooms, times.unwrap_or(1), None);
                times.map(|_| piece)?
            }
            Meaning::Phrase => {
                let name = self.reader.argument(node, PHRASE.example)?;
                self.phrase_named(name)?
            }
            Meaning::Veiled(veil, example) => {
                let [rooms] = self.reader.arguments(node, "a list of rooms", example)?;
                self.list(rooms, 1, Some(veil))
            }
        };
        self.expect_depth(node, piece.depth()).map(|()| piece)
    }

    fn expect_depth(&mut self, node: &Node<'a>, within: u32) -> Option<()> {
        if self.depth + within > MAX_DEPTH {
            let cause = format!("lists and phrases lie more than {MAX_DEPTH} deep here");
            return self.reader.refuse(node.at, cause, "write some of them out in full");
        }
        Some(())
    }
}
