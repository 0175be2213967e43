//! Where results go. No command loses a file that it could not make again.

mod authorship;

use super::folders::{has_ending, read_record};
use super::{Failure, Outcome};
use crate::game::shell::Log;
use atomic_write_file::AtomicWriteFile;
use authorship::{Authorship, Receipt};
use serde::Serialize;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// Prints a result. A reader that has gone, such as `head`, is no error.
pub fn print(text: impl Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

pub fn print_json(value: &impl Serialize) {
    print(serde_json::to_string_pretty(value).expect("results have only text keys"));
}

/// Refuses an output path without the right ending. Swapped arguments would otherwise
/// overwrite a level.
pub fn expect_extension(path: &Path, extension: &str) -> Outcome {
    if has_ending(path, extension) {
        Ok(())
    } else {
        Err(Failure::Usage(format!(
            "the file to write, {}, must end in .{extension}",
            path.display()
        )))
    }
}

/// Refuses to write `output` over one of the command's own inputs.
pub fn expect_not_input<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Outcome {
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    if inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
        return Err(Failure::Usage(format!(
            "{} is an input; write to another file",
            output.display()
        )));
    }
    Ok(())
}

/// Writes a command's result, whole or not at all. Only a result that is still as a command wrote
/// it is replaced. One that may have been edited moves aside, and any other file is refused.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Outcome {
    write_with(path, |file| file.write_all(contents.as_ref()))
}

/// As [`write`], for a result that is too large to hold in memory.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Outcome {
    let failed = |error| Failure::file(path, error);
    // A link stays a link, and a pipe or a device holds nothing to lose.
    let target = if path.is_symlink() { path.canonicalize().map_err(failed)? } else { path.into() };
    match target.metadata() {
        Ok(there) if !there.is_file() => {
            return File::create(path).and_then(|mut file| fill(&mut file)).map_err(failed);
        }
        Ok(there) if there.permissions().readonly() => {
            return Err(Failure::file(path, "this file is read-only; write to another"));
        }
        _ => {}
    }
    let mut draft = AtomicWriteFile::options().read(true).open(&target).map_err(failed)?;
    let file = draft.as_file_mut();
    fill(file).and_then(|()| file.sync_all()).and_then(|()| file.rewind()).map_err(failed)?;
    let receipt = Receipt::of(file).map_err(failed)?;
    let aside = match Authorship::of(&target, &receipt).map_err(failed)? {
        Authorship::Ours => None,
        Authorship::Doubtful => Some(set_aside(&target, "file")?),
        Authorship::Foreign => {
            let cause = "this file exists already, and Beatcrawl did not write it as it is now; \
                         choose another name, or delete it first";
            return Err(Failure::file(path, cause));
        }
    };
    draft.commit().map_err(|error| {
        if let Some(aside) = aside {
            let _ = fs::rename(aside, &target);
        }
        failed(error)
    })?;
    receipt.keep();
    Ok(())
}

/// A record of play cannot be made again, so one that is at `path` moves to the next free name.
/// Any other file there is a slip of the hand, and is refused.
pub fn make_way(path: &Path, kind: &str, is_of_kind: fn(&[u8]) -> bool) -> Outcome {
    if !path.metadata().is_ok_and(|there| there.is_file() && there.len() > 0) {
        return Ok(());
    }
    let shown = path.display();
    if !is_of_kind(&read_record(path)?) {
        return Err(Failure::Usage(format!(
            "{shown} exists and is no {kind}; write to another file"
        )));
    }
    set_aside(path, kind).map(drop)
}

fn set_aside(path: &Path, kind: &str) -> Outcome<PathBuf> {
    let aside = Log::successor(path, "old-");
    fs::rename(path, &aside).map_err(|error| Failure::file(path, error))?;
    tell!("note: the {kind} that was in {} is now {}", path.display(), aside.display());
    Ok(aside)
}

/// The file at `path` and those that its level names.
pub fn files_of(path: &Path, level: &crate::level::Level) -> Vec<PathBuf> {
    level.source.found_at.iter().cloned().chain([path.to_owned()]).collect()
}
