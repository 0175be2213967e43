//! Pages in windows of any size, and the settings that calm the picture.

use super::playthrough::{Playthrough, busiest, busiest_vault};
use beatcrawl::game::scene::{Figure, Highlight, Item, Page, Scene, Target};
use beatcrawl::game::view::{self, Typesetter, offscreen::Offscreen};
use beatcrawl::profile::Settings;
use beatcrawl::text::Language;
use bevy::math::vec2;

const SENTENCE: &str = "How long the highlight rests on each item before it moves to the next. ";

fn long_page(index: usize) -> Page<'static> {
    let item = |label: &str| Item {
        label: label.into(),
        detail: "Δοκιμή проба".into(),
        stars: Some([true; 3]),
        picture: Some(beatcrawl::game::scene::Picture::Levels),
        ..Item::default()
    };
    Page {
        activity: None,
        title: "A title that is much longer than any in the game".into(),
        text: vec![SENTENCE.repeat(3)],
        items: (0..14).map(|n| item(&SENTENCE[..12 + n])).collect(),
        highlight: Some(Highlight { index, elapsed: Some(0.5) }),
        hint: SENTENCE.repeat(1 + index % 2),
        ..Page::default()
    }
}

#[test]
fn at_double_text_size_the_highlighted_item_is_in_view_and_nothing_is_cut_off() {
    // High contrast has a black ground, on which anything that reaches the edge shows.
    let settings = Settings { text_size: 200, high_contrast: true, ..Settings::default() };
    let mut screen = Offscreen::new(1, 1);
    for (width, height) in [(1280, 720), (1024, 768), (640, 360), (360, 740)] {
        screen.resize(width, height);
        for index in [0, 6, 13] {
            let scene = Scene {
                settings: &settings,
                seconds: 0.0,
                stage: None,
                page: Some(long_page(index)),
                notice: Some("No sound device"),
            };
            let picture = screen.picture(&scene);
            let mut grid = (0..height)
                .step_by(4)
                .flat_map(|y| [0.3, 0.5, 0.8].map(|x| vec2(x * width as f32, y as f32)));
            let found =
                grid.any(|at| view::item_at(screen.world(), at) == Some(Target::Item(index)));
            assert!(found, "item {index} at {width}x{height}");
            let on_edge =
                |&(x, y, _): &(u32, u32, _)| x == 0 || y == 0 || x == width - 1 || y == height - 1;
            // The floor's edge is the only bright thing that may cross the window.
            let bright = picture
                .enumerate_pixels()
                .filter(on_edge)
                .filter(|(.., pixel)| pixel[0] > 100)
                .count();
            assert!(bright <= 10, "{bright} pixels with item {index} at {width}x{height}");
        }
    }
}

#[test]
fn a_window_of_any_shape_draws_a_corridor_or_a_vault_under_a_huge_notice() {
    let corridor = Playthrough::new(busiest(30, "cellar", 2.5), &Settings::default());
    let mut vault = Playthrough::new(busiest_vault(13, 6, 120), &Settings::default());
    (0..300).for_each(|_| vault.pass(0.01));
    let notice = "error: a line of a long message\n".repeat(500);
    let mut screen = Offscreen::new(1, 1);
    for (width, height) in [(1, 1), (3, 500), (900, 20), (200, 200)] {
        screen.resize(width, height);
        for (play, page) in [(&corridor, None), (&corridor, Some(long_page(3))), (&vault, None)] {
            view::draw(screen.world(), &Scene { page, notice: Some(&notice), ..play.scene() });
            assert!(view::triangles(screen.world()) > 0);
        }
    }
}

#[test]
fn reduced_motion_holds_a_waiting_corridor_and_the_title_still() {
    let mut screen = Offscreen::new(320, 180);
    for reduced_motion in [true, false] {
        let play = Playthrough::new(
            busiest(30, "forge", 1.0),
            &Settings { reduced_motion, ..Settings::default() },
        );
        let [corridor, later] =
            [5.0, 5.7].map(|seconds| screen.picture(&Scene { seconds, ..play.scene() }));
        assert_eq!(corridor == later, reduced_motion);
        let [title, later] = [5.0, 5.7]
            .map(|seconds| screen.picture(&Scene { seconds, stage: None, ..play.scene() }));
        assert_eq!(title == later, reduced_motion);
    }
}

#[test]
fn a_long_level_draws_no_more_than_a_short_one() {
    let mut screen = Offscreen::new(320, 180);
    let [short, long] = [100, 20_000].map(|rooms| {
        view::draw(
            screen.world(),
            &Playthrough::new(busiest(rooms, "cellar", 1.0), &Settings::default()).scene(),
        );
        view::triangles(screen.world())
    });
    assert_eq!(short, long);
}

#[test]
fn a_levels_card_leaves_the_hero_in_view_at_double_text_size_and_fitting_has_no_backdrop() {
    let settings = Settings { text_size: 200, reduced_motion: true, ..Settings::default() };
    let play = Playthrough::new(busiest(30, "cellar", 1.0), &settings);
    let card = |text: &str, spares_hero| Page {
        title: "First Steps".into(),
        text: vec![text.into()],
        hint: "Press to start".into(),
        spares_hero,
        ..Page::default()
    };
    let mut screen = Offscreen::new(1280, 720);
    let mut hero_behind = |page| {
        let picture = screen.picture(&Scene { page: Some(page), seconds: 9.0, ..play.scene() });
        image::imageops::crop_imm(&picture, 270, 340, 100, 100).to_image()
    };
    let (hero, words) = (hero_behind(Page::default()), SENTENCE.repeat(2));
    assert!(hero_behind(card(&words, true)) == hero && hero_behind(card(&words, false)) != hero);

    let figure = Some(Figure::Lamp { lit: true, progress: 0.0, pressed: false });
    let page = Some(Page { figure, ..Page::default() });
    let picture = screen.picture(&Scene { page, stage: None, ..play.scene() });
    let mut floor = picture.rows().skip(600).flatten();
    assert!(floor.all(|pixel| pixel == picture.get_pixel(0, 0)));
}

fn alone<'a>(settings: &'a Settings, page: Page<'a>) -> Scene<'a> {
    Scene { settings, seconds: 0.0, stage: None, page: Some(page), notice: None }
}

#[test]
fn a_menu_runs_from_the_right_in_a_language_that_does_and_the_pointer_follows() {
    let (settings, mut screen) = (Settings::default(), Offscreen::new(1280, 720));
    let arabic = Language::draft("language-code = ar\nlanguage-direction = rtl");
    let [left, right] = [Language::english(), arabic].map(|language| {
        let item = Item { label: "I".into(), ..Item::default() };
        let page = Page { items: vec![item; 16], ..Page::default() };
        language.during(|| view::draw(screen.world(), &alone(&settings, page)));
        let first_letter = view::letters(screen.world())[0].center();
        assert_eq!(view::item_at(screen.world(), first_letter), Some(Target::Item(0)));
        first_letter.x
    });
    assert!(left < 400.0 && (left + right - 1280.0).abs() < 4.0, "{left} {right}");
}

#[test]
fn a_browser_sets_text_that_the_font_cannot_and_no_other() {
    let (settings, mut screen) = (Settings::default(), Offscreen::new(640, 360));
    // Each word is a line, and is drawn as a green bar.
    screen.world().insert_resource(Typesetter {
        wrap: |text, _, _, _| text.split(' ').map(String::from).collect(),
        measure: |line, _, _| 20.0 * line.chars().count() as f32,
        draw: |_, _, _, width, height| [0, 255, 0, 255].repeat((width * height) as usize),
    });
    let mut drawn = |words: &str| {
        let page = Page { text: vec![words.into()], ..Page::default() };
        let picture = screen.picture(&alone(&settings, page));
        let is_green = |at: bevy::math::Vec2| {
            matches!(picture[(at.x as u32, at.y as u32)].0, [0, 200..=255, 0, _])
        };
        let letters = view::letters(screen.world()).into_iter();
        Vec::from_iter(letters.filter(|it| is_green(it.center())).map(|it| it.width().round()))
    };
    assert_eq!(drawn("さくら 2"), [60.0, 20.0]);
    assert_eq!(drawn("Ґанок 2"), [0.0; 0]);
}
