//! From a [`Level`] to the text of its file: the inverse of the reader.

mod list;

use super::model::DEFAULT_BAR;
use super::palette::Palette;
use super::{Colour, Feature, Kind, Level, Music, Room, Wall, builtin_kinds};
use crate::beat::Beat;
use std::collections::BTreeMap;
use std::fmt::Display;

/// The text that reads as `level`, given the files that it names. Fields at their defaults are left
/// out, and each of `comments` stands where its room would. No file can give `hearts`.
pub fn write(level: &Level, comments: &BTreeMap<Room, &str>) -> String {
    // No `..`, so that a new field cannot be forgotten.
    let Level {
        name,
        author,
        description,
        language,
        tempo,
        division,
        beats_per_bar,
        start,
        budget,
        damage_cost,
        music,
        palette,
        rooms,
        veils: _,
        hearts: _,
        source,
    } = level;
    let plain = Level::plain(tempo.clone(), [(level.last_room(), Feature::Exit)].into());
    let changes = joined(tempo.changes().map(|(beat, bpm)| format!("{}: {bpm}", beat.0)));
    let beats_file = source.beats_file.as_deref();
    let fields = [
        level.id().map(|id| format!("id: {}", quoted(id))),
        unless("name", quoted(name), quoted(&source.title())),
        unless("author", quoted(author), quoted(&plain.author)),
        unless("description", quoted(description), quoted(&plain.description)),
        language.as_ref().map(|code| format!("language: \"{code}\"")),
        beats_file.is_none().then(|| format!("bpm: {}", tempo.bpm_at(Beat(0)))),
        (beats_file.is_none() && !changes.is_empty())
            .then(|| format!("tempo_changes: {{{changes}}}")),
        unless("beats_per_bar", beats_per_bar, &DEFAULT_BAR),
        unless("steps_per_beat", division.steps_per_beat, plain.division.steps_per_beat),
        unless("swing", division.swing, plain.division.swing),
        Some(format!("music: {}", written_music(music, beats_file))),
        unless("palette", written_palette(*palette), written_palette(music.palette())),
        unless("start", start, &plain.start),
        unless("budget", budget, &plain.budget),
        unless("damage_cost", damage_cost, &plain.damage_cost),
        own_kinds(level),
        match rooms.get(start) {
            Some(Feature::Sign(text)) => Some(format!("sign: {}", quoted(text))),
            _ => None,
        },
        Some(list::written_rooms(level, comments, written_feature)),
    ];
    let lines = fields.iter().flatten().map(|field| format!("    {field},\n"));
    format!("(\n{})\n", String::from_iter(lines))
}

/// `text` as a level spells it. Unlike `ron`, it leaves accents and apostrophes readable.
pub fn quoted(text: &str) -> String {
    let spelt = text.chars().map(|c| match c {
        _ if matches!(c, '"' | '\\') || c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    });
    format!("\"{}\"", String::from_iter(spelt))
}

fn unless<T: Display + PartialEq>(field: &str, value: T, default: T) -> Option<String> {
    (value != default).then(|| format!("{field}: {value}"))
}

fn joined(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

fn written_music(music: &Music, beats_file: Option<&str>) -> String {
    match music {
        Music::Click => "Click".into(),
        Music::Theme(theme) => theme.text.clone(),
        Music::Song { file, first_beat_ms, click, bytes: _ } => {
            let beats = match beats_file {
                Some(beats) => format!("beats: {}", quoted(beats)),
                None => format!("first_beat_ms: {first_beat_ms}"),
            };
            let fields = [format!("file: {}", quoted(file)), beats].into_iter();
            format!("Song({})", joined(fields.chain(unless("click", click, &false))))
        }
    }
}

fn own_kinds(level: &Level) -> Option<String> {
    let own = BTreeMap::from_iter(level.rooms.values().filter_map(|feature| {
        let Feature::Enemy(kind) = feature else { return None };
        (builtin_kinds().get(&kind.name.to_lowercase()) != Some(kind)).then_some((&kind.name, kind))
    }));
    let lines = own.values().map(|kind| format!("        {},\n", written_kind(kind)));
    (!own.is_empty()).then(|| format!("enemies: {{\n{}    }}", String::from_iter(lines)))
}

fn written_kind(kind: &Kind) -> String {
    let Kind { name, phases, chain, call, stun, knockback, shape, colour, picture, size, voice } =
        kind;
    let plain = Kind::plain(name);
    let fields = [
        Some(match (call, &phases[..]) {
            (Some(call), _) => format!("call: \"{call}\""),
            (_, [only]) => format!("pattern: \"{only}\""),
            (_, all) => format!("phases: [{}]", joined(all.iter().map(|it| format!("\"{it}\"")))),
        }),
        unless("chain", chain, &plain.chain).filter(|_| call.is_none()),
        unless("stun", stun, &plain.stun),
        unless("knockback", knockback, &plain.knockback),
        unless("shape", shape, &plain.shape),
        unless("colour", written_colour(*colour), written_colour(plain.colour)),
        picture.as_ref().map(|it| format!("picture: {}", quoted(&it.file))),
        unless("size", size, &plain.size),
        unless("voice", voice, &plain.voice),
    ];
    format!("{}: ({})", quoted(name), joined(fields.into_iter().flatten()))
}

fn written_palette(mut palette: Palette) -> String {
    let (name, scenery) = (palette.name, palette.scenery);
    let tones = palette.tones().map(|(name, tone, _)| format!("{name}: \"{tone}\""));
    if name.is_empty() { format!("(scenery: {scenery}, {})", joined(tones)) } else { quoted(name) }
}

fn written_colour(colour: Colour) -> String {
    format!("\"{colour}\"")
}

fn written_feature(room: Room, feature: &Feature) -> String {
    match feature {
        Feature::Enemy(kind) => format!("Enemy({})", quoted(&kind.name)),
        Feature::Trap(pattern) => format!("Trap(pattern: \"{pattern}\")"),
        Feature::Gem { pattern, points } => {
            format!("Gem(pattern: \"{pattern}\", points: {points})")
        }
        Feature::Spring { pattern, to } => {
            format!("Spring(pattern: \"{pattern}\", over: {})", to.0 - room.0 - 1)
        }
        Feature::Sign(text) => format!("Sign({})", quoted(text)),
        Feature::Vault(wall) => written_vault(wall),
        Feature::Gate { bar, palette: None } => format!("Gate(bar: {bar})"),
        Feature::Gate { bar, palette: Some(palette) } => {
            format!("Gate(bar: {bar}, palette: {})", written_palette(*palette))
        }
        Feature::Shrine(_) => {
            unreachable!("no file can give a shrine, and Endless is never written")
        }
        Feature::Exit => "Exit".into(),
    }
}

fn written_vault(Wall { bricks, points, returns, picture, calendar, feed }: &Wall) -> String {
    let headlines = feed.iter().map(|(file, _)| format!(", headlines: {}", quoted(file)));
    let headlines = String::from_iter(headlines);
    let wall = match (picture, calendar) {
        (Some(file), _) => format!("picture: {}", quoted(file)),
        (_, Some(timetable)) => format!("calendar: {}", quoted(&timetable.file)),
        (None, None) => {
            let rows = bricks.drawn_rows().map(|row| format!("            \"{row}\",\n"));
            let colours = bricks.cells.chunks(bricks.columns).map(|row| {
                let first = row.iter().flatten().next();
                written_colour(first.map_or(Colour::BRIGHT[0], |brick| brick.colour))
            });
            format!("wall: [\n{}        ], colours: [{}]", String::from_iter(rows), joined(colours))
        }
    };
    format!("Vault({wall}{headlines}, points: {points}, returns: {returns})")
}
