//! The report's plots. Each comes with a table of the same figures.

use super::markup::TableCell::{self, Number, Text};
use super::markup::{clock, folded, length, number, percent, signed, signed_ms, table};
use super::participant::Runs;
use super::plot::{Axis, Plot, round_step};
use super::record::{FEWEST_PRESSES, RecordedPress};
use crate::statistics::{median, quantile};
use crate::text::{Language, text};
use maud::{Markup, html};

/// The most bars in a histogram of a few presses, and of many.
const BINS: (f64, f64) = (16.0, 36.0);
/// More dots than this are a smear. Misses are thinned like hits, so their share stays true.
const MOST_DOTS: usize = 1200;
const MOST_PARTS: usize = 10;

/// An axis of milliseconds around 0 that a few wild values do not stretch.
fn ms_axis(title: String, values: &[f64], least: f64, parts: f64) -> Axis {
    let low = quantile(values, 0.005).unwrap_or(0.0).min(-least);
    let high = quantile(values, 0.995).unwrap_or(0.0).max(least);
    Axis::new(title, low, high, round_step(high - low, parts), signed)
}

pub fn errors(runs: Runs, reach_ms: Option<f64>) -> Markup {
    let errors: Vec<_> = runs.timed().map(|press| press.row.error.ms()).collect();
    // A plot runs from the left in every language, and the marks keep these in its order.
    let [early, name, late] =
        [text!("report-errors.early"), text!("report-errors.axis"), text!("report-errors.late")];
    let mark = if Language::current().is_right_to_left() { "\u{200e}" } else { "" };
    let title = format!("← {early}{mark} · {name}{mark} · {late} →");
    let x = ms_axis(title, &errors, 1.1 * reach_ms.unwrap_or(40.0), 10.0);
    let width =
        round_step(x.high - x.low, (3.0 * (errors.len() as f64).sqrt()).clamp(BINS.0, BINS.1));
    let low = (x.low / width).floor() * width;
    let last = ((x.high - low) / width).ceil() as usize - 1;
    let mut bins = vec![(0usize, 0usize); last + 1];
    for press in runs.timed() {
        let (hits, misses) = &mut bins[(((press.row.error.ms() - low) / width) as usize).min(last)];
        *(if press.row.is_hit() { hits } else { misses }) += 1;
    }
    let most = bins.iter().map(|(hits, misses)| hits + misses).max().unwrap_or(0) as f64;
    let y = Axis::new(text!("report-column-presses"), 0.0, most, round_step(most, 5.0), number);

    let mut plot = Plot::new(x, y, 320.0);
    let mut keys = vec!["hit", "miss", "zero"];
    if let Some(reach) = reach_ms {
        plot.band("window", -reach, reach);
        keys.push("window");
    }
    let mut rows = Vec::new();
    for (index, (hits, misses)) in bins.into_iter().enumerate() {
        let from = low + index as f64 * width;
        let (to, top) = (from + width, hits as f64);
        plot.bar("hit", (from, 0.0), (to, top));
        plot.bar("miss", (from, top), (to, top + misses as f64));
        let range = match index {
            0 => text!("report-errors.below", time = signed_ms(to)),
            _ if index == last => text!("report-errors.above", time = signed_ms(from)),
            _ => text!("report-range", from = signed(from), to = signed_ms(to)),
        };
        if hits + misses > 0 {
            rows.push([Text(range), TableCell::count(hits), TableCell::count(misses)]);
        }
    }
    plot.upright("zero", 0.0);
    let [low, high] = [0.25, 0.75].map(|share| signed_ms(quantile(&errors, share).unwrap_or(0.0)));
    let description =
        text!("report-errors.description", presses = errors.len(), low = low, high = high);
    let table = table(&text!("report-errors"), ["error", "hits", "misses"], rows);
    html! { (plot.figure(&description, &keys)) (folded(&text!("report-errors.table"), true, table)) }
}

/// The runs of a session are laid end to end, without the time between them. Plots with the same
/// lateness `to_fit` have the same scale.
pub fn drift(runs: Runs, session: usize, to_fit: &[f64], finding: &str) -> Markup {
    let mut points: Vec<(f64, f64, &RecordedPress)> = Vec::new();
    let mut ends = vec![0.0];
    for record in runs.0 {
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
    let mut x = Axis::new(text!("report-drift.axis"), 0.0, total, step, clock);
    x.high = 1.01 * total.max(1.0);
    x.ticks.retain(|&(seconds, _)| seconds <= x.high);
    let mut plot = Plot::new(x, ms_axis(text!("report-lateness-axis"), to_fit, 20.0, 6.0), 270.0);
    let mut keys = vec!["dot", "cross", "trend", "zero"];
    if runs.0.len() > 1 {
        ends[1..].windows(2).step_by(2).for_each(|run| plot.band("run", run[0], run[1]));
        keys.push("run");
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
        let time = Text(text!("report-range", from = clock(from), to = clock(to)));
        let [presses, misses] = [part.len(), misses].map(TableCell::count);
        rows.push([time, presses, misses, Number(signed_ms(middle))]);
    }
    plot.line("halo", trend.clone());
    plot.line("trend", trend);
    let caption = text!("report-drift", session = session);
    let table = table(&caption, ["played", "presses", "misses", "median"], rows);
    html! {
        (plot.figure(&text!("report-drift.description", session = session, finding = finding), &keys))
        (folded(&text!("report-drift.table", session = session), true, table))
    }
}

pub fn sessions(sessions: &[Runs]) -> Markup {
    let measures: Vec<_> = sessions.iter().map(|session| session.measures()).collect();
    let ranges: Vec<_> = (1..)
        .zip(&measures)
        .filter_map(|(number, it)| Some((f64::from(number), it.lateness_ms?, it.spread_ms?)))
        .collect();
    let low = ranges.iter().map(|(_, middle, spread)| middle - spread).fold(0.0, f64::min);
    let high = ranges.iter().map(|(_, middle, spread)| middle + spread).fold(0.0, f64::max);
    let count = sessions.len() as f64;
    let mut x =
        Axis::new(text!("report-column-session"), 0.0, count, round_step(count, 15.0), number);
    x.ticks.retain(|(number, _)| (1.0..=count).contains(number));
    (x.low, x.high) = (0.5, count + 0.5);
    let y =
        Axis::new(text!("report-lateness-axis"), low, high, round_step(high - low, 5.0), signed);
    let mut plot = Plot::new(x, y, 270.0);
    plot.level("zero", 0.0);
    for &(number, middle, spread) in &ranges {
        plot.line("range", [(number, middle - spread), (number, middle + spread)]);
    }
    plot.line("trend", ranges.iter().map(|&(number, middle, _)| (number, middle)));
    ranges.iter().for_each(|&(number, middle, _)| plot.dot("point", (number, middle), 5.0));

    let rows = (1..).zip(sessions).zip(&measures).map(|((index, session), it)| {
        [
            Text(number(f64::from(index))),
            Text(session.label()),
            TableCell::count(session.0.len()),
            TableCell::count(it.timed_presses),
            TableCell::maybe(session.hit_percent(), percent),
            TableCell::maybe(it.lateness_ms, signed_ms),
            TableCell::maybe(it.spread_ms, length),
            TableCell::maybe(session.drift_ms(), signed_ms),
            TableCell::maybe(it.press_ms, length),
        ]
    });
    let columns =
        ["session", "when", "runs", "presses", "hits", "lateness", "spread", "drift", "press"];
    html! {
        (plot.figure(&text!("report-change.description"), &["lateness trend", "range", "zero"]))
        (table(&text!("report-change.table"), columns, rows))
    }
}
