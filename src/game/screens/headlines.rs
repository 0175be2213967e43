//! The headlines that a vault has told, with their links.

use crate::game::scene::{Page, Picture};
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::{Services, takeaway};
use crate::rules::Run;
use crate::text::text;
use crate::world::Headline;

/// For a pause or the results, once a headline has been told.
pub fn entry<S>(run: &Run) -> Option<Entry<S>> {
    let told = run.last_rally().map(|rally| rally.headlines()).filter(|it| !it.is_empty())?;
    Some(Entry::opening(text!("feed-read"), HeadlinesRead(told.into())).picture(Picture::Text))
}

#[derive(Clone)]
struct HeadlinesRead(Vec<Headline>);

impl HeadlinesRead {
    fn paragraphs(&self) -> Vec<String> {
        let paragraph = |Headline { title, link, .. }: &Headline| match link {
            Some(link) => format!("{title}\n{link}"),
            None => title.clone(),
        };
        self.0.iter().map(paragraph).collect()
    }

    /// A link on the screen cannot be followed, and is too long to listen to.
    fn save(&mut self, services: &mut Services) -> Transition {
        let (list, player) = (self.paragraphs().join("\n\n"), &services.person.profile().name);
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
        page.text = self.paragraphs();
    }
}
