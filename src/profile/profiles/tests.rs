use super::*;
use crate::profile::settings::Setting;
use crate::profile::store::{DiskStore, MemoryStore, Unreliable};
use crate::profile::{Attempt, Preset};

const FILE: &str = "profiles/ada.ron";

fn set(name: &str, value: f64) -> Change {
    Change::Settings(vec![(Setting::named(name).unwrap(), value)])
}

fn finish(level: &str, score: i64, settings: &Settings) -> Change {
    let (stars, medals) = ([true, false, score > 100], vec![format!("medal {score}")]);
    let settings = settings.clone();
    Change::Attempt(Attempt { level_id: level.into(), settings, score, stars, medals })
}

fn win(level: &str) -> Change {
    finish(level, 90, &Settings::default())
}

/// Ada has a window of 3 and has finished `classic`.
fn ada() -> (Arc<Unreliable>, Profiles, Profile) {
    let store = Arc::new(Unreliable::default());
    let profiles = Profiles::new(store.clone());
    let Opened { mut profile, is_new, notice } = profiles.open("Ada");
    assert!(is_new && notice.is_none());
    profiles.apply(&mut profile, set("window", 3.0)).unwrap();
    profiles.apply(&mut profile, win("classic")).unwrap();
    (store, profiles, profile)
}

fn is_whole(profile: &Profile) -> bool {
    profile.settings.window == 3.0 && profile.stars("classic")[0]
}

fn text(store: &Unreliable, path: &str) -> String {
    String::from_utf8(store.read(path).unwrap().unwrap()).unwrap()
}

fn set_aside(store: &Unreliable) -> Vec<Vec<u8>> {
    let read = |name| store.read(&format!("{ASIDE}/{name}")).unwrap().unwrap();
    store.list(ASIDE).unwrap().into_iter().map(read).collect()
}

#[test]
fn a_worse_run_takes_nothing_away_and_scores_are_kept_apart_by_settings() {
    let (_, profiles, mut ada) = ada();
    let [classic, standard, relaxed, ..] = Preset::ALL.map(|preset| preset.settings());
    let louder = Settings { music_volume: 100, ..standard.clone() };
    for change in [
        finish("classic", 110, &louder),
        finish("classic", 50, &standard),
        finish("classic", 70, &relaxed),
    ] {
        profiles.apply(&mut ada, change).unwrap();
    }
    let ada = profiles.open("ADA").profile;
    assert_eq!((&*ada.name, ada.stars("classic")), ("Ada", [true, false, true]));
    assert_eq!(ada.medals("classic").len(), 4);
    let best = [standard, relaxed, classic].map(|settings| ada.best_score("classic", &settings));
    assert_eq!(best, [Some(110), Some(70), None]);
}

#[test]
fn every_setting_is_kept_and_one_from_the_command_line_is_not() {
    let (_, profiles, mut ada) = ada();
    for setting in crate::profile::settings::ALL {
        for value in [setting.offered()[0], setting.offered()[1]] {
            profiles.apply(&mut ada, set(setting.name, value)).unwrap();
            assert_eq!(profiles.open("Ada").profile.settings, ada.settings);
        }
    }
    ada.settings.speed = 149;
    profiles.apply(&mut ada, set("mono", 0.0)).unwrap();
    assert_eq!((ada.settings.speed, profiles.open("Ada").profile.settings.speed), (149, 60));
}

#[test]
fn a_file_cut_short_anywhere_is_kept_aside_and_the_last_good_copy_is_loaded() {
    let whole = text(&ada().0, FILE);
    for length in (0..whole.len() - 1).step_by(13) {
        let (store, profiles, _) = ada();
        store.write(FILE, &whole.as_bytes()[..length]).unwrap();
        assert_eq!(profiles.names(), ["Ada"]);
        let opened = profiles.open("Ada");
        assert!(is_whole(&opened.profile) && !opened.is_new);
        assert!(opened.notice.unwrap().contains("last good copy"));
        assert_eq!(set_aside(&store), [&whole.as_bytes()[..length]]);
        assert_eq!(profiles.open("Ada").notice, None);
    }
}

#[test]
fn with_no_good_copy_both_files_are_kept_aside() {
    let (store, profiles, _) = ada();
    profiles.mark_used("Ada");
    store.write(FILE, b"\0\0\0").unwrap();
    store.write("profiles/ada.bak", b"\xff").unwrap();
    assert_eq!((profiles.names(), profiles.last_used()), (vec!["ada".into()], Some("Ada".into())));
    assert!(profiles.open("Ada").notice.unwrap().contains("starts again"));
    assert_eq!(set_aside(&store).len(), 2);
}

#[test]
fn a_game_killed_at_any_point_of_a_save_or_a_repair_loses_nothing() {
    for (changes, damage) in (0..8).flat_map(|changes| [(changes, false), (changes, true)]) {
        let (store, profiles, _) = ada();
        if damage {
            store.write(FILE, b"(oops").unwrap();
        }
        store.allow(changes);
        let saved = profiles.apply(&mut profiles.open("Ada").profile, win("next")).is_ok();
        store.allow(usize::MAX);
        let after = profiles.open("Ada").profile;
        assert!(is_whole(&after) && (!saved || after.stars("next")[0]));
        assert_eq!(set_aside(&store).len(), usize::from(damage));
    }
}

#[test]
fn play_goes_on_with_a_full_disk_and_the_next_save_catches_up() {
    let (store, profiles, mut ada) = ada();
    store.allow(0);
    let error = profiles.apply(&mut ada, set("scan_ms", 4000.0)).unwrap_err();
    assert!(error.to_string().contains("no room"), "{error}");
    profiles.apply(&mut ada, win("second")).unwrap_err();
    assert!(ada.settings.scan_ms == 4000 && ada.stars("second")[0]);
    store.allow(usize::MAX);
    profiles.apply(&mut ada, win("third")).unwrap();
    let later = profiles.open("Ada").profile;
    assert!(is_whole(&later) && later.settings.scan_ms == 4000 && later.stars("second")[0]);
}

#[test]
fn two_copies_of_the_game_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let copy = || Profiles::new(Arc::new(DiskStore::new(Some(folder.path().into()))));
    let levels = |setting: &'static str| (0..10).map(move |level| format!("{setting}/{level}"));
    std::thread::scope(|scope| {
        for setting in ["mono", "untimed"] {
            let (profiles, mut ada) = (copy(), copy().open("Ada").profile);
            scope.spawn(move || {
                for change in levels(setting).map(|level| win(&level)).chain([set(setting, 1.0)]) {
                    // On a busy machine the lock can time out; the next save catches up.
                    let mut result = profiles.apply(&mut ada, change);
                    while result.is_err_and(|error| error.cause.kind() == io::ErrorKind::TimedOut) {
                        result = profiles.save(&mut ada);
                    }
                }
            });
        }
    });
    let ada = copy().open("Ada").profile;
    assert!(ada.settings.mono && ada.settings.untimed);
    assert!(levels("mono").chain(levels("untimed")).all(|level| ada.stars(&level)[0]));
}

#[test]
fn a_profile_from_a_newer_release_is_used_but_never_written() {
    let (store, profiles, _) = ada();
    let similar = text(&store, FILE).replace("version: 2,", "version: 3, hats: [Top(3)],");
    for (newer, understood) in [(&*similar, true), ("(version: 9, player: \"Ada\")", false)] {
        profiles.remove("Ada").unwrap();
        store.write(FILE, newer.as_bytes()).unwrap();
        let Opened { mut profile, notice, is_new } = profiles.open("Ada");
        assert!(notice.unwrap().contains("newer") && !is_new);
        assert_eq!(is_whole(&profile), understood);
        profiles.apply(&mut profile, win("next")).unwrap();
        assert_eq!(text(&store, FILE), newer);
        assert!(profiles.open("Ada").profile.stars("next")[0]);
        assert_eq!(profiles.names().len(), 1);
    }
}

#[test]
fn settings_that_this_release_does_not_know_survive_a_save() {
    let (store, profiles, _) = ada();
    let edited = text(&store, FILE).replace("\"speed\": 100", "\"hat\": Top(3), \"speed\": 400");
    store.write(FILE, format!("\u{feff}{edited}").as_bytes()).unwrap();
    let Opened { mut profile, notice, .. } = profiles.open("Ada");
    assert!(is_whole(&profile) && profile.settings.speed == 100);
    assert!(notice.unwrap().contains("`speed` cannot be `400`"));
    profiles.apply(&mut profile, win("next")).unwrap();
    assert!(["\"hat\": Top(3),", "\"speed\": 400,"].iter().all(|s| text(&store, FILE).contains(s)));
}

#[test]
fn any_name_gets_a_file_of_its_own_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("data");
    let profiles = Profiles::new(Arc::new(DiskStore::new(Some(root.clone()))));
    assert!(profiles.open("Ada").is_new && profiles.last_used().is_none() && !root.exists());
    let long = "語".repeat(64);
    let mut names = ["../../x", "CON", "nul.txt", "a/b", "a\\b", "a b", "Zoë", "Zoé", ".", &long];
    for name in names {
        profiles.mark_used(name);
        assert_eq!(profiles.last_used().as_deref(), Some(name));
    }
    names.sort_by_key(|name| name.to_lowercase());
    assert_eq!(profiles.names(), names);
    assert_eq!(std::fs::read_dir(root.join(PROFILES)).unwrap().count(), 2 * names.len());
    assert_eq!(profiles.open(" ZOË").profile.name, "Zoë");
}

#[test]
fn there_are_always_names_to_offer() {
    let profiles = Profiles::new(Arc::new(MemoryStore::default()));
    for made in 0..15 {
        assert_eq!((profiles.names().len(), profiles.unused_names().len()), (made, 5));
        profiles.mark_used(&profiles.unused_names()[0]);
    }
}

#[test]
fn a_removed_profile_is_set_aside_with_its_replays() {
    let (store, profiles, _) = ada();
    profiles.mark_used("Adam");
    profiles.mark_used("Ada");
    store.write("replays/ada/run.ron", b"run").unwrap();
    let before = text(&store, FILE);
    profiles.remove("Ada").unwrap();
    assert_eq!((profiles.names(), profiles.last_used()), (vec!["Adam".into()], None));
    assert!(store.list("replays/ada").unwrap().is_empty());
    profiles.mark_used("Ada");
    profiles.remove("Ada").unwrap();
    assert_eq!(text(&store, "set-aside/ada-1/profiles/ada.ron"), before);
    assert_eq!(text(&store, "set-aside/ada-1/replays/ada/run.ron"), "run");
}

#[test]
fn a_removed_profile_is_brought_back_whole_and_over_no_other() {
    let (store, profiles, _) = ada();
    store.write("replays/ada/run.ron", b"run").unwrap();
    profiles.remove("Ada").unwrap();
    profiles.mark_used("ada");
    let [removed] = &profiles.removed()[..] else { panic!("one was removed") };
    assert_eq!((&*removed.name, &*profiles.bring_back(removed).unwrap()), ("Ada", "Ada 2"));
    assert!(is_whole(&profiles.open("Ada 2").profile) && !is_whole(&profiles.open("Ada").profile));
    assert_eq!(
        text(&store, &format!("{}/run.ron", crate::profile::layout::replays("Ada 2"))),
        "run"
    );
    assert_eq!(profiles.removed(), []);
}

#[test]
fn format_1_gets_the_documented_medal_names_and_what_an_older_release_saved_beside_is_merged() {
    let (store, profiles, _) = ada();
    let older = r#"(version: 1, name: "Ada", settings: {}, levels: {"old": (stars: (true, true, true),
        medals: ["Par", "Every gem", "All perfect"], best_scores: {})})"#;
    store.write("profiles/ada.v1.ron", older.as_bytes()).unwrap();
    let ada = profiles.open("Ada").profile;
    assert!(is_whole(&ada));
    assert_eq!(ada.medals("old"), ["gems", "par", "perfect"]);
}
