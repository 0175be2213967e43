//! A page of each kind, with text as long as any in the game.

use super::{Gallery, sampler};
use beatcrawl::game::scene::{Figure, Highlight, Item, Page, Picture, Results, Scene, TraceMark};
use beatcrawl::level::parse;
use beatcrawl::rules::Medal;
use strum::IntoEnumIterator;

const HELP: [&str; 4] = [
    "Press your switch when a marker reaches the ring, and you hop into the next room.",
    "Each enemy drops its shield in a pattern of its own. Strike while the shield is down.",
    "Traps fire in patterns too. The column under a room shows what it will do on the coming steps.",
    "Stop pressing and the game pauses by itself, then goes back to where you last pressed.",
];
const SETTINGS: [(&str, &str); 4] = [
    ("Speed", "100%"),
    ("Time for each item", "1.5 seconds"),
    ("Ignore presses shorter than", "Off"),
    ("Text size", "200%"),
];

fn menu(title: &str, labels: &[&str]) -> Page<'static> {
    Page {
        title: title.into(),
        items: labels
            .iter()
            .map(|&label| Item {
                label: label.into(),
                picture: Some(Picture::Play),
                ..Item::default()
            })
            .collect(),
        highlight: (!labels.is_empty()).then_some(Highlight { index: 0, elapsed: Some(0.35) }),
        hint: "Press to choose the highlighted item.".into(),
        ..Page::default()
    }
}

pub fn save_all(gallery: &mut Gallery) {
    let settings = gallery.settings.clone();
    let plain = |page| Scene {
        settings: &settings,
        seconds: 20.3,
        stage: None,
        page: Some(page),
        notice: None,
    };
    let title = menu("Beatcrawl", &["Play", "Levels", "Endless", "Settings", "Profiles", "Quit"]);
    gallery.save("page-title", &plain(Page { figure: Some(Figure::Logo), ..title }));

    let pictures = Vec::from_iter(Picture::iter().chain((1..12).map(Picture::Face)));
    for (n, pictures) in pictures.chunks(18).enumerate() {
        let item = |&picture: &Picture| Item {
            label: format!("{:.16}", format!("{picture:?}")),
            picture: Some(picture),
            ..Item::default()
        };
        let page = Page { items: pictures.iter().map(item).collect(), ..menu("Pictures", &[]) };
        gallery.save(&format!("page-pictures-{n}"), &plain(page));
    }

    let mut levels = menu(
        "Levels",
        &["First steps", "Zoë’s façade", "Ελένη", "Дмитрий", "The long way round", "Back"],
    );
    for (n, item) in levels.items.iter_mut().take(5).enumerate() {
        (item.stars, item.detail) =
            (Some([n < 4, n < 2, n % 2 == 0]), format!("best {}", 120 + 17 * n));
        item.medals = [Medal::Par, Medal::Gems, Medal::Perfect][n.min(3)..].to_vec();
    }
    gallery.save("page-levels", &plain(levels));

    let items = SETTINGS.iter().cycle().take(14).map(|&(label, detail)| Item {
        label: label.into(),
        detail: detail.into(),
        ..Item::default()
    });
    let highlight = Some(Highlight { index: 8, elapsed: Some(0.6) });
    gallery.save(
        "page-settings",
        &plain(Page {
            items: items.collect(),
            highlight,
            hint: HELP[2].into(),
            ..menu("Settings", &[])
        }),
    );

    for part in 0..2 {
        let page = menu("How to play", &["Read on", "Next", "Back"]);
        let text = HELP.map(String::from).into();
        gallery.save(&format!("page-help-{part}"), &plain(Page { text, part, ..page }));
    }
    let figure = Some(Figure::Progress(0.62));
    gallery.save("page-progress", &plain(Page { figure, ..menu("Opening the song", &["Cancel"]) }));

    let contact = |closed_ago, opened_ago, counted| TraceMark { closed_ago, opened_ago, counted };
    let trace = vec![contact(6.0, 5.5, true), contact(5.45, 5.44, false), contact(0.4, 0.0, true)];
    for (name, figure) in [
        ("page-marker", Figure::Marker { phase: 0.6, progress: 0.3, pressed: false }),
        ("page-lamp", Figure::Lamp { lit: true, progress: 0.7, pressed: false }),
        ("page-trace", Figure::Trace(trace)),
    ] {
        let text = vec!["Press your switch when you are ready.".into()];
        gallery.save(name, &plain(Page { text, figure: Some(figure), ..menu("Fitting", &[]) }));
    }
    over_a_stage(gallery);
}

fn over_a_stage(gallery: &mut Gallery) {
    let play = gallery.play(&sampler("belfry"), 0, 0.0);
    let card = || Page {
        text: vec!["One of everything.".into()],
        hint: "Press to start.".into(),
        ..menu("Sampler", &[])
    };
    gallery.save(
        "page-start",
        &Scene { page: Some(card()), notice: Some("No sound device"), ..play.scene() },
    );
    let error = parse("(\n  name: \"A\",\n  bpm: 120,\n  rooms: {4: Enemy(\"bleu\"), 8: Exit},\n)")
        .err()
        .map(|error| error.to_string());
    gallery.save(
        "page-error",
        &Scene { page: Some(card()), notice: error.as_deref(), ..play.scene() },
    );

    let play = gallery.play(&sampler("throne"), 99, 2.0);
    let tally = play.run.tally();
    let counts = [
        ("Score", play.run.score()),
        ("Steps", tally.steps),
        ("Hits", tally.hits.into()),
        ("Misses", tally.misses.into()),
        ("Damage", tally.damage.into()),
    ];
    let mut figures: Vec<_> = counts.map(|(name, count)| (name.into(), count.to_string())).into();
    figures.push(("Accuracy".into(), format!("{:.0}%", 100.0 * tally.accuracy())));
    // The stars arrive one by one, from the first frame that shows them.
    for seconds in [play.seconds - 2.0, play.seconds] {
        let medals = vec![(Medal::Par, false), (Medal::Gems, true), (Medal::Perfect, false)];
        let figure = Some(Figure::Results(Results {
            run: &play.run,
            figures: figures[..1].into(),
            medals,
            plot: false,
        }));
        let page = Page {
            figure,
            ..menu("Level cleared", &["Next level", "Play again", "Levels", "Main menu"])
        };
        gallery.save("page-results", &Scene { page: Some(page), seconds, ..play.scene() });
    }
}
