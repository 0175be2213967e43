use super::*;
use crate::level::parse;
use crate::profile::Settings;
use crate::switch::Press;
use std::sync::Arc;

/// A run at 120 BPM, in which `parrot` calls.
struct Pupil(Run, Tutor);

impl Pupil {
    fn of(fields: &str, assignments: &[&str]) -> Self {
        let text = format!(r##"(bpm: 120, enemies: {{"parrot": (call: "..#.")}}, {fields})"##);
        let mut settings = Settings::default();
        assignments.iter().for_each(|assignment| settings.assign(assignment).unwrap());
        let level = parse(&text).unwrap_or_else(|error| panic!("{error}"));
        Self(Run::new(Arc::new(level), &settings), Tutor::default())
    }

    /// Presses on each `x`. For each step, gives `+` if the guide spoke for it, and `-` if not.
    fn play(&mut self, presses: &str) -> String {
        let told = (0..).map(Step).zip(presses.chars()).map(|(step, mark)| {
            let (at, closes) = (self.0.grid().sample_of(step), self.0.grid().closes(step));
            let is_withheld = self.1.guidance(&self.0, step).is_withheld;
            self.0.advance(closes + 1, (mark == 'x').then(|| Press::at(at)).as_slice());
            if is_withheld { '-' } else { '+' }
        });
        told.collect()
    }

    fn guidance(&mut self) -> Guidance {
        self.1.guidance(&self.0, self.0.player().spent + 1)
    }

    fn recital(&mut self) -> (Vec<u32>, bool) {
        let guidance = self.guidance();
        let recital = Recital::ahead(&self.0, guidance);
        (recital.rooms.iter().map(|room| room.0).collect(), recital.is_preview)
    }
}

const MARCHERS: &str =
    r#"rooms: {1: Enemy("marcher"), 2: Enemy("marcher"), 3: Enemy("marcher"), 4: Enemy("bat")}"#;

#[test]
fn a_fading_guide_speaks_for_the_first_of_each_kind() {
    let told = |guide| Pupil::of(MARCHERS, &[guide]).play("x.x.xx");
    assert_eq!(told("guide=fading"), "+----+");
    assert_eq!(told("guide=full"), "++++++");
    assert_eq!(told("guide=off"), "------");
}

#[test]
fn it_comes_back_for_one_crossing_after_a_mistake_or_two_cycles_with_no_press() {
    assert_eq!(Pupil::of(MARCHERS, &[]).play("xxx.x"), "+-+--");
    assert_eq!(Pupil::of(MARCHERS, &[]).play("x.....x.x"), "+----++--");
    assert_eq!(Pupil::of(MARCHERS, &["guide=off"]).play("xx......"), "--------");
}

#[test]
fn it_never_lets_go_in_the_middle_of_a_run_of_traps() {
    let traps = r##"rooms: {1: Trap(pattern: "..##"), 2: Trap(pattern: "#..#"),
        4: Trap(pattern: "..##"), 5: Exit}"##;
    assert_eq!(Pupil::of(traps, &[]).play("xxx.xx"), "+++---");
}

#[test]
fn only_the_full_guide_gives_away_the_answer_to_a_call() {
    let told = |guide| Pupil::of(r#"rooms: {1: Enemy("parrot")}"#, &[guide]).play(&"x..".repeat(9));
    assert!(!told("guide=fading").contains('+') && !told("guide=full").contains('-'));
    let mut pupil = Pupil::of(r#"rooms: {1: Enemy("parrot")}"#, &[]);
    assert_eq!(pupil.guidance().acted(&pupil.0, Room(1)).unwrap().to_string(), "####....");
}

#[test]
fn the_dark_is_recited_at_its_edge_and_falls_with_a_hop_unless_the_guide_is_full() {
    let level = r#"rooms: {3: Enemy("bat"), 4: Enemy("bat"), 30: Enemy("crab"), 31: Exit},
        dark: [(1, 30)]"#;
    let mut pupil = Pupil::of(level, &["guide=off"]);
    assert_eq!(pupil.recital(), (vec![3, 30], true));
    pupil.play("x");
    assert!(pupil.guidance().hides(&pupil.0, Room(3)) && pupil.recital() == (vec![], false));

    let mut lit = Pupil::of(level, &["guide=full"]);
    lit.play("x");
    assert!(!lit.guidance().hides(&lit.0, Room(3)) && lit.recital() == (vec![3], false));

    let mut walker = Pupil::of(level, &["guide=off", "auto_walk=true"]);
    walker.play("...");
    assert_eq!((walker.0.player().room, walker.recital()), (Room(2), (vec![3, 30], true)));
    walker.play("...x");
    assert!(walker.guidance().is_dark);
}

#[test]
fn traps_that_lead_into_the_dark_are_recited_with_it_and_each_pattern_has_its_pitch() {
    let level = r##"rooms: {1: Trap(pattern: "..##"), 2: Trap(pattern: "#..#"),
        4: Trap(pattern: "...#"), 6: Trap(pattern: "#..#"), 7: Exit}, dark: [(2, 6)]"##;
    let mut pupil = Pupil::of(level, &["guide=off"]);
    assert_eq!(pupil.recital(), (vec![1, 2, 4], true));
    assert_eq!([2, 4, 6].map(|room| Recital::rung(&pupil.0, Room(room))), [0, 1, 0]);
}

#[test]
fn a_chain_is_recited_whole() {
    let pupil =
        Pupil::of(r#"rooms: {1: Enemy("bell"), 2: Enemy("moon"), 3: Enemy("beetle")}"#, &[]);
    let later = |room| Recital::follow_ups(pupil.0.occupant(Room(room))?).map(|it| it.to_string());
    assert_eq!([1, 2, 3].map(later), [Some("#..#".into()), Some("###.##.#.#.#".into()), None]);
}

#[test]
fn a_hush_is_counted_by_the_full_guide_and_by_a_fading_one_for_a_player_who_is_lost() {
    let told = |guide| Pupil::of("rooms: {9: Exit}, hush: [(1, 8)]", &[guide]).play("x.........xx");
    assert_eq!(told("guide=full"), "++++++++++++");
    assert_eq!(told("guide=fading"), "+--------++-");
    assert_eq!(told("guide=off"), "+-----------");
}
