//! The report's plots. Each comes with a table of the same figures.

use super::markup::{
    Cell, clock, counted, folded, length, maybe, number, percent, signed, signed_ms, table, text,
};
use super::player::Runs;
use super::plot::{Axis, Plot, round_step};
use super::record::{Entry, FEWEST_PRESSES};
use crate::statistics::{median, quantile};

/// The most bars in a histogram of a few presses, and of many.
const BINS: (f64, f64) = (16.0, 36.0);
/// More dots than this are a smear. Misses are thinned like hits, so their share stays true.
const MOST_DOTS: usize = 1200;
const MOST_PARTS: usize = 10;

/// An axis of milliseconds around 0 that a few wild values do not stretch.
fn ms_axis(title: &'static str, values: &[f64], least: f64, parts: f64) -> Axis {
    let low = quantile(values, 0.005).unwrap_or(0.0).min(-least);
    let high = quantile(values, 0.995).unwrap_or(0.0).max(least);
    Axis::new(title, low, high, round_step(high - low, parts), signed)
}

pub fn errors(runs: Runs, reach_ms: Option<f64>) -> String {
    let errors: Vec<_> = runs.timed().map(|press| press.row.error.ms()).collect();
    let title = "← early · timing error, ms · late →";
    let x = ms_axis(title, &errors, 1.1 * reach_ms.unwrap_or(40.0), 10.0);
    let width =
        round_step(x.high - x.low, (3.0 * (errors.len() as f64).sqrt()).clamp(BINS.0, BINS.1));
    let low = (x.low / width).floor() * width;
    let last = ((x.high - low) / width).ceil() as usize - 1;
    let mut bins = vec![(0u32, 0u32); last + 1];
    for press in runs.timed() {
        let (hits, misses) = &mut bins[(((press.row.error.ms() - low) / width) as usize).min(last)];
        *(if press.row.is_hit() { hits } else { misses }) += 1;
    }
    let most = bins.iter().map(|(hits, misses)| hits + misses).max().unwrap_or(0) as f64;
    let y = Axis::new("Presses", 0.0, most, round_step(most, 5.0), |count| count.to_string());

    let mut plot = Plot::new(x, y, 320.0);
    let mut keys = vec![("hit", "Hits"), ("miss", "Misses"), ("zero", "The step")];
    if let Some(reach) = reach_ms {
        plot.band("window", -reach, reach);
        keys.push(("window", "The usual window"));
    }
    let mut rows = Vec::new();
    for (index, (hits, misses)) in bins.into_iter().enumerate() {
        let from = low + index as f64 * width;
        let (to, top) = (from + width, f64::from(hits));
        plot.bar("hit", (from, 0.0), (to, top));
        plot.bar("miss", (from, top), (to, top + f64::from(misses)));
        let range = match index {
            0 => format!("below {}", signed_ms(to)),
            _ if index == last => format!("{} and above", signed_ms(from)),
            _ => format!("{} to {}", signed(from), signed_ms(to)),
        };
        if hits + misses > 0 {
            rows.push(vec![text(range), number(hits), number(misses)]);
        }
    }
    plot.upright("zero", 0.0);
    let [first, third] = [0.25, 0.75].map(|share| quantile(&errors, share).unwrap_or(0.0));
    let description = format!(
        "Histogram of the timing error of {}. Half of them lie between {} and {}.",
        counted(errors.len(), "press", "presses"),
        signed_ms(first),
        signed_ms(third)
    );
    let table = table("Presses by timing error", &["Error", "Hits", "Misses"], rows);
    plot.figure(&description, &keys) + &folded("Timing error as a table", true, &table)
}

/// The runs of a session are laid end to end, without the time between them. Plots with the same
/// lateness `to_fit` have the same scale.
pub fn drift(session: Runs, number_of_session: usize, to_fit: &[f64], description: &str) -> String {
    let mut points: Vec<(f64, f64, &Entry)> = Vec::new();
    let mut ends = vec![0.0];
    for record in session.0 {
        let start = ends[ends.len() - 1];
        points.extend(
            record.presses.iter().filter_map(|press| {
                Some((start + press.row.at.seconds(), press.lateness_ms?, press))
            }),
        );
        ends.push(start + record.seconds());
    }
    let lateness: Vec<_> = points.iter().map(|point| point.1).collect();
    let total = ends[ends.len() - 1];
    let short_step = [5.0, 10.0, 15.0, 30.0].into_iter().find(|step| step * 10.0 >= total);
    let step = short_step.unwrap_or(60.0 * round_step(total / 60.0, 10.0));
    let mut x = Axis::new("Time played, minutes and seconds", 0.0, total, step, clock);
    x.high = 1.01 * total.max(1.0);
    x.ticks.retain(|&(seconds, _)| seconds <= x.high);
    let mut plot = Plot::new(x, ms_axis("Lateness, ms", to_fit, 20.0, 6.0), 270.0);
    let mut keys =
        vec![("dot", "Hit"), ("cross", "Miss"), ("trend", "Median"), ("zero", "The step")];
    if session.0.len() > 1 {
        ends[1..].windows(2).step_by(2).for_each(|run| plot.band("run", run[0], run[1]));
        keys.push(("run", "Alternate runs"));
    }
    plot.level("zero", 0.0);
    for &(seconds, ms, press) in points.iter().step_by(points.len().div_ceil(MOST_DOTS).max(1)) {
        if press.row.is_hit() {
            plot.dot("dot", (seconds, ms), 2.8)
        } else {
            plot.cross((seconds, ms))
        }
    }

    let parts = (points.len() / (2 * FEWEST_PRESSES)).clamp(1, MOST_PARTS);
    let (mut trend, mut rows) = (Vec::new(), Vec::new());
    for index in 0..parts {
        let range = index * points.len() / parts..(index + 1) * points.len() / parts;
        let Some(middle) = median(&lateness[range.clone()]) else { continue };
        let part = &points[range];
        let (from, to) = (part[0].0, part[part.len() - 1].0);
        let misses = part.iter().filter(|point| point.2.row.is_miss()).count();
        if parts == 1 {
            trend.extend([(from, middle), (to, middle)]);
        } else {
            trend.push(((from + to) / 2.0, middle));
        }
        let time = text(format!("{} to {}", clock(from), clock(to)));
        rows.push(vec![time, number(part.len()), number(misses), number(signed_ms(middle))]);
    }
    plot.line("halo", trend.clone());
    plot.line("trend", trend);
    let caption = format!("Lateness through session {number_of_session}");
    let table = table(&caption, &["Time played", "Presses", "Misses", "Median lateness"], rows);
    plot.figure(&format!("{caption}, press by press. {description}"), &keys)
        + &folded(&format!("Session {number_of_session} as a table"), true, &table)
}

pub fn sessions(sessions: &[Runs]) -> String {
    let measures: Vec<_> = sessions.iter().map(|session| session.measures()).collect();
    let ranges: Vec<_> = (1..)
        .zip(&measures)
        .filter_map(|(number, it)| Some((f64::from(number), it.lateness_ms?, it.spread_ms?)))
        .collect();
    let low = ranges.iter().map(|(_, middle, spread)| middle - spread).fold(0.0, f64::min);
    let high = ranges.iter().map(|(_, middle, spread)| middle + spread).fold(0.0, f64::max);
    let count = sessions.len() as f64;
    let mut x = Axis::new("Session", 0.0, count, round_step(count, 15.0), |it| it.to_string());
    x.ticks.retain(|(number, _)| (1.0..=count).contains(number));
    (x.low, x.high) = (0.5, count + 0.5);
    let y = Axis::new("Lateness, ms", low, high, round_step(high - low, 5.0), signed);
    let mut plot = Plot::new(x, y, 270.0);
    plot.level("zero", 0.0);
    for &(number, middle, spread) in &ranges {
        plot.line("range", [(number, middle - spread), (number, middle + spread)]);
    }
    plot.line("trend", ranges.iter().map(|&(number, middle, _)| (number, middle)));
    ranges.iter().for_each(|&(number, middle, _)| plot.dot("point", (number, middle), 5.0));

    let rows = (1..).zip(sessions).zip(&measures).map(|((index, session), it)| -> Vec<Cell> {
        vec![
            text(format!("{index}")),
            text(session.label()),
            number(session.0.len()),
            number(it.timed_presses),
            maybe(session.hit_percent(), percent),
            maybe(it.lateness_ms, signed_ms),
            maybe(it.spread_ms, length),
            maybe(session.drift_ms(), signed_ms),
            maybe(it.press_ms, length),
        ]
    });
    let headings = [
        "Session",
        "When",
        "Runs",
        "Presses",
        "Hits",
        "Lateness",
        "Spread",
        "Drift",
        "Press length",
    ];
    let keys = [("trend", "Lateness"), ("range", "One spread either side"), ("zero", "The step")];
    plot.figure("Lateness and spread in each session. The next table has the figures.", &keys)
        + &table("Sessions", &headings, rows)
}
