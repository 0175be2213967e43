//! Play together: finding a partner, and each claiming a switch.

mod entrant;
mod lobby;
mod pair;
mod play;
mod whose;

use super::waiting;
use crate::audio::Command;
use crate::audio::sounds::Sound;
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::folder;
use crate::game::signal::{Movement, Side};
use crate::profile::{Switches, TaughtSwitch};
use crate::text::text;
use lobby::Lobby;
use pair::{Pair, seat_of};

/// A closing this soon after a question is the tail of the press before.
const TAIL_SECONDS: f64 = 0.5;
/// With nobody at the other switch, one switch must be able to leave.
const CLAIM_SECONDS: f64 = 30.0;

#[derive(Clone)]
pub enum Partners {
    Known,
    New,
}

impl Screen for Partners {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (profiles, host) = (&services.person.profiles, &services.person.profile().name);
        let (title, names) = match self {
            Self::Known => (text!("together-who"), profiles.names()),
            Self::New => (text!("profiles.choose-name"), profiles.unused_names()),
        };
        let partner = |name: String| {
            let face = Picture::Face(profiles.read(&name).profile.face());
            Entry::new(name.clone(), move |_, services: &mut Services| {
                Transition::replace(Claim::new(name.clone(), services))
            })
            .picture(face)
        };
        let new = Entry::new(text!("who.new"), |_, _| Transition::replace(Self::New));
        Menu::new(title)
            .entries(names.into_iter().filter(|name| name != host).map(partner))
            .entries(matches!(self, Self::Known).then_some(new.picture(Picture::Add)))
            .back()
    }
}

/// Whoever's profile is open presses first, and their partner then presses the other switch.
struct Claim {
    partner: String,
    /// The partner's.
    face: usize,
    hosts: Option<(Side, TaughtSwitch)>,
    asked_at: f64,
    /// A closing that has yet to be answered.
    pressed: Option<(Side, TaughtSwitch)>,
    /// The partner has pressed the switch that is taken.
    has_clashed: bool,
}

impl Claim {
    fn new(partner: String, services: &Services) -> Self {
        let face = services.person.profiles.read(&partner).profile.face();
        Self {
            partner,
            face,
            hosts: None,
            asked_at: services.now(),
            pressed: None,
            has_clashed: false,
        }
    }

    fn lapse(&self, services: &mut Services) -> Transition {
        let scan_seconds = f64::from(services.settings().scan_ms) / 1000.0;
        if services.now() < self.asked_at + CLAIM_SECONDS + 2.0 * scan_seconds {
            return Transition::Stay;
        }
        services.notify(text!("together-claim.lapse"));
        Transition::Pop
    }
}

impl Screen for Claim {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let host = &*services.person.profile().name;
        let Some((side, _)) = self.hosts else {
            return Menu::new(text!("together-claim", name = host));
        };
        Menu::new(text!("together-claim", name = &*self.partner)).text(match self.has_clashed {
            true => text!("together-claim.taken", name = host),
            false => text!("together-side", name = host, right = usize::from(side == Side::Two)),
        })
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn illustrate<'a>(&'a self, services: &Services, page: &mut Page<'a>) {
        let face = if self.hosts.is_some() { self.face } else { services.person.profile().face() };
        page.figure = Some(Figure::Pictures(vec![Picture::Face(face), Picture::Switch]));
    }

    fn hears_sides(&self) -> bool {
        true
    }

    fn movement(&mut self, movement: &Movement, _: &mut Services) {
        let is_meant = movement.edge.at.seconds() > self.asked_at + TAIL_SECONDS;
        if let Some(actuator) = movement.begun_by.filter(|_| is_meant) {
            self.pressed = Some((movement.side, actuator.as_taught()));
        }
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        let Some((side, switch)) = self.pressed.take() else { return self.lapse(services) };
        // Each hears what their own cues will sound like.
        let chime = |seat| Command::Play(Sound::Opening).for_seat(seat);
        let Some((hosts_side, hosts_switch)) = self.hosts.clone() else {
            services.speaker.send(chime(seat_of(side)));
            (self.hosts, self.asked_at) = (Some((side, switch)), services.now());
            return Transition::Refresh;
        };
        if switch == hosts_switch {
            let is_news = !std::mem::replace(&mut self.has_clashed, true);
            return if is_news { Transition::Refresh } else { self.lapse(services) };
        }
        let (hosts, mut both) = (seat_of(hosts_side), [hosts_switch, switch]);
        services.speaker.send(chime(hosts.other()));
        both.rotate_left(hosts as usize);
        let switches = (side == hosts_side).then_some(Switches(Some(both)));
        let (store, partner) = (services.store.clone(), self.partner.clone());
        let scan = async move |progress| folder::scan(&*store, &progress).await;
        let title = text!("levels-reading");
        Transition::Replace(waiting::after(title, services, scan, move |own, services| {
            services.library.own = own;
            Lobby::new(Pair::new(hosts, &partner, switches, services)).into()
        }))
    }
}
