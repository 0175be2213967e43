//! The kinds, palettes and themes under `assets/`, which are written as a level writes its own.

use super::{Reader, read_with};
use crate::level::palette::{Palette, ZONES};
use crate::level::syntax::Node;
use crate::level::theme::Theme;
use crate::level::{Kind, LevelError};
use include_dir::{Dir, File, include_dir};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

static PALETTES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/palettes");
static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");

/// The kinds that every level can use, by name in lower case.
pub fn builtin_kinds() -> &'static BTreeMap<String, Arc<Kind>> {
    static FILE: File = File::new("kinds.ron", include_bytes!("../../../assets/kinds.ron"));
    static KINDS: LazyLock<BTreeMap<String, Arc<Kind>>> = LazyLock::new(|| {
        let kinds = asset(&FILE, |reader, node| reader.kinds(node, &mut |_, _| None));
        kinds.into_iter().filter_map(|(name, kind)| Some((name, kind?))).collect()
    });
    &KINDS
}

impl Palette {
    /// The palettes that a level may name: those of the zones in their order, and then the rest.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Palette>> = LazyLock::new(|| {
            let mut all = Vec::from_iter(PALETTES.files().map(|file| {
                let blank = Palette { name: name_of(file), ..*Palette::high_contrast() };
                asset(file, |reader, node| reader.own_palette(node, blank))
            }));
            all.sort_by_key(|it| ZONES.iter().position(|zone| *zone == it.name).ok_or(it.name));
            all
        });
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|palette| palette.name == name)
    }
}

/// That of a level that names no palette and no theme.
impl Default for Palette {
    fn default() -> Self {
        Self::all()[0]
    }
}

impl Theme {
    pub fn all() -> &'static [Arc<Self>] {
        static ALL: LazyLock<Vec<Arc<Theme>>> = LazyLock::new(|| {
            let read = |file| {
                let (name, theme) = (name_of(file), asset(file, Reader::own_theme));
                Arc::new(Theme { name: name.into(), text: format!("Theme({name:?})"), ..theme })
            };
            THEMES.files().map(read).collect()
        });
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Arc<Self>> {
        Self::all().iter().find(|theme| theme.name == name)
    }

    /// The theme that has this [`Self::text`].
    pub fn from_text(text: &str) -> Result<Arc<Self>, LevelError> {
        read_with("theme", text, Reader::theme)
    }
}

fn name_of(file: &'static File) -> &'static str {
    file.path().file_stem().and_then(|stem| stem.to_str()).expect("an asset has a plain name")
}

/// What would get a level a warning is a mistake here.
fn asset<T>(
    file: &'static File,
    read: impl FnOnce(&mut Reader<'static>, &Node<'static>) -> Option<T>,
) -> T {
    let text = file.contents_utf8().expect("an asset is UTF-8");
    let read = read_with(&file.path().to_string_lossy(), text, |reader, node| {
        let value = read(reader, node);
        reader.problems.append(&mut reader.warnings);
        value
    });
    read.unwrap_or_else(|error| panic!("{error}"))
}
