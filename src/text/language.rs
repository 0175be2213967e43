//! The languages that the game has, and the one that is being spoken.

mod values;

pub(super) use values::counted;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use std::cell::Cell;
use std::sync::{LazyLock, OnceLock, RwLock};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
static BUILT_IN: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let files = FILES.files().filter_map(|file| {
        let code = file.path().to_str()?.strip_suffix(".ftl")?;
        Some(Catalogue::new(code.into(), file.contents_utf8()?))
    });
    let mut catalogues = Vec::from_iter(files);
    catalogues.sort_by(|a, b| a.code.cmp(&b.code));
    catalogues
});
/// For threads that have adopted none.
static OF_PROCESS: RwLock<Option<Language>> = RwLock::new(None);

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// One file of the catalogue.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

struct Catalogue {
    code: String,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    fn new(code: String, source: &'static str) -> Self {
        Self { code, source, bundle: OnceLock::new() }
    }

    /// Has whatever can be read of it. A [`super::Review`] tells what cannot.
    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
            // Fluent would fence numbers and whole sentences too.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| values::written(value, Language::current())));
            bundle.add_builtins().expect("they are added once");
            let resource = FluentResource::try_new(self.source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

impl Language {
    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        BUILT_IN.iter().map(Self)
    }

    pub fn english() -> Self {
        Self::nearest("en").expect("en.ftl is built in")
    }

    /// The one for a tag such as `pt`, `pt-BR` or `pt_BR`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let exact = Self::all().find(|it| it.code().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|it| is_same_language(it.code(), &tag)))
    }

    /// A translator's file, which stays in memory until the game closes. It has no code unless
    /// its `language-code` is one.
    pub fn draft(source: &str) -> Self {
        let source: &str = source.to_owned().leak();
        let read = |code| Self(Box::leak(Box::new(Catalogue::new(code, source))));
        let code = read(String::new()).own("language-code");
        read(
            code.filter(|it| it.parse::<unic_langid::LanguageIdentifier>().is_ok())
                .unwrap_or_default(),
        )
    }

    /// This thread's, or else the process's, or else English. So commands are in English, and
    /// tests that run side by side cannot disturb each other.
    pub fn current() -> Self {
        OF_THREAD.get().or_else(|| *OF_PROCESS.read().ok()?).unwrap_or_else(Self::english)
    }

    /// Makes it this thread's.
    pub fn adopt(self) {
        OF_THREAD.set(Some(self));
    }

    /// Makes it that of the engine's and the devices' threads. Only a game in a window may.
    pub fn spread(self) {
        if let Ok(mut language) = OF_PROCESS.write() {
            *language = Some(self);
        }
    }

    pub fn during<T>(self, act: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = act();
        OF_THREAD.set(before);
        result
    }

    pub fn code(self) -> &'static str {
        &self.0.code
    }

    pub fn source(self) -> &'static str {
        self.0.source
    }

    pub fn is_right_to_left(self) -> bool {
        self.own("language-direction").is_some_and(|direction| direction == "rtl")
    }

    pub(super) fn own(self, id: &str) -> Option<String> {
        self.format(id, &FluentArgs::new())
    }

    /// `None` if it lacks the message, or the message asks for something that is not there.
    pub(super) fn format(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.0.bundle();
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let (mut text, mut errors) = (String::new(), Vec::new());
        bundle.write_pattern(&mut text, pattern, Some(arguments), &mut errors).ok()?;
        errors.is_empty().then_some(text)
    }
}

/// Whatever their regions.
pub fn is_same_language(tag: &str, other: &str) -> bool {
    let [tag, other] = [tag, other].map(|it| it.split(['-', '_']).next().unwrap_or_default());
    tag.eq_ignore_ascii_case(other)
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.code())
    }
}
