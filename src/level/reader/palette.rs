//! A palette: a built-in one by name, or a level's own.

use super::Reader;
use crate::level::named::named;
use crate::level::palette::{Palette, Scenery};
use crate::level::syntax::{Node, Value};
use strum::EnumCount;

pub const SCENERIES: &[(&str, Scenery)] = &named::<Scenery, { Scenery::COUNT }>();

pub fn fields() -> Vec<&'static str> {
    let tones = Palette::high_contrast().to_owned().tones().map(|(name, ..)| name);
    ["scenery"].into_iter().chain(tones).collect()
}

impl<'a> Reader<'a> {
    /// A level's own takes what it leaves out from `base`.
    pub(super) fn palette(&mut self, node: &Node<'a>, base: Palette) -> Option<Palette> {
        if let Value::Record(_) = node.value {
            return self.own_palette(node, Palette { name: "", ..base });
        }
        let built_in = Vec::from_iter(Palette::all().iter().map(|&it| (it.name, it)));
        self.choice(node, "palette", &built_in)
    }

    pub(super) fn own_palette(&mut self, node: &Node<'a>, mut palette: Palette) -> Option<Palette> {
        let fields = self.fields(node, "a palette", &fields())?;
        let scenery = fields.get("scenery").and_then(|it| self.choice(it, "scenery", SCENERIES));
        palette.scenery = scenery.unwrap_or(palette.scenery);
        for (name, tone, tame) in palette.tones() {
            let Some(node) = fields.get(name) else { continue };
            let Some(asked) = self.colour(node) else { continue };
            *tone = tame(asked);
            if *tone != asked {
                let fault = if tone.0 < asked.0 { "bright" } else { "dark" };
                let cause = format!("poor contrast: this `{name}` is too {fault} to play by");
                self.warn(node.at, cause, format!("the game shows \"{tone}\" instead; write that"));
            }
        }
        Some(palette)
    }
}
