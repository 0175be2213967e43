//! Every activity, in every view. The pictures are left in the tests' temporary folder.

use super::contrast::black_share;
use super::flashes::{flashing_share, settings};
use beatcrawl::game::scene::activity::{Act, ActivityShow};
use beatcrawl::game::scene::{Highlight, Page, Scene};
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::profile::Settings;
use beatcrawl::recording::activity::{Activity, Period};
use bevy::color::{Luminance, Srgba};
use image::{Rgba, RgbaImage};
use std::path::Path;

const MOMENTS: [(Activity, Period, u8); 9] = [
    (Activity::Music, Period::Ready, 0),
    (Activity::Music, Period::Reward, 0),
    (Activity::Build, Period::Ready, 0),
    (Activity::Build, Period::Reward, 3),
    (Activity::Build, Period::Reward, 6),
    (Activity::Wait, Period::Wait, 0),
    (Activity::Wait, Period::Ready, 0),
    (Activity::Wait, Period::Reward, 0),
    (Activity::Choose, Period::Ready, 0),
];

/// The moment with this index, danced at the fastest and scanned at the fastest.
fn picture(screen: &mut Offscreen, settings: &Settings, index: usize, seconds: f64) -> RgbaImage {
    let (activity, period, blows) = MOMENTS[index];
    let act = |zone: usize| Act { zone: Some(zone % 5), picture: None };
    let show = ActivityShow {
        period,
        blows,
        since: 0.0,
        struck_at: if blows == 3 { 0.7 * (seconds / 0.7).floor() } else { -9.0 },
        choices: vec![act(0), act(2), Act::default()],
        danced: 1.25 * seconds,
        left: 0.7,
        // Each move of the dance comes with another light show.
        seed: 17 * index as u32 + 5 * (seconds / 3.2) as u32,
        ..ActivityShow::new(activity, act(index))
    };
    let highlight = Some(Highlight { index: (seconds / 0.3) as usize % 3, elapsed: None });
    let page = Some(Page { activity: Some(&show), highlight, ..Page::default() });
    screen.picture(&Scene { settings, seconds, stage: None, page, notice: None })
}

#[test]
fn what_matters_in_an_activity_stands_out_and_its_simple_view_is_black() {
    let mut screen = Offscreen::new(1, 1);
    let light = |&Rgba([r, g, b, _]): &Rgba<u8>| Srgba::rgb_u8(r, g, b).luminance() + 0.05;
    for (width, height) in [(640, 360), (195, 422)] {
        screen.resize(width, height);
        for view in ["view=full", "view=simple", "high_contrast=true", "reduced_motion=true"] {
            for (index, moment) in MOMENTS.into_iter().enumerate() {
                let frame = picture(&mut screen, &settings(&[view]), index, 1.02);
                let name = format!("activity-{width}-{}-{index}.png", view.replace('=', "-"));
                frame.save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name)).unwrap();
                let mut lights = Vec::from_iter(frame.pixels().map(light));
                lights.sort_by(f32::total_cmp);
                // The brightest two hundredths against the darkest fifth.
                let ratio = lights[lights.len() * 98 / 100] / lights[lights.len() / 5];
                assert!(ratio >= 3.0 || moment.1 == Period::Wait, "{name}: {ratio}");
                assert!(view != "view=simple" || black_share(&frame) >= 0.8, "{name}");
            }
        }
    }
}

#[test]
fn activities_stay_within_the_flash_limit() {
    let mut screen = Offscreen::new(384, 288);
    // Each move of the dance and each light show, for the two largest dancers.
    let dances = [1, 7].into_iter().flat_map(|index| (0..6).map(move |dance| (index, dance)));
    let mut most = 0.0;
    for (index, dance) in dances.chain([(3, 0), (4, 0), (8, 0)]) {
        for view in ["graphics=full", "view=simple"] {
            let (settings, from) = (settings(&[view]), 3.2 * f64::from(dance) + 0.01);
            let frame = |n| picture(&mut screen, &settings, index, from + f64::from(n) / 60.0);
            let (share, _) = flashing_share((0..80).map(frame));
            println!("{:?}, {dance}, {view}: {:.1}% of a patch", MOMENTS[index], 100.0 * share);
            most = share.max(most);
        }
    }
    assert!(most <= 0.25, "{most}");
}
