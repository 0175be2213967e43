//! The end of a run: what is shown, said and kept.

use super::{Screen, home};
use crate::game::scene::{Figure, Results};
use crate::game::shell::Shell;
use crate::game::shell::library::Library;
use crate::game::shell::menu::{Entry, Menu, spoken_stars};
use crate::game::shell::session::Session;
use crate::profile::Attempt;
use crate::recording::summary::Summary;
use crate::rules::{Ending, Medal};
use crate::solving::solver;
use crate::study::fitting;

/// What a run came to, worked out once.
#[derive(Default)]
pub struct Standing {
    figures: Vec<(String, String)>,
    medals: Vec<(Medal, bool)>,
    /// How the score compares with the best before it, or empty.
    comparison: String,
}

pub fn menu(shell: &Shell) -> Menu {
    let (session, standing) = (shell.session(), &shell.standing);
    let tally = session.run().tally();
    let title = match tally.ending {
        Some(Ending::Finished) => format!("{} cleared", session.playable.level.name),
        Some(Ending::OutOfHearts) => "Out of hearts".into(),
        None => "End of the replay".into(),
    };
    let stars = tally.finished().then(|| spoken_stars(tally.stars()));
    let figures = standing.figures.iter().map(|(name, value)| format!("{name} {value}"));
    let medals = standing
        .medals
        .iter()
        .filter(|(_, won)| *won)
        .map(|(name, _)| format!("Medal: {}", name.label()));
    let spoken = vec![Vec::from_iter(stars.into_iter().chain(figures).chain(medals)).join(". ")];

    let next =
        Library::after(&session.playable.id).filter(|_| shell.options.counts()).map(|listing| {
            let name = listing.name.clone();
            Entry::new("Next level", move |shell| shell.open_listing(&listing)).detail(name)
        });
    let suggestion = fitting::suggest(&session.take).filter(|_| session.script.is_none());
    let suggestion =
        suggestion.filter(|_| session.take.settings() == shell.settings()).map(|suggestion| {
            let screen =
                Screen::Proposal(vec![suggestion.reason.clone()], Box::new(suggestion.settings));
            Entry::opening("See a suggestion", screen).hint(suggestion.reason)
        });
    Menu { spoken, ..Menu::new(title) }
        .text(&standing.comparison)
        .entries(next)
        .entry(Entry::new(
            if session.script.is_some() { "Watch again" } else { "Play again" },
            Shell::restart_level,
        ))
        .entries(suggestion)
        .entry(Entry::new("Leave the level", Shell::leave_level))
        .entries(home::quit_entry())
}

pub fn figure(shell: &Shell) -> Option<Figure<'_>> {
    let Standing { figures, medals, .. } = &shell.standing;
    let run = shell.session.as_ref()?.run();
    Some(Figure::Results(Results { run, figures: figures.clone(), medals: medals.clone() }))
}

/// Endless is scored by how far the player got.
fn score(session: &Session) -> i64 {
    let run = session.run();
    match session.playable.endless_seed {
        Some(_) => run.player().room.0.into(),
        None => run.score(),
    }
}

fn medals(session: &Session) -> Vec<(Medal, bool)> {
    let (level, tally, settings) =
        (session.run().level(), session.run().tally(), session.take.settings());
    if !tally.finished() {
        return Vec::new();
    }
    // With waiting not counted, par would be no feat.
    let timed = session.take.legs().iter().all(|leg| !leg.settings.untimed);
    let par =
        solver::solve(&session.playable.level, settings).ok().map(|solution| solution.par.steps);
    let offered = [
        par.filter(|_| timed).map(|par| (Medal::Par, tally.damage == 0 && tally.steps <= par)),
        (level.gems() > 0).then(|| (Medal::Gems, tally.gems == level.gems())),
        timed.then_some((Medal::Perfect, tally.misses == 0 && tally.perfects == tally.hits)),
    ];
    offered.into_iter().flatten().collect()
}

impl Shell {
    /// Saves the result as soon as the run ends, ahead of its finale.
    pub(in crate::game::shell) fn record_run(&mut self) {
        let session = self.session();
        let (id, score) = (session.playable.id.clone(), score(session));
        let figures = Summary::of(session.run()).figures().into_iter();
        let mut figures = Vec::from_iter(figures.map(|(name, value)| (name.to_string(), value)));
        figures[0].1 = score.to_string();
        let best = self.person.profile.best_score(&id, session.take.settings());
        let counts = self.options.counts();
        let standing = Standing {
            figures,
            medals: medals(session),
            comparison: match best.filter(|_| counts) {
                Some(best) if score > best => "A new best score.".into(),
                Some(best) => format!("Your best is {best}."),
                None => String::new(),
            },
        };
        let attempt = Attempt {
            level_id: id,
            settings: session.take.legs().iter().map(|leg| leg.settings.clone()).collect(),
            score,
            stars: session.run().tally().stars(),
            medals: standing
                .medals
                .iter()
                .filter(|(_, won)| *won)
                .map(|&(name, _)| name.label())
                .collect(),
        };
        self.standing = standing;
        if counts {
            let saved = self.person.record(attempt);
            self.tell_if_unsaved(saved);
            self.keep_finished_run();
        }
    }

    pub(in crate::game::shell) fn show_results(&mut self) {
        if self.session().ended_at.is_none() {
            self.record_run();
        }
        self.replace(Screen::Results);
        if let Some(trouble) = self.session().log.as_ref().and_then(|log| log.trouble()) {
            self.notify(trouble);
        }
    }
}
