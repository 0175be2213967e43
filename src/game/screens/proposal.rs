//! Changing settings: offering a change, and trying one that could shut the player out.

mod plainly;

use super::dialogs::{Note, Trial, question};
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::level::Level;
use crate::profile::Change;
use crate::profile::settings::{Assignments, Settings};
use crate::text::{self, text};
use std::rc::Rc;
use std::sync::Arc;

/// Changing one of these could leave someone unable to work the menus.
const LOCKING: [&str; 14] = [
    "language",
    "menus",
    "scan_ms",
    "first_item_ms",
    "bounce_ms",
    "acceptance_ms",
    "cooldown_ms",
    "act_on_release",
    "system_keys",
    "speech",
    "speech_rate",
    "speech_volume",
    "cue_volume",
    "fullscreen",
];
/// A proposal only ever lengthens these to suit what was measured, which shuts nobody out.
const SCAN_TIMES: [&str; 2] = ["scan_ms", "first_item_ms"];

/// Closes the open screen and saves `changes`, after a trial if they need one.
pub fn adopt(changes: Assignments, services: &mut Services) -> Transition {
    save_or_try(changes, &[], services).map_or(Transition::Pop, Transition::replace)
}

/// Saves `changes`, unless one that is not `trusted` needs a trial first.
fn save_or_try(changes: Assignments, trusted: &[&str], services: &mut Services) -> Option<Trial> {
    let new = services.settings().with(&changes).workable();
    let is_risky = |name| LOCKING.contains(&name) && !trusted.contains(&name);
    if !new.differences(services.settings()).any(|it| is_risky(it.name)) {
        services.change(Change::Settings(changes));
        return None;
    }
    let keep = move |services: &mut Services| {
        services.change(Change::Settings(changes.clone()));
        Transition::Pop
    };
    let question = services.locale.under(&new).during(|| question!("trial-question", keep));
    Some(Trial::new(question, new, text!("trial-question.lapse"), services.now()))
}

/// As "Scan time from 2 s to 3 s, Speech from on to off".
pub fn described(from: &Settings, to: &Settings) -> String {
    let changes = to.differences(from).map(|setting| {
        let [old, new] = [from, to].map(|it| setting.said(setting.get(it)));
        text!("proposal-change", setting = setting.label(), old = old, new = new)
    });
    text::list(changes)
}

/// Offers settings in a child's words, with the exact ones a choice away.
#[derive(Clone)]
pub struct Proposal {
    /// What was measured, for a helper.
    why: String,
    settings: Settings,
    /// The level whose pace is told and shown.
    level: Arc<Level>,
    /// How much of a fitting is done.
    progress: f32,
    /// Closes it, whatever the answer.
    then: Rc<dyn Fn(&mut Services) -> Transition>,
    is_answered: bool,
}

impl Proposal {
    pub fn new(why: String, settings: Settings, level: Arc<Level>) -> Self {
        let then = Rc::new(|_: &mut Services| Transition::Pop);
        Self { why, settings, level, progress: 1.0, then, is_answered: false }
    }

    pub fn in_fitting(
        self,
        progress: f32,
        then: impl Fn(&mut Services) -> Transition + 'static,
    ) -> Self {
        Self { progress, then: Rc::new(then), ..self }
    }

    fn accept(&mut self, services: &mut Services) -> Transition {
        self.is_answered = true;
        let changes = services.settings().changes_to(&self.settings);
        match save_or_try(changes, &SCAN_TIMES, services) {
            Some(trial) => Transition::push(trial),
            None => self.escape(services),
        }
    }

    fn exactly(&self, current: &Settings) -> Note {
        let changes = (self.settings != *current)
            .then(|| text!("proposal-exact.text", changes = described(current, &self.settings)));
        let parts = [self.why.clone()].into_iter().chain(changes);
        let parts = parts.chain([plainly::every_pace(&self.settings)]);
        Note(text!("proposal-exact"), Vec::from_iter(parts).join(" "))
    }
}

impl Screen for Proposal {
    fn menu(&self, services: &Services) -> Menu<Self> {
        if self.is_answered {
            return Menu::new("");
        }
        let (menu, current) = (Menu::new(text!("proposal")), services.settings());
        let exact = Entry::opening(text!("proposal-exact"), self.exactly(current))
            .hint(text!("proposal-exact.hint"))
            .picture(Picture::Helper);
        if self.settings == *current {
            let ok = Entry::new(text!("ok"), Self::escape).picture(Picture::Yes);
            return menu.text(text!("proposal.nothing")).entries([ok, exact]);
        }
        // A press that is late for Yes refuses nothing.
        menu.text(plainly::changes(current, &self.settings, &self.level))
            .entry(Entry::new(text!("proposal.yes"), Self::accept).picture(Picture::Yes))
            .entry(exact)
            .entry(Entry::new(text!("proposal.no"), Self::escape).picture(Picture::No))
    }

    /// It is back on top after a trial.
    fn update(&mut self, services: &mut Services) -> Transition {
        if self.is_answered { self.escape(services) } else { Transition::Stay }
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        (self.then)(services)
    }

    /// The marker travels at the pace that is on offer.
    fn illustrate<'a>(&'a self, services: &Services, page: &mut Page<'a>) {
        let steps = services.now() / plainly::step_seconds(&self.level, &self.settings);
        let phase = if self.settings.reduced_motion { 1.0 } else { steps.fract() as f32 };
        page.figure = Some(Figure::Marker { phase, progress: self.progress, pressed: false });
    }
}
