//! Runs as they are kept: the take that is being played, replays, logs and their summaries.

pub mod activity;
pub mod date;
pub mod log;
pub mod rejudge;
pub mod replay;
pub mod summary;
pub mod take;
