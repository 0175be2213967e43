//! The secret's fireworks and a calendar's large bricks, as they are drawn.

use super::flashes::{FPS, FRAMES, HEIGHT, LIMIT, WIDTH, flashing_share, settings};
use super::playthrough::{Playthrough, busiest_vault};
use beatcrawl::game::scene::{Figure, Page, Scene};
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::from_world;

#[test]
fn fireworks_that_are_lit_as_fast_as_a_key_allows_stay_within_the_flash_limit() {
    let (settings, level) = (settings(&["graphics=full"]), busiest_vault(42, 5, 120));
    let wall = &level.walls().next().unwrap().bricks;
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let (share, _) = flashing_share((0..FRAMES).map(|frame| {
        let [seconds, lit_at] =
            [frame, frame / 12 * 12].map(|it| 9.0 + f64::from(it) / f64::from(FPS));
        let figure = Some(Figure::Fireworks { wall, lit_at: Some(lit_at) });
        let page = Some(Page { title: "Secret".into(), figure, ..Page::default() });
        screen.picture(&Scene { settings: &settings, seconds, stage: None, page, notice: None })
    }));
    println!("fireworks: {:.1}% of a patch", 100.0 * share);
    assert!(share <= LIMIT, "{share}");
}

#[test]
fn a_full_timetable_stays_within_the_flash_limit_as_it_breaks() {
    let lesson = |hour: u32| {
        format!(
            "BEGIN:VEVENT\nDTSTART:20100104T{hour}0000\nDURATION:PT2H\nRRULE:FREQ=DAILY;COUNT=5\n\
             SUMMARY:Lesson {hour}\nEND:VEVENT\n"
        )
    };
    let calendar = format!("BEGIN:VCALENDAR\n{}END:VCALENDAR", [10, 12, 14].map(lesson).concat());
    let level = from_world(&calendar.into_bytes().into()).unwrap().unwrap();
    let mut play = Playthrough::new(level.into(), &settings(&["speed=150", "graphics=full"]));
    play.pass_until(|play| play.run.rally().is_some_and(|rally| rally.flights.len() > 3));
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let (share, _) = flashing_share((0..FRAMES).map(|_| {
        play.pass(1.0 / f64::from(FPS));
        screen.picture(&play.scene())
    }));
    assert!(share <= LIMIT, "{share}");
}
