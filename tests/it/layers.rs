//! Holds the direction of imports that `docs/contributors/architecture.md` describes, and keeps
//! what players see and hear in the catalogue.

mod catalogue;
mod cycles;
mod source;

use source::Module;

/// Each uses only those after it. The second column is how it may use Bevy.
const LAYERS: &[(&str, Option<&str>)] = &[
    ("cli", None),
    ("game::app", Some("bevy")),
    ("game::view", Some("bevy")),
    ("game::shell", None),
    ("game::screens", None),
    ("game::screen", None),
    ("game::session", None),
    ("game::services", None),
    ("game::signal", None),
    ("game::scene", None),
    ("workshop", None),
    ("checking", None),
    ("charting", None),
    ("audio", None),
    ("study", None),
    ("recording", None),
    ("solving", None),
    ("art", Some("bevy::math")),
    ("rules", Some("bevy::ecs")),
    ("switch", None),
    ("profile", None),
    ("level", None),
    ("world", None),
    ("beat", None),
    ("statistics", None),
    ("work", None),
    ("text", None),
];

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|(layer, _)| is_within(path, layer))
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for module in Module::all().iter().filter(|it| !["", "game"].contains(&&*it.path)) {
        let layer =
            layer_of(&module.path).unwrap_or_else(|| panic!("{} has no layer", module.path));
        for used in &module.uses {
            assert!(layer_of(used).is_none_or(|it| it >= layer), "{} uses {used}", module.path);
        }
        for used in
            module.foreign.iter().filter(|it| it.starts_with("bevy") || it.starts_with("winit"))
        {
            let is_allowed = LAYERS[layer].1.is_some_and(|it| it == "bevy" || used.starts_with(it));
            assert!(is_allowed, "{} uses {used}", module.path);
        }
    }
}

#[test]
fn the_rules_read_no_clock() {
    for module in Module::all().iter().filter(|it| is_within(&it.path, "rules")) {
        let is_clock = |used: &&String| used.contains("Instant") || used.contains("SystemTime");
        assert_eq!(module.foreign.iter().find(is_clock), None, "{}", module.path);
    }
}
