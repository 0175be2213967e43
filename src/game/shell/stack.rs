//! The open screens, with the title under all the others.

use crate::game::screen::{AnyScreen, Screen, Transition, Wording};
use crate::game::screens::Title;
use crate::game::services::Services;

pub struct Stack {
    title: Layer,
    over: Vec<Layer>,
}

/// A screen, and the player's place in its menu.
struct Layer {
    screen: AnyScreen,
    labels: Vec<String>,
    place: Option<Whence>,
}

#[derive(Clone, Copy)]
enum Whence {
    /// This item opened the screen above.
    Left(usize),
    /// This item changed the menu.
    Used(usize),
}

impl Layer {
    fn new(screen: AnyScreen) -> Self {
        Self { screen, labels: Vec::new(), place: None }
    }

    fn open_menu(&mut self, services: &Services) -> Wording {
        let mut wording = self.screen.open_menu(services);
        let labels = Vec::from_iter(wording.choices.iter().map(|it| it.item.label.clone()));
        let before = std::mem::replace(&mut self.labels, labels);
        let index = match self.place.take() {
            Some(Whence::Left(index) | Whence::Used(index)) if before == self.labels => Some(index),
            Some(Whence::Left(index)) => {
                self.labels.iter().position(|label| Some(label) == before.get(index))
            }
            // A menu that has become another may be a question, which must open on "No".
            Some(Whence::Used(_)) | None => None,
        };
        wording.first = index.unwrap_or(wording.first);
        wording
    }
}

impl Default for Stack {
    fn default() -> Self {
        Self { title: Layer::new(Title.into()), over: Vec::new() }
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
            Transition::Reset(screen) => {
                self.title.place = None;
                (0, screen)
            }
        };
        for mut closed in self.over.drain(kept..).rev() {
            closed.screen.screen_mut().close(services);
        }
        self.over.extend(opened.map(Layer::new));
        let mut with_a_say = self.screens().take_while(|screen| !screen.restores_settings());
        services.person.impose(with_a_say.find_map(|screen| screen.settings()).cloned());
    }

    pub fn is_locked(&self) -> bool {
        self.screens().any(|screen| screen.is_locked())
    }

    /// From the top down.
    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.over.iter().rev().chain([&self.title]).map(|layer| layer.screen.screen())
    }

    pub fn top(&self) -> &dyn Screen {
        self.over.last().unwrap_or(&self.title).screen.screen()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.open().screen.screen_mut()
    }

    /// It opens on the item that the player left it by.
    pub fn open_menu(&mut self, services: &Services) -> Wording {
        self.open().open_menu(services)
    }

    pub fn choose(&mut self, index: usize, services: &mut Services) -> Transition {
        let layer = self.open();
        let transition = layer.screen.choose(index, services);
        layer.place = match transition {
            Transition::Push(_) => Some(Whence::Left(index)),
            Transition::Refresh => Some(Whence::Used(index)),
            _ => None,
        };
        transition
    }

    fn open(&mut self) -> &mut Layer {
        self.over.last_mut().unwrap_or(&mut self.title)
    }
}
