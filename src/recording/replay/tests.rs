use super::*;
use crate::beat::{Sample, Step};
use crate::profile::Settings;
use crate::profile::store::{MemoryStore, Store};
use crate::recording::rejudge;
use crate::recording::summary::Summary;
use crate::rules::Verdict;
use crate::switch::Edge;

const LEVEL: &str = r#"(name: "Walk", bpm: 120, music: Click, rooms: {40: Exit})"#;

pub fn begin(level: &str, settings: &Settings) -> Take {
    Take::new(Arc::new(level::parse(level).unwrap()), settings)
}

/// Presses for 100 ms at `at`.
fn press_at(take: &mut Take, at: Sample) {
    take.edge(Edge::closing(at));
    take.edge(Edge::opening(at + Sample::from_ms(100.0)));
    take.advance(at + Sample::from_ms(140.0));
}

/// Presses on each step after the count-in, each `errors_ms` from it as heard.
pub fn play(take: &mut Take, errors_ms: impl IntoIterator<Item = f64>) {
    for (index, ms) in (0..).zip(errors_ms) {
        let step = take.run().first_step() + index;
        press_at(take, take.run().grid().sample_of(step) + Sample::from_ms(ms));
    }
    take.pause();
}

pub fn record(take: &Take) -> Replay {
    Replay::of(take, "file:walk", None, "Ada", "by the device")
}

fn walked(errors_ms: &[f64]) -> Take {
    let mut take = begin(LEVEL, &Settings::default());
    play(&mut take, errors_ms.iter().copied());
    take
}

fn reopened(replay: &Replay) -> Take {
    let replay = Replay::from_bytes(&replay.to_bytes()).unwrap();
    Take::replay(Arc::new(replay.level().unwrap()), &replay.legs)
}

fn shelf() -> (Arc<MemoryStore>, Shelf) {
    let store = Arc::new(MemoryStore::default());
    (store.clone(), Shelf::new(store, "Ada"))
}

#[test]
fn presses_one_sample_either_side_of_the_windows_edges_replay_alike() {
    let level = LEVEL.replace("120", "150.833");
    let mut take = begin(&level, &Settings { window: 1.1, ..Settings::default() });
    let grid = take.run().grid().clone();
    let (opens, closes) = (|step| grid.opens(Step(step)), |step| grid.closes(Step(step)));
    for at in [opens(1) - 1, opens(2), closes(3), closes(4) + 1] {
        press_at(&mut take, at);
    }
    let again = reopened(&record(&take));
    let verdicts: Vec<_> = again.run().judgements().map(|judgement| judgement.verdict).collect();
    assert_eq!(verdicts, [Verdict::Early, Verdict::Hop, Verdict::Hop, Verdict::Late]);
    assert_eq!(again.run().history(), take.run().history());
}

#[test]
fn pauses_changes_of_settings_and_excused_presses_survive_the_file() {
    let mut take = walked(&[10.0, -130.0, 40.0]);
    take.rewind();
    take.resume(&Settings { window: 2.35, offset_ms: -155, speed: 75, ..Settings::default() });
    play(&mut take, [-150.0, -100.0]);
    take.resume(&Settings::default());
    let late = take.run().grid().closes(take.run().first_step()) + 1;
    take.edge(Edge { excused: true, ..Edge::closing(late) });
    take.edge(Edge { excused: true, ..Edge::opening(late + 1) });
    let replay = record(&take);
    let read = Replay::from_bytes(&replay.to_bytes()).unwrap();
    assert_eq!((&read.legs, read.date), (&replay.legs, replay.date));
    assert_eq!(Summary::of(reopened(&replay).run()), Summary::of(take.run()));
    assert_eq!(replay.disagreement(&reopened(&replay)), None);
    assert!(replay.disagreement(&walked(&[0.0])).unwrap().contains("hits 4, misses 1"));
}

#[test]
fn endless_is_kept_as_its_seed() {
    for dungeon in
        [Dungeon::Original { seed: 7 }, Dungeon::Crawl { seed: 7 }, Dungeon::Daily { day: 7 }]
    {
        let mut take = Take::new(Arc::new(dungeon.level()), &Settings::default());
        play(&mut take, [0.0; 60]);
        assert_eq!(take.run().zone().is_some(), take.run().has_shrines());
        let replay = Replay::of(&take, &dungeon.key(), Some(dungeon), "Ada", "");
        assert!(replay.to_bytes().len() < 4000);
        assert_eq!(reopened(&replay).run().history(), take.run().history());
    }
}

#[test]
fn under_another_window_each_press_keeps_its_error_across_a_change_of_settings() {
    let mut take = walked(&[130.0, 20.0]);
    take.resume(&Settings { window: 0.5, ..Settings::default() });
    play(&mut take, [-30.0, 50.0]);
    assert_eq!(take.run().tally().misses, 2);
    let wide = vec![Settings { window: 2.0, ..Settings::default() }; 2];
    let again = rejudge::under(&take, &wide).unwrap();
    let errors: Vec<_> = again.run().judgements().map(|it| it.placement.error.ms()).collect();
    assert_eq!((errors, again.run().tally().hits), (vec![130.0, 20.0, -30.0, 50.0], 4));
}

#[test]
fn a_replay_with_impossible_values_is_refused_with_the_cause() {
    let text = String::from_utf8(record(&walked(&[0.0, 0.0])).to_bytes()).unwrap();
    let no_legs = format!("{}legs: [])", &text[..text.find("legs: [").unwrap()]);
    for (edited, cause) in [
        (text.replace("version: 2,", "version: 3,"), "newer Beatcrawl"),
        (text.replace("\"window\": 1.5", "\"window\": NaN"), "leg 1: `window` cannot be"),
        (text.replace("\"speed\": 100", "\"speed\": 0"), "50 to 150"),
        (text.replace("Close(0)", "Close(-9223372036854775808)"), "more than a year"),
        (text.replace("Close(0)", "Close(99999)"), "not in order"),
        (text.replace("date: \"", "date: \"x"), "`date`"),
        (text.replace("bpm: 120", "bpm: 0"), "level in this replay"),
        (no_legs, "1 to 10000"),
        (LEVEL.into(), "version"),
    ] {
        let level = Replay::from_bytes(edited.as_bytes()).and_then(|replay| replay.level());
        let message = level.err().expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn on_day(day: u32, take: &Take) -> Replay {
    Replay { date: format!("2027-01-0{day}T10:00:00Z").parse().unwrap(), ..record(take) }
}

#[test]
fn the_same_presses_on_another_day_are_another_run() {
    let whole = walked(&[5.0; 40]);
    let (begun, further) = (walked(&[5.0; 10]), walked(&[5.0; 20]));
    for (first, second) in [(&whole, &whole), (&begun, &begun), (&begun, &further)] {
        assert_eq!(distinct(&[on_day(1, first), on_day(2, second)]).len(), 2);
        assert_eq!(distinct(&[on_day(1, second), on_day(1, first)]).len(), 1);
    }
}

#[test]
fn a_run_carried_on_days_later_in_a_reworded_level_counts_once() {
    let begun = walked(&[5.0; 10]);
    let carried_on = |text: String| {
        let mut take = Take::replay(Arc::new(level::parse(&text).unwrap()), begun.legs());
        take.resume(&Settings::default());
        play(&mut take, [0.0; 5]);
        take
    };
    let reworded = carried_on(LEVEL.replace("\"Walk\",", "\"Stroll\", /* for Ada */"));
    let saves = [on_day(5, &reworded), on_day(1, &begun)];
    assert_eq!(Vec::from_iter(distinct(&saves).iter().map(|kept| kept.legs.len())), [2]);
    assert_eq!(distinct(&[on_day(5, &reworded), on_day(6, &begun)]).len(), 2);
    let longer = carried_on(LEVEL.replace("40", "41"));
    assert_eq!(distinct(&[on_day(5, &longer), on_day(1, &begun)]).len(), 2);
}

#[test]
fn an_unfinished_run_is_carried_on_and_then_counts_once() {
    let (_, shelf) = shelf();
    let begun = walked(&[5.0; 10]);
    let level = begun.run().level();
    shelf.set_unfinished(&record(&begun)).unwrap();
    let changed = level::parse(&LEVEL.replace("40", "41")).unwrap();
    assert!(shelf.unfinished("file:walk", &changed).is_none());

    let mut take = reopened(&shelf.unfinished("file:walk", level).unwrap());
    take.resume(&Settings::default());
    play(&mut take, [0.0; 10]);
    shelf.set_unfinished(&record(&take)).unwrap();
    take.resume(&Settings::default());
    play(&mut take, [0.0; 20]);
    assert!(take.run().tally().finished());
    shelf.keep(&record(&take)).unwrap();
    assert!(shelf.unfinished("file:walk", level).is_none());
    assert_eq!((shelf.count(), shelf.all()[0].legs.len()), (1, 3));
}

#[test]
fn a_run_that_is_given_up_or_cannot_be_read_is_still_kept_until_deleted() {
    let (store, shelf) = shelf();
    let newer = b"(version: 3)";
    store
        .write(&format!("unfinished/ada/{}.ron", crate::profile::layout::key("file:walk")), newer)
        .unwrap();
    shelf.set_unfinished(&record(&walked(&[1.0]))).unwrap();
    shelf.set_unfinished(&record(&walked(&[2.0]))).unwrap();
    shelf.clear_unfinished("file:walk").unwrap();
    assert!(shelf.unfinished("file:walk", &level::parse(LEVEL).unwrap()).is_none());
    assert_eq!((shelf.count(), shelf.all().len()), (3, 2));

    let other = Shelf::new(store, "Adam");
    other.keep(&record(&walked(&[3.0]))).unwrap();
    shelf.delete_all().unwrap();
    assert_eq!((shelf.count(), other.count()), (0, 1));
}
