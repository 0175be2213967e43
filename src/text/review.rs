//! Holds a translation against the English. Translators read English, so its findings are in that.

use super::Language;
use super::outline::{self, Fork, Piece};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// As the default of a choice, it says that its wording suits every number that has no other.
const ANY: &str = "any";
/// Every language has shown all the forms of its whole numbers by here.
const COUNTS: std::ops::RangeInclusive<u32> = 0..=200;

pub struct Review {
    /// In the order of the file.
    pub flaws: Vec<Flaw>,
    /// The messages that are yet to be translated.
    pub missing: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaw {
    pub line: usize,
    pub what: String,
}

type Pieces<'a> = BTreeMap<&'a str, &'a Piece<'a>>;

impl Review {
    /// `english` has every message that is needed, and `has_letter` says what the font can draw.
    pub fn of(language: Language, english: &str, has_letter: impl Fn(char) -> bool) -> Self {
        let (wanted, given) = (outline::of(english), outline::of(language.source()));
        let [originals, pieces] =
            [&wanted, &given].map(|all| Pieces::from_iter(all.iter().map(|it| (&*it.id, it))));
        let forms = plural_forms(language);
        let mut flaws = flaws_of_file(language, has_letter);
        for piece in &given {
            let Piece { id, line, .. } = piece;
            let mut found = Vec::from_iter(
                (piece.quoted.iter().filter(|it| !it.is_empty() && !pieces.contains_key(*it)))
                    .map(|it| format!("has {{ {it} }}, which is no message of this file; a placeholder starts with $")),
            );
            let last = pieces[&**id].line;
            found.extend(
                (last != *line).then(|| format!("is given again on line {last}; remove one")),
            );
            match originals.get(&**id) {
                Some(original) => {
                    found.extend(placeholders([(original, &originals), (piece, &pieces)]));
                    found.extend(choices(original, piece, &forms));
                }
                None if id.starts_with('-') => {}
                None => found.push("is not in the English; correct its name, or remove it".into()),
            }
            flaws.extend(
                found.into_iter().map(|it| Flaw { line: *line, what: format!("{id} {it}") }),
            );
        }
        flaws.sort();
        flaws.dedup();
        let missing =
            wanted.iter().map(|it| it.id.clone()).filter(|id| !pieces.contains_key(&**id));
        Self { flaws, missing: missing.collect() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.what)
    }
}

fn flaws_of_file(language: Language, has_letter: impl Fn(char) -> bool) -> Vec<Flaw> {
    let (source, mut flaws) = (language.source(), Vec::new());
    let mut note = |at: usize, what: String| {
        let line = 1 + source.bytes().take(at).filter(|&it| it == b'\n').count();
        flaws.push(Flaw { line, what });
    };
    let own = |id| language.format(id, &FluentArgs::new()).unwrap_or_default();
    if language.code().is_empty() || own("language-code") != language.code() {
        note(0, "language-code must be the code that the file is named by, such as pl".into());
    }
    if !["ltr", "rtl"].contains(&&*own("language-direction")) {
        note(0, "language-direction must be ltr or rtl".into());
    }
    for error in FluentResource::try_new(source.into()).err().into_iter().flat_map(|it| it.1) {
        let at = error.slice.as_ref().map_or(error.pos.start, |slice| slice.start);
        note(
            at,
            format!(
                "this message cannot be read: {error}. Compare its braces, stars and indents with the English"
            ),
        );
    }
    let mut seen = BTreeSet::new();
    for (line, words) in (1..).zip(source.lines()).filter(|(_, it)| !it.starts_with('#')) {
        for letter in words.chars().filter(|&it| seen.insert(it) && !has_letter(it)) {
            let what = format!("the game's font lacks {letter} (U+{:04X})", u32::from(letter));
            flaws.push(Flaw { line, what });
        }
    }
    flaws
}

fn placeholders(both: [(&Piece, &Pieces); 2]) -> Vec<String> {
    let [wanted, given] = both.map(|(piece, all)| {
        let quoted = piece.quoted.iter().filter_map(|id| all.get(id).copied());
        let variables = quoted.chain([piece]).flat_map(|it| &it.variables);
        BTreeSet::from_iter(variables.map(|it| format!("${it}")))
    });
    let lost = wanted.difference(&given).map(|it| format!("lacks the placeholder {it}"));
    let added = given.difference(&wanted).map(|it| format!("has {it}, which the English has not"));
    lost.chain(added).collect()
}

fn choices(original: &Piece, piece: &Piece, forms: &[String]) -> Vec<String> {
    let is_plural = |fork: &Fork| fork.keys.iter().any(|it| PLURAL_FORMS[..5].contains(it));
    let mut found = Vec::new();
    for Fork { variable, .. } in &original.forks {
        if !piece.forks.iter().any(|it| it.variable == *variable) {
            found.push(format!("needs a choice of wordings by ${variable}, as the English has"));
        }
    }
    for fork in piece.forks.iter().filter(|it| !it.variable.is_empty()) {
        let Fork { variable, keys, default } = fork;
        let model = original.forks.iter().find(|it| it.variable == *variable);
        let cases =
            model.into_iter().flat_map(|it| it.keys.iter().filter(|key| **key != it.default));
        let cases = Vec::from_iter(cases.copied().filter(|it| !PLURAL_FORMS.contains(it)));
        let mut needed = BTreeSet::from_iter(cases.iter().copied());
        // A choice among other choices may leave a case to them.
        needed.retain(|case| {
            !piece.forks.iter().any(|it| it.variable == *variable && it.keys.contains(case))
        });
        if *default != ANY && (is_plural(fork) || model.is_some_and(is_plural)) {
            let unnamed =
                COUNTS.zip(forms).filter(|(count, _)| !keys.contains(&&*count.to_string()));
            needed.extend(unnamed.map(|(_, form)| &**form).filter(|it| !keys.contains(it)));
        }
        found.extend(needed.iter().map(|it| format!("lacks the form [{it}] for ${variable}")));
        let is_known = |key: &&&str| {
            key.parse::<f64>().is_ok()
                || PLURAL_FORMS.contains(key)
                || cases.contains(key)
                || *key == default
        };
        let unknown = keys.iter().filter(|key| !is_known(key));
        found.extend(
            unknown.map(|it| format!("has [{it}], which is never chosen; keys stay in English")),
        );
    }
    found
}

/// The form that each of [`COUNTS`] takes, by the rules that the game itself goes by.
fn plural_forms(language: Language) -> Vec<String> {
    let variants = PLURAL_FORMS.map(|form| format!("[{form}] {form}\n")).concat();
    let probe = FluentResource::try_new(format!("form = {{ $n ->\n{variants}*[{ANY}] other\n}}"));
    let mut bundle = FluentBundle::new(vec![language.code().parse().unwrap_or_default()]);
    bundle.add_resource_overriding(probe.expect("the probe parses"));
    let pattern = bundle.get_message("form").and_then(|it| it.value()).expect("it is there");
    let form = |count| {
        let arguments = FluentArgs::from_iter([("n", count)]);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    };
    COUNTS.map(form).collect()
}
