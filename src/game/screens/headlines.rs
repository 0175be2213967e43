//! The headlines that a run's vaults have told, with their links.

use crate::game::scene::{Page, Picture};
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::{Services, takeaway};
use crate::rules::Run;
use crate::rules::vault::Rally;
use crate::text::text;
use crate::world::Headline;
use std::collections::HashSet;

/// What a pause or the results show of them.
pub fn listed(run: &Run) -> Vec<String> {
    with_links(told(run))
}

/// They are spoken on a page of their own, since speech holds the scan.
pub fn entry<S>(run: &Run) -> Option<Entry<S>> {
    let told = Some(Vec::from_iter(told(run).cloned())).filter(|it| !it.is_empty())?;
    Some(Entry::opening(text!("feed-read"), HeadlinesRead(told)).picture(Picture::Text))
}

/// Two vaults may tell the same feed, and each headline is listed once.
fn told(run: &Run) -> impl Iterator<Item = &Headline> {
    let mut listed = HashSet::new();
    let told = run.rallies_with_words().flat_map(Rally::headlines);
    told.filter(move |&it| listed.insert((&it.title, &it.link)))
}

fn with_links<'a>(headlines: impl IntoIterator<Item = &'a Headline>) -> Vec<String> {
    let paragraph = |Headline { title, link, .. }: &Headline| match link {
        Some(link) => format!("{title}\n{link}"),
        None => title.clone(),
    };
    headlines.into_iter().map(paragraph).collect()
}

#[derive(Clone)]
struct HeadlinesRead(Vec<Headline>);

impl HeadlinesRead {
    /// A link on the screen cannot be followed, and is too long to listen to.
    fn save(&mut self, services: &mut Services) -> Transition {
        let (list, player) = (with_links(&self.0).join("\n\n"), &services.person.profile().name);
        let name = ["headlines", player, "txt"];
        services.notify(takeaway::hand_over(
            &*services.store,
            takeaway::COPIES,
            name,
            list.as_bytes(),
        ));
        Transition::Pop
    }
}

impl Screen for HeadlinesRead {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let titles = Vec::from_iter(self.0.iter().map(Headline::spoken)).join(". ");
        let save = Entry::new(text!("feed-read.save"), Self::save).picture(Picture::Save);
        Menu::new(text!("feed-read")).spoken(titles).back().entry(save)
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        page.text = with_links(&self.0);
    }
}
