use super::*;

const ENGLISH: &str = "language-code = en\nlanguage-direction = ltr
hello = Hello, { $name }
    .hint = Run \"id $USER\"
songs =
    { $count ->
        [one] { $count } song
       *[other] { $count } songs
    }
side =
    { $side ->
        [before] Early
       *[on] On time
    }
";
const POLISH: &str = "language-code = pl\nlanguage-direction = ltr
hello = Cześć, { $name }
    .hint = Uruchom \"id $USER\"
songs =
    { $count ->
        [one] { $count } utwór
        [few] { $count } utwory
       *[many] { $count } utworów
    }
side =
    { $side ->
        [before] Za wcześnie
       *[on] W porę
    }
";

fn findings(source: &str) -> String {
    let Review { flaws, missing } = Review::of(Language::draft(source), ENGLISH, |it| it != '☃');
    Vec::from_iter(flaws.iter().map(Flaw::to_string).chain(missing)).join("\n")
}

#[test]
fn each_kind_of_mistake_in_a_translation_is_found_on_its_line() {
    assert_eq!(findings(POLISH), "");
    assert_eq!(findings(&POLISH.replace('\n', "\r\n")), "");
    assert_eq!(findings(&POLISH.replace("[few]", "[2]").replace("*[many]", "*[any]")), "");
    for (right, wrong, finding) in [
        ("    .hint = Uruchom \"id $USER\"\n", "", "hello.hint"),
        ("hello =", "helo =", "line 3: helo is not in the English"),
        ("{ $name }", "{ $imie }", "line 3: hello has $imie"),
        ("{ $name }", "", "line 3: hello lacks the placeholder $name"),
        ("{ $name }", "{ name }", "line 3: hello has { name }"),
        ("{ $name }", "{ $name", "line 3: this message cannot be read"),
        ("[few]", "[2]", "line 5: songs lacks the form [few]"),
        ("*[many]", "*[other]", "line 5: songs lacks the form [many]"),
        ("[before]", "[przed]", "line 11: side lacks the form [before]"),
        ("[few]", "[kilka]", "line 5: songs has [kilka]"),
        ("side =", "songs = Utwory: { $count }\nside =", "line 11: songs needs a choice"),
        ("side =", "hello = { $name }\nside =", "line 3: hello is given again on line 11"),
        ("W porę", "☃", "line 14: the game's font lacks ☃"),
        ("= pl", "= po polsku", "language-code must be"),
        ("= ltr", "= lewo", "language-direction must be"),
    ] {
        let found = findings(&POLISH.replace(right, wrong));
        assert!(found.contains(finding), "{wrong:?}: {found}");
    }
}

#[test]
fn numbers_and_plurals_follow_the_language() {
    let draft = |code| {
        Language::draft(&format!(
            "language-code = {code}\nunit-count = {{ $number }}\nmusic-count = {{ $count ->\n[few] few\n*[any] rest\n}}"
        ))
    };
    let numbers = || [1.5, 1234.0, 12345.0].map(|it| text!("unit-count", number = it));
    assert_eq!(numbers(), ["1.5", "1234", "12,345"]);
    assert_eq!(draft("de").during(numbers), ["1,5", "1234", "12.345"]);
    let forms = || [3, 13, 23, 103].map(|count| text!("music-count", count = count));
    assert_eq!(draft("pl").during(forms), ["few", "rest", "few", "few"]);
    assert_eq!(draft("uk").during(forms), ["few", "rest", "few", "few"]);
    assert_eq!(draft("ar").during(forms), ["few", "rest", "rest", "few"]);
    assert_eq!(draft("ar").during(numbers), numbers());
}

#[test]
fn words_keep_their_own_language_through_a_message() {
    let german = Language::draft("language-code = de\nresults-cleared = { $name } geschafft");
    let said = |line: &str| {
        Vec::from_iter(phrases(line).into_iter().map(|it| it.language + " " + &it.words))
    };
    german.during(|| {
        let line = text!("results-cleared", name = in_language("ja-JP", "さくら"));
        assert_eq!(said(&line), ["ja-JP さくら", "de geschafft"]);
        assert_eq!(unmarked(&line), "さくら geschafft");
        let untranslated = text!("level-by", author = in_language("fr", "Zoé"));
        assert_eq!(said(&untranslated), ["en By", "fr Zoé"]);
        assert_eq!(for_keeping(|| text!("back")), "Back");
    });
    assert_eq!(text!("back"), "Back");
}

#[test]
fn a_name_cannot_reorder_a_sentence_that_runs_right_to_left() {
    let source = "language-code = ar\nlanguage-direction = rtl\nlevel-by = من { $author }";
    let line = Language::draft(source).during(|| text!("level-by", author = "Ash (2)"));
    assert_eq!(line, "من \u{2068}Ash (2)\u{2069}");
}

#[test]
fn a_language_is_stored_by_its_code_and_auto_takes_the_first_that_the_game_has() {
    for preference in LanguagePreference::all() {
        assert_eq!(LanguagePreference::named(&String::from(preference)), Some(preference));
    }
    for language in Language::all() {
        let system = ["tlh".into(), format!("{}_CH", language.code()), "en-GB".into()];
        assert!(is_same_language(LanguagePreference(None).on(&system).code(), language.code()));
    }
    assert_eq!(LanguagePreference(None).on(&["C".into()]), Language::english());
}
