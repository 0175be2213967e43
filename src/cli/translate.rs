use super::folders::read_record;
use super::{Failure, Outcome};
use crate::game::view::has_letter;
use crate::level::{decode_text, words};
use crate::text::{Language, Review};
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A language's file, such as pl.ftl
    file: PathBuf,
    /// Write the file instead, with every message in English
    #[arg(long)]
    new: bool,
}

pub fn run(Args { file, new }: Args) -> Outcome {
    let english = words::template();
    if new {
        let written = File::create_new(&file).and_then(|mut it| it.write_all(english.as_bytes()));
        return written.map_err(|cause| Failure::file(&file, cause));
    }
    let bytes = read_record(&file)?;
    let source = decode_text(&bytes).map_err(|cause| Failure::file(&file, cause))?;
    let language = Language::draft(&source);
    let Review { flaws, missing } = Review::of(language, &english, has_letter);
    let path = file.display();
    let flaws = flaws.iter().map(|it| format!("error: {path}:{}: {}\n", it.line, it.what));
    let missing = missing.iter().map(|id| format!("error: {path}: {id} is missing\n"));
    let lines = HashSet::<_>::from_iter(english.lines());
    let is_unchanged = |line: &&str| line.contains(" = ") && lines.contains(line);
    let unchanged = source.lines().filter(is_unchanged).count();
    tell!("note: {path}: {unchanged} lines are the same as in English");
    if file.file_stem().is_none_or(|name| name != language.code()) {
        tell!(
            "warning: {path}: its language-code is `{}`, so it is checked as that language",
            language.code()
        );
    }
    // Mistakes come last, or a long list of what is missing would scroll them away.
    match String::from_iter(missing.chain(flaws)) {
        errors if errors.is_empty() => {
            super::output::print(format!(
                "{path}: every message is there, with no mistake that can be found"
            ));
            Ok(())
        }
        errors => Err(Failure::Input(errors)),
    }
}
