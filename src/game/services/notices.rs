//! Lines that are shown over every screen. None goes by itself: each waits until there has been
//! time to read it, and the player has then gone on.

use crate::text::reading_seconds;

/// Past this many, the oldest gives way.
const MOST: usize = 20;

#[derive(Default)]
pub struct Notices {
    /// Each with the time by which it can have been read.
    lines: Vec<(String, f64)>,
    unsaid: Vec<String>,
    /// The error of a watched level's last save. It stays until that is mended.
    diagnostic: Option<String>,
    shown: String,
}

impl Notices {
    pub fn post(&mut self, text: String, now: f64) {
        self.lines.retain(|(other, _)| *other != text);
        self.lines.drain(..self.lines.len().saturating_sub(MOST - 1));
        let begun = self.lines.iter().fold(now, |latest, (_, read)| latest.max(*read));
        self.lines.push((text.clone(), begun + reading_seconds(&text)));
        self.unsaid.push(text);
        self.compose();
    }

    pub fn set_diagnostic(&mut self, diagnostic: Option<String>) {
        self.unsaid.extend(diagnostic.iter().filter_map(|it| it.lines().next()).map(String::from));
        self.diagnostic = diagnostic;
        self.compose();
    }

    /// The player has made a choice, or a press in a level.
    pub fn go_on(&mut self, now: f64) {
        self.lines.retain(|&(_, read)| now < read);
        self.compose();
    }

    /// They are said last in a frame, so that no new page cuts them short.
    pub fn take_unsaid(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaid)
    }

    pub fn shown(&self) -> Option<&str> {
        self.diagnostic.as_deref().or(Some(&*self.shown).filter(|text| !text.is_empty()))
    }

    fn compose(&mut self) {
        self.shown = Vec::from_iter(self.lines.iter().map(|(text, _)| &**text)).join("\n");
    }
}
