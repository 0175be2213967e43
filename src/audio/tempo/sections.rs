//! Cuts a song into sections, and says which sound alike.
//!
//! Each bar is described by its sound, its notes and its rhythm. The cuts are those that leave
//! the bars of each section most alike, at a price for each cut.

use std::ops::Range;

use super::accents::BeatSounds;
use super::maths::{best_of, mean};
use super::rows::{Rows, distance};

const BARS: Range<usize> = 4..33;
/// Sections tend to be whole phrases of this many bars.
const PHRASE: usize = 4;
/// Sections sound alike if they differ by less than this share of the song's variance.
const ALIKE: f64 = 0.2;

/// The first beat of each section, and its label. Labels count up from 0 as they first appear.
pub fn find(beats: &BeatSounds, places: &[u8]) -> Vec<(usize, usize)> {
    let mut downbeats: Vec<usize> = (0..places.len()).filter(|&beat| places[beat] == 1).collect();
    downbeats.push(places.len());
    let bars = describe(beats, &downbeats);
    // How much bars differ within a section, judged from neighbours.
    let next = |bar: usize| f64::from(distance(bars.row(bar - 1), bars.row(bar))) / 2.0;
    let noise = mean((1..bars.len()).map(next));
    let sections = cut(&bars, 1.5 * noise + 0.8);
    let labels = label(&bars, &sections, noise);
    sections.iter().map(|section| downbeats[section.start]).zip(labels).collect()
}

/// A row for each bar, scaled so that the rows' variance is at most 1.
fn describe(beats: &BeatSounds, downbeats: &[usize]) -> Rows {
    let views = [(&beats.sound, 0.5), (&beats.notes, 0.25), (&beats.rhythms(), 0.25)];
    let views = views.map(|(view, weight)| {
        let view = view.between(downbeats.iter().map(|&beat| beat as f64));
        let middle = view.mean(0..view.len());
        let variance = mean((0..view.len()).map(|bar| distance(view.row(bar), &middle).into()));
        // Differences too small to hear stay small.
        let faint = 0.01 * middle.iter().map(|value| f64::from(value * value)).sum::<f64>();
        (view, (weight / (variance + faint).max(1e-12)).sqrt() as f32)
    });
    let mut bars = Rows::new(views.iter().map(|(view, _)| view.width()).sum());
    for bar in 0..downbeats.len() - 1 {
        bars.push(
            views.iter().flat_map(|(view, scale)| view.row(bar).iter().map(move |v| v * scale)),
        );
    }
    bars
}

/// The sections with the least scatter among their bars, plus `price` for each.
fn cut(bars: &Rows, price: f64) -> Vec<Range<usize>> {
    // For each bar, the least cost of the song before it, and where its last section starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=bars.len() {
        let (mut middle, mut scatter) = (vec![0.0; bars.width()], 0.0);
        let mut cheapest = (f64::INFINITY, 0);
        for length in 1..BARS.end.min(end + 1) {
            let (start, share) = (end - length, 1.0 / length as f32);
            scatter += f64::from(distance(bars.row(start), &middle) * (1.0 - share));
            middle
                .iter_mut()
                .zip(bars.row(start))
                .for_each(|(m, value)| *m += (value - *m) * share);
            // An opening or an ending need not be whole phrases.
            let is_outer = start == 0 || end == bars.len();
            let odd = !is_outer && !length.is_multiple_of(PHRASE);
            let cost = best[start].0 + scatter + price * if odd { 1.4 } else { 1.0 };
            let shortest = if start == 0 { bars.len().min(2) } else { BARS.start };
            if length >= shortest && cost < cheapest.0 {
                cheapest = (cost, start);
            }
        }
        best.push(cheapest);
    }
    let before = |end: usize| (end > 0).then(|| best[end].1..end);
    let mut sections =
        Vec::from_iter(std::iter::successors(before(bars.len()), |s| before(s.start)));
    sections.reverse();
    sections
}

/// Each section takes the label of the nearest earlier one, if that is near enough.
fn label(bars: &Rows, sections: &[Range<usize>], noise: f64) -> Vec<usize> {
    let middles: Vec<Vec<f32>> =
        sections.iter().map(|section| bars.mean(section.clone())).collect();
    let mut labels: Vec<usize> = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let apart = |other: usize| {
            let by_chance = noise / section.len().min(sections[other].len()) as f64;
            f64::from(distance(&middles[index], &middles[other])) - by_chance
        };
        let nearest = best_of(0..index, |other| -apart(other));
        let fresh = labels.iter().max().map_or(0, |last| last + 1);
        labels.push(if index > 0 && apart(nearest) < ALIKE { labels[nearest] } else { fresh });
    }
    labels
}
