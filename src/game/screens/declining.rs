//! Declining the meetings that were broken. The replies are only saved, for the player to send.

use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::{Services, takeaway};
use crate::rules::Run;
use crate::rules::vault::Chamber;
use crate::text::text;
use crate::world::{Invitation, Meeting};

/// For the results, if anyone could decline any of them.
pub fn entry<S>(run: &Run) -> Option<Entry<S>> {
    let mut guests = Vec::<Guest>::new();
    for guest in run.rallies_with_words().filter_map(|it| guests_of(&it.chamber)).flatten() {
        match guests.iter_mut().find(|known| known.address == guest.address) {
            Some(known) => known.add(guest.replies),
            None => guests.push(guest),
        }
    }
    guests.first()?;
    let entry = Entry::opening(text!("decline"), WhoseCalendar(guests));
    Some(entry.hint(text!("decline.hint")).picture(Picture::Remove))
}

/// Those whose calendar this may be, and who could decline any of its broken meetings.
fn guests_of(chamber: &Chamber) -> Option<impl Iterator<Item = Guest>> {
    let timetable = chamber.wall().calendar.as_ref()?;
    let broken = timetable.slots.iter().filter(|&(&cell, _)| chamber.hits()[cell] == 0);
    let mut broken = Vec::from_iter(broken.map(|(_, slot)| slot.meeting));
    broken.sort();
    let mut guests = timetable.week.owners.iter().map(move |address| {
        let meetings = broken.iter().map(|&index| &timetable.week.meetings[index]);
        let replies = Vec::from_iter(meetings.filter_map(|it| Reply::by(address, it)));
        (!replies.is_empty()).then(|| Guest { address: address.clone(), replies })
    });
    // Someone who organises all their meetings must not be offered only their guests' addresses.
    let likeliest = guests.next()??;
    Some([likeliest].into_iter().chain(guests.flatten()))
}

#[derive(Clone)]
struct Reply {
    meeting: Meeting,
    invitation: Invitation,
    is_wanted: bool,
}

impl Reply {
    fn by(address: &str, meeting: &Meeting) -> Option<Self> {
        let invitation = meeting.invitation.as_ref().filter(|it| it.can_be_declined_by(address))?;
        Some(Self { invitation: invitation.clone(), meeting: meeting.clone(), is_wanted: true })
    }
}

#[derive(Clone)]
struct Guest {
    address: String,
    replies: Vec<Reply>,
}

impl Guest {
    /// Two vaults may hold the same meeting, and it is declined once.
    fn add(&mut self, mut replies: Vec<Reply>) {
        replies.retain(|reply| self.replies.iter().all(|known| known.meeting != reply.meeting));
        self.replies.extend(replies);
        self.replies.sort_by_key(|reply| reply.meeting.start);
    }
}

/// A reply must come from the right address, and a calendar does not say whose it is.
#[derive(Clone)]
struct WhoseCalendar(Vec<Guest>);

impl Screen for WhoseCalendar {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let guests = self.0.iter().enumerate().map(|(number, guest)| {
            let entry = Entry::new(guest.address.clone(), move |whose: &mut Self, _| {
                let Guest { address: owner, replies } = whose.0[number].clone();
                Transition::replace(Declining { owner, replies, is_picking: false })
            });
            entry.picture(Picture::Face(number))
        });
        Menu::new(text!("decline-owner")).entries(guests).back()
    }
}

struct Declining {
    owner: String,
    replies: Vec<Reply>,
    is_picking: bool,
}

impl Declining {
    fn wanted(&self) -> impl Iterator<Item = &Reply> {
        self.replies.iter().filter(|reply| reply.is_wanted)
    }

    fn turn(&mut self, _: &mut Services) -> Transition {
        self.is_picking ^= true;
        Transition::Refresh
    }

    /// Each file is named for the address that it is to be sent to.
    fn save(&mut self, services: &mut Services) -> Transition {
        let store = services.store.clone();
        let saved = self.wanted().map(|Reply { invitation, .. }| {
            let (name, reply) =
                (["decline", &*invitation.organiser, "ics"], invitation.declined_by(&self.owner));
            takeaway::save(&*store, takeaway::REPLIES, name, reply.as_bytes())
        });
        let outcome = saved
            .collect::<Result<Vec<_>, _>>()
            .map(|_| text!("decline-saved", place = store.locate(takeaway::REPLIES)));
        services.notify(outcome.unwrap_or_else(|error| error.to_string()));
        Transition::Pop
    }

    /// "No" comes first, so that a slip of the switch saves nothing.
    fn question(&self) -> Menu<Self> {
        let lines = self.wanted().map(|Reply { meeting, invitation, .. }| {
            let (when, title) = (meeting.when(), meeting.name());
            text!("decline-meeting", when = when, title = title, organiser = &*invitation.organiser)
        });
        let count = self.wanted().count();
        let yes = Entry::new(text!("decline-question.yes", count = count), Self::save);
        let menu = Menu::new(text!("decline-question")).text(text!("decline-question.text"));
        lines
            .fold(menu, Menu::text)
            .entry(Entry::closing(text!("decline-question.no")).picture(Picture::No))
            .entry(Entry::new(text!("decline-pick"), Self::turn).picture(Picture::Menus))
            .entries((count > 0).then(|| yes.picture(Picture::Save)))
    }

    fn list(&self) -> Menu<Self> {
        let entries =
            self.replies.iter().enumerate().map(|(index, Reply { meeting, is_wanted, .. })| {
                let label =
                    text!("decline-pick.meeting", when = meeting.when(), title = meeting.name());
                let entry = Entry::new(label, move |declining: &mut Self, _| {
                    declining.replies[index].is_wanted ^= true;
                    Transition::Refresh
                });
                match is_wanted {
                    true => entry.detail(text!("decline-pick.declined")).picture(Picture::Remove),
                    false => entry.detail(text!("decline-pick.kept")).picture(Picture::Yes),
                }
            });
        let done = Entry::new(text!("back"), Self::turn).picture(Picture::Back);
        Menu::new(text!("decline-pick")).entry(done).entries(entries)
    }
}

impl Screen for Declining {
    fn menu(&self, _: &Services) -> Menu<Self> {
        if self.is_picking { self.list() } else { self.question() }
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        if self.is_picking { self.turn(services) } else { Transition::Pop }
    }
}
