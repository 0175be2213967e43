use super::*;
use crate::beat::{Placement, Step};
use crate::level::Room;
use crate::rules::Ignored;
use crate::switch::Press;

fn times(text: &str) -> Vec<f64> {
    read_presses(text.as_bytes()).unwrap().iter().map(|press| press.at.ms()).collect()
}

fn refusal(text: &str) -> String {
    read_presses(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_log_gives_back_the_very_samples_that_were_judged() {
    let mut bytes = Vec::new();
    let mut log = LogWriter::new(&mut bytes).unwrap();
    let placement = Placement { step: Step(0), error: Sample(-7), reach: Sample(99) };
    let hop = |at| Judgement { at, placement, verdict: Verdict::Hop, perfect: true, room: Room(3) };
    let samples: Vec<_> = (-48..48).chain([172_800_001]).map(Sample).collect();
    for &at in &samples {
        log.write(&hop(at), "device", Some(16.7), "").unwrap();
        let stunned = Judgement { verdict: Verdict::Ignored(Ignored::Stunned), ..hop(at) };
        log.write(&stunned, "device", None, "").unwrap();
    }
    drop(log);
    assert_eq!(read_presses(&bytes).unwrap(), Vec::from_iter(samples.into_iter().map(Press::at)));
    let expected = Logged {
        at: Sample(-48),
        error: Sample(-7),
        verdict: "ignored",
        reason: "stunned".into(),
        room: Some(Room(3)),
        stamped: "device".into(),
    };
    assert_eq!(read_log(&bytes).unwrap()[1], expected);
}

#[test]
fn a_log_saved_again_by_a_spreadsheet_has_the_same_presses() {
    for text in [
        "\u{feff}time_ms,verdict\r\n12.5,hop\r\n700,ignored\r\n1502.25,late\r\n,\r\n",
        "sep=;\nVerdict;Time (ms);\nHOP;12,5;\nIgnored;700;\nlate;1.502,25;\n",
        "Tuesday's session\r\rtime_ms\tnote\r1502.25\t\r  \r1.25E+01\tgood",
        "\"time_ms\", \"verdict\"\n\"1,502.25\", \"hop\"\n12.5 ms, hop\n",
        "time_ms\n12,5\n1\u{a0}502,25\n",
        "time_ms;\n12.5;\n1502.25;\n",
    ] {
        assert_eq!(times(text), [12.5, 1502.25], "{text:?}");
    }
    let wide = "\u{feff}time_ms\n12.5".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(read_presses(&Vec::from_iter(wide)).unwrap(), [Press::at(Sample(600))]);
    assert_eq!(times("time_ms\n500.125\n"), [500.125]);
}

#[test]
fn a_doubtful_log_is_refused_with_the_line_and_the_cause() {
    for (text, cause) in [
        ("", "empty"),
        ("12.5\n500\n", "no `time_ms` column"),
        ("time_ms,Time ms\n1,2\n", "two columns"),
        ("time_ms,step\n152,4,0\n", "line 2: there are more cells than columns"),
        ("time_ms\n1,502\n", "line 2: `time_ms` is `1,502`, which could have a decimal mark"),
        ("time_ms;step\n1.502;3\n", "thousands separator"),
        ("time_ms;step\n12.5;0\n1.502.021;3\n", "line 3: `time_ms` is `1.502.021`, which mixes"),
        ("Title\r\ntime_ms\r\n1\r\n\r\nNaN\r\n", "line 5: `time_ms` is `NaN`, which is not a"),
        ("time_ms\n1798722446000\n", "milliseconds from beat 0"),
        ("time_ms,verdict\n,hop\n", "line 2: `time_ms` is empty"),
        ("time_ms,verdict\n1,ignore\n", "none of hop"),
        ("level,time_ms\nA,1\n,2\nB,1\n", "line 4: `level` is `B`, which starts another run"),
        ("time_ms,for_judge\n1,\n2,pause_ms=soon\n", "line 3: `for_judge` is `pause_ms=soon`"),
        ("time_ms,for_judge\n1,vault=skipped\n", "not as the game wrote it"),
        ("time_ms,note\n1,\"so\n2,a\n3,b\n", "line 2: a quotation mark"),
    ] {
        assert!(refusal(text).contains(cause), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn a_log_gives_the_stars_of_a_flown_player_whose_cool_down_slowed_them() {
    use crate::profile::Settings;
    use crate::recording::take::{Leg, Take};
    use crate::switch::Edge;
    let enemies = String::from_iter((1..=12).map(|room| format!(r#"{room}: Enemy("blue"), "#)));
    let level = format!("(bpm: 120, rooms: {{{enemies} 13: Gate(bar: 5), 14: Exit}})");
    let level = std::sync::Arc::new(crate::level::parse(&level).unwrap());
    let edges = [0.0, 2000.0, 8500.0]
        .map(|ms| [Edge::closing(Sample::from_ms(ms)), Edge::opening(Sample::from_ms(ms + 90.0))]);
    let settings = Settings { cooldown_ms: 2000, ..Settings::default() };
    let played =
        Take::replay(level.clone(), &[Leg { edges: edges.concat(), ..Leg::new(&settings) }]);
    let mut bytes = Vec::new();
    let mut log = LogWriter::new(&mut bytes).unwrap();
    noted(&played).for_each(|(row, notes)| log.write(row, "device", None, &notes).unwrap());
    drop(log);
    let logged = read_run(&bytes).unwrap();
    let settings = logged.settings_from(&Settings::default()).remove(0);
    let judged = Take::replay(level, &[Leg { settings, ..logged.legs[0].clone() }]);
    assert_eq!([&played, &judged].map(|take| take.run().tally().stars()), [[true; 3]; 2]);
}
