//! A long list of levels or songs, a range at a time.

mod branch;

pub use branch::{Branch, MOST_ITEMS};

use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen};
use crate::game::services::Services;
use std::sync::Arc;

pub trait Listed: Clone + 'static {
    /// `None` if it has gone since the list was made.
    fn entry<S: 'static>(&self, services: &Services) -> Option<Entry<S>>;

    /// As "12 songs".
    fn counted(count: usize) -> String;
}

/// A title, and what is under it.
#[derive(Clone)]
pub struct LongList<T>(pub String, pub Arc<[Branch<T>]>);

impl<T: Listed> Screen for LongList<T> {
    fn menu(&self, services: &Services) -> Menu<Self> {
        Menu::new(&self.0).entries(entries(&self.1, services)).back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

pub fn entries<S: 'static, T: Listed>(
    branches: &[Branch<T>],
    services: &Services,
) -> Vec<Entry<S>> {
    let entry = |branch: &Branch<T>| match branch {
        Branch::Leaf(_, listed) => listed.entry(services),
        Branch::Group { name, count, inside } => {
            let entry = Entry::opening(name, LongList(name.clone(), inside.clone()));
            Some(entry.detail(T::counted(*count)).picture(Picture::Folder))
        }
    };
    branches.iter().filter_map(entry).collect()
}
