//! Where each message of a file is, and what it asks for. Fluent's own tree has no line numbers,
//! and a translator needs them.

use std::collections::BTreeSet;

/// A message's value, or one of its attributes.
#[derive(Default)]
pub struct Piece<'a> {
    /// `id`, `id.attribute` or `-term`.
    pub id: String,
    pub line: usize,
    pub has_words: bool,
    pub variables: BTreeSet<&'a str>,
    /// The messages and terms that it quotes.
    pub quoted: Vec<&'a str>,
    pub forks: Vec<Fork<'a>>,
}

/// A choice of wordings.
#[derive(Default)]
pub struct Fork<'a> {
    pub variable: &'a str,
    pub keys: Vec<&'a str>,
    pub default: &'a str,
}

/// Fluent starts each message, attribute and variant on a line of its own.
pub fn of(source: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut message) = (Vec::<Piece>::new(), "");
    // For each brace that is open, the fork that it began, if it began one.
    let mut open = Vec::new();
    for (line, whole) in (1..).zip(source.lines()).filter(|(_, it)| !it.starts_with('#')) {
        let mut rest = whole.trim();
        if let Some((name, after)) = rest.split_once('=').map(|(name, after)| (name.trim(), after))
            && (name.starts_with('.') || !whole.starts_with([' ', '}']))
        {
            message = if name.starts_with('.') { message } else { name };
            let id = if name == message { name.into() } else { format!("{message}{name}") };
            pieces.push(Piece { id, line, ..Piece::default() });
            (rest, open) = (after.trim(), Vec::new());
        }
        if let Some(piece) = pieces.last_mut() {
            piece.read(rest, &mut open);
        }
    }
    pieces.retain(|piece| piece.has_words);
    pieces
}

impl<'a> Piece<'a> {
    fn read(&mut self, line: &'a str, open: &mut Vec<Option<usize>>) {
        self.has_words |= !line.is_empty();
        let variant =
            line.trim_start_matches('*').strip_prefix('[').and_then(|it| it.split_once(']'));
        if let (Some((key, _)), Some(&Some(fork))) = (variant, open.last()) {
            let (fork, key): (&mut Fork, _) = (&mut self.forks[fork], key.trim());
            fork.keys.push(key);
            fork.default = if line.starts_with('*') { key } else { fork.default };
        }
        for (at, brace) in line.match_indices(['{', '}']) {
            if brace == "}" {
                open.pop();
                continue;
            }
            let inside = line[at + 1..].split(['{', '}']).next().unwrap_or_default().trim();
            let variable = inside.split_once('$').map(|(_, after)| name_in(after));
            if !inside.starts_with('"') {
                self.variables.extend(variable);
                self.quoted.extend(variable.is_none().then(|| name_in(inside)));
            }
            let is_fork = inside.ends_with("->");
            open.push(is_fork.then_some(self.forks.len()));
            let variable = variable.unwrap_or_default();
            self.forks.extend(is_fork.then(|| Fork { variable, ..Fork::default() }));
        }
    }
}

fn name_in(text: &str) -> &str {
    let end = text.find(|it: char| !it.is_alphanumeric() && !"_-.".contains(it));
    text[..end.unwrap_or(text.len())].trim_end_matches('-')
}
