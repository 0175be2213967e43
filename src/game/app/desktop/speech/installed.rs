//! The voices that a system has, from the lists that its commands print.

use crate::text::is_same_language;

/// Apple's plain English voices, which it lists among its jokes.
const USUAL: [&str; 6] = ["Daniel", "Karen", "Moira", "Rishi", "Samantha", "Tessa"];

#[derive(Debug, PartialEq)]
pub struct Installed {
    pub name: String,
    pub language: String,
}

/// `spd-say --list-synthesis-voices` has padded columns of name, language and variant.
pub fn of_speech_dispatcher(list: &str) -> Vec<Installed> {
    let rows = list.lines().filter_map(|row| {
        let mut cells = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        Some(Installed { name: cells.next()?.into(), language: cells.next()?.into() })
    });
    rows.filter(|voice| voice.language != "LANGUAGE").collect()
}

/// `say -v ?` has a name, a language, and a sample after a `#`.
pub fn of_macos(list: &str) -> Vec<Installed> {
    let rows = list.lines().filter_map(|row| row.split('#').next()?.trim().rsplit_once(' '));
    let voice = |(name, tag): (&str, &str)| Installed {
        name: name.trim().into(),
        language: tag.replace('_', "-"),
    };
    rows.map(voice).collect()
}

/// A plain voice, of the very region if there is one. Apple's robots speak many languages, and
/// have the language after their names in two pairs of brackets.
pub fn best<'a>(voices: &'a [Installed], language: &str) -> Option<&'a Installed> {
    voices.iter().filter(|it| is_same_language(&it.language, language)).min_by_key(|it| {
        let is_usual = USUAL.iter().any(|name| it.name.starts_with(name));
        (it.name.ends_with("))"), !it.language.eq_ignore_ascii_case(language), !is_usual)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_voice_of_the_language_is_chosen_or_none() {
        let apple = of_macos(
            "Bad News            en_US    # Hello!\nEddy (German (Germany)) de_DE    # Hallo!\n\
             Majed               ar_001   # …\nPetra               de_DE    # Hallo!\n\
             Samantha            en_US    # Hello!\n",
        );
        let chosen = ["en", "de", "ar", "uk"].map(|it| best(&apple, it).map(|voice| &*voice.name));
        assert_eq!(chosen, [Some("Samantha"), Some("Petra"), Some("Majed"), None]);

        let row = |[name, language, variant]: [&str; 3]| {
            format!("{name:>25}{language:>25}{variant:>25}\n")
        };
        let rows = [
            ["NAME", "LANGUAGE", "VARIANT"],
            ["Portuguese (Brazil)+Mr serious", "pt-BR", "Mr serious"],
            ["Portuguese (Portugal)", "pt", "none"],
        ];
        let linux = of_speech_dispatcher(&rows.map(row).concat());
        let chosen = ["pt", "pt-BR", "pl"].map(|it| best(&linux, it).map(|voice| &*voice.language));
        assert_eq!((linux.len(), chosen), (2, [Some("pt"), Some("pt-BR"), None]));
    }
}
