//! The menus as a screen reader or a system's own scanning meets them.

use super::bench::{Bench, SHORT};
use crate::game::shell::*;

impl Bench {
    fn work(&mut self, name: &str, action: ReaderAction) {
        let Description { page, buttons, .. } = self.shell.description();
        let button = buttons.iter().position(|it| it.name.starts_with(name));
        let button = button.unwrap_or_else(|| panic!("no {name} in {buttons:?}"));
        self.send(Signal::Reader { page, button, action });
    }

    fn activate(&mut self, name: &str) {
        self.work(name, ReaderAction::Activate(self.device.instant(self.now)));
    }

    fn focused(&self) -> Option<String> {
        let Description { focus, mut buttons, .. } = self.shell.description();
        let ReaderFocus::Button(index) = focus else { return None };
        Some(buttons.swap_remove(index).name)
    }
}

#[test]
fn a_menu_has_one_speaker_the_voice_or_the_focus() {
    for speech in [true, false] {
        let mut bench = Bench::menus(&[&format!("speech={speech}")]);
        let (mut focused, mut unspoken) = (Vec::new(), Vec::new());
        while bench.lit().as_deref() != Some("Settings") {
            bench.frame();
            focused.extend(bench.focused());
            unspoken.extend_from_slice(bench.shell.unspoken());
        }
        bench.wait(0.1);
        assert_eq!(bench.has_said("Settings"), speech);
        assert_eq!(focused.last().map(|it| &**it), (!speech).then_some("Settings"));
        assert!(unspoken.iter().all(|it| !focused.contains(&it.words)), "{unspoken:?}");
    }
}

#[test]
fn the_scan_and_the_voice_wait_for_a_reader_until_a_switch_takes_the_menus_back() {
    for menus in ["menus=auto", "menus=step"] {
        let mut bench = Bench::menus(&[menus]);
        bench.wait(0.6);
        bench.work("Settings", ReaderAction::Focus);
        bench.voice.borrow_mut().spoken.clear();
        bench.wait(60.0);
        assert_eq!(bench.focused().as_deref(), Some("Settings"));
        bench.activate("Settings");
        bench.activate("Timing");
        bench.wait(60.0);
        let Description { title, buttons, .. } = bench.shell.description();
        assert_eq!(title, "Timing");
        assert!(buttons.iter().any(|it| it.name == "Speed, 100%" && !it.hint.is_empty()));
        assert!(!bench.has_said("Timing") && !bench.has_said("Speed"));

        bench.pulse();
        let before = (bench.shell.description().page, bench.lit());
        bench.wait_for(|bench| (bench.shell.description().page, bench.lit()) != before);
        assert_eq!(bench.shell.description().focus, ReaderFocus::Window);
        assert!(!bench.voice.borrow().spoken.is_empty());
    }
}

#[test]
fn a_request_for_a_page_that_has_gone_or_for_the_focus_as_it_is_changes_nothing() {
    let mut bench = Bench::menus(&["speech=false"]);
    let (page, lit) = (bench.shell.description().page, bench.lit());
    let action = ReaderAction::Activate(bench.device.instant(0.0));
    bench.send(Signal::Reader { page: page - 1, button: 0, action });
    bench.send(Signal::Reader { page, button: 99, action });
    bench.send(Signal::Reader { page, button: 0, action: ReaderAction::Focus });
    bench.wait_for(|bench| bench.lit() != lit);
    assert_eq!(bench.shell.description().page, page);
}

#[test]
fn a_page_with_no_items_has_a_button_that_is_the_switch() {
    let mut bench = Bench::card(SHORT, &["window=10"], PlayOptions::default());
    bench.activate("Press to start");
    bench.wait(3.0);
    bench.activate("Switch");
    bench.wait(0.2);
    assert_eq!(bench.verdicts(), "hop");
}

#[test]
fn a_menu_is_unattended_once_the_scan_rests_or_nobody_presses_and_a_level_never_is() {
    let mut bench = Bench::menus(&["scan_loops=1", "scan_ms=600"]);
    bench.wait_for(|bench| bench.lit().is_none());
    assert!(bench.shell.is_unattended() && bench.now < 15.0);
    bench.pulse();
    assert!(!bench.shell.is_unattended());

    let mut bench = Bench::card(SHORT, &[], PlayOptions::default());
    bench.wait(25.0);
    assert!(bench.shell.is_unattended());
    bench.pulse();
    while bench.shell.scene().page.is_none() {
        assert!(!bench.shell.is_unattended());
        bench.frame();
    }
}
