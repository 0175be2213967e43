//! Says what is on the screen, for the view to draw.

use super::Shell;
use super::screens::Screen;
use crate::game::scene::{Page, Scene};

impl Shell {
    pub fn scene(&self) -> Scene<'_> {
        let screen = self.screen();
        let page = (*screen != Screen::Playing).then(|| {
            let mut page = Page {
                title: self.menu.title.clone(),
                text: self.menu.text.clone(),
                part: 0,
                figure: None,
                items: self.menu.entries.iter().map(|entry| entry.item.clone()).collect(),
                highlight: self.scanner.highlight(self.now, self.settings()),
                hint: self.hint(),
            };
            screen.illustrate(self, &mut page);
            page
        });
        Scene {
            settings: self.settings(),
            seconds: self.now,
            stage: self.session.as_ref().map(|session| session.stage()),
            page,
            notice: self.notice.as_ref().map(|(text, _)| text.as_str()),
        }
    }
}
