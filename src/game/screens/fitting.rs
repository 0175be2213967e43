//! Takes the player through fitting's tasks: all at once, or one a round with levels between.
//! What the presses mean is `study::fitting`'s job.
//!
//! Someone who is ready for rhythm at their first launch is given [`Fit::first_round`].

mod task;

use super::dialogs::Note;
use super::proposal::Proposal;
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::{Kept, Library};
use crate::level::{Level, campaign};
use crate::profile::{Change, Learning, Rounds};
use crate::study::fitting::{self, Fitting, Task, TaskKind};
use crate::study::report::FittingRecord;
use crate::switch::Edge;
use crate::text::text;
use std::sync::Arc;
use task::FitTask;

/// The subject under which measures are kept for the report.
const RECORDS: &str = "fittings";

/// Introduces the next task. By default that is the first of a whole fitting.
#[derive(Clone, Default)]
pub struct Fit {
    fitting: Fitting,
    /// The rounds before this one, if it is a round.
    earlier: Option<Rounds>,
    /// What a first round leads to.
    sequel: Option<fn(&mut Services) -> Transition>,
}

impl Fit {
    /// Where a new player begins.
    pub fn first_round(sequel: fn(&mut Services) -> Transition) -> Self {
        Self { sequel: Some(sequel), ..Self::round_after(Rounds::default()) }
    }

    /// For someone whose rounds are under way.
    pub fn next_round(services: &Services) -> Option<Self> {
        let fit = Some(rounds(services)).filter(Rounds::is_under_way).map(Self::round_after);
        fit.filter(|fit| fit.fitting.task().is_some())
    }

    fn round_after(earlier: Rounds) -> Self {
        Self { fitting: Fitting::after(&earlier), earlier: Some(earlier), sequel: None }
    }

    fn task(&self) -> Task {
        self.fitting.task().expect("the introduction is to a task")
    }

    fn stop(&mut self, services: &mut Services) -> Transition {
        if self.earlier.is_some() {
            change_rounds(services, Rounds::end);
        }
        Transition::Pop
    }

    fn finish_task(mut self, edges: &[Edge], services: &mut Services) -> Transition {
        let saw_presses = match &mut self.earlier {
            Some(rounds) => {
                fitting::add_round(rounds, edges);
                let before = std::mem::replace(&mut self.fitting, Fitting::after(rounds));
                let measures = self.fitting.measures();
                measures.saw_presses() && measures != before.measures()
            }
            None => {
                self.fitting.finish_task(edges);
                if self.fitting.task().is_some() {
                    return Transition::replace(self);
                }
                self.fitting.measures().saw_presses()
            }
        };
        match saw_presses {
            true => Transition::replace(self.proposal(services)),
            false => Transition::replace(Note(text!("fit-no-press"), text!("fit-no-press.text"))),
        }
    }

    fn proposal(self, services: &mut Services) -> Proposal {
        let (measures, before) = (self.fitting.measures(), services.settings().clone());
        let proposed = fitting::propose_afresh(&measures, &before, &rounds(services));
        let why = measures.described().join(" ");
        let (shelf, profile) = (services.person.shelf(), services.person.profile().clone());
        services.keep(RECORDS.into(), move || FittingRecord::keep(&shelf, &profile, &measures));
        let proposal = Proposal::new(why, proposed.clone(), self.next_level(services));
        proposal.in_fitting(self.fitting.progress(), move |services| {
            let after = services.settings().clone();
            change_rounds(services, |rounds| match (&self.earlier, self.fitting.task()) {
                (Some(so_far), Some(_)) => {
                    rounds.edges = so_far.edges.clone();
                    fitting::note_changes(rounds, &before, &after);
                }
                _ => {
                    rounds.end();
                    // Settings that rest on every task are no longer a guess to be taken back.
                    rounds.changed.retain(|_, _| after != proposed);
                }
            });
            self.sequel.map_or(Transition::Pop, |sequel| sequel(services))
        })
    }

    fn next_level(&self, services: &Services) -> Arc<Level> {
        match Library::next_for(services.person.profile()).map(|listing| listing.kept) {
            Some(Kept::InMemory(level)) if self.sequel.is_none() => level,
            _ => campaign::warm_up().level.clone(),
        }
    }
}

fn rounds(services: &Services) -> Rounds {
    services.person.profile().learning().rounds.clone()
}

fn change_rounds(services: &mut Services, change: impl FnOnce(&mut Rounds)) {
    let mut rounds = rounds(services);
    change(&mut rounds);
    services.change(Change::Learning(Learning { rounds, ..Learning::default() }));
}

impl Screen for Fit {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let task = self.task();
        let start = |fit: &mut Self, services: &mut Services| {
            Transition::replace(FitTask::start(fit.clone(), fit.task(), services))
        };
        let menu = Menu::new(task.title).text(task.instruction);
        if self.sequel.is_some() {
            // It is over in seconds, and the scan has yet to be fitted.
            return menu.any_press(Entry::new(text!("level-start"), start));
        }
        // A press that is late for Start does not end the rounds.
        let later = self.earlier.is_some().then(|| Entry::closing(text!("fit-round.later")));
        menu.entry(Entry::new(text!("fit.start"), start).picture(Picture::Play))
            .entries(later.map(|entry| entry.picture(Picture::Back)))
            .entry(Entry::new(text!("fit.stop"), Self::stop).picture(Picture::No))
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    /// What to press for, standing still.
    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        let (progress, pressed) = (self.fitting.progress(), false);
        page.figure = Some(match self.task().kind {
            TaskKind::Steps { .. } => Figure::Marker { phase: 0.7, progress, pressed },
            TaskKind::Lone { .. } | TaskKind::Repeat => {
                Figure::Lamp { lit: true, progress, pressed }
            }
        });
    }
}
