//! One of the two in a level, whose run is kept as it would be alone.

use super::pair::Member;
use crate::game::screens::level::PlayOptions;
use crate::game::screens::level::results::Outcome;
use crate::game::screens::level::visit::Visit;
use crate::game::services::{Playable, Services};

pub struct Entrant {
    pub member: Member,
    pub visit: Visit,
    /// Of a run that is over.
    pub outcome: Option<Outcome>,
}

impl Entrant {
    pub fn new(member: Member, playable: Playable, services: &mut Services) -> Self {
        let visit = services.playing_as(&member.name, &member.settings, |services| {
            Visit::new(playable, PlayOptions::default(), services)
        });
        Self { member, visit, outcome: None }
    }

    pub fn act<T>(
        &mut self,
        services: &mut Services,
        act: impl FnOnce(&mut Visit, &mut Services) -> T,
    ) -> T {
        let Self { member, visit, .. } = self;
        services.playing_as(&member.name, &member.settings, |services| act(visit, services))
    }

    /// Saves the result as soon as there is one. Says whether all of it is known, medals too.
    pub fn settle(&mut self, services: &mut Services) -> bool {
        let Self { member, visit, outcome } = self;
        visit.session.is_over()
            && services.playing_as(&member.name, &member.settings, |services| {
                outcome
                    .get_or_insert_with(|| Outcome::reach(visit, services))
                    .is_complete(visit, services)
            })
    }

    pub fn can_carry_on(&self) -> bool {
        self.visit.has_a_place() && self.keeps_time()
    }

    /// A change of timing would move their run's clock away from the other's.
    pub fn keeps_time(&self) -> bool {
        let mut legs = self.visit.session.take.legs().iter();
        legs.all(|leg| leg.settings.timing() == self.member.settings.timing())
    }

    pub fn restart(&mut self, services: &mut Services) {
        self.outcome = None;
        self.act(services, Visit::restart);
    }
}
