//! The pieces of the page. Text from outside gets in only through [`escape`].

use std::fmt::Write;

pub const UNKNOWN: &str = "not known";

pub fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(&text.replace(char::is_control, " ")).into()
}

pub enum Cell {
    Text(String),
    Number(String),
    /// A count, and the largest in its column.
    Bar(usize, usize),
}

pub fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

pub fn number(value: impl ToString) -> Cell {
    Cell::Number(value.to_string())
}

pub fn maybe<T>(value: Option<T>, said: impl Fn(T) -> String) -> Cell {
    Cell::Number(value.map_or("–".into(), said))
}

/// The first cell of each row is its heading. A table too wide for the screen scrolls by itself,
/// and can take the focus so that a keyboard can scroll it.
pub fn table(
    caption: &str,
    headings: &[&str],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let class = |cell: Option<&Cell>| match cell {
        Some(Cell::Number(_)) => " class=\"number\"",
        Some(Cell::Bar(..)) => " class=\"bar\"",
        _ => "",
    };
    let caption = escape(caption);
    let mut html = format!(
        "<div class=\"scrolls\" role=\"group\" tabindex=\"0\" aria-label=\"{caption}\"><table>\
         <caption>{caption}</caption>\n<thead><tr>"
    );
    for (index, heading) in headings.iter().enumerate() {
        let class = class(rows.first().and_then(|row| row.get(index)));
        let _ = write!(html, "<th scope=\"col\"{class}>{}</th>", escape(heading));
    }
    html += "</tr></thead><tbody>\n";
    for row in &rows {
        html += "<tr>";
        for (index, cell) in row.iter().enumerate() {
            let (tag, scope) = if index == 0 { ("th", " scope=\"row\"") } else { ("td", "") };
            let content = match cell {
                Cell::Text(text) | Cell::Number(text) => escape(text),
                Cell::Bar(count, most) => {
                    let width = 70.0 * *count as f64 / (*most).max(1) as f64;
                    format!("<b>{count}</b><i style=\"width:{width:.1}%\"></i>")
                }
            };
            let _ = write!(html, "<{tag}{scope}{}>{content}</{tag}>", class(Some(cell)));
        }
        html += "</tr>\n";
    }
    html + "</tbody></table></div>\n"
}

/// `html`, folded away on the screen. Paper shows it only if `printed`.
pub fn folded(summary: &str, printed: bool, html: &str) -> String {
    let class = if printed { "printed" } else { "unprinted" };
    format!("<details class=\"{class}\"><summary>{}</summary>{html}</details>\n", escape(summary))
}

pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escape(text))
}

pub fn aside(text: &str) -> String {
    format!("<p class=\"aside\">{}</p>\n", escape(text))
}

pub fn warning(text: &str) -> String {
    format!("<p class=\"warning\">{}</p>\n", escape(text))
}

/// A whole number with a true minus sign, which screen readers speak.
pub fn signed(value: f64) -> String {
    match value.round() {
        whole if whole < 0.0 => format!("−{}", -whole),
        whole if whole > 0.0 => format!("+{whole}"),
        _ => "0".into(),
    }
}

pub fn signed_ms(ms: f64) -> String {
    format!("{}\u{a0}ms", signed(ms))
}

pub fn length(ms: f64) -> String {
    if ms < 1000.0 { format!("{ms:.0}\u{a0}ms") } else { format!("{:.2}\u{a0}s", ms / 1000.0) }
}

pub fn percent(percent: usize) -> String {
    format!("{percent}%")
}

/// Minutes and seconds.
pub fn clock(seconds: f64) -> String {
    let whole = seconds.max(0.0).round() as i64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
