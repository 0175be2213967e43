//! Holds the direction of imports that `docs/contributors/architecture.md` describes.

use crate::support::{project_file, sources};
use std::path::{Path, PathBuf};

/// Each uses only those after it. The second column is how it may use Bevy.
const LAYERS: [(&str, Option<&str>); 14] = [
    ("cli", None),
    ("game", Some("bevy")),
    ("audio", Some("bevy_kira_audio")),
    ("study", None),
    ("recording", None),
    ("solving", None),
    ("rules", Some("bevy::ecs")),
    ("switch", None),
    ("profile", None),
    ("level", None),
    ("beat", None),
    ("statistics", None),
    ("work", None),
    ("text", None),
];

/// The lines of code in a module, outside comments, with their files.
fn code(module: &str) -> Vec<(PathBuf, String)> {
    let lines =
        sources(Path::new(&project_file(&format!("src/{module}")))).into_iter().flat_map(|path| {
            let text = std::fs::read_to_string(&path).unwrap();
            Vec::from_iter(
                text.lines()
                    .filter(|line| !line.trim().starts_with("//"))
                    .map(|line| (path.clone(), line.to_owned())),
            )
        });
    let lines = Vec::from_iter(lines);
    assert!(!lines.is_empty(), "there is no {module}");
    lines
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (index, (layer, bevy)) in LAYERS.into_iter().enumerate() {
        for (path, line) in code(layer) {
            let upward =
                LAYERS[..index].iter().any(|(above, _)| line.contains(&format!("crate::{above}")));
            let engine = line
                .match_indices("bevy")
                .any(|(at, _)| !bevy.is_some_and(|allowed| line[at..].starts_with(allowed)));
            assert!(
                !upward && !engine && !line.contains("use crate::{"),
                "{}: {line}",
                path.display()
            );
        }
    }
}

#[test]
fn the_shell_knows_no_engine_and_the_rules_read_no_clock() {
    for (module, banned) in
        [("game/shell", &["bevy", "winit"][..]), ("rules", &["Instant", "SystemTime"])]
    {
        for (path, line) in code(module) {
            assert!(!banned.iter().any(|word| line.contains(word)), "{}: {line}", path.display());
        }
    }
}
