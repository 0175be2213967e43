//! Lists of rooms that have a name.

use super::Lists;
use super::layout::Piece;
use crate::level::diagnostic::quote;
use crate::level::reader::Reader;
use crate::level::reader::values::suggest;
use crate::level::syntax::Node;
use std::collections::BTreeMap;

const EXAMPLE: &str = r###"{"run": [Trap(pattern: "..##"), Gap(2)]}"###;

/// By name in lower case.
pub struct Phrases<'n, 'a>(BTreeMap<String, Defined<'n, 'a>>);

enum Defined<'n, 'a> {
    Unread(&'n Node<'a>),
    BeingRead,
    Read(Piece<'a>),
}

impl<'n, 'a> Phrases<'n, 'a> {
    pub(super) fn new(reader: &mut Reader<'a>, node: Option<&'n Node<'a>>) -> Self {
        let defined = node.and_then(|node| {
            reader.definitions(node, "phrase", EXAMPLE, |_, _, rooms| Defined::Unread(rooms))
        });
        Self(defined.unwrap_or_default())
    }
}

impl<'a> Lists<'_, 'a, '_, '_> {
    pub(super) fn read_phrases(&mut self) {
        for name in Vec::from_iter(self.phrases.0.keys().cloned()) {
            self.phrase(&name);
        }
    }

    pub(super) fn phrase_named(&mut self, node: &Node<'a>) -> Option<Piece<'a>> {
        let name = self.reader.name(node, "\"run\"")?;
        let key = name.to_lowercase();
        let (fault, mend) = match self.phrases.0.get(&key) {
            Some(Defined::BeingRead) => {
                ("uses itself", "delete this; `Repeat` plays a list several times".into())
            }
            Some(_) => return self.phrase(&key),
            None if self.phrases.0.is_empty() => {
                ("is not defined", format!("define it, like this: phrases: {EXAMPLE}"))
            }
            None => ("is not defined", suggest(name, self.phrases.0.keys().map(String::as_str))),
        };
        self.reader.refuse(node.at, format!("the phrase {} {fault}", quote(name)), mend)
    }

    fn phrase(&mut self, key: &str) -> Option<Piece<'a>> {
        let piece = match std::mem::replace(self.phrases.0.get_mut(key)?, Defined::BeingRead) {
            Defined::Unread(rooms) => self.list(rooms, 1, None),
            Defined::Read(piece) => piece,
            Defined::BeingRead => return None,
        };
        self.phrases.0.insert(key.into(), Defined::Read(piece.clone()));
        Some(piece)
    }
}
