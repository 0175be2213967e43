//! Which file a level means by a name. Windows and macOS ignore capitals, macOS takes accents
//! apart from their letters, and a zip file may spell a name in a code page that it does not state.

use super::diagnostic::quote;
use super::files::FileError;
use crate::text::order_of;
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, WINDOWS_874};
use unicode_normalization::UnicodeNormalization;

/// Stands for any accented Latin letter.
const ACCENTED: char = char::REPLACEMENT_CHARACTER;

/// From the strictest: the first under which any file matches decides.
const LIKENESSES: [fn(&str) -> String; 3] =
    [str::to_owned, |name| name.nfc().collect(), |name| name.to_uppercase().nfc().collect()];

/// A file's name or path, as a folder or a pack gives it.
#[derive(Clone, Default)]
pub struct FileName {
    text: String,
    /// Its bytes, if they are not UTF-8. `text` is then a guess.
    coded: Option<Vec<u8>>,
}

/// A way to read names that are not UTF-8.
#[derive(Clone, Copy)]
enum Spelling {
    Guessed,
    CodePage(&'static Encoding),
    /// The many Latin code pages agree on ASCII, and give each other letter one byte.
    Latin,
}

impl FileName {
    pub fn new(bytes: &[u8], guess: &str) -> Self {
        match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => Self { text: guess.into(), coded: Some(bytes.into()) },
        }
    }

    /// With `/` between folders.
    pub fn text(&self) -> String {
        self.spelt(Spelling::Guessed)
    }

    fn spelt(&self, spelling: Spelling) -> String {
        let text = match (spelling, &self.coded) {
            (Spelling::CodePage(page), Some(bytes)) => {
                page.decode_without_bom_handling(bytes).0.into()
            }
            (Spelling::Latin, Some(bytes)) => {
                bytes.iter().map(|&it| if it.is_ascii() { it.into() } else { ACCENTED }).collect()
            }
            (Spelling::Latin, None) => {
                let is_accented = |c| ('\u{a1}'..='\u{24f}').contains(&c);
                self.text.nfc().map(|c| if is_accented(c) { ACCENTED } else { c }).collect()
            }
            _ => self.text.clone(),
        };
        text.replace('\\', "/").trim_start_matches("./").into()
    }
}

impl From<&str> for FileName {
    fn from(text: &str) -> Self {
        Self { text: text.into(), coded: None }
    }
}

/// The index of the one of `names` that `wanted` means, when it is named by the file `level`.
pub fn find(wanted: &str, level: &FileName, names: &[FileName]) -> Result<usize, FileError> {
    let pages = [IBM866, SHIFT_JIS, GBK, BIG5, EUC_KR, WINDOWS_874].map(Spelling::CodePage);
    for spelling in [Spelling::Guessed].into_iter().chain(pages).chain([Spelling::Latin]) {
        let level = level.spelt(spelling);
        let folder = &level[..level.len() - last_part(&level).len()];
        let path = format!("{folder}{}", FileName::from(wanted).spelt(spelling));
        let is_guess = matches!(spelling, Spelling::Guessed);
        let open = names.iter().enumerate().filter(|(_, name)| is_guess || name.coded.is_some());
        let spelt = Vec::from_iter(open.map(|(index, name)| (index, name.spelt(spelling))));
        for likeness in LIKENESSES {
            let path = likeness(&path);
            let mut alike = spelt.iter().filter(|(_, name)| likeness(name) == path);
            match (alike.next(), alike.next()) {
                (None, _) => {}
                (Some(&(index, _)), None) => return Ok(index),
                _ if matches!(spelling, Spelling::Latin) => return Err(FileError::Garbled),
                (Some((_, one)), Some((_, other))) => {
                    return Err(FileError::TwoMatch(quote(one), quote(other)));
                }
            }
        }
    }
    let could_be_it = |name: &FileName| {
        name.coded.is_some() && ending(&name.text).eq_ignore_ascii_case(ending(wanted))
    };
    let is_garbled = !wanted.is_ascii() && names.iter().any(could_be_it);
    Err(if is_garbled { FileError::Garbled } else { FileError::Missing })
}

/// A path without its folders.
pub fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Paths sort by this as a set is played: 2 before 10, and `intro.ron` before `intro 2.ron`.
pub fn order_in_set(path: &str) -> (Vec<String>, String) {
    let stem = path.rsplit_once('.').filter(|_| is_level(path)).map_or(path, |(stem, _)| stem);
    (stem.split('/').map(order_of).collect(), path.into())
}

fn ending(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// macOS adds a hidden `._name` twin for each file that it zips.
pub fn is_level(path: &str) -> bool {
    let name = last_part(path);
    !name.starts_with("._") && name.to_lowercase().ends_with(".ron")
}
