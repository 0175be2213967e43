//! Choosing a language, and being spoken to in it.

mod fit;

use super::bench::{Bench, SHORT, empty_store};
use crate::game::scene::Picture;
use crate::game::services::Locale;
use crate::game::shell::{Opening, PlayOptions};
use crate::level::{campaign, words};
use crate::text::{Language, text, unmarked};

/// The English, with a mark on one item of the title and on the first level's name.
fn esperanto() -> String {
    let name = &campaign::zones()[0].levels[0].level.name;
    let lines = words::template().replace("language-code = en", "language-code = eo");
    lines.replace("\nlevels = ", "\nlevels = Ĉ ").replace(&format!(" = {name}\n"), " = Ĉ Unua\n")
}

fn try_out(bench: &mut Bench, draft: &str) {
    bench.open(&[("eo.ftl", draft.as_bytes())]);
    bench.wait(1.0);
}

fn heard(bench: &Bench) -> Vec<String> {
    let voice = bench.voice.borrow();
    voice.spoken_in.iter().zip(&voice.spoken).map(|(tag, words)| format!("{tag} {words}")).collect()
}

#[test]
fn each_language_is_reached_by_a_picture_and_named_in_its_own_voice_and_kept() {
    for language in Language::all() {
        let store = empty_store();
        let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
        bench.frame_seconds = 0.1;
        let items = bench.shell.scene().page.unwrap().items;
        let globe = items.iter().find(|it| it.picture == Some(Picture::Language)).unwrap();
        bench.choose(&[&globe.label, &language.name()]);
        let name = format!("{} {}", language.code(), unmarked(&language.name()));
        assert!(heard(&bench).contains(&name), "{name}");

        // It changes at once, on trial.
        let [title, keep] =
            language.during(|| [text!("trial-question"), text!("trial-question.yes")]);
        assert_eq!(bench.shell.scene().page.unwrap().title, title);
        bench.choose(&[&keep]);
        assert_eq!(bench.screen(), "Welcome");
        let again = Bench::launch(store, &[], Opening::Menus);
        assert_eq!(again.shell.settings().language.0, Some(language));
        assert!(again.labels().contains(&language.during(|| text!("levels"))));
    }
}

#[test]
fn the_system_chooses_until_the_player_has() {
    for language in Language::all() {
        for (set, expected) in [("language=auto", language), ("language=EN", Language::english())] {
            let mut bench = Bench::menus(&[set]);
            bench.shell.services.locale = Locale::new(vec!["tlh".into(), language.code().into()]);
            assert_eq!(bench.shell.language(), expected);
        }
    }
}

#[test]
fn a_dropped_translation_takes_over_at_once_and_its_mistakes_are_shown() {
    let mut bench = Bench::menus(&[]);
    bench.voice.borrow_mut().also_has.push("eo");
    try_out(&mut bench, &esperanto().replace("\nhelp = Help", "\nhelp = { $hlep }"));
    assert!(bench.labels().contains(&"Ĉ Levels".into()));
    assert!(bench.notice().contains("help has $hlep"), "{}", bench.notice());
    assert_eq!(bench.shell.scene().page.unwrap().items[0].detail, "Ĉ Unua");
    bench.wait_for(|bench| bench.lit().is_some_and(|it| unmarked(&it) == "Help"));
    let heard = heard(&bench);
    assert!(
        ["eo Ĉ Levels", "en Help"].iter().all(|it| heard.contains(&it.to_string())),
        "{heard:?}"
    );

    try_out(&mut bench, "levels = Niveloj");
    assert!(
        bench.labels().contains(&"Ĉ Levels".into()) && bench.notice().contains("language-code")
    );
}

#[test]
fn a_language_with_no_voice_is_not_spoken_and_that_is_shown_once() {
    let mut bench = Bench::menus(&[]);
    try_out(&mut bench, &esperanto());
    let apology = text!("voice-lacks-own");
    assert!(bench.notice().contains(&apology));
    bench.wait(30.0);
    bench.choose(&["Ĉ Levels"]);
    bench.wait(10.0);
    assert!(!bench.notice().contains(&apology) && !bench.has_said("Levels"), "{:?}", heard(&bench));
}

#[test]
fn a_levels_words_get_the_voice_of_its_language_or_none() {
    let level =
        r#"(name: "さくら", language: "ja", bpm: 120, rooms: {0: Sign("すすめ"), 9: Exit})"#;
    for has_voice in [true, false] {
        let opening = Opening::Level(super::bench::playable(level), PlayOptions::default());
        let mut bench = Bench::launch(empty_store(), &[], opening);
        bench.voice.borrow_mut().also_has.extend(has_voice.then_some("ja-JP"));
        bench.wait(1.0);
        assert_eq!(bench.notice().contains(&text!("voice-lacks-other")), !has_voice);
        bench.pulse();
        bench.wait(3.0);
        let foreign = Vec::from_iter(heard(&bench).into_iter().filter(|it| !it.is_ascii()));
        assert_eq!(foreign, ["ja さくら", "ja すすめ"][..2 * usize::from(has_voice)]);
        assert!(bench.has_said("Press to start"));
    }
}

#[test]
fn a_replay_is_the_same_in_any_language() {
    let legs = |set: &str| {
        let mut bench = Bench::playing(SHORT, &[set]);
        let first = bench.run().first_step().0;
        bench.press_on(first..first + 4);
        bench.wait(5.0);
        let file = String::from_utf8(bench.shelf().all().remove(0).to_bytes()).unwrap();
        file[file.find("legs").unwrap()..].to_owned()
    };
    assert_eq!(legs("language=auto"), legs("language=en"));
}
