//! Running the binary as a user would.

use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_beatcrawl");

/// A file of the project, such as `levels/classic.ron`.
pub fn project_file(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// An empty folder that commands run in, and that is their home.
pub struct Sandbox(TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// In mono.
    pub fn write_wav(&self, name: &str, sample_rate: u32, samples: impl IntoIterator<Item = i16>) {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let mut writer = hound::WavWriter::create(self.path(name), spec).unwrap();
        samples.into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path()).env_remove("XDG_DATA_HOME");
        command.env_remove("XDG_CACHE_HOME").env("LANGUAGE", "en");
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(BINARY).args(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Runs a command that must succeed.
    pub fn ok(&self, args: &[&str]) -> Ran {
        let ran = self.run(args);
        assert_eq!(ran.status, 0, "{args:?}: {}", ran.stderr);
        ran
    }

    /// Runs a command that must succeed, with `--json`.
    pub fn json(&self, args: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.ok(&[args, &["--json"]].concat()).stdout).unwrap()
    }
}

/// The first sample of every sound that follows `quiet` samples of silence.
pub fn onsets(sound: &[f32], quiet: usize) -> Vec<usize> {
    let mut last_loud = None;
    let loud =
        sound.iter().enumerate().filter(|(_, sample)| sample.abs() > 0.01).map(|(index, _)| index);
    loud.filter(|&index| last_loud.replace(index).is_none_or(|last| index - last > quiet)).collect()
}

/// The Rust files of a module or folder.
pub fn sources(module: &Path) -> Vec<PathBuf> {
    let inside = module.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let inside = inside.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    inside
        .chain([module.with_extension("rs")])
        .filter(|path| path.extension().is_some_and(|end| end == "rs") && path.is_file())
        .collect()
}
