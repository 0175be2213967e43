//! WCAG 2.3.1 on rendered frames: more than three flashes in a second may cover no more than a
//! quarter of any patch that is a third of the window's width and height.

use super::playthrough::{Playthrough, busiest, busiest_vault};
use beatcrawl::beat::{Division, TempoMap};
use beatcrawl::game::scene::{Highlight, Item, Page, Scene};
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::palette::Palette;
use beatcrawl::level::{Feature, Level, Room, campaign, parse};
use beatcrawl::profile::Settings;
use beatcrawl::rules::Run;
use bevy::color::Srgba;
use image::{Rgba, RgbaImage};
use std::path::Path;
use std::sync::Arc;

/// The standard's 1024×768, scaled down.
pub const WIDTH: usize = 384;
pub const HEIGHT: usize = 288;
pub const FPS: u32 = 60;
pub const FRAMES: u32 = 120;
pub const LIMIT: f32 = 0.25;

/// Follows one quantity in one pixel.
#[derive(Clone, Copy, Default)]
struct Swing {
    /// The extremes since the last change.
    range: Option<(f32, f32)>,
    rose_last: Option<bool>,
    /// A bit for each frame of the last second, set where it changed direction.
    changes: u64,
}

impl Swing {
    /// Says whether it has flashed more than three times in the last second, and has changed
    /// within the last 50 ms.
    fn follow(&mut self, value: f32, counts: fn(f32, f32) -> bool) -> bool {
        let (low, high) = self.range.unwrap_or((value, value));
        let rose = self.rose_last != Some(true) && counts(low, value);
        let changed = rose || self.rose_last != Some(false) && counts(value, high);
        self.range = Some(if changed { (value, value) } else { (low.min(value), high.max(value)) });
        self.rose_last = if changed { Some(rose) } else { self.rose_last };
        self.changes = (self.changes << 1 | u64::from(changed)) & ((1 << FPS) - 1);
        self.changes.count_ones() > 6 && self.changes & 0b111 != 0
    }
}

/// The greatest share of a patch that flashes too often at one time, and that frame with those
/// pixels in green.
pub fn flashing_share(frames: impl Iterator<Item = RgbaImage>) -> (f32, RgbaImage) {
    let linear: Vec<_> =
        (0..=255u8).map(|byte| Srgba::gamma_function(f32::from(byte) / 255.0)).collect();
    let mut swings = vec![[Swing::default(); 2]; WIDTH * HEIGHT];
    let (mut most, mut worst) = (0, RgbaImage::new(1, 1));
    for mut frame in frames {
        let flashing = frame.pixels().zip(&mut swings).map(|(pixel, [light, redness])| {
            let (r, g, b) =
                (linear[pixel[0] as usize], linear[pixel[1] as usize], linear[pixel[2] as usize]);
            let red = if r >= 0.8 * (r + g + b) { 320.0 * (r - g - b) } else { 0.0 };
            light.follow(0.2126 * r + 0.7152 * g + 0.0722 * b, |low, high| {
                high - low >= 0.1 && low < 0.8
            }) | redness.follow(red, |low, high| high - low > 20.0)
        });
        let flashing: Vec<_> = flashing.collect();
        let count = fullest_patch(&flashing);
        if count > most {
            frame
                .pixels_mut()
                .zip(flashing)
                .filter(|pair| pair.1)
                .for_each(|pair| *pair.0 = Rgba([0, 255, 0, 255]));
            (most, worst) = (count, frame);
        }
    }
    (most as f32 / (WIDTH * HEIGHT / 9) as f32, worst)
}

fn fullest_patch(marked: &[bool]) -> u32 {
    let mut sums = vec![[0; WIDTH + 1]; HEIGHT + 1];
    let (wide, tall, mut most) = (WIDTH / 3, HEIGHT / 3, 0);
    for (y, row) in (1..).zip(marked.chunks(WIDTH)) {
        for (x, &mark) in (1..).zip(row) {
            sums[y][x] = u32::from(mark) + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
            if x >= wide && y >= tall {
                most = most.max(
                    sums[y][x] + sums[y - tall][x - wide] - sums[y - tall][x] - sums[y][x - wide],
                );
            }
        }
    }
    most
}

pub fn settings(assignments: &[&str]) -> Settings {
    let mut settings = Settings::default();
    assignments.iter().for_each(|assignment| settings.assign(assignment).unwrap());
    settings
}

#[test]
fn the_busiest_scenes_stay_within_the_flash_limit() {
    let largest = ["speed=150", "marker_size=200", "graphics=full"];
    let at = |bpm, level: Arc<Level>| {
        Arc::new(Level { tempo: TempoMap::steady(bpm), ..(*level).clone() })
    };
    let empty =
        parse(r#"(name: "Empty", bpm: 400, palette: "throne", rooms: {99: Exit})"#).unwrap();
    // The fullest stretch of the campaign, by a player who does not wait.
    let mut campaign = (*campaign::find("belfry/seven-stars").unwrap().level).clone();
    campaign.start = Room(28);
    let cases: [(&str, Arc<Level>, &[&str]); 13] = [
        ("600 steps a minute", busiest(99, "throne", 1.0), &["speed=150"]),
        ("600, large", busiest(99, "belfry", 2.5), &largest),
        ("600, in high contrast", busiest(99, "forge", 2.5), &["speed=150", "high_contrast=true"]),
        ("600, through empty rooms", Arc::new(empty), &largest),
        ("600, waiting", busiest(99, "cellar", 2.5), &largest),
        ("179, the fastest with solid shields", at(119.0, busiest(99, "grotto", 2.5)), &largest),
        ("240", at(240.0, busiest(99, "belfry", 2.5)), &[]),
        ("150", at(150.0, busiest(99, "forge", 1.0)), &[]),
        ("120, large", at(120.0, busiest(99, "throne", 2.5)), &[]),
        ("120", at(120.0, busiest(99, "belfry", 1.0)), &[]),
        ("110, where shrinking begins", at(110.0, busiest(99, "forge", 1.0)), &[]),
        ("the campaign", Arc::new(campaign), &[]),
        ("fireworks", busiest(4, "cellar", 2.5), &largest),
    ];
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let shares = cases.map(|(name, level, assignments)| {
        let mut play = Playthrough::new(level, &settings(assignments));
        play.reckless = true;
        let (frame, waits) = (1.0 / f64::from(FPS), name.ends_with("waiting"));
        let (share, worst) = flashing_share((0..FRAMES).map(|_| {
            if waits {
                play.seconds += frame
            } else {
                play.pass(frame)
            }
            screen.picture(&play.scene())
        }));
        assert!(waits || play.run.tally().hits >= 3, "{name}: the bot must keep up");
        println!("{name}: {:.1}% of a patch", 100.0 * share);
        worst
            .save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("flashes {name}.png")))
            .unwrap();
        (name, share)
    });
    assert!(
        shares.iter().all(|&(_, share)| share <= LIMIT),
        "{shares:?}: see the pictures in {}",
        env!("CARGO_TARGET_TMPDIR")
    );
}

#[test]
fn steps_within_the_beat_stay_within_the_flash_limit() {
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let large = ["marker_size=200", "graphics=full"];
    let cases: [(f64, u32, f64, &[&str]); 4] = [
        (75.0, 2, 0.75, &large),
        (96.0, 2, 0.62, &[]),
        (100.0, 3, 0.5, &[]),
        (120.0, 4, 0.5, &large),
    ];
    let shares = cases.map(|(bpm, steps_per_beat, swing, assignments)| {
        let (tempo, division) = (TempoMap::steady(bpm), Division { steps_per_beat, swing });
        let level = Level { tempo, division, ..(*busiest(99, "belfry", 1.0)).clone() };
        let mut play = Playthrough::new(Arc::new(level), &settings(assignments));
        play.reckless = true;
        let (share, _) = flashing_share((0..FRAMES).map(|_| {
            play.pass(1.0 / f64::from(FPS));
            screen.picture(&play.scene())
        }));
        println!(
            "{steps_per_beat} steps at {bpm} BPM, swing {swing}: {:.1}% of a patch",
            100.0 * share
        );
        share
    });
    assert!(shares.iter().all(|&share| share <= LIMIT), "{shares:?}");
}

#[test]
fn each_night_level_stays_within_the_flash_limit_where_it_is_played_fastest() {
    let settings = settings(&["marker_size=200", "graphics=full"]);
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let calls = campaign::find("cellar/knock-knock");
    for campaign::BuiltIn { id, level } in campaign::by_night().chain(calls) {
        let mut play = Playthrough::new(level.clone(), &settings);
        let mut hits = Vec::new();
        while play.run.tally().ending.is_none() {
            assert!(play.seconds < 300.0, "{id}: the bot must finish");
            hits.push(play.run.tally().hits);
            play.pass(1.0 / f64::from(FPS));
        }
        let spans = hits.windows(FRAMES as usize).map(|it| it[it.len() - 1] - it[0]);
        let (fastest, _) = spans.enumerate().max_by_key(|&(_, hits)| hits).unwrap();
        let mut play = Playthrough::new(level.clone(), &settings);
        (0..fastest).for_each(|_| play.pass(1.0 / f64::from(FPS)));
        let (share, _) = flashing_share((0..FRAMES).map(|_| {
            play.pass(1.0 / f64::from(FPS));
            screen.picture(&play.scene())
        }));
        println!("{id}: {:.1}% of a patch", 100.0 * share);
        assert!(share <= LIMIT, "{id}: {share}");
    }
}

#[test]
fn no_palette_or_picture_that_a_level_brings_passes_the_flash_limit() {
    let stripes = RgbaImage::from_fn(8, 8, |x, _| {
        [0, 1, 2, 3].map(|part| 255 * u8::from(part == 3 || x % 4 < 2)).into()
    });
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    for (bpm, tone) in [(110, "#fff"), (179, "#f00"), (400, "#fff")] {
        let text = format!(
            r##"(bpm: {bpm}, rooms: [Repeat(99, [Enemy("x")])],
                palette: (sky: "{tone}", haze: "{tone}", stone: "{tone}", light: "{tone}", wall: "#000"),
                enemies: {{"x": (pattern: ".", picture: "a.png", size: 2.5)}})"##
        );
        let level = super::contrast::pictured(&text, &stripes);
        let mut play = Playthrough::new(level, &settings(&["graphics=full"]));
        let (share, _) = flashing_share((0..FRAMES).map(|_| {
            play.pass(1.0 / f64::from(FPS));
            screen.picture(&play.scene())
        }));
        println!("own art at {bpm} BPM: {:.1}% of a patch", 100.0 * share);
        assert!(play.run.tally().hits >= 3 && share <= LIMIT, "{bpm}: {share}");
    }
}

#[test]
fn flights_over_the_busiest_rooms_stay_within_the_flash_limit() {
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let cases = [
        (400.0, 25, false),
        (400.0, 25, true),
        (200.0, 6, false),
        (119.0, 30, false),
        (119.0, 9, false),
    ];
    for (bpm, rooms, is_reduced) in cases {
        let mut settings = settings(&["speed=150", "marker_size=200", "graphics=full"]);
        settings.reduced_motion = is_reduced;
        let mut level =
            Level { tempo: TempoMap::steady(bpm), ..(*busiest(400, "belfry", 2.5)).clone() };
        let palette = |n: u32| Palette::named(["forge", "belfry"][n as usize % 2]).copied();
        let gate = |n: u32| Feature::Gate { bar: n + 1, palette: palette(n) };
        level.rooms.extend((1..=12).map(|n| (Room(n * rooms), gate(n))));
        let mut play = Playthrough::new(Arc::new(level), &settings);
        play.reckless = true;
        let (share, _) = flashing_share((0..FRAMES).map(|_| {
            play.pass(1.0 / f64::from(FPS));
            screen.picture(&play.scene())
        }));
        let name = format!("{rooms} rooms a bar at {bpm} BPM, reduced motion {is_reduced}");
        println!("flights, {name}: {:.1}% of a patch", 100.0 * share);
        assert!(play.run.tally().flights > 0 && share <= LIMIT, "{name}: {share}");
    }
}

#[test]
fn vaults_stay_within_the_flash_limit_as_they_open_break_and_close() {
    let settings = settings(&["speed=150", "marker_size=200", "graphics=full"]);
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let title = campaign::find("throne/the-usurper").unwrap().level.clone();
    let is_in: fn(&Run) -> bool = |run| run.rally().is_some();
    let is_busy = |run: &Run| run.rally().is_some_and(|rally| rally.flights.len() > 3);
    let is_ending = |run: &Run| run.last_rally().is_some_and(|rally| rally.is_over());
    for (name, level, from) in [
        ("opening", busiest_vault(80, 25, 119), is_in),
        ("small bricks", busiest_vault(80, 25, 400), is_busy),
        ("large bricks", busiest_vault(13, 6, 119), is_busy),
        ("the title", title.clone(), is_busy),
        ("closing", title, is_ending),
    ] {
        let mut play = Playthrough::new(level, &settings);
        while !from(&play.run) {
            assert!(play.seconds < 300.0, "{name}: the bot must get there");
            play.pass(0.02);
        }
        let (share, _) = flashing_share((0..FRAMES).map(|_| {
            play.pass(1.0 / f64::from(FPS));
            screen.picture(&play.scene())
        }));
        println!("vault, {name}: {:.1}% of a patch", 100.0 * share);
        assert!(share <= LIMIT, "{name}: {share}");
    }
}

#[test]
fn a_highlight_made_to_strobe_breaks_the_limit_but_the_fastest_scan_does_not() {
    let settings = settings(&["text_size=200"]);
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let mut share_at = |scan_ms: u32| {
        flashing_share((0..FRAMES).map(|frame| {
            let items =
                ["Yes", "No"].map(|label| Item { label: label.into(), ..Item::default() }).into();
            let highlight = Some(Highlight {
                index: (1000 * frame / FPS / scan_ms % 2) as usize,
                elapsed: None,
            });
            let (page, seconds) = (
                Some(Page { items, highlight, ..Page::default() }),
                f64::from(frame) / f64::from(FPS),
            );
            screen.picture(&Scene { settings: &settings, seconds, stage: None, page, notice: None })
        }))
    };
    let (strobe, scan) = (share_at(100).0, share_at(300).0);
    println!("strobing control: {:.1}%; fastest scan: {:.1}%", 100.0 * strobe, 100.0 * scan);
    assert!(strobe > LIMIT && scan <= LIMIT);
}

#[test]
fn the_measure_catches_a_red_flash_that_hardly_changes_in_brightness() {
    let share = |colours: [[u8; 4]; 2]| {
        let frame =
            |n: usize| RgbaImage::from_pixel(WIDTH as u32, HEIGHT as u32, Rgba(colours[n / 3 % 2]));
        flashing_share((0..30).map(frame)).0
    };
    assert_eq!(share([[200, 0, 0, 255], [98, 98, 98, 255]]), 1.0);
    assert_eq!(share([[0, 0, 200, 255], [57, 57, 57, 255]]), 0.0);
}
