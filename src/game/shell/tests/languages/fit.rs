//! The menu walk in every language, drawn at 200% text.
//!
//! For a translator, `BEATCRAWL_DRAFT=FILE` walks that language alone, and
//! `BEATCRAWL_PICTURES=FOLDER` saves a picture of each screen.

use crate::game::scene::Scene;
use crate::game::screen::Transition;
use crate::game::shell::tests::bench::Bench;
use crate::game::shell::tests::walk::{MACHINES, Machine, Move, identity, launch, make, moves};
use crate::game::view::{self, offscreen::Offscreen};
use crate::profile::Settings;
use crate::text::{Language, unmarked};
use bevy::math::{Rect, Vec2};
use std::collections::{BTreeSet, VecDeque};
use std::path::Path;

const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// Every item of these leads to the same kind of place as the first.
const LISTS: [&str; 6] = ["ValueList", "LevelList", "LongList", "Lobby", "Faces", "NewProfile"];
/// But the walk can finish only this level.
const TO_THE_SHORT_LEVEL: [&str; 2] = ["Your levels", "Short"];

/// The screens that are passed, and what is done on each.
type Route = (Machine, Vec<(&'static str, Action)>);

/// It needs no words.
#[derive(Clone, Debug)]
enum Action {
    Item(usize),
    Other(Move),
}

/// `None` if it leads elsewhere in this language. Items are chosen at once: the walk itself shows
/// that a switch can reach them, which takes far longer.
fn follow((machine, steps): &Route, language: Language) -> Option<Bench> {
    let mut bench = launch(*machine, &[]);
    bench.voice.borrow_mut().also_has.push(language.code());
    let services = &mut bench.shell.services;
    services.locale.try_out(language, services.person.settings());
    bench.shell.follow(Transition::Refresh);
    for (screen, action) in steps {
        match action {
            _ if bench.screen() != *screen => return None,
            Action::Item(index) => {
                bench.labels().get(*index)?;
                bench.skips_demonstrations = !screen.starts_with("Demonstration");
                bench.shell.choose(Some(*index));
                bench.frame();
            }
            Action::Other(step) => make(&mut bench, step),
        }
    }
    Some(bench)
}

/// The shortest way to each screen, with its name.
fn routes() -> Vec<(&'static str, Route)> {
    let (mut seen, mut routes) = (BTreeSet::new(), Vec::new());
    let mut ahead = VecDeque::from(MACHINES.map(|machine| (machine, Vec::new())));
    while let Some(route) = ahead.pop_front() {
        let bench = follow(&route, Language::english()).expect("it was found in English");
        if bench.shell.is_quitting() || !seen.insert(identity(&bench)) {
            continue;
        }
        let screen = bench.screen();
        let actions =
            moves(&bench).into_iter().enumerate().filter_map(|(index, step)| match step {
                _ if ["Trial", "Languages"].contains(&screen) => None,
                Move::Choose(label) => {
                    let is_alike = LISTS.contains(&screen) && index > 0;
                    let is_new = !is_alike || TO_THE_SHORT_LEVEL.contains(&&*label);
                    (is_new && label != "Back").then_some(Action::Item(index))
                }
                step => Some(Action::Other(step)),
            });
        ahead.extend(actions.map(|it| (route.0, [&route.1[..], &[(screen, it)]].concat())));
        routes.push((screen, route));
    }
    routes
}

/// Draws each part of the text, and each leaf of items with its longest hint.
fn flaws(bench: &mut Bench, screen: &mut Offscreen, picture: Option<&Path>) -> BTreeSet<String> {
    if bench.shell.scene().page.is_none() {
        // A level's gauges slide into the window as it opens.
        bench.wait(1.0);
    }
    let settings = Settings { text_size: 200, ..bench.shell.settings().clone() };
    let (mut flaws, items) = (BTreeSet::new(), bench.labels().len());
    let (mut turn, mut parts) = (0, 1);
    while turn < items.max(parts) {
        bench.shell.board.light(turn, &mut bench.shell.services);
        let mut scene = Scene { settings: &settings, ..bench.shell.scene() };
        scene.page.iter_mut().for_each(|page| page.part = turn);
        match picture.filter(|_| turn == 0) {
            Some(path) => screen.picture(&scene).save(path).unwrap(),
            None => view::draw(screen.world(), &scene),
        }
        (turn, parts) = (turn + 1, view::text_parts(screen.world()));
        let window = Rect { min: Vec2::ZERO, max: WINDOW };
        if view::letters(screen.world()).iter().any(|it| window.union(*it) != window) {
            flaws.insert("a letter is outside the window".into());
        }
        let broken = view::broken_words(screen.world()).iter();
        flaws.extend(broken.map(|it| format!("a word is broken in {:?}", unmarked(it))));
    }
    flaws
}

#[test]
fn every_screen_fits_at_double_text_size_in_every_language() {
    let draft =
        std::env::var_os("BEATCRAWL_DRAFT").map(|path| std::fs::read_to_string(path).unwrap());
    let languages =
        draft.map_or_else(|| Language::all().collect(), |it| vec![Language::draft(&it)]);
    let folder = std::env::var_os("BEATCRAWL_PICTURES");
    folder.iter().for_each(|folder| std::fs::create_dir_all(folder).unwrap());
    let (routes, mut screen) = (routes(), Offscreen::new(WINDOW.x as u32, WINDOW.y as u32));
    let mut findings = Vec::new();
    for language in languages {
        for (number, (name, route)) in routes.iter().enumerate() {
            let Some(mut bench) = follow(route, language).filter(|it| it.screen() == *name) else {
                // Such a list is in the order of its names, so another route leads there.
                let is_sorted = route.1.iter().any(|(screen, _)| *screen == "LongList");
                assert!(is_sorted, "{name} is not reached in {language:?} by {:?}", route.1);
                continue;
            };
            let name = format!("{language:?}-{number:03}-{name}");
            let picture = folder.as_ref().map(|it| Path::new(it).join(format!("{name}.png")));
            let flaws = flaws(&mut bench, &mut screen, picture.as_deref());
            findings.extend(flaws.into_iter().map(|flaw| format!("{name}: {flaw}")));
        }
    }
    assert!(findings.is_empty(), "{}", findings.join("\n"));
}
