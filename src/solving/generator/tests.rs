use super::*;
use crate::level::{Feature, Veil};
use crate::profile::Preset;
use crate::solving::solver::habits::press_on_every_step;
use crate::solving::solver::{patterns_of, solve};

fn recipe(seed: u64, rooms: u32, difficulty: u32) -> Recipe {
    Recipe { name: "Test".into(), seed, rooms, difficulty, song: None }
}

fn parsed(text: &str) -> Arc<Level> {
    Arc::new(level::parse(text).unwrap_or_else(|error| panic!("{error}")))
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
#[test]
fn every_phrase_can_be_played_unharmed_and_traps_nobody_who_never_looks() {
    for phrase in Book::built_in().phrases.iter().chain(&crawl::PARTS.hoards) {
        for first_room in FEWEST_ROOMS..FEWEST_ROOMS + 16 {
            let exit = (Room(first_room + phrase.rooms_taken()), Feature::Exit);
            let rooms = phrase.laid_from(Room(first_room)).chain([exit]).collect();
            let unchecked = Level::plain(TempoMap::steady(120.0), rooms);
            let level = parsed(&level::write(&unchecked, &Headings::new()));
            let settings = Settings::default();
            assert!(solve(&level, &settings).is_ok(), "{}", phrase.name);
            assert!(press_on_every_step(&level, &settings).finished, "{}", phrase.name);
        }
    }
}

#[test]
fn a_generated_level_has_the_length_asked_for_and_is_solved_under_every_preset() {
    for (seed, difficulty) in (0..30).zip(DIFFICULTIES.cycle()) {
        let rooms = FEWEST_ROOMS + (seed * seed) as u32 / 4;
        let level = parsed(&recipe(seed, rooms, difficulty).text());
        assert_eq!(level.last_room(), Room(rooms));
        for preset in Preset::ALL {
            let solution = solve(&level, &preset.settings());
            assert!(solution.is_ok_and(|found| found.proven && found.best.score > 0), "{seed}");
        }
    }
}

#[test]
fn a_level_fitted_to_a_song_ends_just_before_the_song() {
    for seconds in [45.0, 200.0] {
        let time = recipe(3, 0, 5).fitted_to(seconds).time_at_par().unwrap().seconds();
        assert!(time <= seconds && time > 0.85 * seconds, "{time} of {seconds}");
    }
}

#[test]
fn the_original_endless_gets_harder_and_can_always_be_survived() {
    let level = Arc::new(original(7));
    let unsafe_share = |rooms: std::ops::Range<u32>| {
        let features = level.rooms.range(Room(rooms.start)..Room(rooms.end));
        let drawn = features.flat_map(|(_, feature)| patterns_of(feature)).map(|p| p.to_string());
        let shares = drawn.map(|steps| steps.matches('#').count() as f64 / steps.len() as f64);
        shares.sum::<f64>() / f64::from(rooms.end - rooms.start)
    };
    assert!(unsafe_share(0..90) < unsafe_share(180..270));
    assert!(unsafe_share(180..270) < unsafe_share(400..800));
    let par = solve(&level, &Settings::default()).unwrap().par;
    assert!(par.end.seconds() > 3.0 * 3600.0);
}

/// A replay of Endless stores only the seed, so these may never change. They are the fingerprints
/// of what release 0.1.0 made.
#[test]
fn a_seed_always_gives_the_same_level() {
    let levels = [original(1).fingerprint(), parsed(&recipe(1, 200, 6).text()).fingerprint()];
    assert_eq!(levels, ["09ddf94ed0086826", "7ce4d35129e940cf"]);
}

#[test]
fn a_seed_or_a_day_always_gives_the_same_crawl() {
    let daily = Dungeon::daily(jiff::civil::date(2027, 1, 31));
    assert_eq!(daily, Dungeon::Daily { day: 20_270_131 });
    let levels = [Dungeon::Crawl { seed: 1 }, daily].map(Dungeon::level);
    // The fingerprint leaves veils out, but the lantern scores by them.
    let print = |level: Level| {
        blake3::hash(format!("{} {:?}", level.fingerprint(), level.veils).as_bytes())
    };
    assert_eq!(
        levels.map(|level| format!("{:.12}", print(level).to_hex())),
        ["bac454033c3a", "767ce3cf203e"]
    );
}

#[test]
fn a_crawl_has_every_mechanic_by_its_third_boss_and_every_part_can_be_played_unharmed() {
    for seed in 0..20 {
        let level = crawl(seed, 3);
        let kinds = Vec::from_iter(level.rooms.values().filter_map(|feature| match feature {
            Feature::Enemy(kind) => Some(kind),
            _ => None,
        }));
        assert_eq!(kinds.iter().filter(|it| crawl::PARTS.bosses.contains(&it.name)).count(), 3);
        assert_eq!(kinds.iter().filter(|kind| kind.call.is_some()).count(), 3);
        assert_eq!(Vec::from_iter(level.veils.iter().map(|it| it.0)), [Veil::Dark, Veil::Hush]);
        assert!(level.division.steps_per_beat == 2 && level.division.swing > 0.5);
    }
    let mut bare = crawl(0, 60);
    bare.rooms.retain(|_, feature| !matches!(feature, Feature::Shrine(_)));
    let bare = Arc::new(bare);
    Preset::ALL.iter().for_each(|it| assert!(solve(&bare, &it.settings()).is_ok(), "{}", it.name));
}
