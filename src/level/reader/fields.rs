//! What stands in brackets: named fields, bare values, or things that a level names itself.

use super::Reader;
use super::values::{MAX_WORD, nearest, suggest};
use crate::level::diagnostic::quote;
use crate::level::syntax::{Node, Value};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Other spellings that mean the same.
const ALIASES: &[(&str, &str)] = &[("color", "colour"), ("colors", "colours")];

pub struct Fields<'n, 'a> {
    /// Where to point when a field is missing.
    at: &'a str,
    owner: &'static str,
    given: Vec<(&'static str, &'n Node<'a>)>,
    /// Those that seem to be there under a wrong name, and so are not reported missing as well.
    misspelt: Vec<&'static str>,
}

impl<'n, 'a> Fields<'n, 'a> {
    pub fn get(&self, name: &str) -> Option<&'n Node<'a>> {
        self.given.iter().find(|(given, _)| *given == name).map(|&(_, node)| node)
    }

    pub fn is_misspelt(&self, name: &str) -> bool {
        self.misspelt.contains(&name)
    }
}

impl<'a> Reader<'a> {
    /// The fields of `node`, each of which must be one of `known` and be given once.
    pub(super) fn fields<'n>(
        &mut self,
        node: &'n Node<'a>,
        owner: &'static str,
        known: &[&'static str],
    ) -> Option<Fields<'n, 'a>> {
        let entries = match &node.value {
            Value::Record(entries) => &entries[..],
            Value::Tuple(items) if items.is_empty() => &[],
            Value::Word => &[],
            _ => {
                let example = known.first().map(|first| format!("({first}: ...)"));
                let tag = if node.tag().len() <= MAX_WORD { node.tag() } else { "" };
                let example = format!("{tag}{}", example.unwrap_or_default());
                let what = if known.is_empty() { "nothing more" } else { "named fields" };
                return self.expected(node, &format!("{what} for {owner}"), &example);
            }
        };
        let mut fields = Fields { at: node.at, owner, given: Vec::new(), misspelt: Vec::new() };
        for (key, value) in entries {
            self.keep_reading()?;
            let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(key.at));
            let spelt = alias.map_or(key.at, |&(_, name)| name);
            match known.iter().find(|name| name.eq_ignore_ascii_case(spelt)) {
                Some(name) if fields.get(name).is_some() => {
                    self.report(key.at, format!("`{name}` is given twice"), "delete one of them");
                }
                Some(name) => fields.given.push((name, value)),
                None => {
                    fields.misspelt.extend(nearest(spelt, known.iter().copied()));
                    let mend = match known {
                        [] => "delete it".into(),
                        _ => suggest(spelt, known.iter().copied()),
                    };
                    self.report(key.at, format!("{owner} has no field {}", quote(key.at)), mend);
                }
            }
        }
        Some(fields)
    }

    pub(super) fn required<'n>(
        &mut self,
        fields: &Fields<'n, 'a>,
        name: &'static str,
        example: &str,
    ) -> Option<&'n Node<'a>> {
        let node = fields.get(name);
        if node.is_none() && !fields.is_misspelt(name) {
            let cause = format!("{} needs `{name}`", fields.owner);
            self.report(fields.at, cause, format!("add it, like this: {name}: {example}"));
        }
        node
    }

    /// `None` also when the field is left out.
    pub(super) fn optional_whole(
        &mut self,
        fields: &Fields<'_, 'a>,
        name: &str,
        range: RangeInclusive<u32>,
    ) -> Option<u32> {
        self.whole(fields.get(name)?, name, range)
    }

    /// 0 when the field is left out.
    pub(super) fn optional_number(
        &mut self,
        fields: &Fields<'_, 'a>,
        name: &str,
        range: RangeInclusive<f64>,
    ) -> f32 {
        fields.get(name).and_then(|node| self.number(node, name, range)).unwrap_or(0.0) as f32
    }

    /// `"blue"` in `Enemy("blue")`.
    pub(super) fn argument<'n>(
        &mut self,
        node: &'n Node<'a>,
        example: &str,
    ) -> Option<&'n Node<'a>> {
        self.arguments(node, "one text", example).map(|[only]| only)
    }

    pub(super) fn arguments<'n, const N: usize>(
        &mut self,
        node: &'n Node<'a>,
        what: &str,
        example: &str,
    ) -> Option<&'n [Node<'a>; N]> {
        match &node.value {
            Value::Tuple(items) if items.len() == N => items.first_chunk(),
            _ => self.expected(node, &format!("{what} in round brackets"), example),
        }
    }

    /// What a level defines under names of its own, by name in lower case.
    pub(super) fn definitions<'n, T>(
        &mut self,
        node: &'n Node<'a>,
        noun: &str,
        example: &str,
        mut read: impl FnMut(&mut Self, &str, &'n Node<'a>) -> T,
    ) -> Option<BTreeMap<String, T>> {
        let mut defined = BTreeMap::new();
        for (key, value) in self.map(node, example).unwrap_or_default() {
            self.keep_reading()?;
            let name = match key.value {
                Value::Word if key.at.len() <= MAX_WORD => Some(key.at.to_owned()),
                _ => self.text(key, &format!("a {noun}'s name"), MAX_WORD),
            };
            let Some(name) = name else { continue };
            if name.is_empty() {
                let cause = format!("this {noun} has no name");
                self.report(key.at, cause, "write one between the quotes");
            }
            if defined.insert(name.to_lowercase(), read(self, &name, value)).is_some() {
                let cause = format!("the {noun} {} is defined twice", quote(&name));
                self.report(key.at, cause, "delete or rename one of them");
            }
        }
        Some(defined)
    }
}
