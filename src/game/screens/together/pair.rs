//! Two people at one machine: what stays each one's own, and what they have to share.

use crate::audio::sounds::Seat;
use crate::game::services::Services;
use crate::game::signal::Side;
use crate::profile::settings::{Menus, View};
use crate::profile::{Settings, Switches};

#[derive(Clone, PartialEq)]
pub struct Member {
    pub name: String,
    /// Their own, at the slower `speed`.
    pub settings: Settings,
}

#[derive(Clone)]
pub struct Pair {
    /// By [`Seat`].
    pub members: [Member; 2],
    hosts: Seat,
    /// For the menus, the picture and the loudspeakers.
    pub shared: Settings,
    /// Where the two that they pressed would otherwise be taken for one.
    pub switches: Option<Switches>,
}

/// The first switch is the left half of a touch screen.
pub fn seat_of(side: Side) -> Seat {
    match side {
        Side::One => Seat::Left,
        Side::Two => Seat::Right,
    }
}

impl Pair {
    /// Opens the partner's profile, until [`Services::part`].
    pub fn new(
        hosts: Seat,
        partner: &str,
        switches: Option<Switches>,
        services: &mut Services,
    ) -> Self {
        services.invite(partner);
        Self::of(hosts, switches, services)
    }

    /// The same two as they now are, if either has changed a setting.
    pub fn renewed(&self, services: &Services) -> Option<Self> {
        let now = Self::of(self.hosts, self.switches.clone(), services);
        (now.members != self.members || now.shared != self.shared).then_some(now)
    }

    fn of(hosts: Seat, switches: Option<Switches>, services: &Services) -> Self {
        let people = [&services.person, services.partner()];
        let shared = shared(people.map(|person| person.own_settings()));
        let mut members = people.map(|person| Member {
            name: person.profile().name.clone(),
            settings: Settings { speed: shared.speed, ..person.own_settings().clone() },
        });
        members.rotate_left(hosts as usize);
        Self { members, hosts, shared, switches }
    }

    /// The settings of whoever needs longer from one press to the next.
    pub fn slower(&self) -> &Settings {
        let [left, right] = self.members.each_ref().map(|member| &member.settings);
        std::cmp::max_by_key(left, right, |it| it.min_step_ms.max(it.cooldown_ms))
    }
}

/// Whatever either needs. The machine's own settings are the host's.
fn shared([host, partner]: [&Settings; 2]) -> Settings {
    let most = |of: fn(&Settings) -> u32| of(host).max(of(partner));
    let least = |of: fn(&Settings) -> u32| of(host).min(of(partner));
    let either = |of: fn(&Settings) -> bool| of(host) || of(partner);
    let viewer = if host.view == View::Simple { host } else { partner };
    // Each has one switch, and a scan is what anyone can work with one.
    let agree = host.menus == partner.menus && matches!(host.menus, Menus::Step | Menus::Direct);
    Settings {
        speed: least(|it| it.speed),
        bounce_ms: most(|it| it.bounce_ms),
        acceptance_ms: least(|it| it.acceptance_ms),
        cooldown_ms: most(|it| it.cooldown_ms),
        system_keys: either(|it| it.system_keys),
        menus: if agree { host.menus } else { Menus::Auto },
        scan_ms: most(|it| it.scan_ms),
        first_item_ms: most(|it| it.first_item_ms),
        cue_volume: most(|it| it.cue_volume),
        effects_volume: most(|it| it.effects_volume),
        speech: either(|it| it.speech),
        speech_rate: least(|it| it.speech_rate),
        mono: either(|it| it.mono),
        view: viewer.view,
        focus_colour: viewer.focus_colour,
        text_size: most(|it| it.text_size),
        marker_size: most(|it| it.marker_size),
        high_contrast: either(|it| it.high_contrast),
        reduced_motion: either(|it| it.reduced_motion),
        ..host.clone()
    }
    .workable()
}
