//! Numbers as spreadsheets write them. `1,234` is one number in London and another in Paris, so
//! the decimal mark is decided once for a file, by the cells that can be read only one way.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// `None` if no cell tells.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        // A cell must hold the mark to count. `1.502.021` is no sign of a decimal comma: it is
        // what a spreadsheet that expects one makes of `1502.021`.
        let shown = |mark: Self, other: Self| {
            cells.clone().any(|cell| {
                cell.contains(mark.signs().0)
                    && mark.read(cell).is_some()
                    && other.read(cell).is_none()
            })
        };
        if shown(Self::Point, Self::Comma) {
            Some(Self::Point)
        } else {
            shown(Self::Comma, Self::Point).then_some(Self::Comma)
        }
    }

    pub fn read(self, cell: &str) -> Option<f64> {
        let (mark, thousands) = self.signs();
        let cell = cell.strip_suffix("ms").unwrap_or(cell).trim_end().replace('\u{2212}', "-");
        let (whole, fraction) = cell.split_once(mark).unwrap_or((&cell, ""));
        let groups: Vec<_> = whole.split([thousands, ' ', '\u{a0}', '\u{202f}', '\'']).collect();
        let first = groups[0].trim_start_matches(['-', '+']);
        let in_threes = (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let point = if fraction.is_empty() { "" } else { "." };
        let number: f64 = format!("{}{point}{fraction}", groups.concat()).parse().ok()?;
        ((groups.len() == 1 || in_threes) && number.is_finite()).then_some(number)
    }

    /// The mark, and what goes between thousands.
    fn signs(self) -> (char, char) {
        match self {
            Self::Point => ('.', ','),
            Self::Comma => (',', '.'),
        }
    }
}
