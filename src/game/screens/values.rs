//! Choosing one setting's value.

use super::proposal::adopt;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::settings::{self, Group, Setting, Settings, Values};
use crate::text::{capitalised, text};

/// A longer list of values is shown a part at a time.
const AT_ONCE: usize = 9;

/// An entry for each setting of a group.
pub fn entries<S>(group: Group, settings: &Settings) -> impl Iterator<Item = Entry<S>> {
    settings::ALL.iter().filter(move |setting| setting.group == group).map(|setting| {
        let around = setting.get(settings);
        Entry::opening(setting.label(), ValueList { setting, around })
            .detail(setting.said(around))
            .hint(setting.help())
    })
}

#[derive(Clone)]
struct ValueList {
    setting: &'static Setting,
    around: f64,
}

impl Screen for ValueList {
    /// The values in order. Choosing the present one changes nothing, so it serves as "Back".
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (setting, present) = (self.setting, self.setting.get(services.settings()));
        let mut values = setting.offered();
        values.push(present);
        values.sort_by(f64::total_cmp);
        values.dedup();
        let centre = values.partition_point(|&value| value < self.around);
        let from = centre.saturating_sub(AT_ONCE / 2).min(values.len().saturating_sub(AT_ONCE));
        let shown = &values[from..values.len().min(from + AT_ONCE)];
        let more = |label, index: Option<usize>| {
            let around = *values.get(index?)?;
            Some(Entry::new(label, move |_, _| Transition::replace(Self { setting, around })))
        };
        let lower = more(text!("values-lower"), from.checked_sub(1));
        let first = match setting.values {
            Values::Toggle => usize::from(present == 0.0),
            _ => usize::from(lower.is_some()) + centre - from,
        };
        let entries = shown.iter().map(|&value| {
            let entry = Entry::new(capitalised(&setting.said(value)), move |_, services| {
                adopt(vec![(setting, value)], services)
            });
            entry.detail(if value == present { text!("values-as-now") } else { String::new() })
        });
        let menu = Menu::new(setting.label())
            .text(setting.help())
            .entries(lower)
            .entries(entries)
            .entries(more(text!("values-higher"), Some(from + AT_ONCE)))
            .starting_at(Some(first));
        if shown.contains(&present) { menu } else { menu.back() }
    }
}
