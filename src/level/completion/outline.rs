//! Finds its way in text that is half typed, and so may not parse. It judges nothing.

use crate::level::syntax::{leading_word, skip_blank};

/// A bracket that is open.
pub struct Bracket<'a> {
    pub sign: char,
    /// The word before it, as in `Enemy(`.
    pub tag: &'a str,
    /// What stands before the colon of the item that is being written.
    pub key: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Word,
    /// In quotes.
    Text,
    /// A word or text that has turned out to have a colon after it.
    Key,
    Mark,
}

/// Tells `visit` of each token: its sort, its slice of `text` without quotes, and the brackets
/// around it. Returns those that are open at the end.
pub fn walk<'a>(
    text: &'a str,
    mut visit: impl FnMut(Token, &'a str, &[Bracket<'a>]),
) -> Vec<Bracket<'a>> {
    let (mut open, mut last, mut rest) = (Vec::<Bracket>::new(), &text[..0], skip_blank(text));
    while let Some(sign) = rest.chars().next() {
        let word = leading_word(rest);
        let (token, part, length) = match sign {
            '"' => {
                let inner = quoted_part(&rest[1..]);
                (Token::Text, inner, (inner.len() + 2).min(rest.len()))
            }
            ':' => (Token::Key, last, 1),
            _ if !word.is_empty() => (Token::Word, word, word.len()),
            _ => (Token::Mark, &rest[..sign.len_utf8()], sign.len_utf8()),
        };
        visit(token, part, &open);
        match (sign, open.last_mut()) {
            ('(' | '[' | '{', _) => open.push(Bracket { sign, tag: last, key: None }),
            (')' | ']' | '}', _) => drop(open.pop()),
            (':', Some(bracket)) => bracket.key = Some(last),
            (',', Some(bracket)) => bracket.key = None,
            _ => {}
        }
        last = if matches!(token, Token::Word | Token::Text) { part } else { &rest[..0] };
        rest = skip_blank(&rest[length..]);
    }
    open
}

/// Up to the closing quote, or else the end.
pub fn quoted_part(rest: &str) -> &str {
    let mut is_escaped = false;
    let closes = |letter| {
        let closes = letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        closes
    };
    &rest[..rest.find(closes).unwrap_or(rest.len())]
}
