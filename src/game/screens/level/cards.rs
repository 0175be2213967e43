//! The menus before a level and in its pauses.

use super::visit::Visit;
use super::{LevelScreen, Phase};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen};
use crate::game::screens::dialogs::quit_entry;
use crate::game::screens::headlines;
use crate::game::screens::help::Help;
use crate::game::screens::relics;
use crate::game::screens::settings::SettingsMenu;
use crate::game::services::Services;
use crate::text::text;

pub fn start(visit: &Visit) -> Menu<LevelScreen> {
    let (session, level) = (&visit.session, visit.session.run().level());
    let author = (!level.author.is_empty()).then(|| text!("level-by", author = &*level.author));
    let card = Menu::new(level.shown_name())
        .text(level.shown_description())
        .text(author.unwrap_or_default());
    if visit.has_a_place() {
        let room = text!("level-room", room = session.run().player().room.0);
        card.entry(carry_on().detail(room)).entry(again(visit, false)).back()
    } else {
        let words =
            if session.script.is_some() { text!("level-watch") } else { text!("level-start") };
        card.any_press(Entry::new(words, LevelScreen::go))
    }
}

pub fn pause(visit: &Visit, services: &Services) -> Menu<LevelScreen> {
    let playing = visit.session.script.is_none();
    let skip = Entry::new(text!("pause-skip-vault"), |level: &mut LevelScreen, services| {
        level.visit.session.skip_vault();
        level.go(services)
    })
    .picture(Picture::Next);
    let in_vault = playing && visit.session.run().can_skip_vault();
    let score = visit.score_so_far().map(|score| text!("pause-score", score = score));
    let held = visit.session.run().satchel().into_iter().flat_map(|satchel| satchel.held());
    Menu::new(text!("pause"))
        .text(score.unwrap_or_default())
        .entry(carry_on())
        .entries(in_vault.then(|| skip.hint(text!("pause-skip-vault.hint"))))
        .entries(relics::entry(held.map(|held| held.relic)))
        .entries(headlines::entry(visit.session.run()))
        .entries(playing.then(|| {
            Entry::opening(text!("settings"), SettingsMenu)
                .picture(Picture::Settings)
                .known_as("settings")
        }))
        .entry(again(visit, true))
        .entry(Entry::closing(text!("level-leave")).picture(Picture::Leave))
        .entry(Entry::opening(text!("help"), Help).picture(Picture::Help).known_as("help"))
        .entries(quit_entry(services))
        .without_hidden(services)
}

pub fn start_again(visit: &Visit) -> Menu<LevelScreen> {
    Menu::new(text!("level-again-question"))
        .text(text!("level-again-question.text", room = visit.session.run().player().room.0))
        .entry(
            Entry::new(text!("level-again-question.no"), LevelScreen::escape)
                .picture(Picture::CarryOn),
        )
        .entry(Entry::new(text!("level-again"), LevelScreen::restart).picture(Picture::Again))
}

fn carry_on() -> Entry<LevelScreen> {
    Entry::new(text!("level-carry-on"), LevelScreen::go).picture(Picture::CarryOn)
}

fn again(visit: &Visit, paused: bool) -> Entry<LevelScreen> {
    let asks = visit.has_a_place();
    Entry::new(text!("level-again"), move |level: &mut LevelScreen, services| match asks {
        true => level.enter(Phase::StartAgain { paused }),
        false => level.restart(services),
    })
    .picture(Picture::Again)
}
