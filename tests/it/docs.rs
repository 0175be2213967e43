//! The manual says what the game does.

use crate::support::{project_file, sources};
use beatcrawl::profile::{Settings, settings};
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let docs =
        Path::new(&project_file("docs")).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = docs.flat_map(|folder| folder.read_dir().unwrap()).map(|file| file.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.chain([project_file("README.md").into()]).collect()
}

#[test]
fn the_settings_page_has_every_setting_as_the_game_describes_it() {
    let page = std::fs::read_to_string(project_file("docs/players/settings.md")).unwrap();
    let rows = settings::ALL.iter().map(|setting| {
        let (name, label, help) = (setting.name, setting.label(), setting.help());
        // So that a new language needs only its file.
        let allowed = if name == "language" {
            "auto, or a code such as pl".into()
        } else {
            setting.allowed()
        };
        format!(
            "| `{name}` | {label} | {} | {} | {help} |",
            allowed,
            setting.written(&Settings::default())
        )
    });
    let missing = Vec::from_iter(rows.filter(|row| !page.contains(row)));
    assert!(missing.is_empty(), "docs/players/settings.md lacks:\n{}", missing.join("\n"));
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.is_empty() && !link.contains("://")) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}

#[test]
fn every_test_that_the_accessibility_page_cites_exists() {
    let files =
        ["src", "tests"].into_iter().flat_map(|folder| sources(Path::new(&project_file(folder))));
    let code = String::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    let page = std::fs::read_to_string(project_file("docs/testers/accessibility.md")).unwrap();
    let last_cells = page.lines().filter_map(|row| row.strip_suffix('|')?.rsplit('|').next());
    let cited = Vec::from_iter(last_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)));
    assert!(cited.len() > 30);
    for name in cited {
        assert!(code.contains(&format!("fn {name}(")), "there is no test {name}");
    }
}
