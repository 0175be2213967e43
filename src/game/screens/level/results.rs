//! The end of a run: what is shown and said of it.

use super::visit::Visit;
use super::{LevelScreen, Phase};
use crate::game::scene::{Figure, Page, Picture, Results};
use crate::game::screen::{Entry, Menu, Transition, spoken_stars};
use crate::game::screens::dialogs::quit_entry;
use crate::game::screens::fitting::Fit;
use crate::game::screens::proposal::Proposal;
use crate::game::screens::sharing;
use crate::game::screens::waiting::Wait;
use crate::game::screens::{declining, headlines};
use crate::game::services::Services;
use crate::game::services::library::Library;
use crate::level::campaign;
use crate::recording::summary::Summary;
use crate::rules::{Ending, Medal, Run};
use crate::solving::solver;
use crate::study::fitting;
use crate::text::text;
use crate::work::Job;

/// What a run came to, worked out once.
pub struct Outcome {
    /// The score, unless it is 0, which would only take from the stars.
    score: Option<(String, String)>,
    medals: Vec<(Medal, bool)>,
    /// How the score compares with the best before it.
    comparison: Option<String>,
    /// Finds the fewest steps, for the medal that asks for them.
    solving: Option<Wait<Option<i64>>>,
    /// How many rounds of fitting were done by then. One more is offered, and no more than one.
    rounds_done: usize,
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
        // A stretch has no score or medal worth the name.
        let is_whole = visit.options.practice.is_none();
        Self {
            score: (is_whole && run.score() > 0).then(|| Summary::of(run).score_figure()),
            rounds_done: rounds_done(services),
            medals: if is_whole { run.medals(None) } else { Vec::new() },
            comparison,
            solving: (is_whole && run.tally().finished()).then(|| Wait::new(Job::start(solve))),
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
        let (figures, medals) = (Vec::from_iter(self.score.clone()), self.medals.clone());
        Figure::Results(Results { run, figures, medals, plot: false })
    }

    /// With nothing to choose.
    pub fn page<S>(&self, visit: &Visit) -> Menu<S> {
        let (level, tally) = (visit.session.run().level(), visit.session.run().tally());
        let title = match tally.ending {
            Some(Ending::Finished) => text!("results-cleared", name = level.shown_name()),
            Some(Ending::OutOfHearts) => text!("results-no-hearts"),
            None => text!("results-replay-over"),
        };
        let stars = tally.finished().then(|| spoken_stars(tally.stars()));
        let score = self
            .score
            .iter()
            .map(|(name, value)| text!("spoken-figure", name = name, value = value));
        let won = self.medals.iter().filter(|(_, won)| *won);
        let medals = won.map(|(medal, _)| text!("spoken-medal", medal = medal.label()));
        let spoken = Vec::from_iter(stars.into_iter().chain(score).chain(medals)).join(". ");
        Menu::new(title).spoken(spoken).text(self.comparison.clone().unwrap_or_default())
    }

    pub fn menu(&self, visit: &Visit, services: &Services) -> Menu<LevelScreen> {
        let session = &visit.session;
        let next = match visit.key() == campaign::warm_up().id {
            true => Library::next_for(services.person.profile()),
            false => Library::after(visit.key(), services.person.profile()),
        };
        let next = visit.options.following.first().cloned().or(next);
        let next = next.filter(|_| visit.options.may_lead_on()).map(|listing| {
            let name = listing.name.clone();
            let following = Vec::from_iter(visit.options.following.iter().skip(1).cloned());
            Entry::new(text!("results-next"), move |_, services| {
                Transition::Replace(super::open_before(&listing, following.clone(), services))
            })
            .picture(Picture::Next)
            .detail(name)
        });
        let is_own = session.script.is_none() && session.take.settings() == services.settings();
        let round = Fit::next_round(services)
            .filter(|_| visit.options.may_lead_on() && rounds_done(services) == self.rounds_done)
            .map(|fit| {
                Entry::opening(text!("fit-round"), fit)
                    .picture(Picture::Fitting)
                    .hint(text!("fit-round.hint"))
            });
        let suggestion = fitting::suggest(&session.take).filter(|_| is_own).map(|suggestion| {
            let level = session.run().level().clone();
            let proposal = Proposal::new(suggestion.reason.clone(), suggestion.settings, level);
            Entry::opening(text!("results-suggestion"), proposal)
                .picture(Picture::Idea)
                .hint(suggestion.reason)
        });
        let has_hurt = super::practice::worst_rooms(session.run()).is_some();
        let is_set = session.run().level().hearts.is_none();
        let practise = (has_hurt && is_set && visit.options.counts()).then(|| {
            Entry::new(text!("results-practise"), LevelScreen::practise)
                .picture(Picture::Hazard)
                .hint(text!("results-practise.hint"))
        });
        let again =
            if session.script.is_some() { text!("results-watch") } else { text!("results-play") };
        self.page(visit)
            .entries(round)
            .entries(next)
            .entry(Entry::new(again, LevelScreen::restart).picture(Picture::Again))
            .entries(practise)
            .entries(headlines::entry(session.run()))
            .entries(declining::entry(session.run()))
            .entries(
                sharing::entry(session.run().level(), services)
                    .filter(|_| visit.options.may_lead_on()),
            )
            .entries(suggestion)
            .entry(
                Entry::new(text!("figures"), |level: &mut LevelScreen, _| {
                    level.enter(Phase::Figures)
                })
                .picture(Picture::Figures),
            )
            .entry(Entry::closing(text!("level-leave")).picture(Picture::Leave))
            .entries(quit_entry(services))
    }
}

fn rounds_done(services: &Services) -> usize {
    services.person.profile().learning().rounds.edges.len()
}
