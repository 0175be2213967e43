//! The pieces of the page, and the forms of its figures.

use crate::text::text;
use maud::{Markup, PreEscaped, html};

/// Unicode's own `<bdi>` and `</bdi>`, which can pass through a message and into an attribute.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Users' text, fenced so that its direction cannot reorder ours. It loses whatever would close
/// the fence early.
pub fn isolated(text: &str) -> String {
    let closes = |it: char| it.is_control() || matches!(it, '\u{2029}' | '\u{2066}'..='\u{2069}');
    format!("{}{}{}", ISOLATES[0], text.replace(closes, " "), ISOLATES[1])
}

/// `text`, with each part that is [`isolated`] in a `<bdi>`.
pub fn words(text: &str) -> Markup {
    html! {
        @for part in text.split_inclusive(ISOLATES) {
            (part.trim_end_matches(ISOLATES))
            @if part.ends_with(ISOLATES[0]) { (PreEscaped("<bdi>")) }
            @if part.ends_with(ISOLATES[1]) { (PreEscaped("</bdi>")) }
        }
    }
}

pub enum TableCell {
    Text(String),
    Number(String),
    /// A count, and the largest in its column.
    Bar(usize, usize),
}

impl TableCell {
    pub fn count(count: usize) -> Self {
        Self::Number(number(count as f64))
    }

    pub fn maybe<T>(value: Option<T>, said: impl Fn(T) -> String) -> Self {
        Self::Number(value.map_or(NOTHING.into(), said))
    }

    fn class(&self) -> Option<&'static str> {
        match self {
            Self::Text(_) => None,
            Self::Number(_) => Some("number"),
            Self::Bar(..) => Some("bar"),
        }
    }

    fn content(&self) -> Markup {
        match *self {
            Self::Text(ref text) | Self::Number(ref text) => words(text),
            Self::Bar(count, most) => {
                let width = 70.0 * count as f64 / most.max(1) as f64;
                html! { b { (number(count as f64)) } i style=(format!("width:{width:.1}%")) {} }
            }
        }
    }
}

pub const NOTHING: &str = "–";

/// `columns` name their headings in the catalogue, and the first cell of each row is its heading.
/// A table too wide for the screen scrolls, and can take the focus so that a keyboard can scroll it.
pub fn table<const N: usize>(
    caption: &str,
    columns: [&str; N],
    rows: impl IntoIterator<Item = [TableCell; N]>,
) -> Markup {
    let rows = Vec::from_iter(rows);
    html! {
        div.scrolls role="group" tabindex="0" aria-label=(caption) { table {
            caption { (caption) }
            thead { tr {
                @for (index, name) in columns.into_iter().enumerate() {
                    @let class = rows.first().and_then(|row| row[index].class());
                    th scope="col" class=[class] { (text!("report-column-{name}")) }
                }
            } }
            tbody { @for row in &rows { tr {
                th scope="row" class=[row[0].class()] { (row[0].content()) }
                @for cell in &row[1..] { td class=[cell.class()] { (cell.content()) } }
            } } }
        } }
    }
}

/// `content`, folded away on the screen. Paper shows it only if `printed`.
pub fn folded(summary: &str, printed: bool, content: Markup) -> Markup {
    let class = if printed { "printed" } else { "unprinted" };
    html! { details class=(class) { summary { (words(summary)) } (content) } }
}

pub fn unbroken(text: String) -> String {
    text.replace(' ', "\u{a0}")
}

/// Screen readers speak a true minus sign, and not a hyphen.
pub fn with_minus(text: String) -> String {
    text.replace('-', "−")
}

pub fn number(number: f64) -> String {
    text!("summary-number", number = number)
}

/// Rounded to a whole number.
pub fn signed(value: f64) -> String {
    let whole = value.round() as i64;
    text!("report-signed", sign = whole.signum(), size = whole.abs())
}

pub fn signed_ms(ms: f64) -> String {
    unbroken(text!("report-ms", ms = signed(ms)))
}

pub fn length(ms: f64) -> String {
    unbroken(match ms {
        ..1000.0 => text!("report-ms", ms = ms.round()),
        _ => text!("report-seconds", seconds = (ms / 10.0).round() / 100.0),
    })
}

pub fn percent(percent: usize) -> String {
    text!("summary-percent", percent = percent)
}

/// Minutes and seconds.
pub fn clock(seconds: f64) -> String {
    let whole = seconds.max(0.0).round() as i64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// A length of time for a sentence: in seconds, and no finer than it can be measured.
pub fn rough(ms: f64) -> String {
    let grain = if ms < 995.0 { 10.0 } else { 100.0 };
    unbroken(text!("report-rough", seconds = (ms / grain).round() * grain / 1000.0))
}
