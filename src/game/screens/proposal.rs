//! Changing settings: offering a change, and trying one that could shut the player out.

use super::dialogs::{Trial, question};
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::Change;
use crate::profile::settings::{Assignments, Settings};
use crate::text::text;

/// Changing one of these could leave someone unable to work the menus.
const LOCKING: [&str; 13] = [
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

/// Closes the open screen and saves `changes`, after a trial if they need one.
pub fn adopt(changes: Assignments, services: &mut Services) -> Transition {
    let new = services.settings().with(&changes).workable();
    let is_safe = !new.differences(services.settings()).any(|it| LOCKING.contains(&it.name));
    let keep = move |services: &mut Services| {
        services.change(Change::Settings(changes.clone()));
        Transition::Pop
    };
    if is_safe {
        return keep(services);
    }
    let (question, lapse) = (question!("trial-question", keep), text!("trial-question.lapse"));
    Transition::replace(Trial::new(question, new, lapse, services.now()))
}

/// As "Scan time from 2 s to 3 s, Speech from on to off".
pub fn described(from: &Settings, to: &Settings) -> String {
    let changes = to.differences(from).map(|setting| {
        let [old, new] = [from, to].map(|it| setting.said(setting.get(it)));
        text!("proposal-change", setting = setting.label(), old = old, new = new)
    });
    Vec::from_iter(changes).join(", ")
}

#[derive(Clone)]
pub struct Proposal {
    pub why: String,
    pub settings: Settings,
}

impl Screen for Proposal {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let menu = Menu::new(text!("proposal")).text(&self.why);
        if self.settings == *services.settings() {
            return menu.text(text!("proposal.nothing")).entry(Entry::closing(text!("ok")));
        }
        let accept = |proposal: &mut Self, services: &mut Services| {
            adopt(services.settings().changes_to(&proposal.settings), services)
        };
        menu.text(text!("proposal.text", changes = described(services.settings(), &self.settings)))
            .entry(Entry::new(text!("proposal.yes"), accept))
            .entry(Entry::closing(text!("proposal.no")))
    }
}
