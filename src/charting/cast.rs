//! Gives each section's enemies the looks and voices of built-in kinds, and keeps them for when
//! that section returns.

use crate::level::palette::{Palette, ZONES};
use crate::level::{Kind, Pattern, builtin_kinds};
use std::sync::Arc;

/// In a row of enemies with one rhythm, one in this many has another look, as an answer.
const ANSWER: usize = 4;

/// What decides an enemy's look.
#[derive(Clone, PartialEq)]
struct Casting {
    label: usize,
    rhythm: Vec<Pattern>,
    is_answer: bool,
}

pub struct Cast {
    salt: usize,
    looks: Vec<(Casting, &'static Kind)>,
    /// The label and rhythm of the last enemy, and how many in a row have had them.
    row: ((usize, Vec<Pattern>), usize),
    kinds: Vec<Arc<Kind>>,
}

impl Cast {
    pub fn new(salt: usize) -> Self {
        Self { salt, looks: Vec::new(), row: Default::default(), kinds: Vec::new() }
    }

    pub fn palette(&self, label: usize) -> Palette {
        Palette::all()[(self.salt + label) % ZONES.len()]
    }

    /// `rhythm` is its `phases` as counted from the start of its section.
    pub fn minion(
        &mut self,
        label: usize,
        rhythm: Vec<Pattern>,
        phases: Vec<Pattern>,
    ) -> Arc<Kind> {
        let part = (label, rhythm.clone());
        let count = if self.row.0 == part { self.row.1 + 1 } else { 1 };
        self.row = (part, count);
        let casting = Casting { label, rhythm, is_answer: count.is_multiple_of(ANSWER) };
        let known = self.looks.iter().find(|(known, _)| *known == casting);
        let look = known.map(|&(_, look)| look).unwrap_or_else(|| {
            let look = self.freshest_look(label);
            self.looks.push_mut((casting, look)).1
        });
        self.kind(look, phases)
    }

    pub fn boss(&mut self, look: &str, phases: Vec<Pattern>) -> Arc<Kind> {
        self.kind(&builtin_kinds()[look], phases)
    }

    /// The least used, in this section and then in the level.
    fn freshest_look(&self, label: usize) -> &'static Kind {
        let mut looks = Vec::from_iter(builtin_kinds().values().filter(|it| !it.is_boss()));
        let first = self.salt % looks.len();
        looks.rotate_left(first);
        let uses = |look: &&Arc<Kind>| {
            let uses = self.looks.iter().filter(|(_, used)| used.name == look.name);
            (uses.clone().filter(|(casting, _)| casting.label == label).count(), uses.count())
        };
        looks.into_iter().min_by_key(uses).expect("there are built-in kinds")
    }

    /// None stuns, chains or throws back, so a slip costs only the wait for the next opening.
    fn kind(&mut self, look: &Kind, phases: Vec<Pattern>) -> Arc<Kind> {
        let mut kin = self.kinds.iter().filter(|it| it.shape == look.shape);
        let name = format!("{} {}", look.name, kin.clone().count() + 1);
        if let Some(known) = kin.find(|it| it.phases == phases) {
            return known.clone();
        }
        let kind =
            Kind { name, phases, chain: false, call: None, stun: 0, knockback: 0, ..look.clone() };
        self.kinds.push_mut(kind.into()).clone()
    }
}
