//! Marks of mastery, beyond the stars.

use crate::text::text;
use strum::{EnumIter, IntoStaticStr};

/// Profiles store the names, so they stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    /// The fewest steps, with no damage.
    Par,
    Gems,
    Perfect,
}

impl Medal {
    pub fn label(self) -> String {
        let name: &str = self.into();
        text!("medal-{name}")
    }
}
