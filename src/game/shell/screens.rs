//! Every screen, and which file speaks for it.

mod fitting;
mod help;
mod home;
mod levels;
mod playing;
mod profiles;
mod records;
mod results;
mod settings;
mod switch_test;

pub use fitting::Fit;
pub use results::Standing;
pub use switch_test::SwitchTest;

use super::Shell;
use super::menu::{Entry, Menu};
use crate::game::scene::{Figure, Page};
use crate::profile::Settings;
use crate::profile::settings::{Group, Setting};

/// Lists the screens' names too, so that the test that walks the menus must reach a new one.
macro_rules! screens {
    ($($(#[$doc:meta])* $name:ident $(($($field:ty),*))?,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Screen {
            $($(#[$doc])* $name $(($($field),*))?,)*
        }

        #[cfg(test)]
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

screens! {
    Welcome,
    Title,
    Quit,
    /// A title and a message.
    Note(String, String),
    Levels,
    LevelGroup(usize),
    Start,
    Playing,
    Pause,
    Results,
    Settings,
    Presets,
    SettingGroup(Group),
    /// A setting's values, around this one.
    Values(&'static Setting, f64),
    /// Settings on trial: when they revert, and whose they are if they are another profile's.
    Confirm(f64, Option<String>),
    /// Why, and the settings that are proposed.
    Proposal(Vec<String>, Box<Settings>),
    FitIntro,
    FitTask,
    SwitchTest,
    Who,
    Profiles,
    NewProfile,
    RemoveProfile,
    Records,
    DeleteReplays,
    Help,
    Sounds,
}

impl Screen {
    pub(super) fn menu(self, shell: &Shell) -> Menu {
        match self {
            Self::Welcome => home::welcome(),
            Self::Title => home::title(shell),
            Self::Quit => home::quit(),
            Self::Note(title, text) => {
                Menu::new(title).text(text).entry(Entry::new("OK", Shell::back))
            }
            Self::Levels => levels::groups(shell),
            Self::LevelGroup(index) => levels::group(shell, index),
            Self::Start => playing::start_card(shell),
            Self::Playing => Menu::default(),
            Self::Pause => playing::pause(shell),
            Self::Results => results::menu(shell),
            Self::Settings => settings::groups(shell),
            Self::Presets => settings::presets(shell),
            Self::SettingGroup(group) => settings::group(shell, group),
            Self::Values(setting, around) => settings::values(shell, setting, around),
            Self::Confirm(_, None) => settings::confirm(),
            Self::Confirm(_, Some(name)) => profiles::confirm(name),
            Self::Proposal(why, proposed) => settings::proposal(shell, why, *proposed),
            Self::FitIntro => fitting::intro(shell),
            Self::FitTask => Menu::default(),
            Self::SwitchTest => switch_test::menu(),
            Self::Who => profiles::who(shell),
            Self::Profiles => profiles::menu(shell),
            Self::NewProfile => profiles::new(shell),
            Self::RemoveProfile => profiles::remove(shell),
            Self::Records => records::menu(shell),
            Self::DeleteReplays => records::delete(),
            Self::Help => help::topics(),
            Self::Sounds => help::sounds(),
        }
    }

    /// Lets a frame's time pass.
    pub(super) fn update(self, shell: &mut Shell) {
        match self {
            Self::Playing => shell.update_level(),
            Self::Confirm(deadline, _) => shell.await_confirmation(deadline),
            Self::FitTask => shell.update_fit(),
            Self::SwitchTest => shell.update_switch_test(),
            _ => {}
        }
    }

    /// What Escape does.
    pub(super) fn escape(self, shell: &mut Shell) {
        match self {
            Self::Title => shell.open(Self::Quit),
            Self::Playing => shell.pause_level(crate::recording::take::Take::pause),
            Self::Pause => shell.go(),
            Self::Start | Self::Results => shell.leave_level(),
            Self::Confirm(..) => shell.revert_settings(),
            Self::FitTask => shell.abandon_task(),
            Self::Who => shell.choose_profile(shell.person.profile.name.clone()),
            _ => shell.back(),
        }
    }

    /// Adds to the page what changes from frame to frame.
    pub(super) fn illustrate<'a>(&self, shell: &'a Shell, page: &mut Page<'a>) {
        match self {
            Self::Title => page.figure = Some(Figure::Logo),
            Self::Results => page.figure = results::figure(shell),
            Self::Confirm(deadline, _) => {
                page.hint = format!("Going back in {} s", (deadline - shell.now).ceil())
            }
            Self::FitTask => shell.fit.illustrate(page),
            Self::SwitchTest => shell.switch_test.illustrate(shell.now, page),
            _ => {}
        }
    }

    pub(super) fn needs_quiet(&self) -> bool {
        matches!(self, Self::FitIntro | Self::FitTask | Self::SwitchTest | Self::Sounds)
    }
}
