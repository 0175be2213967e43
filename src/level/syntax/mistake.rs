//! Turns a syntax error into the slip that the author made. The parser stops where the text stops
//! making sense, which is often a line or more after the slip.

use super::cursor::{Cursor, leading_word, skip_blank};
use crate::level::diagnostic::{Problem, offset_in, quote};
use crate::level::files::FileError;
use crate::level::{MAX_ROOM, Pattern};
use ron::Error;

const SHAPE_OF_A_LEVEL: &str =
    r#"a level looks like (name: "Mine", bpm: 120, rooms: [Gap(7), Exit])"#;

/// `rest` is the part of `text` that the parser had not read.
pub fn explain<'a>(
    error: &Error,
    cursor: &Cursor<'a>,
    text: &'a str,
    rest: &'a str,
) -> Problem<'a> {
    let stop = Stop { error, cursor, text, rest };
    stop.past_a_limit()
        .or_else(|| stop.windows_path())
        .or_else(|| stop.broken_text())
        .or_else(|| stop.comma_in_a_number())
        .or_else(|| stop.foreign_character())
        .or_else(|| stop.unmatched_bracket())
        .unwrap_or_else(|| stop.out_of_place())
}

struct Stop<'s, 'a> {
    error: &'s Error,
    cursor: &'s Cursor<'a>,
    text: &'a str,
    rest: &'a str,
}

impl<'a> Stop<'_, 'a> {
    /// The character at which the parser stopped; empty at the end of the file.
    fn next(&self) -> &'a str {
        &self.rest[..self.rest.ceil_char_boundary(1)]
    }

    fn past_a_limit(&self) -> Option<Problem<'a>> {
        let (cause, mend) = match self.error {
            Error::ExpectedDifferentLength { found, .. } => (
                format!("these brackets hold more than {found} entries"),
                format!(
                    "a pattern has at most {} steps, and the last room is at most {MAX_ROOM}",
                    Pattern::MAX_STEPS
                ),
            ),
            Error::ExceededRecursionLimit => {
                ("brackets are nested too deeply".into(), SHAPE_OF_A_LEVEL.into())
            }
            _ => return None,
        };
        Some(Problem::new(self.cursor.open.last()?, cause, mend))
    }

    fn windows_path(&self) -> Option<Problem<'a>> {
        let is_file =
            ["file", "picture"].iter().any(|it| it.eq_ignore_ascii_case(self.cursor.last));
        let path = self.cursor.next_token().strip_prefix('"')?.split(['"', '\n']).next()?;
        let fault = FileError::Backslash;
        (is_file && path.contains('\\'))
            .then(|| Problem::new(path, format!("{} {fault}", quote(path)), fault.mend()))
    }

    fn broken_text(&self) -> Option<Problem<'a>> {
        let last = self.cursor.last;
        let unclosed = |at| Problem::new(at, "this text has no closing quote", "end it with \"");
        let touches_last =
            offset_in(self.text, last) + last.len() == offset_in(self.text, self.rest);
        let touches_word = touches_last && !leading_word(self.rest).is_empty();
        match self.error {
            // Its closing quote is the opening quote of the next text.
            _ if last.starts_with('"') && last.contains('\n') && touches_last => {
                Some(unclosed(last))
            }
            _ if last.starts_with('"') && touches_word => Some(Problem::new(
                last,
                "this text ends at its second quote, but more follows",
                r#"close each text with ", and write a quote inside one as \""#,
            )),
            Error::ExpectedStringEnd => Some(unclosed(self.cursor.next_token())),
            Error::InvalidEscape(_) => Some(Problem::new(
                self.cursor.next_token(),
                "this text has a backslash that means nothing",
                r"write a backslash as \\, and separate folders with /",
            )),
            Error::UnexpectedChar(_) if self.cursor.next_token().starts_with('/') => {
                Some(Problem::new(
                    &self.cursor.next_token()[..1],
                    "`/` cannot stand alone",
                    "start a comment with //, and write a fraction as a decimal number",
                ))
            }
            Error::UnclosedBlockComment => Some(Problem::new(
                self.cursor.next_token(),
                "this comment is never closed",
                "end it with */",
            )),
            _ if touches_last && self.next() == "\"" && !leading_word(last).is_empty() => {
                Some(Problem::new(last, "this text has no opening quote", "start it with \""))
            }
            _ => None,
        }
    }

    /// `152,4` or `1,000`: the parser stops at the comma or at the digits on either side of it.
    fn comma_in_a_number(&self) -> Option<Problem<'a>> {
        let in_number = |c: char| c.is_ascii_digit() || c == ',';
        let last = offset_in(self.text, self.cursor.last);
        let start = self.text[..last].trim_end_matches(in_number).len();
        let from_start = self.text[start..].trim_start_matches(',');
        let after = from_start.trim_start_matches(in_number);
        let number = from_start[..from_start.len() - after.len()].trim_end_matches(',');
        let (whole, part) = number.split_once(',')?;
        // In `{1:2,3:4}` the comma ends an entry.
        let is_between_entries = self.text[..start].ends_with(':') && after.starts_with(':');
        if is_between_entries || number.len() > 20 {
            return None;
        }
        let (decimal, plain) = (format!("{whole}.{part}"), number.replace(',', ""));
        let mend = match part.len() {
            _ if part.contains(',') || after.starts_with([':', '.']) => format!("write `{plain}`"),
            3 => format!("write `{plain}` for thousands, or `{decimal}` for a fraction"),
            _ => format!("write `{decimal}`, with a decimal point"),
        };
        Some(Problem::new(number, format!("the number `{number}` has a comma in it"), mend))
    }

    fn foreign_character(&self) -> Option<Problem<'a>> {
        let next = self.next();
        let (cause, mend) = match next.chars().next()? {
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' => (
                format!("`{next}` is a curly quote"),
                "use straight quotes, \", and turn off smart quotes in your editor",
            ),
            '\'' | '`' => {
                ("this is the wrong kind of quote".into(), "put text in double quotes, \"")
            }
            '#' => (
                "`#` cannot stand here".into(),
                "start a comment with //, and put a pattern or a colour in quotes",
            ),
            '=' => ("`=` cannot stand here".into(), "use a colon, as in `bpm: 120`"),
            ';' => ("`;` cannot stand here".into(), "separate entries with commas"),
            '\0' => ("the file is not UTF-8 text".into(), "save it as plain text, in UTF-8"),
            c if !c.is_ascii_graphic() && !c.is_alphanumeric() => (
                format!("the character U+{:04X} can only stand inside quotes", u32::from(c)),
                "delete it, or type the plain space or punctuation mark that it looks like",
            ),
            _ => return None,
        };
        Some(Problem::new(next, cause, mend))
    }

    fn unmatched_bracket(&self) -> Option<Problem<'a>> {
        let &open = self.cursor.open.last()?;
        let closer = match open {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        let next = self.next();
        let starts_a_room = |rest: &str| {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            after.len() < rest.len() && skip_blank(after).starts_with(':')
        };
        let from_last = &self.text[offset_in(self.text, self.cursor.last)..];
        let is_inside_a_room = open != "{" && self.cursor.open.contains(&"{");
        let is_in_a_list = open == "(" && self.cursor.open.contains(&"[");
        let took_room_for_field =
            matches!((self.error, next), (Error::ExpectedMapColon, "(" | ","))
                && self.cursor.last.starts_with(char::is_uppercase);
        let meets_a_room = is_in_a_list && took_room_for_field
            || is_inside_a_room && (starts_a_room(self.rest) || starts_a_room(from_last));
        let cause = match next {
            "" => format!("this `{open}` is never closed"),
            ")" | "]" | "}" if next != closer => format!("this `{open}` is closed by `{next}`"),
            _ if meets_a_room => {
                format!("this `{open}` is still open when the next room begins")
            }
            _ => return None,
        };
        Some(Problem::new(open, cause, format!("close it with `{closer}`")))
    }

    fn out_of_place(&self) -> Problem<'a> {
        let (last, next) = (self.cursor.last, self.next());
        let word = leading_word(self.rest);
        let found = if word.is_empty() { next } else { word };
        let between = self.text.get(offset_in(self.text, last)..offset_in(self.text, self.rest));
        let is_same_line = between.is_some_and(|between| !between.contains('\n'));
        let is_bare_word = last.starts_with(char::is_alphabetic);
        let open = self.cursor.open.last().copied().unwrap_or_default();
        let (at, cause, mend) = match self.error {
            _ if next.is_empty() => (next, "the file is empty".into(), SHAPE_OF_A_LEVEL),
            Error::TrailingCharacters if last != ")" => {
                (last, "the level is not inside round brackets".into(), SHAPE_OF_A_LEVEL)
            }
            Error::TrailingCharacters => (
                found,
                format!("{} comes after the level's closing bracket", quote(found)),
                "delete it, or the `)` that closes the level too soon",
            ),
            Error::ExpectedComma if next == ":" && open == "[" && last.parse::<u32>().is_ok() => (
                last,
                "the rooms of a list have no numbers".into(),
                "write `Gap(2)` for two empty rooms; or put numbered rooms in curly brackets",
            ),
            Error::ExpectedMapColon
                if open == "{" && (last == ")" || is_bare_word) && next == "," =>
            {
                (
                    open,
                    "each entry in curly brackets needs a number or a name, and a colon".into(),
                    "add them; or put a list of rooms in square brackets",
                )
            }
            Error::ExpectedComma if next == ":" => (
                last,
                format!("{} cannot be followed by a colon here", quote(last)),
                "write a field's name without quotes, and check the brackets before it",
            ),
            Error::ExpectedComma if is_bare_word && is_same_line => (
                last,
                format!("a comma is missing after {}", quote(last)),
                r#"add `,` after it; or put text in quotes and brackets, as in Enemy("blue")"#,
            ),
            Error::ExpectedComma if last.starts_with(char::is_numeric) && is_same_line => (
                last,
                format!("this number is followed by {}", quote(found)),
                "write the number alone, with no unit or spaces, and then a comma",
            ),
            Error::ExpectedComma => {
                (last, format!("a comma is missing after {}", quote(last)), "add `,` after it")
            }
            Error::ExpectedMapColon => {
                (last, format!("a colon is missing after {}", quote(last)), "add `:` and a value")
            }
            Error::ExpectedFloat | Error::FloatUnderscore => (
                found,
                format!("{} is not a number", quote(found)),
                "write one number, such as 12 or 152.4, and put a pattern in quotes",
            ),
            Error::ExpectedIdentifier if next == "," => {
                (next, "there is one comma too many".into(), "delete it")
            }
            Error::ExpectedIdentifier if next == "\"" => {
                (next, "a field's name is in quotes".into(), "write it bare, as in `bpm: 120`")
            }
            Error::SuggestRawIdentifier(_) | Error::ExpectedIdentifier => (
                found,
                format!("{} is not a name that can stand here", quote(found)),
                "put text in quotes, and rooms inside `rooms: [...]`",
            ),
            _ => (
                found,
                format!("a value is missing before {}", quote(found)),
                "write the value, or delete what is left over",
            ),
        };
        Problem::new(at, cause, mend)
    }
}
