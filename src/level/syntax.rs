//! From text to a tree of values, each of which knows where it was written.
//!
//! `ron` does the parsing, but tells neither where a value stands nor, unless asked for an enum,
//! the name before a bracket. So a [`Cursor`] follows it through the text, one token behind, and
//! looks at the next token to decide what to ask for. The text is parsed once, however deep it is.

mod cursor;
mod mistake;

use super::diagnostic::Problem;
use cursor::{Cursor, Upcoming};
pub use cursor::{leading_word, skip_blank};
use serde::de::{self, DeserializeSeed, Deserializer, VariantAccess};
use std::borrow::Cow;
use std::fmt;

/// No level needs a longer list or map. Stopping here spares reading the rest of a huge one.
const MAX_ENTRIES: usize = 200_000;

pub struct Node<'a> {
    /// The part of the file that spells it.
    pub at: &'a str,
    pub value: Value<'a>,
}

pub type Entry<'a> = (Node<'a>, Node<'a>);

pub enum Value<'a> {
    /// `152.4`
    Number(f64),
    /// `"blue"`
    Text(Cow<'a, str>),
    /// `Exit`
    Word,
    /// `[Safe, Unsafe]`
    List(Box<[Node<'a>]>),
    /// `{14: Exit}`
    Map(Box<[Entry<'a>]>),
    /// `Enemy("blue")`, with or without the name
    Tuple(Box<[Node<'a>]>),
    /// `Gem(points: 5)`, with or without the name
    Record(Box<[Entry<'a>]>),
}

impl<'a> Node<'a> {
    /// The word it starts with, if any: `Enemy` in `Enemy("blue")`.
    pub fn tag(&self) -> &'a str {
        if matches!(self.value, Value::Number(_)) { "" } else { leading_word(self.at) }
    }
}

/// The one value in `text`, or its first syntax error.
pub fn parse(text: &str) -> Result<Node<'_>, Problem<'_>> {
    let mut parser = ron::Deserializer::from_str(text)
        .map_err(|error| mistake::explain(&error.code, &Cursor::new(text), text, text))?;
    let mut cursor = Cursor::new(parser.remainder());
    let parsed = AnyValue(&mut cursor).deserialize(&mut parser);
    parsed
        .and_then(|node| parser.end().map(|()| node))
        .map_err(|error| mistake::explain(&error, &cursor, text, parser.remainder()))
}

struct AnyValue<'c, 'a>(&'c mut Cursor<'a>);

impl<'a> DeserializeSeed<'a> for AnyValue<'_, 'a> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Node<'a>, D::Error> {
        let start = self.0.start_token();
        let upcoming = Upcoming::of(start);
        let visitor = Contents { cursor: &mut *self.0, upcoming };
        let value = match upcoming {
            Upcoming::Number => parser.deserialize_f64(visitor),
            Upcoming::Text => parser.deserialize_str(visitor),
            Upcoming::Word => parser.deserialize_enum("", &[], visitor),
            Upcoming::List => parser.deserialize_seq(visitor),
            Upcoming::Map => parser.deserialize_map(visitor),
            Upcoming::Tuple => parser.deserialize_tuple(0, visitor),
            Upcoming::Record => parser.deserialize_struct("", &[], visitor),
            Upcoming::Other => Err(de::Error::custom("no value starts like this")),
        }?;
        if !matches!(value, Value::Number(_) | Value::Text(_) | Value::Word) {
            self.0.close_bracket();
        }
        Ok(Node { at: self.0.since(start), value })
    }
}

/// A field's name, or the name before a bracket.
struct Name<'c, 'a>(&'c mut Cursor<'a>);

impl<'a> DeserializeSeed<'a> for Name<'_, 'a> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Node<'a>, D::Error> {
        let start = self.0.start_token();
        parser.deserialize_identifier(de::IgnoredAny)?;
        self.0.pass_word();
        Ok(Node { at: self.0.since(start), value: Value::Word })
    }
}

struct Contents<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    upcoming: Upcoming,
}

impl<'a> de::Visitor<'a> for Contents<'_, 'a> {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        self.cursor.pass_word();
        Ok(Value::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        self.cursor.pass_plain_text(text);
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        self.cursor.pass_escaped_text();
        Ok(Value::Text(text.to_owned().into()))
    }

    fn visit_enum<A: de::EnumAccess<'a>>(self, access: A) -> Result<Value<'a>, A::Error> {
        let (_, variant) = access.variant_seed(Name(self.cursor))?;
        match self.cursor.following() {
            upcoming @ Upcoming::Tuple => variant.tuple_variant(0, Self { upcoming, ..self }),
            upcoming @ Upcoming::Record => variant.struct_variant(&[], Self { upcoming, ..self }),
            _ => variant.unit_variant().map(|()| Value::Word),
        }
    }

    fn visit_seq<A: de::SeqAccess<'a>>(self, mut access: A) -> Result<Value<'a>, A::Error> {
        self.cursor.open_bracket();
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(AnyValue(self.cursor))? {
            items.push(item);
            expect_few(items.len())?;
        }
        let is_list = self.upcoming == Upcoming::List;
        Ok(if is_list { Value::List(items.into()) } else { Value::Tuple(items.into()) })
    }

    fn visit_map<A: de::MapAccess<'a>>(self, mut access: A) -> Result<Value<'a>, A::Error> {
        self.cursor.open_bracket();
        let is_map = self.upcoming == Upcoming::Map;
        let mut entries = Vec::new();
        while let Some(key) = if is_map {
            access.next_key_seed(AnyValue(self.cursor))?
        } else {
            access.next_key_seed(Name(self.cursor))?
        } {
            entries.push((key, access.next_value_seed(AnyValue(self.cursor))?));
            expect_few(entries.len())?;
        }
        Ok(if is_map { Value::Map(entries.into()) } else { Value::Record(entries.into()) })
    }
}

fn expect_few<E: de::Error>(length: usize) -> Result<(), E> {
    if length > MAX_ENTRIES {
        Err(E::invalid_length(MAX_ENTRIES, &"fewer entries"))
    } else {
        Ok(())
    }
}
