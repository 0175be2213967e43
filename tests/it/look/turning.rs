//! What does not fit turns over: items by the leaf, text by the part, and signs by themselves.

use super::playthrough::{Playthrough, busiest};
use beatcrawl::game::scene::{Figure, Highlight, Item, Page, Results, Scene, Target};
use beatcrawl::game::view::{self, offscreen::Offscreen};
use beatcrawl::profile::Settings;
use beatcrawl::rules::Medal;
use bevy::math::{Rect, Vec2, vec2};
use std::collections::BTreeSet;

const WINDOWS: [(u32, u32); 4] = [(390, 844), (844, 390), (1024, 768), (1280, 720)];
const TEXT_SIZES: [u32; 5] = [100, 125, 150, 175, 200];
/// Of a letter's size, for the two letters that these tests write in.
const LETTER_HEIGHT: f32 = 0.72;

/// Words that are not under test.
fn filler(words: usize) -> String {
    "HHHH ".repeat(words)
}

/// Words whose letters are told from the filler's by being thin.
fn marked(words: usize) -> String {
    "lllll ".repeat(words)
}

fn page(items: usize, index: usize) -> Page<'static> {
    let item = |n: usize| Item {
        label: filler(1 + n % 7),
        detail: filler(n % 4),
        stars: Some([true, false, true]),
        medals: [Medal::Par, Medal::Gems, Medal::Perfect][..n % 4].to_vec(),
        picture: Some(beatcrawl::game::scene::Picture::Face(n)),
        ..Item::default()
    };
    Page {
        title: filler(6),
        items: (0..items).map(item).collect(),
        highlight: (items > 0).then_some(Highlight { index, elapsed: None }),
        hint: filler(index * 7 % 40),
        ..Page::default()
    }
}

fn scene<'a>(settings: &'a Settings, page: Page<'a>, notice: Option<&'a str>) -> Scene<'a> {
    Scene { settings, seconds: 0.0, stage: None, page: Some(page), notice }
}

fn in_each_window(mut check: impl FnMut(&mut Offscreen, Vec2, &Settings)) {
    let mut screen = Offscreen::new(1, 1);
    for (width, height) in WINDOWS {
        screen.resize(width, height);
        for text_size in TEXT_SIZES {
            println!("{width}x{height} at {text_size}%");
            let settings = Settings { text_size, ..Settings::default() };
            check(&mut screen, vec2(width as f32, height as f32), &settings);
        }
    }
}

/// Draws, checks that every letter is full size and in the window, and counts the marked ones.
fn marked_letters(screen: &mut Offscreen, window: Vec2, scene: &Scene) -> usize {
    view::draw(screen.world(), scene);
    let asked = (28.0 * window.min_element() / 1080.0).max(11.0) * scene.settings.text_size as f32;
    let letters = view::letters(screen.world());
    for letter in &letters {
        assert!(letter.height() >= LETTER_HEIGHT * (asked / 100.0).floor(), "{letter:?} is small");
        assert!(letter.min.min_element() >= 0.0 && letter.max.cmple(window).all(), "{letter:?}");
    }
    letters.iter().filter(|letter| letter.width() < 0.6 * letter.height()).count()
}

/// Everything that a pointer can reach, with the area in which it was found.
fn targets(screen: &mut Offscreen, window: Vec2) -> Vec<(Target, Rect)> {
    let mut found: Vec<(Target, Rect)> = Vec::new();
    let along = |side: f32| (0..side as u32).step_by(4).map(|at| at as f32);
    for at in along(window.x).flat_map(|x| along(window.y).map(move |y| vec2(x, y))) {
        let Some(target) = view::item_at(screen.world(), at) else { continue };
        match found.iter_mut().find(|(known, _)| *known == target) {
            Some((_, area)) => *area = area.union_point(at),
            None => found.push((target, Rect::from_corners(at, at))),
        }
    }
    found
}

#[test]
fn a_pointer_alone_reaches_every_item_by_either_arrow() {
    const ITEMS: usize = 40;
    let notice = filler(30);
    in_each_window(|screen, window, settings| {
        for (forwards, words, notice) in [(true, 0, None), (false, 150, Some(&*notice))] {
            let (mut index, mut reached) = (0, BTreeSet::new());
            for _ in 0..ITEMS {
                let page = Page { text: vec![filler(words)], ..page(ITEMS, index) };
                marked_letters(screen, window, &scene(settings, page, notice));
                let mut arrows = Vec::new();
                for (target, area) in targets(screen, window) {
                    match target {
                        Target::Item(item) => drop(reached.insert(item)),
                        Target::Turn(to) => arrows.push((to, area)),
                    }
                }
                // The probes are 4 pixels apart.
                assert!(arrows.iter().all(|(_, area)| area.size().min_element() >= 44.0 - 8.0));
                match if forwards { arrows.last() } else { arrows.first() } {
                    Some(&(to, _)) if to != 0 => index = to,
                    _ => break,
                }
            }
            assert_eq!(reached.len(), ITEMS);
        }
    });
}

#[test]
fn the_parts_of_a_long_text_show_each_letter_once_and_at_full_size() {
    let notice = filler(200);
    in_each_window(|screen, window, settings| {
        for (items, notice) in [(2, None), (12, Some(&*notice))] {
            let mut read = |part| {
                let page = Page { text: vec![marked(900), marked(7)], part, ..page(items, 1) };
                let letters = marked_letters(screen, window, &scene(settings, page, notice));
                (letters, view::text_parts(screen.world()))
            };
            let (first, parts) = read(0);
            assert!(parts > 1);
            assert_eq!((0..parts).map(|part| read(part).0).sum::<usize>(), 5 * 907);
            assert_eq!(read(parts).0, first);
        }
    });
}

#[test]
fn neither_the_highlight_nor_another_item_takes_the_need_to_read_on_away() {
    in_each_window(|screen, _, settings| {
        for words in (0..160).step_by(8) {
            let mut parts = |items, index| {
                let page = Page { text: vec![filler(words)], ..page(items, index) };
                view::draw(screen.world(), &scene(settings, page, None));
                view::text_parts(screen.world())
            };
            assert_eq!(parts(6, 0), parts(6, 5));
            let needs = [0, 1, 2, 3, 4, 5].map(|items| parts(items, 0) > 1);
            assert!(needs.is_sorted(), "{words} words: {needs:?}");
        }
    });
}

#[test]
fn results_keep_every_figure_in_the_window() {
    let play = Playthrough::new(busiest(30, "cellar", 1.0), &Settings::default());
    in_each_window(|screen, window, settings| {
        let mut read = |part| {
            let figures = vec![("llllllll".to_owned(), "llll".to_owned()); 8];
            let results = Results {
                run: &play.run,
                figures,
                medals: vec![(Medal::Par, true); 3],
                plot: false,
            };
            let page = Page { figure: Some(Figure::Results(results)), part, ..page(5, 0) };
            view::draw(screen.world(), &scene(settings, page, None));
            let letters = view::letters(screen.world());
            assert!(letters.iter().all(|letter| letter.min.y >= 0.0 && letter.max.y <= window.y));
            let thin = letters.iter().filter(|letter| letter.width() < 0.6 * letter.height());
            (thin.count(), view::text_parts(screen.world()))
        };
        assert!((0..read(0).1).map(|part| read(part).0).sum::<usize>() >= 8 * 12);
    });
}

#[test]
fn a_long_notice_sign_or_hint_shows_every_line_in_its_reading_time() {
    let (words, mut screen) = (marked(120), Offscreen::new(844, 390));
    let settings = Settings { text_size: 200, reduced_motion: true, ..Settings::default() };
    let play = Playthrough::new(busiest(30, "cellar", 1.0), &settings);
    for kind in ["notice", "sign", "hint"] {
        let mut thin_letters = |words: &str, seconds| {
            let mut scene = Scene { seconds, ..play.scene() };
            match kind {
                "notice" => scene.notice = Some(words),
                "sign" => scene.stage.as_mut().expect("it is in play").sign = Some(words),
                _ => scene.page = Some(Page { hint: words.into(), ..page(12, 0) }),
            }
            view::draw(screen.world(), &scene);
            let letters = view::letters(screen.world()).into_iter();
            letters.filter(|letter| letter.width() < 0.6 * letter.height()).count()
        };
        let others = thin_letters("H", 0.0);
        // It is read at ten letters a second, and only its last turn is not full.
        let seconds = (0..words.len() / 10 + 2).map(|second| 100.0 + second as f64);
        let mut turns = Vec::from_iter(seconds.map(|at| thin_letters(&words, at) - others));
        assert_eq!(thin_letters(&words, 102.1 + words.len() as f64 / 10.0) - others, turns[0]);
        turns.dedup();
        let [full, last] = turns[..] else { panic!("{kind}: {turns:?}") };
        assert!(full < 600 && (600 - last) % full == 0, "{kind}: {turns:?}");
    }
}
