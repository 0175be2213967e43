//! Lists as they were written, and their expansion into numbered rooms.

use crate::level::diagnostic::Problem;
use crate::level::reader::rooms::{Filling, Listed, Listing};
use crate::level::{Room, Veil};
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

/// Part of a list.
#[derive(Clone, Default)]
pub enum Piece<'a> {
    Room(Rc<Written<'a>>),
    Gap(u32),
    Group(Rc<Group<'a>>),
    /// It was refused, and has no known length, so no later room has a known number.
    #[default]
    Unknown,
}

pub struct Written<'a> {
    pub at: &'a str,
    /// `None` if it was refused.
    pub filling: Option<Filling>,
    /// Those of the reader's that have yet to be given this room's number.
    pub problems: Cell<Range<usize>>,
}

pub struct Group<'a> {
    pieces: Vec<Piece<'a>>,
    times: u32,
    veil: Option<Veil>,
    length: u64,
    depth: u32,
}

impl<'a> Piece<'a> {
    /// What lays no room is left out, so that expanding costs no more than the rooms do.
    pub fn group(mut pieces: Vec<Self>, times: u32, veil: Option<Veil>) -> Self {
        pieces.retain(|piece| !matches!(piece, Self::Gap(0)));
        if pieces.is_empty() || times == 0 {
            return Self::Gap(0);
        }
        let length = pieces.iter().map(Self::length).sum::<u64>() * u64::from(times);
        let depth = 1 + pieces.iter().map(Self::depth).max().unwrap_or(0);
        Self::Group(Rc::new(Group { pieces, times, veil, length, depth }))
    }

    pub fn length(&self) -> u64 {
        match self {
            Self::Room(_) => 1,
            Self::Gap(rooms) => (*rooms).into(),
            Self::Group(group) => group.length,
            Self::Unknown => 0,
        }
    }

    pub fn depth(&self) -> u32 {
        if let Self::Group(group) = self { group.depth } else { 0 }
    }

    /// It must fit between `first` and the last room that a level may have.
    pub fn laid_out(&self, first: Room, problems: &mut [Problem<'a>]) -> Listing<'a> {
        let mut listing = Listing { is_list: true, ..Listing::default() };
        listing.is_whole = self.lay(first, &mut listing, problems).is_some();
        listing
    }

    /// Gives the room after it, if that is known.
    fn lay(
        &self,
        first: Room,
        listing: &mut Listing<'a>,
        problems: &mut [Problem],
    ) -> Option<Room> {
        match self {
            Self::Room(room) => {
                problems[room.problems.take()].iter_mut().for_each(|it| it.set_room(first));
                let listed = Listed::new(first, room.at, room.at, room.filling.clone());
                listing.rooms.insert(first, listed);
                Some(first + 1)
            }
            Self::Gap(rooms) => Some(first + *rooms),
            Self::Group(group) => {
                let mut pieces = (0..group.times).flat_map(|_| &group.pieces);
                let next = pieces.try_fold(first, |room, it| it.lay(room, listing, problems))?;
                listing.veils.extend(group.veil.map(|veil| (veil, first..=Room(next.0 - 1))));
                Some(next)
            }
            Self::Unknown => None,
        }
    }
}
