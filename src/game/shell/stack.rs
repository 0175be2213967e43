//! The open screens, with the title under all the others.

use crate::game::screen::{AnyScreen, Screen, Transition, Wording};
use crate::game::screens::Title;
use crate::game::services::Services;

pub struct Stack {
    title: AnyScreen,
    over: Vec<AnyScreen>,
}

impl Default for Stack {
    fn default() -> Self {
        Self { title: Title.into(), over: Vec::new() }
    }
}

impl Stack {
    pub fn apply(&mut self, transition: Transition, services: &mut Services) {
        let (open, below) = (self.over.len(), self.over.len().saturating_sub(1));
        let (kept, opened) = match transition {
            Transition::Stay | Transition::Refresh | Transition::Quit => (open, None),
            Transition::Push(screen) => (open, Some(screen)),
            Transition::Pop => (below, None),
            Transition::Replace(screen) => (below, Some(screen)),
            Transition::Reset(screen) => (0, screen),
        };
        for mut closed in self.over.drain(kept..).rev() {
            closed.screen_mut().close(services);
        }
        self.over.extend(opened);
        services.person.impose(self.screens().find_map(|screen| screen.settings()).cloned());
    }

    /// From the top down.
    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.over.iter().rev().chain([&self.title]).map(|stacked| stacked.screen())
    }

    pub fn top(&self) -> &dyn Screen {
        self.over.last().unwrap_or(&self.title).screen()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.open().screen_mut()
    }

    pub fn open_menu(&mut self, services: &Services) -> Wording {
        self.open().open_menu(services)
    }

    pub fn choose(&mut self, index: usize, services: &mut Services) -> Transition {
        self.open().choose(index, services)
    }

    fn open(&mut self) -> &mut AnyScreen {
        self.over.last_mut().unwrap_or(&mut self.title)
    }
}
