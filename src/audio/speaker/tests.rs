use super::*;
use crate::audio::Backing;
use crate::audio::simulated::Device;
use crate::beat::{Beat, TempoMap};

const FRAME: f64 = 1.0 / 60.0;

/// A device, and a game that polls its speaker while clicks play at 120 BPM.
struct Bench {
    device: Device,
    speaker: Speaker,
    now: f64,
    latest: f64,
    news: Vec<News>,
}

impl Bench {
    fn new(rate: u32, wakes_at: f64) -> Self {
        let (mut device, speaker) = Device::new(rate);
        device.recording = Some(Vec::new());
        device.plug_in(wakes_at);
        let mut bench = Self { device, speaker, now: 0.0, latest: f64::MIN, news: Vec::new() };
        bench.frame(FRAME);
        let score = Score::plain(Backing::Click, TempoMap::steady(120.0), 4, Beat(0));
        bench.speaker.start(score, bench.device.instant(bench.now));
        bench
    }

    fn frame(&mut self, seconds: f64) {
        self.now += seconds;
        self.device.run_until(self.now);
        let now = self.device.instant(self.now);
        self.news.extend(self.speaker.poll(now));
        if let Some(time) = self.speaker.now(now) {
            assert!(time >= self.latest, "the clock ran backwards");
            self.latest = time;
        }
    }

    fn run(&mut self, seconds: f64) {
        (0..(seconds / FRAME) as usize).for_each(|_| self.frame(FRAME));
    }

    /// Plays until a click has been heard, and returns how far the clock was from it, in ms.
    fn error_at_next_click(&mut self) -> f64 {
        self.device.recording = Some(Vec::new());
        let from = self.now + self.device.latency + 0.1;
        loop {
            self.frame(FRAME);
            if let Some(&click) =
                self.device.onsets().iter().find(|&&at| from < at && at < self.now)
            {
                let time = self.speaker.heard_at(self.device.instant(click)).unwrap();
                return (time - (time * 2.0).round() / 2.0) * 1000.0;
            }
        }
    }
}

#[test]
fn an_hour_of_stalls_on_a_fast_device_stays_within_2_ms() {
    let mut bench = Bench::new(8000, 0.0);
    bench.device.speed = 1.001;
    while bench.now < 3600.0 {
        bench.device.recording = None;
        (0..60).for_each(|_| bench.frame(0.5));
        let error = bench.error_at_next_click();
        assert!(error.abs() < 2.0, "{error} ms off after {} s", bench.now);
    }
    assert!((bench.latest / bench.now - 1.001).abs() < 1e-4, "the device sets the pace");
    assert_eq!(bench.news, []);
}

#[test]
fn every_sample_rate_keeps_the_same_tempo() {
    for rate in [16_000, 44_100, 48_000, 96_000] {
        let mut bench = Bench::new(rate, 0.0);
        bench.run(4.2);
        let clicks = bench.device.onsets();
        assert!((clicks[8] - clicks[0] - 4.0).abs() < 1e-4, "at {rate} Hz");
        assert!(bench.error_at_next_click().abs() < 1.0, "at {rate} Hz");
    }
}

#[test]
fn a_device_that_starts_late_loses_no_beat() {
    let mut bench = Bench::new(48_000, 0.3);
    bench.run(2.0);
    let first = bench.device.onsets()[0];
    assert!(
        first > 0.3 && bench.speaker.heard_at(bench.device.instant(first)).unwrap().abs() < 0.001
    );
    assert_eq!(bench.news, []);
}

#[test]
fn the_first_beat_after_an_underrun_is_on_time_and_misses_are_excused() {
    let mut bench = Bench::new(48_000, 0.0);
    bench.run(3.3);
    assert!(!bench.speaker.excuses(bench.device.instant(bench.now)));
    bench.device.underrun(0.059);
    assert!(bench.error_at_next_click().abs() < 1.5);
    assert!(bench.speaker.excuses(bench.device.instant(bench.now)));
    bench.run(2.5);
    assert!(!bench.speaker.excuses(bench.device.instant(bench.now)));
    assert_eq!(bench.news, []);
}

#[test]
fn a_delay_that_the_device_does_not_report_can_be_set() {
    let mut bench = Bench::new(48_000, 0.0);
    bench.device.hidden_delay = 0.2;
    bench.run(1.0);
    assert!((bench.error_at_next_click() - 200.0).abs() < 1.0);
    bench.speaker.configure(&Settings { device_delay_ms: 200, ..Settings::default() });
    assert!(bench.error_at_next_click().abs() < 1.0);
}

#[test]
fn a_long_stall_a_loss_and_a_return_are_each_told_once() {
    let mut bench = Bench::new(48_000, 0.0);
    bench.run(1.0);
    bench.device.underrun(0.4);
    bench.run(1.0);
    bench.device.unplug();
    bench.run(2.0);
    bench.device.unplug();
    bench.device.plug_in(bench.now);
    bench.run(1.0);
    assert_eq!(bench.news, [News::Stalled, News::Lost, News::Returned]);
}
