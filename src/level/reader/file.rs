//! A file that a level names: its song, its beats, or a vault's picture.

use super::Reader;
use crate::level::diagnostic::quote;
use crate::level::files::{FileError, inner_path};
use crate::level::names::is_level;
use crate::level::syntax::{Node, Value};
use std::sync::Arc;

/// Gives a file that lies beside the level, or `None` if the level is to play without it.
pub type Folder<'f> = dyn FnMut(&str) -> Result<Option<Arc<[u8]>>, FileError> + 'f;

/// What a file is for, in the words of its messages.
pub struct Purpose {
    pub noun: &'static str,
    pub example: &'static str,
    pub if_too_large: &'static str,
}

impl<'a> Reader<'a> {
    /// The file's plain path, and what the folder gives for it.
    pub(super) fn file(
        &mut self,
        node: &Node<'a>,
        Purpose { noun, example, if_too_large }: &Purpose,
        folder: &mut Folder,
    ) -> Option<(String, Option<Arc<[u8]>>)> {
        let Value::Text(named) = &node.value else {
            return self.expected(node, "a file's name in quotes", example);
        };
        if is_level(named.trim_end_matches(['/', '.'])) {
            let cause = format!("{} is a level, not a {noun}", quote(named));
            return self.refuse(node.at, cause, format!("name a {noun}, like this: {example}"));
        }
        let mut read = |named: &str| inner_path(named).and_then(|file| Ok((folder(&file)?, file)));
        let typed = node.at.split_once('"').and_then(|(_, rest)| rest.rsplit_once('"'));
        let typed = typed.map_or(node.at, |(typed, _)| typed);
        let error = match read(named) {
            Ok((bytes, file)) => return Some((file, bytes)),
            // The backslash of a Windows path has made an escape of the letter after it.
            Err(FileError::Missing | FileError::LeftBehind | FileError::Unreadable(_))
                if typed.contains('\\')
                    && (named.contains(char::is_control)
                        || typed.contains(r"\x")
                        || read(&typed.replace('\\', "/")).is_ok()) =>
            {
                FileError::Backslash
            }
            Err(error) => error,
        };
        let mend = if let FileError::TooLarge(_) = error { if_too_large } else { error.mend() };
        self.refuse(node.at, format!("the {noun} {} {error}", quote(typed)), mend)
    }
}
