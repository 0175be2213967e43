//! The settings screens, all made from the one list of settings.

use super::fitting::Fit;
use super::proposal::adopt;
use super::records::Records;
use super::switch_test::SwitchTest;
use super::{languages, teaching, values};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::Preset;
use crate::profile::settings::Group;
use crate::text::{capitalised, text};

#[derive(Clone)]
pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let preset = Preset::of(services.settings()).map_or(text!("presets.own"), |it| it.label());
        let groups = [Group::Timing, Group::Switch, Group::Menus, Group::Sound, Group::Picture];
        Menu::new(text!("settings"))
            .entry(
                Entry::opening(text!("presets"), Presets)
                    .detail(preset)
                    .hint(text!("presets.hint"))
                    .picture(Picture::Presets),
            )
            .entry(
                Entry::opening(text!("fit"), Fit::default())
                    .hint(text!("fit.hint"))
                    .picture(Picture::Fitting),
            )
            .entries(groups.map(|group| {
                Entry::opening(group.label(), SettingGroup(group))
                    .picture(values::picture_of(group))
            }))
            .entry(
                Entry::opening(Group::Records.label(), Records)
                    .picture(values::picture_of(Group::Records)),
            )
            .entry(languages::entry())
            .back()
    }
}

#[derive(Clone)]
struct Presets;

impl Screen for Presets {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let current = Preset::of(services.settings());
        let entries = Preset::ALL.into_iter().enumerate().map(|(index, preset)| {
            Entry::new(capitalised(&preset.label()), move |_, services| {
                adopt(preset.assignments(), services)
            })
            .detail(preset.help())
            .picture(Picture::amount(index, Preset::ALL.len()))
        });
        // The scan starts on what is in force, so that a stray press cannot undo a fitting.
        Menu::new(text!("presets"))
            .entries(current.is_none().then(|| Entry::closing(text!("presets.keep"))))
            .entries(entries)
            .back()
            .starting_at(Preset::ALL.iter().position(|&preset| Some(preset) == current))
    }
}

#[derive(Clone)]
struct SettingGroup(Group);

impl Screen for SettingGroup {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let test = Entry::new(text!("switch-test.entry"), |_, services| {
            Transition::push(SwitchTest::new(services.now()))
        });
        Menu::new(self.0.label())
            .entries(
                (self.0 == Group::Switch)
                    .then(|| test.hint(text!("switch-test.hint")).picture(Picture::Switch)),
            )
            .entries(values::entries(self.0, services.settings()))
            .entries(
                matches!(self.0, Group::Switch | Group::Menus)
                    .then(|| teaching::entry(self.0 == Group::Menus)),
            )
            .back()
    }
}
