//! Each kind of enemy as the game draws it.

use crate::art::Body;
use crate::level::{Colour, Kind};
use maud::{Markup, html};

const DARK: &str = "#0a0812";

/// What [`drawn`] is known by, for kinds that look alike.
pub(super) fn id(kind: &Kind) -> String {
    format!("{}{}", kind.shape, kind.colour).replace('#', "-")
}

/// About its centre, as tall as any other icon.
pub(super) fn drawn(kind: &Kind) -> Markup {
    let (body, colour) = (Body::of(kind.shape), kind.colour.lightened_to(Colour::LEGIBLE));
    let (eyes, scale) = (body.eyes, 17.5 / body.top().max(1.0));
    html! {
        g id=(id(kind)) transform={ "translate(0 9) scale(" (scale) " " (-scale) ")" } {
            @for part in body.parts.iter().chain(&body.marks) {
                @let corners = part.outline.iter().map(|at| format!("{:.2} {:.2} ", at.x, at.y));
                @let corners = String::from_iter(corners);
                polygon points=(corners) fill=(colour) {}
                @if part.tone != 0.0 {
                    @let tint = if part.tone > 0.0 { "#fff" } else { DARK };
                    polygon points=(corners) fill=(tint) fill-opacity=(part.tone.abs()) {}
                }
            }
            @for x in [eyes.between.x - eyes.apart, eyes.between.x + eyes.apart] {
                circle cx=(x) cy=(eyes.between.y) r=(0.85 * eyes.radius) fill=(DARK) {}
            }
        }
    }
}
