//! Finds the devices that have only a pad's buttons. It asks sysfs, which anyone may read, so
//! keyboards and mice are never opened, and a switch box is known even if it cannot be.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Survey {
    root: PathBuf,
    /// The devices that refused to open at the last look.
    refusing: HashSet<PathBuf>,
    /// The names of those that have been reported.
    told: HashSet<String>,
}

pub struct Findings<Device> {
    /// Those with fewer than two axes, which gilrs passes over.
    pub switch_boxes: Vec<(PathBuf, Device)>,
    /// The name of each that this account may not read, once.
    pub unreadable: Vec<String>,
}

impl Survey {
    /// `root` holds `sys` and `dev`.
    pub fn new(root: &Path) -> Self {
        Self { root: root.into(), refusing: HashSet::new(), told: HashSet::new() }
    }

    pub fn look<Device>(&mut self, open: impl Fn(&Path) -> io::Result<Device>) -> Findings<Device> {
        let refused_before = std::mem::take(&mut self.refusing);
        let mut findings = Findings { switch_boxes: Vec::new(), unreadable: Vec::new() };
        let entries = fs::read_dir(self.root.join("sys/class/input")).into_iter().flatten();
        for entry in entries.flatten() {
            let read = |file| fs::read_to_string(entry.path().join(file)).unwrap_or_default();
            if !entry.file_name().as_encoded_bytes().starts_with(b"event") {
                continue;
            }
            let keys = bits(&read("device/capabilities/key"));
            if keys.is_empty() || !keys.into_iter().all(is_pad_button) {
                continue;
            }
            let node = self.root.join("dev/input").join(entry.file_name());
            match open(&node) {
                Ok(device) if bits(&read("device/capabilities/abs")).len() < 2 => {
                    findings.switch_boxes.push((node, device));
                }
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                    let name = read("device/name").trim().to_owned();
                    // udev gives access a moment after a device appears.
                    if refused_before.contains(&node) && self.told.insert(name.clone()) {
                        findings.unreadable.push(name);
                    }
                    self.refusing.insert(node);
                }
                _ => {}
            }
        }
        findings
    }
}

/// The kernel writes a set as `unsigned long`s in hexadecimal, the highest first.
fn bits(set: &str) -> Vec<u32> {
    let words =
        set.split_whitespace().rev().map(|word| usize::from_str_radix(word, 16).unwrap_or(0));
    let in_word = |(n, word): (u32, usize)| {
        (0..usize::BITS)
            .filter(move |bit| word >> bit & 1 == 1)
            .map(move |bit| n * usize::BITS + bit)
    };
    (0..).zip(words).flat_map(in_word).collect()
}

/// The kernel's ranges for miscellaneous, joystick, gamepad, direction and extra buttons.
fn is_pad_button(code: u32) -> bool {
    matches!(code, 0x100..=0x109 | 0x120..=0x13f | 0x220..=0x223 | 0x2c0..=0x2e7)
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;
    use tempfile::TempDir;

    const KEYBOARD: &str = "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe";
    const MOUSE: &str = "1f0000 0 0 0 0";
    const FOUR_BUTTONS: &str = "f00000000 0 0 0 0";

    fn plug_in(root: &TempDir, node: &str, name: &str, (keys, axes): (&str, &str), mode: u32) {
        let device = root.path().join("sys/class/input").join(node).join("device");
        fs::create_dir_all(device.join("capabilities")).unwrap();
        for (file, text) in [("name", name), ("capabilities/key", keys), ("capabilities/abs", axes)]
        {
            fs::write(device.join(file), format!("{text}\n")).unwrap();
        }
        let node = root.path().join("dev/input").join(node);
        fs::create_dir_all(node.parent().unwrap()).unwrap();
        fs::write(&node, "").unwrap();
        fs::set_permissions(node, fs::Permissions::from_mode(mode)).unwrap();
    }

    /// As for someone who is neither the owner nor in the group, even if the tests run as root.
    fn open(node: &Path) -> io::Result<()> {
        let is_readable = fs::metadata(node)?.permissions().mode() & 0o004 != 0;
        is_readable.then_some(()).ok_or(io::ErrorKind::PermissionDenied.into())
    }

    #[test]
    fn only_a_switch_box_that_stays_unreadable_is_reported_and_only_once() {
        let root = TempDir::new().unwrap();
        plug_in(&root, "event0", "Keyboard", (KEYBOARD, "0"), 0o660);
        plug_in(&root, "event1", "Mouse", (MOUSE, "0"), 0o660);
        plug_in(&root, "event2", "Lid", ("0", "0"), 0o660);
        plug_in(&root, "event3", "Locked box", (FOUR_BUTTONS, "0"), 0o660);
        plug_in(&root, "event4", "Just plugged in", (FOUR_BUTTONS, "0"), 0o660);
        plug_in(&root, "event5", "Outside the container", (FOUR_BUTTONS, "0"), 0o660);
        plug_in(&root, "js0", "Old interface", (FOUR_BUTTONS, "0"), 0o660);
        fs::remove_file(root.path().join("dev/input/event5")).unwrap();
        let mut survey = Survey::new(root.path());
        assert!(survey.look(open).unreadable.is_empty());
        plug_in(&root, "event4", "Just plugged in", (FOUR_BUTTONS, "0"), 0o664);
        assert_eq!(survey.look(open).unreadable, ["Locked box"]);
        assert!(survey.look(open).unreadable.is_empty());
    }

    #[test]
    fn a_box_is_read_and_a_keyboard_or_gamepad_is_left_to_others() {
        let root = TempDir::new().unwrap();
        plug_in(&root, "event0", "Keyboard", (KEYBOARD, "0"), 0o664);
        plug_in(&root, "event1", "Gamepad", (FOUR_BUTTONS, "3003f"), 0o664);
        plug_in(&root, "event2", "Box", (FOUR_BUTTONS, "1"), 0o664);
        let found = Survey::new(root.path()).look(open).switch_boxes;
        assert_eq!(found, [(root.path().join("dev/input/event2"), ())]);
    }
}
