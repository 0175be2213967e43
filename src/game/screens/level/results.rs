//! The end of a run: what is shown and said of it.

use super::LevelScreen;
use super::visit::Visit;
use crate::game::scene::{Figure, Page, Results};
use crate::game::screen::{Entry, Menu, Transition, spoken_stars};
use crate::game::screens::dialogs::quit_entry;
use crate::game::screens::proposal::Proposal;
use crate::game::screens::waiting::Wait;
use crate::game::services::Services;
use crate::game::services::library::Library;
use crate::recording::summary::Summary;
use crate::rules::{Ending, Medal, Run};
use crate::solving::solver;
use crate::study::fitting;
use crate::text::text;
use crate::work::Job;

/// What a run came to, worked out once.
pub struct Outcome {
    figures: Vec<(String, String)>,
    medals: Vec<(Medal, bool)>,
    /// How the score compares with the best before it.
    comparison: Vec<String>,
    /// Finds the fewest steps, for the medal that asks for them.
    solving: Option<Wait<Option<i64>>>,
}

impl Outcome {
    /// Records the run too.
    pub fn reach(visit: &mut Visit, services: &mut Services) -> Self {
        let comparison = visit.comparison();
        visit.finish(services);
        let (run, settings) = (visit.session.run(), visit.session.take.settings().clone());
        let level = run.level().clone();
        let solve = async move |progress| {
            Some(solver::solve_in_steps(&level, &settings, &progress).await.ok()?.par.steps)
        };
        Self {
            figures: Summary::of(run).figures(),
            medals: run.medals(None),
            comparison,
            solving: run.tally().finished().then(|| Wait::new(Job::start(solve))),
        }
    }

    /// Whether the solver is done. Its medal is then recorded.
    pub fn is_complete(&mut self, visit: &Visit, services: &mut Services) -> bool {
        if let Some(par) = self.solving.as_mut().and_then(Wait::poll) {
            self.solving = None;
            self.medals = visit.session.run().medals(par);
            visit.record(par, services);
        }
        self.solving.is_none()
    }

    pub fn sound_solving(&mut self, services: &mut Services) {
        self.solving.iter_mut().for_each(|wait| wait.sound(services));
    }

    pub fn illustrate_solving(&self, page: &mut Page) {
        self.solving.iter().for_each(|wait| wait.illustrate(page));
    }

    pub fn figure<'a>(&self, run: &'a Run) -> Figure<'a> {
        Figure::Results(Results { run, figures: self.figures.clone(), medals: self.medals.clone() })
    }

    /// With nothing to choose.
    pub fn page<S>(&self, visit: &Visit) -> Menu<S> {
        let (level, tally) = (visit.session.run().level(), visit.session.run().tally());
        let title = match tally.ending {
            Some(Ending::Finished) => text!("results-cleared", name = &*level.name),
            Some(Ending::OutOfHearts) => text!("results-no-hearts"),
            None => text!("results-replay-over"),
        };
        let stars = tally.finished().then(|| spoken_stars(tally.stars()));
        let figures = self.figures.iter().map(|(name, value)| format!("{name} {value}"));
        let won = self.medals.iter().filter(|(_, won)| *won);
        let medals = won.map(|(medal, _)| text!("spoken-medal", medal = medal.label()));
        let spoken = Vec::from_iter(stars.into_iter().chain(figures).chain(medals)).join(". ");
        Menu::new(title).spoken(spoken).text(self.comparison.join(" "))
    }

    pub fn menu(&self, visit: &Visit, services: &Services) -> Menu<LevelScreen> {
        let session = &visit.session;
        let next = Library::after(visit.key()).filter(|_| visit.options.counts()).map(|listing| {
            let name = listing.name.clone();
            Entry::new(text!("results-next"), move |_, services| {
                Transition::Replace(super::open(&listing, services))
            })
            .detail(name)
        });
        let is_own = session.script.is_none() && session.take.settings() == services.settings();
        let suggestion = fitting::suggest(&session.take).filter(|_| is_own).map(|suggestion| {
            let proposal =
                Proposal { why: suggestion.reason.clone(), settings: suggestion.settings };
            Entry::opening(text!("results-suggestion"), proposal).hint(suggestion.reason)
        });
        let again =
            if session.script.is_some() { text!("results-watch") } else { text!("results-play") };
        self.page(visit)
            .entries(next)
            .entry(Entry::new(again, LevelScreen::restart))
            .entries(suggestion)
            .entry(Entry::closing(text!("level-leave")))
            .entries(quit_entry(services))
    }
}
