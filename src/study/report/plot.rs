//! Axes and marks, in SVG. Colours come from the page's style, so that they follow dark mode.

use crate::text::text;
use maud::{Markup, html};

const WIDTH: f64 = 800.0;
const LEFT: f64 = 64.0;
const RIGHT: f64 = WIDTH - 30.0;
const TOP: f64 = 34.0;
const BELOW: f64 = 50.0;

pub struct Axis {
    pub title: String,
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// From a round number at or below `low` to one at or above `high`, `step` apart.
    pub fn new(title: String, low: f64, high: f64, step: f64, said: fn(f64) -> String) -> Self {
        let first = (low / step).floor() as i64;
        let last = ((high / step).ceil() as i64).max(first + 1);
        let ticks =
            (first..=last).map(|tick| tick as f64 * step).map(|at| (at, said(at))).collect();
        Self { title, low: first as f64 * step, high: last as f64 * step, ticks }
    }

    /// A value beyond either end is drawn at that end.
    fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

/// The least of 1, 2, 5, 10, 20… that cuts `span` into at most `parts`.
pub fn round_step(span: f64, parts: f64) -> f64 {
    let mut steps = (0..16).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10f64.powi(power)));
    steps.find(|step| step * parts >= span).unwrap_or(span)
}

pub struct Plot {
    x: Axis,
    y: Axis,
    height: f64,
    behind: Vec<Markup>,
    marks: Vec<Markup>,
}

impl Plot {
    pub fn new(x: Axis, y: Axis, height: f64) -> Self {
        Self { x, y, height, behind: Vec::new(), marks: Vec::new() }
    }

    fn bottom(&self) -> f64 {
        self.height - BELOW
    }

    fn at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let across = LEFT + self.x.share(x) * (RIGHT - LEFT);
        (across, self.bottom() - self.y.share(y) * (self.bottom() - TOP))
    }

    /// Shades the whole height between two values.
    pub fn band(&mut self, class: &str, from: f64, to: f64) {
        self.behind.push(self.rectangle(class, (from, self.y.low), (to, self.y.high), 0.0));
    }

    pub fn bar(&mut self, class: &str, low: (f64, f64), high: (f64, f64)) {
        if high.1 > low.1 {
            self.marks.push(self.rectangle(class, low, high, 1.5));
        }
    }

    fn rectangle(&self, class: &str, low: (f64, f64), high: (f64, f64), inset: f64) -> Markup {
        let ((left, bottom), (right, top)) = (self.at(low), self.at(high));
        let (x, width) = (left + inset, (right - left - 2.0 * inset).max(1.0));
        html! { rect class=(class) x=(px(x)) y=(px(top)) width=(px(width)) height=(px(bottom - top)) {} }
    }

    pub fn line(&mut self, class: &str, points: impl IntoIterator<Item = (f64, f64)>) {
        let drawn = points.into_iter().map(|point| self.at(point));
        let points: Vec<_> = drawn.map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.marks.push(html! { polyline class=(class) points=(points.join(" ")) {} });
    }

    pub fn upright(&mut self, class: &str, x: f64) {
        self.line(class, [(x, self.y.low), (x, self.y.high)]);
    }

    pub fn level(&mut self, class: &str, y: f64) {
        self.line(class, [(self.x.low, y), (self.x.high, y)]);
    }

    pub fn dot(&mut self, class: &str, point: (f64, f64), radius: f64) {
        let (x, y) = self.at(point);
        self.marks.push(html! { circle class=(class) cx=(px(x)) cy=(px(y)) r=(radius) {} });
    }

    pub fn cross(&mut self, point: (f64, f64)) {
        let (x, y) = self.at(point);
        let arms = format!("M{x:.1} {y:.1}m-3.5-3.5l7 7m0-7l-7 7");
        self.marks.push(html! { path.cross d=(arms) {} });
    }

    /// `description` stands for the picture to someone who cannot see it. Each of the `keys` is
    /// the classes of a mark, the first of which names its meaning in the catalogue.
    pub fn figure(&self, description: &str, keys: &[&str]) -> Markup {
        html! { figure {
            div.scrolls role="img" tabindex="0" aria-label=(description) {
                svg viewBox={ "0 0 " (WIDTH) " " (self.height) } aria-hidden="true" {
                    @for shape in &self.behind { (shape) }
                    (self.axes())
                    @for mark in &self.marks { (mark) }
                }
            }
            figcaption { @for classes in keys {
                @let name = classes.split(' ').next().unwrap_or_default();
                span { i class={ "key " (classes) } {} (text!("report-key-{name}")) } " "
            } }
        } }
    }

    fn axes(&self) -> Markup {
        let bottom = self.bottom();
        let label = |x: f64, y: f64, class: &str, words: &str| {
            html! { text class=(class) x=(px(x)) y=(px(y)) { (words) } }
        };
        html! {
            @for (value, words) in &self.y.ticks {
                @let y = self.at((0.0, *value)).1;
                path.rule d=(format!("M{LEFT} {y:.1}H{RIGHT}")) {}
                (label(LEFT - 10.0, y + 5.0, "end", words))
            }
            @for (value, words) in &self.x.ticks {
                @let x = self.at((*value, 0.0)).0;
                path.axis d=(format!("M{x:.1} {bottom}v5")) {}
                (label(x, bottom + 22.0, "middle", words))
            }
            path.axis d=(format!("M{LEFT} {bottom}H{RIGHT}")) {}
            (label((LEFT + RIGHT) / 2.0, self.height - 5.0, "middle title", &self.x.title))
            (label(0.0, 15.0, "title", &self.y.title))
        }
    }
}

fn px(length: f64) -> String {
    format!("{length:.1}")
}
