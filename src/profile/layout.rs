//! What goes where in the data folder. `docs/players/files.md` has the map.

pub(super) const PROFILES: &str = "profiles";
pub const ASIDE: &str = "set-aside";
pub(super) const LAST_USED: &str = "last-profile.txt";

const LONGEST_KEY: usize = 40;
const DIGEST_LENGTH: usize = 8;

/// The folder of a profile's past runs.
pub fn replays(profile: &str) -> String {
    format!("replays/{}", profile_key(profile))
}

/// The folder of the runs that a profile can carry on.
pub fn unfinished(profile: &str) -> String {
    format!("unfinished/{}", profile_key(profile))
}

/// The folder of what a helper has chosen for a profile's activities.
pub fn first_steps(profile: &str) -> String {
    format!("first-steps/{}", profile_key(profile))
}

/// Names that differ only in case are one profile, on every system.
pub(super) fn profile_key(name: &str) -> String {
    key(&super::names::tidy(name).to_lowercase())
}

/// The profile that a file in the profiles folder belongs to.
pub(super) fn key_of_file(file: &str) -> Option<&str> {
    let (key, _) = file.split_once('.')?;
    ((file.ends_with(".ron") || file.ends_with(".bak")) && profile_key(key) == key).then_some(key)
}

/// A file name for any text, safe on every system. A key is its own key.
pub fn key(text: &str) -> String {
    let is_safe = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    let device = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let reserved_on_windows = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device);
    if (1..=LONGEST_KEY).contains(&text.len()) && text.chars().all(is_safe) && !reserved_on_windows
    {
        return text.into();
    }
    let lower = text.to_lowercase();
    let words: Vec<_> = lower.split(|letter| !is_safe(letter)).filter(|w| !w.is_empty()).collect();
    let mut readable = if words.is_empty() { "x".into() } else { words.join("-") };
    readable.truncate(LONGEST_KEY - DIGEST_LENGTH - 1);
    format!("{readable}-{}", digest(text.as_bytes()))
}

/// FNV-1a. File names depend on it, so it cannot be the standard library's hash, which may change.
pub fn digest(bytes: &[u8]) -> String {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:0DIGEST_LENGTH$x}", bytes.iter().fold(0x811c_9dc5, mix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_files_keep_their_names_in_every_release() {
        assert_eq!(digest(b"foobar"), "bf9cf968");
        assert_eq!(profile_key(" Ada "), "ada");
        assert_eq!(key("cellar/first-steps"), "cellar-first-steps-f92d0b49");
    }
}
