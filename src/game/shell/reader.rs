//! The open menu as controls, for screen readers, braille displays and a system's own scanning.
//!
//! A menu's lines have one speaker. While that is the game's voice, the system's focus keeps still.
//! While it is the reader, the focus follows the highlight, and the game says none of them.

use crate::game::services::Services;
use crate::game::signal::ReaderAction;
use crate::profile::Settings;

/// Words keep their marks of language.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    /// Counts the pages that have been opened.
    pub page: u32,
    pub title: String,
    pub text: Vec<String>,
    /// One for each item. A page with none has one, which is the switch.
    pub buttons: Vec<DescribedButton>,
    pub focus: ReaderFocus,
}

impl Description {
    /// Whether a reader's request is for a button of this page, and would change anything.
    pub(super) fn takes(&self, page: u32, button: usize, action: ReaderAction) -> bool {
        // Some readers ask for the focus wherever it has just gone.
        let is_echo =
            matches!(action, ReaderAction::Focus) && self.focus == ReaderFocus::Button(button);
        page == self.page && button < self.buttons.len() && !is_echo
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DescribedButton {
    /// With its value, for which no platform's button has a place of its own.
    pub name: String,
    pub hint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReaderFocus {
    Window,
    Page,
    Button(usize),
}

#[derive(Clone, Copy, Default)]
pub(super) struct ScreenReader {
    pub page: u32,
    /// It has worked a button, and no switch has been pressed in a menu since. The scan waits.
    pub is_driving: bool,
    /// The item that was last said, by either speaker.
    pub item: Option<usize>,
}

impl ScreenReader {
    pub fn speaks(&self, settings: &Settings) -> bool {
        self.is_driving || !settings.speech
    }

    /// Says a line that the description also has.
    pub fn say(&self, line: &str, services: &mut Services) {
        match self.speaks(services.settings()) {
            true => services.announcer.transcribe(line, services.now()),
            false => services.say(line),
        }
    }

    /// Says an item in place of whatever is being said.
    pub fn say_item(&mut self, item: Option<usize>, line: &str, services: &mut Services) {
        services.announcer.interrupt();
        // A reader says only an item to which the focus has moved.
        match std::mem::replace(&mut self.item, item) != item && item.is_some() {
            true => self.say(line, services),
            false => services.say(line),
        }
    }
}
