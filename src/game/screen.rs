//! What a screen is. It owns its state, is lent the [`Services`], and answers whatever happens with
//! a [`Transition`]. Only the shell touches the stack.

mod menu;

pub use menu::{Choice, Entry, Menu, Wording, spoken_stars};

use super::scene::{Page, Stage};
use super::services::Services;
use super::signal::Movement;
use crate::profile::{Settings, Switches};
use crate::switch::Press;
use menu::Action;

#[must_use]
pub enum Transition {
    Stay,
    /// Stay, and show and say the menu as it now is.
    Refresh,
    Push(AnyScreen),
    Pop,
    Replace(AnyScreen),
    /// Close every screen but the title, and then open this one.
    Reset(Option<AnyScreen>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl Into<AnyScreen>) -> Self {
        Self::Push(screen.into())
    }

    pub fn replace(screen: impl Into<AnyScreen>) -> Self {
        Self::Replace(screen.into())
    }
}

/// What a screen is to the rest of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// A level that arrives may open over it.
    Browsing,
    /// Something is listened to, so there is no menu music here or on any screen over it.
    Quiet,
    /// Presses are being timed. It is quiet, no slow work is begun, and trouble ends it as Escape
    /// would.
    Timed,
}

/// A screen that is only a menu needs only [`Self::menu`].
pub trait Screen: 'static {
    /// Asked each time that the screen comes to the top, or is refreshed.
    fn menu(&self, services: &Services) -> Menu<Self>
    where
        Self: Sized;

    fn manner(&self) -> Manner {
        Manner::Plain
    }

    /// Lets a frame's time pass.
    fn update(&mut self, _: &mut Services) -> Transition {
        Transition::Stay
    }

    fn escape(&mut self, _: &mut Services) -> Transition {
        Transition::Pop
    }

    /// The switch has closed or opened, and no filter has seen it yet.
    fn movement(&mut self, _: &Movement, _: &mut Services) {}

    /// Whether two people have a switch each. [`Self::movement`] then hears each side open by
    /// itself, and not only when both have.
    fn hears_sides(&self) -> bool {
        false
    }

    /// Whether a hold in two opposite corners of a touch screen is Escape, here and on screens
    /// over it.
    fn is_locked(&self) -> bool {
        false
    }

    /// What the filters made of a closing, where the menu has nothing to choose.
    fn press(&mut self, _: Press, _: &mut Services) -> Transition {
        Transition::Stay
    }

    /// Told each frame which item is lit.
    fn highlight(&mut self, _: Option<usize>, _: &mut Services) {}

    /// It is leaving the stack, for whatever reason.
    fn close(&mut self, _: &mut Services) {}

    /// Adds to the page what changes from frame to frame.
    fn illustrate<'a>(&'a self, _: &Services, _: &mut Page<'a>) {}

    /// The corridor that is shown behind this screen and those over it.
    fn stage(&self) -> Option<Stage<'_>> {
        None
    }

    /// Settings that hold in place of the player's, here and on screens over it.
    fn settings(&self) -> Option<&Settings> {
        None
    }

    /// Whether the player's own settings hold again, whatever the screens under it ask for.
    fn restores_settings(&self) -> bool {
        false
    }

    /// Switches that hold in place of the player's, as [`Self::settings`] do.
    fn switches(&self) -> Option<&Switches> {
        None
    }

    /// A profile that a browser is to hold in the page's address: the page's title, and the code.
    fn bookmark(&self) -> Option<(&str, &str)> {
        None
    }

    /// Whether a level or song that arrives opens in its place, and not over it.
    fn gives_way(&self) -> bool {
        false
    }

    /// Whether it goes on while another window has the focus.
    fn goes_on_unwatched(&self) -> bool {
        false
    }

    /// For tests.
    fn name(&self) -> &'static str {
        let path = std::any::type_name::<Self>().split('<').next().unwrap_or_default();
        path.rsplit(':').next().unwrap_or_default()
    }
}

/// A screen of any type, with the actions of the menu that it last gave.
pub type AnyScreen = Box<dyn Stacked>;

pub trait Stacked {
    fn screen(&self) -> &dyn Screen;
    fn screen_mut(&mut self) -> &mut dyn Screen;
    fn open_menu(&mut self, services: &Services) -> Wording;
    fn choose(&mut self, index: usize, services: &mut Services) -> Transition;
}

impl<S: Screen> From<S> for AnyScreen {
    fn from(screen: S) -> Self {
        Box::new((screen, Vec::new()))
    }
}

impl<S: Screen> Stacked for (S, Vec<Action<S>>) {
    fn screen(&self) -> &dyn Screen {
        &self.0
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut self.0
    }

    fn open_menu(&mut self, services: &Services) -> Wording {
        let Menu { wording, actions } = self.0.menu(services);
        self.1 = actions;
        wording
    }

    fn choose(&mut self, index: usize, services: &mut Services) -> Transition {
        self.1[index](&mut self.0, services)
    }
}
