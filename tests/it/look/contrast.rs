//! WCAG contrast of every palette and built-in kind, with usual sight and each kind of colour
//! blindness. With no colour vision the ratios are those of usual sight.

use super::playthrough::Playthrough;
use beatcrawl::game::view::ink::*;
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::palette::Palette;
use beatcrawl::level::{
    Colour, Feature, Level, builtin_kinds, campaign, from_files, parse, picture,
};
use beatcrawl::profile::Settings;
use beatcrawl::profile::settings::FocusColour;
use bevy::color::{ColorToPacked, LinearRgba, Srgba};
use image::RgbaImage;
use std::collections::HashSet;
use std::sync::Arc;
use strum::VariantNames;

/// From Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const SIGHTS: [(&str, [[f32; 3]; 3]); 4] = [
    ("usual sight", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.01182, 0.04294, 0.968881],
        ],
    ),
    (
        "tritanopia",
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.3039],
        ],
    ),
];

/// The lowest ratio of any ink on any ground, and where it was found.
pub fn lowest(inks: &[Srgba], grounds: &[Srgba]) -> (f32, String) {
    let mut lowest = (f32::INFINITY, String::new());
    for (sight, matrix) in SIGHTS {
        let luminance = |colour: Srgba| {
            let LinearRgba { red, green, blue, .. } = colour.into();
            let [r, g, b] =
                matrix.map(|[r, g, b]| (r * red + g * green + b * blue).clamp(0.0, 1.0));
            0.2126 * r + 0.7152 * g + 0.0722 * b
        };
        for (&ink, &ground) in
            inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground)))
        {
            let (a, b) = (luminance(ink) + 0.05, luminance(ground) + 0.05);
            if a.max(b) / a.min(b) < lowest.0 {
                lowest = (
                    a.max(b) / a.min(b),
                    format!("{} on {} with {sight}", ink.to_hex(), ground.to_hex()),
                );
            }
        }
    }
    lowest
}

/// The built-in kinds, those of the campaign, and the worst that an author could choose.
fn enemy_colours() -> Vec<Colour> {
    let levels = campaign::in_order();
    let own =
        levels.flat_map(|built_in| built_in.level.rooms.values()).filter_map(
            |feature| match feature {
                Feature::Enemy(kind) => Some(kind.colour),
                _ => None,
            },
        );
    let worst = [[0, 0, 0], [255, 0, 0], [0, 0, 255], [0, 100, 0], [51, 41, 79]].map(Colour);
    builtin_kinds().values().map(|kind| kind.colour).chain(own).chain(worst).collect()
}

fn check(palette: &Palette, high_contrast: bool, for_text: f32, for_shapes: f32) {
    let Tones { sky, haze, wall, window, shade, accent, plate, .. } = palette.into();
    let enemies: Vec<_> =
        enemy_colours().into_iter().map(|colour| legible(colour, high_contrast)).collect();
    let cues = [HERO, SAFE, DANGER, GOLD, SPRING, IDLE];
    let veils = if high_contrast { [Srgba::BLACK; 2] } else { [NIGHT, MIST] };
    let groups = [
        (
            "text",
            for_text,
            lowest(&[TEXT, QUIET, SAFE, DANGER, GOLD, IDLE, accent], &[shade, plate]),
        ),
        ("highlighted text", for_text, lowest(&[DARK], &[accent])),
        ("text on the dungeon", for_text, lowest(&[SPRING], &[sky, haze, wall])),
        ("cues", for_shapes, lowest(&cues, &[sky, haze, wall, shade, plate])),
        (
            "markers in the window",
            for_shapes,
            lowest(&[TEXT, SAFE, DANGER, GOLD, SPRING], &[window]),
        ),
        ("cues in the dark and a hush", for_shapes, lowest(&cues, &veils)),
        ("enemies in the dark and a hush", for_shapes, lowest(&enemies, &veils)),
        ("enemies", for_shapes, lowest(&enemies, &[sky, haze, wall])),
    ];
    for (group, least, (ratio, found)) in groups {
        println!("{}: {group}: {ratio:.1}", palette.name);
        assert!(ratio >= least, "{}: {group}: {ratio:.2} for {found}", palette.name);
    }
}

#[test]
fn text_and_shapes_stand_out_in_every_zone_with_any_colour_vision() {
    Palette::all().iter().for_each(|palette| check(palette, false, 4.5, 3.0));
}

#[test]
fn text_and_shapes_stand_out_whatever_palette_a_level_asks_for() {
    for colour in ["#fff", "#f00", "#0f0", "#00f", "#ff0", "#0ff", "#f0f", "#888", "#000"] {
        let tones = ["sky", "haze", "wall", "stone", "shade", "light", "accent"];
        let palette = String::from_iter(tones.map(|tone| format!("{tone}: {colour:?},")));
        let level = parse(&format!("(bpm: 90, palette: ({palette}), rooms: [Exit])")).unwrap();
        check(&level.palette, false, 4.5, 3.0);
    }
}

#[test]
fn high_contrast_reaches_seven_to_one() {
    check(Palette::high_contrast(), true, 7.0, 7.0);
}

/// The share of a picture that is black, or too dark to tell from it.
pub fn black_share(picture: &RgbaImage) -> f32 {
    let black = picture.pixels().filter(|pixel| pixel.0[..3].iter().all(|&byte| byte <= 8));
    black.count() as f32 / picture.pixels().len() as f32
}

#[test]
fn every_focus_colour_can_be_read_on_black_and_behind_text() {
    for index in 0..FocusColour::VARIANTS.len() {
        for (high_contrast, least) in [(false, 4.5), (true, 7.0)] {
            let focus = focus(FocusColour::from_repr(index).unwrap(), high_contrast);
            let Tones { shade, plate, window, accent, .. } = Tones::simple(focus);
            let (ratio, found) = lowest(&[accent], &[shade, plate, window, DARK]);
            println!("{found}: {ratio:.1}");
            assert!(ratio >= least, "{ratio:.2} for {found}");
        }
    }
}

/// The things side by side, beyond the next room and above the lane, that have some hue and reach
/// `least` against every ground.
fn standing_out(
    picture: &RgbaImage,
    has_hue: fn([i32; 3]) -> bool,
    grounds: &[Srgba],
    least: f32,
) -> usize {
    let (width, height) = picture.dimensions();
    let column_has_one = |x| {
        let pixels = (0..height * 3 / 4).map(|y| picture[(x, y)].0);
        let mut inks = pixels.filter(|&[r, g, b, _]| has_hue([r, g, b].map(i32::from)));
        inks.any(|[r, g, b, _]| lowest(&[Srgba::rgb_u8(r, g, b)], grounds).0 >= least)
    };
    let columns = Vec::from_iter((width * 9 / 20..width).map(column_has_one));
    // Eyes may split a body, so a gap counts only from a thirtieth of the window.
    columns.windows(width as usize / 30).filter(|run| run[0] && !run[1..].contains(&true)).count()
}

#[test]
fn crowded_rooms_and_their_forecasts_stand_out_as_they_stream_past() {
    let rooms = String::from_iter((1..99).map(|room| format!(r#"{room}: Enemy("x"),"#)));
    let mut screen = Offscreen::new(768, 576);
    for (bpm, high_contrast, least) in [(120, false, 3.0), (400, false, 3.0), (400, true, 7.0)] {
        let text = format!(
            r##"(bpm: {bpm}, palette: "cellar", rooms: {{{rooms}}},
                enemies: {{"x": (pattern: ".", shape: Square, colour: "#ff40ff")}})"##
        );
        let palette = if high_contrast {
            Palette::high_contrast()
        } else {
            Palette::named("cellar").unwrap()
        };
        let Tones { sky, haze, wall, plate, .. } = palette.into();
        let settings = Settings { high_contrast, ..Settings::default() };
        let mut play = Playthrough::new(Arc::new(parse(&text).unwrap()), &settings);
        for room in [6, 7, 8] {
            while play.run.player().room.0 < room {
                play.pass(0.02);
            }
            play.pass(0.1);
            let picture = screen.picture(&play.scene());
            let enemies =
                standing_out(&picture, |[r, g, b]| r.min(b) > g + 50, &[sky, haze, wall], least);
            let forecasts =
                standing_out(&picture, |[r, g, b]| g > r + 50 && g > b + 20, &[plate], least);
            assert!(enemies >= 3 && forecasts >= 3, "at {bpm}: {enemies} and {forecasts}");
        }
    }
}

/// `text`, whose kinds show `picture` as `a.png`.
pub fn pictured(text: &str, picture: &RgbaImage) -> Arc<Level> {
    let file = picture::encoded(picture, image::ImageFormat::Png);
    Arc::new(from_files("a.ron", text.as_bytes(), &[("a.png".into(), file.into())].into()).unwrap())
}

#[test]
fn a_shield_is_whole_and_has_a_border_of_its_own_on_any_picture() {
    let text = r####"(bpm: 60, rooms: [Gap(1), Enemy("x"), Exit],
        enemies: {"x": (pattern: "###.", colour: "#4fa8ff", picture: "a.png", size: 1.5)})"####;
    let mut screen = Offscreen::new(1280, 720);
    let shield = DANGER.to_u8_array();
    let [black, white, alike] = [[0, 0, 0, 255], [255; 4], shield].map(|colour| {
        let level = pictured(text, &RgbaImage::from_pixel(40, 40, colour.into()));
        screen.picture(&Playthrough::new(level, &Settings::default()).scene())
    });
    let places = |test: &dyn Fn(u32, u32) -> bool| {
        let all = black.enumerate_pixels().map(|(x, y, _)| (x, y));
        HashSet::<_>::from_iter(all.filter(|&(x, y)| test(x, y)))
    };
    let picture = places(&|x, y| white[(x, y)][1].abs_diff(black[(x, y)][1]) > 200);
    let face = places(&|x, y| black[(x, y)].0 == shield && alike[(x, y)].0 == shield);
    let is_within = |reach: u32, &(x, y): &(u32, u32)| {
        (x.saturating_sub(reach)..=x + reach).any(|x| picture.contains(&(x, y)))
    };
    assert!(picture.len() > 5000, "{}", picture.len());
    assert!(face.iter().filter(|at| is_within(30, at)).count() > 200);
    assert!(!face.iter().any(|at| is_within(2, at)));
}

#[test]
fn the_measure_knows_black_on_white_and_fails_red_on_black_for_a_protanope() {
    assert!((lowest(&[Srgba::BLACK], &[Srgba::WHITE]).0 - 21.0).abs() < 0.01);
    let grey_corner = RgbaImage::from_fn(2, 2, |x, y| [(12 * x * y) as u8; 4].into());
    assert_eq!(black_share(&grey_corner), 0.75);
    let (ratio, found) = lowest(&[Srgba::RED], &[Srgba::BLACK]);
    assert!(ratio < 4.5 && found.ends_with("protanopia"), "{ratio} for {found}");
}
