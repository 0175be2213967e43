use super::*;

const MANUAL: &str = include_str!("../../../docs/authors/levels.md");

fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = MANUAL.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn every_example_in_the_manual_loads() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("example.ron");
    std::fs::write(folder.path().join("song.ogg"), "song").unwrap();
    let brick = Brick { make: Make::Plain(1), colour: Colour([255; 3]) };
    let picture = Bricks { columns: 1, cells: vec![Some(brick)] }.to_png();
    std::fs::write(folder.path().join("cat.png"), picture).unwrap();
    let examples = blocks("ron");
    assert!(examples.len() >= 4);
    for example in examples {
        std::fs::write(&path, example).unwrap();
        if let Err(error) = load(&path) {
            panic!("{error}");
        }
    }
}

#[test]
fn the_manual_shows_the_message_that_its_first_example_would_get() {
    let misspelt = blocks("ron")[0].replace("Enemy(\"sentry\")", "Enemy(\"sentri\")");
    let files = [("song.ogg".to_owned(), [].into())].into();
    let message = from_source("mine.ron", &misspelt, &files).err().unwrap().to_string();
    assert_eq!(blocks("text")[0].trim_end(), message);
}

#[test]
fn the_manual_lists_every_kind_shape_voice_theme_and_palette() {
    for (name, kind) in builtin_kinds() {
        let phases: Vec<_> = kind.phases.iter().map(|phase| format!("`{phase}`")).collect();
        let chain = if kind.chain { "yes" } else { "no" };
        let row = format!(
            "| `{name}` | {} | {chain} | {} | {} |",
            phases.join(" "),
            kind.stun,
            kind.knockback
        );
        assert!(MANUAL.contains(&row), "no row {row}");
    }
    let shapes = Shape::ALL.iter().map(|&(name, _)| name);
    let voices = voice::Voice::ALL.iter().map(|&(name, _)| name);
    let themes = theme::Theme::all().iter().map(|theme| &*theme.name);
    let palettes = palette::Palette::all().iter().map(|palette| palette.name);
    for name in shapes.chain(voices).chain(themes).chain(palettes) {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name} is not listed");
    }
}
