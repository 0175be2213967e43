//! Two switches, and two corners.

use super::bench::{Bench, OPEN_CORRIDOR, key};
use crate::beat::Step;
use crate::game::screen::{Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::shell::{Actuator, Side};
use crate::game::signal::Movement;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
struct Listener {
    heard: Rc<RefCell<Vec<(Side, bool)>>>,
    hears_sides: bool,
    is_locked: bool,
}

impl Listener {
    fn open(&self) -> Bench {
        let mut bench = Bench::menus(&[]);
        bench.shell.follow(Transition::push(self.clone()));
        bench
    }
}

impl Screen for Listener {
    fn menu(&self, _: &Services) -> Menu<Self> {
        Menu::new("")
    }

    fn movement(&mut self, movement: &Movement, _: &mut Services) {
        self.heard.borrow_mut().push((movement.side, movement.edge.closed));
    }

    fn hears_sides(&self) -> bool {
        self.hears_sides
    }

    fn is_locked(&self) -> bool {
        self.is_locked
    }
}

#[test]
fn the_usual_two_switches_are_heard_apart_by_a_screen_that_asks_and_else_as_one() {
    let pairs = [
        [key("Space"), key("Enter")],
        [key("1"), key("2")],
        [Actuator::Button(0), Actuator::Button(2)],
        [Actuator::Touch([0.4, 0.5]), Actuator::Touch([0.6, 0.5])],
    ];
    for ([one, two], hears_sides) in pairs.iter().flat_map(|it| [(it, true), (it, false)]) {
        let listener = Listener { hears_sides, ..Listener::default() };
        let mut bench = listener.open();
        bench.hold_with(one.clone(), 1.0, 1.0);
        bench.hold_with(two.clone(), 1.5, 1.0);
        bench.wait(3.0);
        let mut wanted = vec![(Side::One, true), (Side::Two, true)];
        wanted.extend(hears_sides.then_some((Side::One, false)));
        wanted.push((Side::Two, false));
        assert_eq!(*listener.heard.borrow(), wanted, "{one:?}");
    }
}

#[test]
fn in_a_level_either_switch_is_the_switch() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    for (step, side) in (0..).zip([Side::One, Side::Two, Side::Two, Side::One]) {
        bench.hold_side(side, bench.time_of(Step(step)), 0.1);
    }
    bench.wait(5.0);
    assert_eq!(bench.run().tally().hits, 4);
}

#[test]
fn only_a_long_hold_in_opposite_corners_leaves_a_locked_screen() {
    let leaves = |is_locked, places: [[f32; 2]; 2], seconds| {
        let mut bench = Listener { is_locked, ..Listener::default() }.open();
        places.into_iter().for_each(|place| bench.hold_with(Actuator::Touch(place), 1.0, seconds));
        bench.wait(10.0);
        bench.screen() == "Title"
    };
    assert!(leaves(true, [[0.1, 0.1], [0.9, 0.9]], 2.5));
    assert!(leaves(true, [[0.9, 0.1], [0.1, 0.9]], 8.0));
    assert!(!leaves(true, [[0.1, 0.1], [0.9, 0.9]], 1.5));
    assert!(!leaves(true, [[0.1, 0.9], [0.9, 0.9]], 8.0));
    assert!(!leaves(true, [[0.1, 0.1], [0.7, 0.9]], 8.0));
    assert!(!leaves(false, [[0.1, 0.1], [0.9, 0.9]], 8.0));
}
