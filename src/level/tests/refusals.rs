use super::*;

const PLAIN: &str = r#"(
    name: "Plain",
    bpm: 120,
    enemies: {
        "sentry": (pattern: [Unsafe, Safe]),
    },
    rooms: {
        2: Enemy("blue"),
        4: Enemy("sentry"),
        6: Exit,
    },
)"#;

/// Each way of writing `part` gets one error, on `line`, that has the phrase beside it.
#[track_caller]
fn assert_slips(part: &str, line: u32, slips: &[(&str, &str)]) {
    for (slip, phrase) in slips {
        let message = refusal(&PLAIN.replacen(part, slip, 1));
        assert_says(&message, &[phrase, &format!("level.ron:{line}:"), "help: "]);
        assert_eq!(message.matches("error: ").count(), 1, "{message}");
    }
}

#[test]
fn a_slip_of_punctuation_is_shown_where_it_was_made() {
    assert_slips(
        r#"Enemy("blue"),"#,
        8,
        &[
            (r#"Enemy("blue")"#, "a comma is missing"),
            (r#"Enemy("blue),"#, "no closing quote"),
            (r#"Enemy(blue"),"#, "no opening quote"),
            (r#"Enemy("blue","#, "close it with `)`"),
            ("Enemy('blue'),", "double quotes"),
            (r#"Sign("say "hi""),"#, "a quote inside"),
            (r#"Sign("a\b"),"#, "backslash"),
            ("Trap(pattern: [Safe, Unsafe),", "close it with `]`"),
            ("Trap(pattern: #.),", "in quotes"),
            (",", "a value is missing"),
        ],
    );
    assert_slips(
        "bpm: 120,",
        3,
        &[
            ("bpm = 120,", "use a colon"),
            ("bpm 120,", "a colon is missing"),
            ("bpm: 120,,", "one comma too many"),
            ("bpm: 120bpm,", "no unit"),
            ("\"bpm\": 120,", "write it bare"),
            ("bpm:\u{a0}120,", "U+00A0"),
            ("bpm: 120, / fast", "start a comment with //"),
            ("bpm: 120, /* fast", "never closed"),
        ],
    );
    assert_slips("    },\n    rooms", 4, &[("    rooms", "close it with `}`")]);
    assert_slips("(\n", 1, &[("", "not inside round brackets")]);
}

#[test]
fn a_number_from_another_country_is_never_misread() {
    assert_slips(
        "bpm: 120,",
        3,
        &[
            ("bpm: 152,4,", "`152.4`"),
            ("bpm: 120, tempo_changes: {8: 99,5},", "`99.5`"),
            ("bpm: 120, budget: 1,000,", "`1000`"),
            ("bpm: 120, budget: 1.000,", "whole number"),
        ],
    );
    assert_slips("6: Exit", 10, &[("1,000: Exit", "`1000`"), ("7.000: Exit", "whole number")]);
}

#[test]
fn a_wrong_field_or_value_is_one_problem_with_its_mend() {
    assert_slips(
        "bpm: 120,",
        3,
        &[
            ("bmp: 120,", "did you mean `bpm`?"),
            ("bpm: 120, BPM: 90,", "given twice"),
            ("bpm: 400.1,", "20 to 400"),
            ("bpm: -inf,", "20 to 400"),
            ("bpm: 120, tempo_changes: {8: 99, 8: 100},", "twice at beat 8"),
            ("bpm: 120, tempo_changes: {0: 99},", "from 1 to"),
            ("bpm: 120, beats_per_bar: 13,", "2 to 12"),
            ("bpm: 120, music: Theme(\"celar\"),", "did you mean `cellar`?"),
            ("bpm: 120, palette: \"pink\",", "`grotto`"),
            ("bpm: 120, author: \"\\u{1b}[2J\",", "U+001B"),
        ],
    );
    assert_slips(
        "(pattern: [Unsafe, Safe])",
        5,
        &[
            ("(patern: \".\")", "did you mean `pattern`?"),
            ("(pattern: [Unsafe, Sfae])", "did you mean `Safe`?"),
            ("(pattern: \".x\")", "`x` is not a step"),
            (&format!("(pattern: \"{}\")", ".".repeat(65)), "64 or fewer"),
            ("(phases: [Safe, Unsafe])", "a list of patterns"),
            ("(phases: [])", "0 phases"),
            ("(pattern: \".\", phases: [\".\"])", "both"),
            ("(pattern: \".\", colour: \"red\")", "#e08030"),
            ("(pattern: \".\", chain: yes)", "`true` or `false`"),
            ("(pattern: \".\", size: 3)", "0.5 to 2.5"),
            ("(pattern: \".\"), \"Sentry\": (pattern: \".\")", "defined twice"),
        ],
    );
}

#[test]
fn a_corridor_that_makes_no_sense_names_the_room() {
    assert_slips(
        r#"2: Enemy("blue")"#,
        8,
        &[
            ("0: Gem", "room 0 is the start"),
            ("2: Exit", "exit in room 2 is not the last"),
            ("2: Spring(to: 2)", "not ahead"),
            ("2: Spring(to: 4)", "room 4, which is not free"),
            ("2: Spring(to: 7)", "past the last room"),
            ("2: Trap(pattern: [Safe])", "never fires"),
            ("2: Trap([Safe, Unsafe])", "Trap(pattern: ...)"),
            ("2: Sign(\" \")", "blank"),
            ("2: Enemi(\"blue\")", "did you mean `Enemy`?"),
        ],
    );
    assert_slips(
        "6: Exit",
        10,
        &[
            ("6: Exit(to: 3)", "no field `to`"),
            ("6: Gem", "add `7: Exit`"),
            ("4: Exit", "room 4 is listed twice"),
            ("100001: Exit", "0 to 100000"),
        ],
    );
}

#[test]
fn nothing_may_put_a_player_out_of_step_with_the_gates() {
    for (room, cause) in [
        ("2: Gate(bar: 0)", "1 to 10000"),
        ("2: Gate(bar: 10001)", "1 to 10000"),
        ("2: Gate", "`bar`"),
        ("2: Gate(bar: 5)", "not after bar 5 of the gate in room 2"),
        ("6: Gate(bar: 4)", "not after bar 5 of the gate in room 4"),
        ("2: Vault(wall: [\"1\"])", "cannot come before the gate in room 4"),
        ("2: Spring(to: 4)", "room 4, which is not free"),
        ("2: Spring(to: 5)", "leads past the gate in room 4"),
    ] {
        let text = format!("(bpm: 120, rooms: {{{room}, 4: Gate(bar: 5), 9: Exit}})");
        let message = parse(&text).err().unwrap().to_string();
        assert!(message.contains(cause) && message.matches("-->").count() == 1, "{message}");
    }
}

#[test]
fn every_problem_of_meaning_is_reported_at_once_in_the_order_of_the_file() {
    let text = "(\nrooms: {\n1: Enemy(\"bleu\"),\n2: Exit,\n3: Exit,\n},\nbpm: 0,\nnmae: \"x\")";
    let error = parse(text).err().unwrap();
    let message = error.to_string();
    let places: Vec<_> = message.lines().filter_map(|line| line.split("ron:").nth(1)).collect();
    assert_eq!(places, ["3:10", "4:4", "7:6", "8:1"]);
    assert_eq!(
        error.summary(),
        r#"level.ron, line 3: there is no kind of enemy called "bleu". Did you mean "blue"?"#
    );
}

#[test]
fn thousands_of_problems_on_one_line_give_a_short_message_with_true_columns() {
    let rooms: String = (1..5000).map(|room| format!("{room}: Enemy(\"é\"), ")).collect();
    let text = format!("(bpm: 120, rooms: {{{rooms}}})");
    let message = refusal(&text);
    let column = text[..text.find("\"é\"), 100:").unwrap()].chars().count() + 1;
    assert_says(&message, &[&format!("level.ron:1:{column}\n"), "there are more problems"]);
    assert!(message.len() < 100_000, "{} bytes", message.len());
}

#[test]
fn input_past_a_limit_is_refused() {
    let long = format!("(bpm: 120, rooms: {{1: Trap(pattern: [{}])}})", "Safe,".repeat(200_001));
    assert_says(&refusal(&long), &["at most 64 steps"]);
    assert_says(&refusal(&"[".repeat(100_000)), &["nested too deeply"]);
    let huge = from_bytes("huge.ron", &vec![b' '; MAX_FILE_BYTES as usize + 1]);
    assert_says(&huge.err().unwrap().to_string(), &["8 MiB", "huge.ron"]);
}

#[test]
fn a_file_in_an_old_encoding_is_refused_at_its_first_odd_letter() {
    let error = from_bytes("old.ron", b"(\nname: \"Caf\xe9\")").err().unwrap();
    assert_says(&error.to_string(), &["old.ron:2:11", "UTF-8"]);
}

#[test]
fn a_message_passes_no_escape_codes_to_the_terminal() {
    let message = refusal("(bpm: 120, rooms: {1: Enemy(\"\u{1b}[2J\")})");
    assert!(!message.contains('\u{1b}'), "{message:?}");
}
