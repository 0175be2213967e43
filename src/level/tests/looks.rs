//! A level's own palette, and its own pictures for enemies.

use super::*;
use crate::level::palette::{Palette, Scenery, ZONES};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use std::collections::BTreeMap;

const PICTURED: &str = r#"(bpm: 90, rooms: [Enemy("cat")],
    enemies: {"cat": (pattern: ".#", picture: "cat.jpg")})"#;

fn pictured(file: &[u8]) -> Result<Level, LevelError> {
    from_files("a.ron", PICTURED.as_bytes(), &[("cat.jpg".into(), file.into())].into())
}

fn picture_of(level: &Level) -> Option<&RgbaImage> {
    let Feature::Enemy(kind) = &level.rooms[&Room(1)] else { panic!("no enemy") };
    Some(&kind.picture.as_ref()?.pixels)
}

/// Taken with the phone upright, so its red left half is its top.
fn photograph() -> Vec<u8> {
    let halves = |x, _| Rgb(if x < 1000 { [255, 80, 80] } else { [80, 160, 255] });
    let turned = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata([&turned[..], b"taken at home"].concat()).unwrap();
    encoder.encode_image(&RgbImage::from_fn(2000, 1500, halves)).unwrap();
    file
}

fn warnings(level: &Level) -> Vec<&str> {
    level.source.warnings.iter().map(|it| &*it.message).collect()
}

#[test]
fn the_zones_come_first_among_the_built_in_palettes() {
    assert!(Palette::all().iter().map(|it| it.name).take(ZONES.len()).eq(ZONES));
    assert!(Palette::named(Palette::high_contrast().name).is_none());
}

#[test]
fn an_own_palette_takes_what_it_leaves_out_from_the_look_that_it_replaces() {
    let level = accepted(
        r##"(bpm: 90, music: Theme("forge"), palette: (sky: "#001020", scenery: bells),
            rooms: [Gate(bar: 2, palette: (wall: "#020")), Exit])"##,
    );
    let (sky, forge) = (Colour([0, 0x10, 0x20]), *Palette::named("forge").unwrap());
    assert_eq!(level.palette, Palette { name: "", sky, scenery: Scenery::Bells, ..forge });
    let gated = Palette { wall: Colour([0, 0x22, 0]), ..level.palette };
    assert_eq!((level.palette_before(Room(2)), warnings(&level)), (gated, vec![]));
}

#[test]
fn a_colour_of_poor_contrast_gets_a_warning_whose_mend_ends_it() {
    for (field, phrase) in [
        (r##"palette: (wall: "#ffe")"##, "`wall` is too bright"),
        (r##"palette: (accent: "#00f")"##, "`accent` is too dark"),
        (r##"enemies: {"a": (pattern: ".", colour: "#123")}"##, "too dark"),
    ] {
        let text = format!("(bpm: 90, rooms: [Exit], {field})");
        let level = accepted(&text);
        let [warning] = &level.source.warnings[..] else { panic!("{:?}", warnings(&level)) };
        assert_says(&warning.message, &["warning: poor contrast", phrase]);
        let written = &text[warning.span.clone().unwrap()];
        let shown = warning.mend.split(' ').find(|word| word.starts_with('"')).unwrap();
        let mended = accepted(&text.replace(written, shown));
        assert_eq!((mended.palette, warnings(&mended)), (level.palette, vec![]));
    }
}

#[test]
fn a_photograph_is_upright_and_small_and_its_pack_does_not_say_where_it_was_taken() {
    let tells = |bytes: &[u8]| bytes.windows(7).any(|it| it == b"at home");
    let level = pictured(&photograph()).unwrap();
    let pack = level.source.pack();
    assert!(tells(&photograph()) && !tells(&pack));
    for level in [level, from_bytes("a.zip", &pack).unwrap()] {
        let picture = picture_of(&level).unwrap();
        assert_eq!((picture.dimensions(), warnings(&level)), ((288, 384), vec![]));
        assert!(picture[(250, 20)][0] > 240 && picture[(20, 360)][2] > 240);
    }
}

#[test]
fn a_drawing_loses_its_margins_whatever_its_file_is_called_and_a_dark_one_gets_a_warning() {
    let blot = |x, y| Rgba([20, 20, 40, if x < 9 && y > 42 { 255 } else { 0 }]);
    let level = pictured(&picture::encoded(&RgbaImage::from_fn(50, 50, blot), ImageFormat::Png));
    let level = level.unwrap();
    assert_eq!(picture_of(&level).unwrap().dimensions(), (9, 7));
    assert_says(&warnings(&level).concat(), &["poor contrast", "a.ron:2:"]);
}

#[test]
fn without_its_picture_a_replay_plays_the_same_level() {
    let level = pictured(&photograph()).unwrap();
    let replayed =
        from_source("a.ron", &write(&level, &BTreeMap::new()), &BTreeMap::new()).unwrap();
    assert!(picture_of(&replayed).is_none() && replayed.source.text.contains("cat.jpg"));
    assert_eq!(replayed.fingerprint(), level.fingerprint());
}

#[test]
fn a_picture_that_cannot_be_shown_says_why() {
    let png = |width, alpha| {
        picture::encoded(&RgbaImage::from_pixel(width, 1, Rgba([alpha; 4])), ImageFormat::Png)
    };
    for (file, phrase) in [
        (&b"\0\0\0\x18ftypheic"[..], "is not a PNG or JPEG file"),
        (&photograph()[..100], "is damaged"),
        (&png(12_001, 255), "more than 12000 pixels"),
        (&png(5, 0), "no opaque part"),
    ] {
        assert_says(&pictured(file).err().unwrap().to_string(), &["`cat.jpg`", phrase]);
    }
    assert_says(&refusal(PICTURED), &["`cat.jpg` is not in the level's folder"]);
}
