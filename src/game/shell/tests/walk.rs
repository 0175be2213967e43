//! Walks the real menus with 10 ms pulses, of one switch or of two, and nothing else.

use super::bench::{Bench, SHORT, empty_store};
use super::world;
use crate::game::scene::KNOCK;
use crate::game::services::Services;
use crate::game::shell::{Arrival, Opening, Side, Signal};
use crate::profile::settings::{self, Setting};
use crate::profile::{Carried, Change, Profiles};
use std::collections::{BTreeMap, BTreeSet, VecDeque, btree_map};

/// A level's screen has a name for each of its phases.
const PHASES: [&str; 7] =
    ["Start", "Playing", "Pause", "StartAgain", "StillPressing", "Results", "Figures"];
/// The bench waits these out; `saving.rs` works one that never ends.
const UNSEEN: [&str; 2] = ["LevelScreen", "Waiting"];

#[derive(Clone, Copy, PartialEq)]
pub enum Machine {
    New,
    /// Two people use it, and a third has been removed. One has an item hidden.
    Shared,
    /// A shared browser, opened by a bookmark of settings that have changed since.
    Browser,
    /// It opens on an untimed wall of meetings that tells headlines.
    Worldly,
}

pub const MACHINES: [Machine; 4] =
    [Machine::Shared, Machine::New, Machine::Browser, Machine::Worldly];

#[derive(Clone, Debug)]
pub enum Move {
    Choose(String),
    Press,
    Wait,
    /// Press on this many beats, and wait for the next screen.
    Play(i64),
    /// Press every three seconds until the next screen.
    Tap,
    /// Two people press in turn, each so many times.
    Both(u8),
    /// The same, whatever else changes meanwhile.
    TapOn,
    Knock,
}

pub fn launch(machine: Machine, assignments: &[&str]) -> Bench {
    let store = empty_store();
    store.write("levels/short.ron", SHORT.as_bytes()).unwrap();
    store.write("levels/broken.ron", b"(name: ").unwrap();
    store.write("levels/pair.zip", &super::sets::pack("Pair", &["1", "2"])).unwrap();
    let profiles = Profiles::new(store.clone());
    if machine != Machine::New {
        ["Cy", "Ash", "Bo"].into_iter().for_each(|name| profiles.mark_used(name));
        profiles.remove("Cy").unwrap();
        let mut ash = profiles.open("Ash").profile;
        let hide = ash.set_up(|setup| setup.shown.toggle("help"));
        profiles.apply(&mut ash, hide).unwrap();
    }
    let mut bench = match machine {
        Machine::Worldly => Bench::launch(
            store.clone(),
            &[assignments, &["untimed=true"]].concat(),
            world::opening(),
        ),
        _ => Bench::launch(store.clone(), assignments, Opening::Menus),
    };
    bench.frame_seconds = 0.05;
    bench.shell.services.music_folder =
        Some(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/songs").into());
    if machine == Machine::Browser {
        let mut ash = profiles.open("Ash").profile;
        ash.change(Change::Settings(vec![Setting::assignment("mono=true").unwrap()]));
        bench.shell.services.in_browser = true;
        bench.send(Signal::Arrived(Arrival::Bookmark(Carried::of(&ash, &store).code())));
    }
    bench
}

fn is_shared(bench: &Bench) -> bool {
    bench.shell.services.person.profiles.names().len() > 1
}

pub fn moves(bench: &Bench) -> Vec<Move> {
    match bench.screen() {
        _ if bench.shell.is_quitting() => Vec::new(),
        "Playing" if bench.run().level().name == "Short" && bench.run().tally().hits == 0 => {
            vec![Move::Wait, Move::Play(1), Move::Play(3), Move::Play(20)]
        }
        "Playing" if bench.run().level().name == world::NAME => vec![Move::Tap],
        "Title" if !is_shared(bench) => {
            bench.labels().into_iter().map(Move::Choose).chain([Move::Knock]).collect()
        }
        "Jam" if !bench.shell.board.takes_presses() && bench.run().tally().hits == 0 => {
            vec![Move::Wait, Move::Play(1)]
        }
        "Claim" => vec![Move::Wait, Move::Both(1)],
        "Together" if !bench.shell.board.takes_presses() && bench.run().level().name == "Short" => {
            vec![Move::Wait, Move::Both(12)]
        }
        "FitTask" if is_shared(bench) => vec![Move::Tap],
        "ActivityScreen" => vec![Move::TapOn],
        _ if !bench.shell.board.takes_presses() => vec![Move::Wait],
        _ if bench.labels().is_empty() => vec![Move::Press],
        _ => bench.labels().into_iter().map(Move::Choose).collect(),
    }
}

pub fn make(bench: &mut Bench, step: &Move) {
    let before = (bench.screen(), bench.labels());
    // One that comes before a level would hide which level that is.
    bench.skips_demonstrations = !before.0.starts_with("Demonstration");
    let has_gone_on = |bench: &Bench| (bench.screen(), bench.labels()) != before;
    match step {
        Move::Choose(label) => bench.choose(&[label]),
        Move::Press => {
            bench.wait(1.2);
            bench.pulse();
        }
        Move::Knock => world::knock(bench, &KNOCK, 0.15),
        Move::Wait => bench.wait_for(has_gone_on),
        Move::Tap => {
            while !has_gone_on(bench) {
                bench.pulse();
                let next = bench.now + 3.0;
                bench.wait_for(|bench| bench.now > next || has_gone_on(bench));
            }
        }
        Move::TapOn => {
            while bench.screen() == before.0 {
                // With two switches, only the second selects.
                bench.hold_side(Side::Two, bench.now, 0.01);
                let next = bench.now + 3.0;
                bench.wait_for(|bench| bench.now > next || bench.screen() != before.0);
            }
        }
        Move::Both(times) => {
            let first = bench.shell.scene().stage.map(|stage| stage.run.first_step());
            let first = first.map_or(bench.now + 1.0, |step| bench.time_of(step));
            for beat in (0..*times).map(f64::from) {
                bench.hold_side(Side::One, first + 0.5 * beat, 0.01);
                bench.hold_side(Side::Two, first + 0.5 * beat + 1.0, 0.01);
            }
            bench.wait_for(has_gone_on);
        }
        Move::Play(beats) => {
            let first = bench.time_of(bench.run().first_step());
            (0..*beats).for_each(|beat| bench.hold_at(first + 0.5 * beat as f64, 0.01));
            bench.wait_for(has_gone_on);
        }
    }
}

/// Screens count as the same when they offer the same kind of thing.
pub fn identity(bench: &Bench) -> String {
    let screen = bench.screen();
    let title = bench.shell.scene().page.map(|page| page.title).unwrap_or_default();
    match screen {
        _ if bench.shell.is_quitting() => "Gone".into(),
        "Pause" => format!("{screen} {}", bench.run().tally().hits > 0),
        "ValueList" | "SwitchTest" => format!("{title} {:?}", bench.labels()),
        "Claim" => screen.into(),
        "Lobby" if title.contains(" and ") => screen.into(),
        "Together" => {
            let (is_short, waits) = (bench.run().level().name == "Short", title.is_empty());
            format!("{screen} {is_short} {waits} {:?}", bench.labels())
        }
        "Start" | "Playing" => format!(
            "{screen} {:?}",
            ["Short", world::NAME].map(|it| bench.run().level().name == it)
        ),
        "Title" | "ProfileMenu" | "Welcome" | "Fit" | "FitTask" => {
            let Services { in_browser, person, .. } = &bench.shell.services;
            let is_whole = screen != "Title" || person.shown().is_everything();
            format!("{screen} {title} {} {in_browser} {is_whole}", is_shared(bench))
        }
        "Trial" | "Proposal" | "SongPage" | "Made" => screen.into(),
        _ => format!("{screen} {title}"),
    }
}

/// Every type in `screens/` that is a screen, so that the walk must reach a new one.
fn every_screen() -> BTreeSet<&'static str> {
    static SOURCES: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/game/screens");
    let files = SOURCES.files().chain(SOURCES.dirs().flat_map(|folder| folder.files()));
    let after = files.flat_map(|file| file.contents_utf8().unwrap().split(" Screen for ").skip(1));
    let names = after.filter_map(|rest| rest.split([' ', '<']).next());
    names.filter(|name| !UNSEEN.contains(name)).chain(PHASES).collect()
}

#[test]
fn every_screen_and_setting_is_reached_and_left_with_short_pulses_alone() {
    walk(&[]);
}

#[test]
fn every_screen_and_setting_is_reached_and_left_with_two_switches() {
    walk(&["menus=two_switch"]);
}

/// On the way, every item must have a picture.
fn walk(assignments: &[&str]) {
    let mut unpictured = BTreeSet::new();
    let mut leads_to: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let (mut screens, mut changed) = (BTreeSet::new(), BTreeSet::new());
    let mut paths = VecDeque::from(MACHINES.map(|it| (it, Vec::<Move>::new())));
    while let Some((machine, path)) = paths.pop_front() {
        let mut bench = launch(machine, assignments);
        let at_first = bench.shell.settings().clone();
        let (mut from, mut before) = (None, at_first.clone());
        for step in &path {
            (from, before) = (Some(identity(&bench)), bench.shell.settings().clone());
            make(&mut bench, step);
        }
        screens.insert(bench.screen());
        changed.extend(bench.shell.settings().differences(&at_first).map(|setting| setting.name));
        let items = bench.shell.scene().page.into_iter().flat_map(|page| page.items);
        let bare = items.filter(|item| item.picture.is_none());
        unpictured.extend(bare.map(|item| (bench.screen(), item.label)));
        let here = identity(&bench);
        if let Some(from) = from {
            leads_to.entry(from).or_default().insert(here.clone());
        }
        // Whatever is on trial, doing nothing is a way out.
        if bench.screen() == "Trial" {
            make(&mut bench, &Move::Wait);
            assert_eq!(*bench.shell.settings(), before, "after {path:?}");
            leads_to.entry(here).or_default().insert(identity(&bench));
        } else if let btree_map::Entry::Vacant(unseen) = leads_to.entry(here) {
            unseen.insert(BTreeSet::new());
            paths.extend(
                moves(&bench).into_iter().map(|step| (machine, [&path[..], &[step]].concat())),
            );
        }
    }

    assert!(unpictured.is_empty(), "no picture: {unpictured:?}");
    assert_eq!(screens, every_screen());
    // Only someone who can leave the lock can turn it on.
    assert!(changed.insert("helper_lock"));
    assert_eq!(changed, settings::ALL.iter().map(|setting| setting.name).collect());
    let mut can_quit = BTreeSet::from(["Gone".to_owned()]);
    while let Some((screen, _)) = leads_to
        .iter()
        .find(|(screen, next)| !can_quit.contains(*screen) && !next.is_disjoint(&can_quit))
    {
        can_quit.insert(screen.clone());
    }
    assert_eq!(can_quit, leads_to.into_keys().collect());
}
