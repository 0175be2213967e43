//! The game's real menus, as the view lays them out, worked by a pointer alone.

use beatcrawl::audio::Speaker;
use beatcrawl::game::scene::{Figure, Page, Target};
use beatcrawl::game::shell::*;
use beatcrawl::game::view::{self, offscreen::Offscreen};
use beatcrawl::profile::Settings;
use beatcrawl::profile::store::MemoryStore;
use bevy::math::vec2;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

struct Mute;

impl Speech for Mute {
    fn languages(&mut self) -> Option<Vec<String>> {
        Some(Vec::new())
    }
    fn speak(&mut self, _: &beatcrawl::text::Phrase, _: &Settings) {}
    fn stop(&mut self) {}
    fn is_speaking(&mut self) -> bool {
        false
    }
}

struct Player {
    shell: Shell,
    now: Instant,
}

impl Player {
    /// On the page that these items lead to.
    fn at(path: &[usize], text_size: u32) -> Self {
        Self::with(path, &format!("text_size={text_size}"))
    }

    fn with(path: &[usize], assignment: &str) -> Self {
        let set = ["menus=direct", "speech=false", assignment].map(String::from);
        let launch = Launch {
            store: Arc::new(MemoryStore::default()),
            profile: None,
            overrides: Launch::overrides(None, &set).unwrap(),
            transcript: None,
            opening: Opening::Menus,
        };
        let now = Instant::now();
        let speaker = Speaker::new(mpsc::channel().1, now);
        let platform =
            Platform { speaker, speech: Box::new(Mute), music_folder: None, languages: Vec::new() };
        let mut player = Self { shell: Shell::new(launch, platform, now), now };
        for &item in path {
            player.click(Some(Target::Item(item)));
            player.reach_a_menu();
        }
        player
    }

    fn frame(&mut self, signal: Option<Signal>) {
        self.now += Duration::from_millis(600);
        let clock = self.shell.read_clock(self.now);
        self.shell.update(clock, signal);
        self.shell.speak();
    }

    fn click(&mut self, target: Option<Target>) {
        for down in [true, false] {
            let (role, at, stamping) = (Role::Pointer(target), self.now, Stamping::Frame);
            let contact = Contact {
                id: 0,
                name: String::new(),
                actuator: Actuator::Button(0),
                role,
                down,
                at,
                stamping,
                chord: Chord::None,
            };
            self.frame(Some(Signal::Contact(contact)));
        }
    }

    /// Past a start card, a level, a task, an activity or slow work, with a click a minute.
    fn reach_a_menu(&mut self) {
        for frame in 0..10_000 {
            while self.labels().first().is_some_and(|it| it == "Please wait") {
                self.frame(None);
            }
            match self.shell.is_quitting() || !self.labels().is_empty() {
                true => return,
                false if frame % 100 == 0 => self.click(None),
                false => self.frame(None),
            }
        }
        panic!("no menu came");
    }

    fn labels(&self) -> Vec<String> {
        self.shell.scene().page.into_iter().flat_map(|page| page.items).map(|it| it.label).collect()
    }

    /// What is under each part of the window, once the shell has heard how the page fitted.
    fn look(&mut self, screen: &mut Offscreen, (width, height): (u32, u32)) -> Vec<Target> {
        view::draw(screen.world(), &self.shell.scene());
        self.frame(Some(Signal::TextParts(view::text_parts(screen.world()))));
        view::draw(screen.world(), &self.shell.scene());
        let points =
            (0..width).step_by(12).flat_map(|x| (0..height).step_by(12).map(move |y| (x, y)));
        points
            .filter_map(|(x, y)| view::item_at(screen.world(), vec2(x as f32, y as f32)))
            .collect()
    }
}

/// The way to each menu that differs from the rest in its title or its length.
fn every_menu() -> Vec<Vec<usize>> {
    let (mut seen, mut found, mut paths) = (BTreeSet::new(), Vec::new(), VecDeque::from([vec![]]));
    while let Some(path) = paths.pop_front() {
        let player = Player::at(&path, 100);
        let (title, labels) = (player.shell.scene().page.map(|page| page.title), player.labels());
        // Every menu would be found again in each language.
        let is_translated =
            player.shell.settings().language != beatcrawl::profile::Settings::default().language;
        if !labels.is_empty() && !is_translated && seen.insert((title, labels.len())) {
            paths.extend((0..labels.len()).map(|item| [&path[..], &[item]].concat()));
            found.push(path);
        }
    }
    found
}

#[test]
fn a_pointer_alone_reaches_every_item_of_every_menu_at_each_text_size() {
    let (menus, mut screen, mut turned) = (every_menu(), Offscreen::new(1, 1), 0);
    assert!(menus.len() > 50, "{}", menus.len());
    for window in [(1280, 720), (390, 844)] {
        screen.resize(window.0, window.1);
        for (text_size, path) in
            (100..=200).step_by(25).flat_map(|size| menus.iter().map(move |it| (size, it)))
        {
            let (mut player, mut reached) = (Player::at(path, text_size), BTreeSet::new());
            let mut arrows = BTreeSet::new();
            loop {
                let mut arrow = None;
                for target in player.look(&mut screen, window) {
                    match target {
                        Target::Item(item) => _ = reached.insert(item),
                        Target::Turn(item) => arrow = Some(item),
                    }
                }
                // The arrow on the right, until it leads to a leaf that has been seen.
                let Some(next) = arrow.filter(|&next| arrows.insert(next)) else { break };
                player.click(Some(Target::Turn(next)));
                turned += 1;
            }
            let labels = player.labels();
            assert_eq!(reached.len(), labels.len(), "{labels:?} at {text_size}% in {window:?}");
        }
    }
    assert!(turned > 0);
}

#[test]
fn in_the_simple_view_a_menu_is_still_and_has_only_black_and_the_focus_colour() {
    let (mut screen, mut checked) = (Offscreen::new(640, 360), 0);
    for path in every_menu().iter().filter(|path| path.len() < 4).step_by(3) {
        let mut player = Player::with(path, "view=simple");
        let scene = player.shell.scene();
        let is_plain = |page: &Page| matches!(page.figure, None | Some(Figure::Logo));
        if scene.stage.is_some() || scene.notice.is_some() || !scene.page.iter().all(is_plain) {
            continue;
        }
        let before = screen.picture(&scene);
        // Yellow has no blue, and its edges blend only with black.
        let strays = before.pixels().filter(|pixel| pixel[2] > 40).count();
        assert!(strays < 640 * 360 / 200, "{strays} pixels in {:?}", player.labels());
        let hint = |player: &Player| player.shell.scene().page.map(|page| page.hint);
        let hint_before = hint(&player);
        player.frame(None);
        // A trial counts its seconds down.
        if hint(&player) == hint_before {
            assert!(before == screen.picture(&player.shell.scene()), "{:?}", player.labels());
            checked += 1;
        }
    }
    assert!(checked >= 5, "{checked}");
}
