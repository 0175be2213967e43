//! Naming a level that was played, which keeps it; and then playing or sharing it.

use crate::charting::played::{Performance, Signature};
use crate::game::scene::{Figure, Page, Picture, Portrait};
use crate::game::screen::{AnyScreen, Entry, Menu, Screen, Transition};
use crate::game::screens::dialogs::Note;
use crate::game::screens::{level, sharing, waiting};
use crate::game::services::Services;
use crate::game::services::library::{Adoption, Listing, folder};
use crate::level::{Level, builtin_kinds};
use crate::recording::date::milliseconds_now;
use crate::text::{self, text};
use std::sync::Arc;

/// Each has a name, and the level that takes the name has it as its commonest enemy.
const CHIEFS: [&str; 6] = ["blue", "bat", "ghost", "crab", "star", "toadstool"];

#[derive(Clone)]
pub struct Naming(pub Performance);

impl Screen for Naming {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let names = CHIEFS.map(|chief| {
            let (name, kind) = (text!("make-name-{chief}"), &builtin_kinds()[chief]);
            let portrait =
                Portrait { chief: Some((kind.shape, kind.colour)), ..Portrait::default() };
            let choose = move |naming: &mut Self, services: &mut Services| {
                Transition::Reset(Some(keep(naming.0.clone(), chief, services)))
            };
            Entry::new(name, choose).picture(Picture::Level(portrait))
        });
        Menu::new(text!("make-naming")).entries(names).back()
    }
}

fn keep(performance: Performance, chief: &'static str, services: &mut Services) -> AnyScreen {
    let (store, author) = (services.store.clone(), services.person.profile().name.clone());
    let make = async move |progress| {
        let mut own = folder::scan(&*store, &progress).await;
        let name = unused(text!("make-name-{chief}"), &own);
        let signature = Signature { name, author, chief, made_at_ms: milliseconds_now() };
        let level = performance.level(&signature).map_err(|it| folder::refusal(it.summary()))?;
        let level = Arc::new(level);
        Ok((Adoption::of(&level, &mut own).0, level, own))
    };
    waiting::after(text!("make"), services, make, |made, services| match made {
        Ok((adoption, level, own)) => {
            let store = services.store.clone();
            services.library.own = own;
            services.keep(folder::FOLDER.into(), move || adoption.write(&*store));
            Made(level).into()
        }
        Err(error) => Note(text!("make"), error).into(),
    })
}

/// With a number, if one of `own` has it.
fn unused(name: String, own: &[Listing]) -> String {
    let numbered = (2..).map(|number: u32| text!("levels-namesake", name = &*name, mark = number));
    let mut names =
        [name.clone()].into_iter().chain(numbered).map(|it| text::unmarked(&it).into_owned());
    let is_free = |name: &String| own.iter().all(|it| text::unmarked(&it.name) != *name);
    names.find(is_free).expect("there is no end of numbers")
}

struct Made(Arc<Level>);

impl Screen for Made {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let play = Entry::new(text!("title-play"), |made: &mut Self, services| {
            Transition::Push(level::open(&made.0.clone().into(), services))
        });
        Menu::new(self.0.shown_name())
            .text(text!("arrival-kept", name = self.0.shown_name()))
            .entry(play.picture(Picture::Play))
            .entries(sharing::entry(&self.0, services))
            .back()
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        page.figure = Some(Figure::Pictures(vec![Picture::Level(Portrait::of(&self.0))]));
    }
}
