//! Writes that have yet to succeed.

use std::io;

type Write = Box<dyn Fn() -> io::Result<()>>;

#[derive(Default)]
pub struct Backlog(Vec<(String, Write)>);

impl Backlog {
    pub fn push(&mut self, subject: String, write: impl Fn() -> io::Result<()> + 'static) {
        self.0.push((subject, Box::new(write)));
    }

    /// A write that fails holds back those after it on its subject, and no others.
    pub fn write(&mut self) -> io::Result<()> {
        let mut failures: Vec<(String, io::Error)> = Vec::new();
        self.0.retain(|(subject, write)| {
            failures.iter().any(|(failed, _)| failed == subject)
                || write().map_err(|error| failures.push((subject.clone(), error))).is_err()
        });
        failures.into_iter().next().map_or(Ok(()), |(_, error)| Err(error))
    }
}
