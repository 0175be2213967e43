//! How the map shows and names what a room holds.

use super::creatures;
use super::sheet::clipped;
use crate::level::{Feature, Veil};
use maud::{Markup, html};

pub(super) const GATE: &str = "#86d4ff";

/// Drawn about its centre.
pub(super) fn icon(feature: &Feature, x: f32, y: f32) -> Markup {
    let solid = |path: &str, colour: &str| html! { path d=(path) fill=(colour) {} };
    let drawn = |path: &str, colour: &str| {
        html! { path d=(path) fill="none" stroke=(colour) stroke-width="2.2" {} }
    };
    let shape = match feature {
        Feature::Enemy(kind) => html! { use href={ "#" (creatures::id(kind)) } {} },
        Feature::Trap(_) => solid("M-9 8l3 -12l3 12l3 -15l3 15l3 -12l3 12z", "#ff8a6b"),
        Feature::Gem { .. } => solid("M-8 -2l4 -5h8l4 5l-8 10z", "#ffd84d"),
        Feature::Spring { .. } => drawn("M-8 -7h16M6 -7L-6 -3L6 1L-6 5M-8 8h16", "#7fe6a5"),
        Feature::Sign(_) => solid("M-8 -8h16v10h-6.5v6h-3v-6h-6.5z", "#d8bd92"),
        Feature::Vault(_) => solid(
            "M-8 -8h7v4h-7zM1 -8h7v4h-7zM-8 -2h3v4h-3zM-3 -2h6v4h-6zM5 -2h3v4h-3zM-8 4h7v4h-7zM1 4h7v4h-7z",
            "#ff9f6b",
        ),
        Feature::Gate { .. } => drawn("M-8 -7h16M-8 2h16M-6 -7V8M0 -7V8M6 -7V8", GATE),
        Feature::Shrine(_) => solid("M-8 -4h16v3h-5v6h3v3h-12v-3h3v-6h-5z", "#ffd84d"),
        Feature::Exit => drawn("M-6 8V-1a6 6 0 0 1 12 0V8z", "#fff"),
    };
    html! { g transform={ "translate(" (x) " " (y) ")" } { (shape) } }
}

/// The class of the line that runs along a stretch of `veil`, and how far out from the rooms.
pub(super) fn veil_line(veil: Veil) -> (&'static str, f32) {
    match veil {
        Veil::Dark => ("dark", 3.0),
        Veil::Hush => ("hush", 8.0),
    }
}

pub(super) fn player(x: f32, y: f32) -> Markup {
    html! {
        rect x=(x - 6.0) y=(y - 4.0) width="12" height="12" rx="2" fill="#fff" {}
        path d={ "M" (x) " " (y - 1.0) "v3m3.5 -3v3" } stroke="#111" stroke-width="1.8" {}
    }
}

/// The icon as an SVG picture by itself.
pub fn picture(feature: &Feature) -> String {
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="-12 -12 24 24" {
            @if let Feature::Enemy(kind) = feature { defs { (creatures::drawn(kind)) } }
            (icon(feature, 0.0, 0.0))
        }
    };
    svg.into_string()
}

pub fn label(feature: &Feature) -> String {
    match feature {
        Feature::Enemy(kind) if kind.call.is_some() => {
            format!("{} (call)", clipped(&kind.name, 24))
        }
        Feature::Enemy(kind) if kind.chain => format!("{} (chain)", clipped(&kind.name, 24)),
        Feature::Enemy(kind) => clipped(&kind.name, 32),
        Feature::Trap(_) => "trap".into(),
        Feature::Gem { points, .. } => format!("gem, worth {points}"),
        Feature::Spring { to, .. } => format!("spring to room {to}"),
        Feature::Sign(text) => format!("“{}”", clipped(text, 34)),
        Feature::Vault(wall) => format!("vault, worth {}", wall.points),
        Feature::Gate { bar, .. } => format!("gate, opens in bar {bar}"),
        Feature::Shrine(_) => "shrine".into(),
        Feature::Exit => "exit".into(),
    }
}
