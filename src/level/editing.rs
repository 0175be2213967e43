//! Changes one field in a level's text, and leaves the rest as its author wrote it.

use super::diagnostic::offset_in;
use super::syntax::{self, Entry, Node, Value};

/// `text` with the field at `path`, such as `["music", "file"]`, set to `value`, or without it.
/// `None` if the text does not parse, or has no place for the field.
pub fn with_field(text: &str, path: &[&str], value: Option<&str>) -> Option<String> {
    let root = syntax::parse(text).ok()?;
    let (name, owners) = path.split_last()?;
    let owner = owners.iter().try_fold(&root, |node, name| Some(&entry(node, name)?.1))?;
    let start = |node: &Node| offset_in(text, node.at);
    let end = |node: &Node| start(node) + node.at.len();
    let (span, put) = match (entry(owner, name), value) {
        (None, None) => return Some(text.into()),
        (Some((_, old)), Some(value)) => (start(old)..end(old), value.into()),
        (Some((key, old)), None) => {
            let rest = syntax::skip_blank(&text[end(old)..]).strip_prefix(',');
            let past = rest.map_or(end(old), |rest| offset_in(text, rest));
            // A line that is left empty goes, unless that would join a comment to what follows.
            let before = text[..start(key)].trim_end_matches([' ', '\t']);
            let ends_line = text[past..].starts_with('\n');
            let before = before.strip_suffix('\n').filter(|_| ends_line).unwrap_or(before);
            (before.len()..past, String::new())
        }
        (None, Some(value)) => {
            let entries = entries(owner)?;
            let (first, last) = (&entries.first()?.0, &entries.last()?.1);
            let indent = text[start(owner)..start(first)].rsplit_once('\n').map(|it| it.1);
            match indent.filter(|it| it.trim().is_empty()) {
                Some(indent) => (start(first)..start(first), format!("{name}: {value},\n{indent}")),
                None => (end(last)..end(last), format!(", {name}: {value}")),
            }
        }
    };
    Some([&text[..span.start], &put, &text[span.end..]].concat())
}

/// The value of one of the level's own fields, as it is written.
pub fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    Some(entry(&syntax::parse(text).ok()?, name)?.1.at)
}

fn entries<'n, 'a>(node: &'n Node<'a>) -> Option<&'n [Entry<'a>]> {
    let Value::Record(entries) = &node.value else { return None };
    Some(entries)
}

fn entry<'n, 'a>(node: &'n Node<'a>, name: &str) -> Option<&'n Entry<'a>> {
    entries(node)?.iter().find(|(key, _)| key.at.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str =
        "(\n    // Slow.\n    BPM: 90 /* , */ ,\n    music: Song(file: \"a\", click: true),\n)";

    #[test]
    fn a_field_is_changed_added_and_removed_with_the_comments_left_alone() {
        let set = |path: &[&str], value| with_field(TEXT, path, value).unwrap();
        assert_eq!(set(&["bpm"], Some("45")), TEXT.replace("90", "45"));
        assert_eq!(set(&["bpm"], None), TEXT.replace("    BPM: 90 /* , */ ,\n", ""));
        assert_eq!(set(&["start"], Some("2")), TEXT.replace("BPM", "start: 2,\n    BPM"));
        assert_eq!(set(&["start"], None), TEXT);
        assert_eq!(set(&["music", "beats"], Some("1")), TEXT.replace("true", "true, beats: 1"));
        assert_eq!(set(&["music", "click"], None), TEXT.replace(" click: true", ""));
        assert_eq!(field(TEXT, "bpm"), Some("90"));
    }

    #[test]
    fn a_field_that_shares_its_line_does_not_draw_the_rest_into_a_comment() {
        let text = "( // Slow.\n bpm: 90, start: 2)";
        assert_eq!(with_field(text, &["bpm"], None).unwrap(), "( // Slow.\n start: 2)");
    }
}
