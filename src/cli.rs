//! The command line: one file for each command.

// Those macros panic once their reader has gone.
#![deny(clippy::print_stdout, clippy::print_stderr)]

/// Writes a line to the standard error. A reader that has gone, such as `head`, is no error.
macro_rules! tell {
    ($($words:tt)*) => {{
        let line = format!($($words)*) + "\n";
        let _ = std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes());
    }};
}

mod activity;
mod check;
mod fetch;
mod folders;
mod judge;
mod map;
mod new;
mod options;
mod output;
mod pack;
mod play;
mod render;
mod replay;
mod report;
mod simulate;
mod tempo;
mod translate;

use clap::{Parser, Subcommand};
use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

/// A one-button rhythm dungeon. With no command, the game opens.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: play::WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play one level, or a song
    Play(play::Args),
    /// Open an activity for someone who is new to a switch
    Activity(activity::Args),
    /// Score the press times in a CSV file
    Judge(judge::Args),
    /// Write a level's sound to a WAV file
    Render(render::Args),
    /// Validate and solve levels
    Check(check::Args),
    /// Draw a level and its solution as SVG
    Map(map::Args),
    /// Write a starter level, generate one, or make one from a song
    New(new::Args),
    /// Put a level, or a folder of them, and its files into one file, to give to a player
    Pack(pack::Args),
    /// Find a song's tempo and first beat
    Tempo(tempo::Args),
    /// Let simulated players play levels
    Simulate(simulate::Args),
    /// Watch a recorded run, or score it again
    Replay(replay::Args),
    /// Analyse replays or logs in one HTML page
    Report(report::Args),
    /// Start a translation of the game, or check one
    Translate(translate::Args),
}

/// Why a command failed.
enum Failure {
    /// A bad input file, with a whole message that starts with `error:`. Exit status 1.
    Input(String),
    /// Bad usage. Exit status 2.
    Usage(String),
}

type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    fn file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("error: {}: {cause}", path.display()))
    }
}

impl From<crate::level::LevelError> for Failure {
    fn from(error: crate::level::LevelError) -> Self {
        Self::Input(error.to_string())
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => play::open_menus(cli.game),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Activity(args)) => activity::run(args),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Map(args)) => map::run(args),
        Some(Command::New(args)) => new::run(args),
        Some(Command::Pack(args)) => pack::run(args),
        Some(Command::Tempo(args)) => tempo::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Report(args)) => report::run(args),
        Some(Command::Translate(args)) => translate::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Input(message)) => {
            tell!("{}", message.trim_end());
            ExitCode::from(1)
        }
        Err(Failure::Usage(message)) => {
            tell!("error: {message}");
            ExitCode::from(2)
        }
    }
}
