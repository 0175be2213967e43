//! Declining the meetings that were broken. The replies are only saved, for the player to send.

use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::{Services, takeaway};
use crate::rules::Run;
use crate::text::text;
use crate::world::{Invitation, Meeting};

/// For the results, if anyone could decline any of them.
pub fn entry<S>(run: &Run) -> Option<Entry<S>> {
    let chamber = &run.last_rally()?.chamber;
    let timetable = chamber.wall().calendar.as_ref()?;
    let broken = timetable.slots.iter().filter(|&(&cell, _)| chamber.hits()[cell] == 0);
    let mut broken = Vec::from_iter(broken.map(|(_, slot)| slot.meeting));
    broken.sort();
    let invited = |index: usize| {
        let meeting = &timetable.week.meetings[index];
        Some(Reply {
            invitation: meeting.invitation.clone()?,
            meeting: meeting.clone(),
            is_wanted: true,
        })
    };
    let replies = Vec::from_iter(broken.into_iter().filter_map(invited));
    let has_replies =
        |owner: &&String| replies.iter().any(|it| it.invitation.can_be_declined_by(owner));
    let owners = &timetable.week.owners;
    // Someone who organises all their meetings must not be offered only their guests' addresses.
    owners.first().filter(has_replies)?;
    let owners = owners.iter().filter(has_replies).cloned().collect();
    let entry = Entry::opening(text!("decline"), WhoseCalendar { owners, replies });
    Some(entry.hint(text!("decline.hint")).picture(Picture::Remove))
}

#[derive(Clone)]
struct Reply {
    meeting: Meeting,
    invitation: Invitation,
    is_wanted: bool,
}

/// A reply must come from the right address, and a calendar does not say whose it is.
#[derive(Clone)]
struct WhoseCalendar {
    owners: Vec<String>,
    replies: Vec<Reply>,
}

impl Screen for WhoseCalendar {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let owners = self.owners.iter().cloned().enumerate().map(|(number, owner)| {
            let entry = Entry::new(owner.clone(), move |whose: &mut Self, _| {
                let mut replies = whose.replies.clone();
                replies.retain(|reply| reply.invitation.can_be_declined_by(&owner));
                Transition::replace(Declining { owner: owner.clone(), replies, is_picking: false })
            });
            entry.picture(Picture::Face(number))
        });
        Menu::new(text!("decline-owner")).entries(owners).back()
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
