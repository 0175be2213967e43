//! Any number of things as menus that are each a short scan.

use crate::text::{self, order_of, text};
use std::sync::Arc;

/// So Back, which follows them, is near.
pub const MOST_ITEMS: usize = 7;
/// Each time that a list grows by this factor it may be one menu deeper, which is one more press.
const GROWTH: usize = 6;
/// Of each name in the label of a range.
const MOST_LETTERS: usize = 18;

#[derive(Clone)]
pub enum Branch<T> {
    Leaf(String, T),
    Group { name: String, count: usize, inside: Arc<[Branch<T>]> },
}

impl<T: Clone> Branch<T> {
    pub fn group(name: String, inside: Vec<Self>) -> Self {
        Self::Group { name, count: inside.iter().map(Self::count).sum(), inside: inside.into() }
    }

    /// In order of name, and in ranges if there are many.
    pub fn arranged(branches: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut branches = Vec::from_iter(branches);
        branches.sort_by_cached_key(|branch| order_of(branch.name()));
        match branches.len() {
            0..=MOST_ITEMS => branches,
            count => Self::ranges(&branches, (count - 1).ilog(GROWTH) + 1),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Leaf(name, _) | Self::Group { name, .. } => name,
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Leaf(..) => 1,
            Self::Group { count, .. } => *count,
        }
    }

    /// The scan comes to a later range later, so that range holds fewer, and the longest wait for
    /// anything is as short as it can be in `depth` menus.
    fn ranges(mut rest: &[Self], depth: u32) -> Vec<Self> {
        if depth == 1 {
            return rest.into();
        }
        let moves = (0..).find(|&moves| reach(depth, moves) >= rest.len()).unwrap_or(0);
        let mut ranges = Vec::new();
        while !rest.is_empty() {
            let left = moves - ranges.len();
            let part;
            (part, rest) = rest.split_at(reach(depth - 1, left).min(rest.len()));
            ranges.push(match part {
                [first, .., last] => {
                    let [first, last] = [first, last]
                        .map(|it| format!("{:.MOST_LETTERS$}", text::unmarked(it.name())));
                    let least = (1..depth).find(|&less| reach(less, left) >= part.len());
                    let inside = Self::ranges(part, least.unwrap_or(1));
                    Self::group(text!("list-range", first = first, last = last), inside)
                }
                _ => part[0].clone(),
            });
        }
        ranges
    }
}

/// How many things can be within `depth` menus and `moves` of the highlight.
fn reach(depth: u32, moves: usize) -> usize {
    match depth {
        0 => 1,
        _ => (0..MOST_ITEMS.min(moves + 1)).map(|item| reach(depth - 1, moves - item)).sum(),
    }
}

#[cfg(test)]
impl<T: Clone> Branch<T> {
    /// Each leaf, with the names on the way to it.
    pub fn paths(branches: &[Self]) -> Vec<Vec<String>> {
        assert!(branches.len() <= MOST_ITEMS);
        let of = |branch: &Self| {
            let mut paths = match branch {
                Self::Leaf(..) => vec![Vec::new()],
                Self::Group { inside, .. } => Self::paths(inside),
            };
            paths.iter_mut().for_each(|path| path.insert(0, branch.name().into()));
            paths
        };
        branches.iter().flat_map(of).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arranged(names: &[String]) -> Vec<String> {
        let leaves = names.iter().rev().map(|name| Branch::Leaf(name.clone(), ()));
        Branch::paths(&Branch::arranged(leaves)).into_iter().filter_map(|mut it| it.pop()).collect()
    }

    #[test]
    fn names_are_in_the_order_that_a_person_expects() {
        let names = ["Émile", "eve", "Track 2", "Track 10", "zoo"].map(String::from);
        assert_eq!(arranged(&names), names);
    }

    #[test]
    fn a_list_of_any_length_keeps_everything_in_order() {
        for count in (0..60).chain([215, 216, 217, 500]) {
            let names = Vec::from_iter((0..count).map(|number| format!("Lv {number}")));
            assert_eq!(arranged(&names), names);
        }
    }
}
