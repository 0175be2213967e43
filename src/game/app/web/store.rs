//! The browser's storage. What the game writes for the player to take away is handed over instead.

use super::files;
use crate::game::shell::TO_TAKE_AWAY;
use crate::profile::store::Store;
use crate::text::text;
use std::any::Any;
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(path: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn remove(path: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn list(folder: &str) -> Result<Vec<String>, js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn folders(folder: &str) -> Result<Vec<String>, js_sys::Error>;
}

pub struct BrowserStore;

/// A song stays in the database until it is read, and that read is `WouldBlock` until it is here.
fn failure(error: js_sys::Error) -> io::Error {
    let kind = match String::from(error.name()).as_str() {
        "NotYet" => io::ErrorKind::WouldBlock,
        "QuotaExceededError" => io::ErrorKind::StorageFull,
        "SecurityError" => io::ErrorKind::PermissionDenied,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, String::from(error.message()).trim_end_matches('.'))
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

fn download_name(path: &str) -> Option<&str> {
    path.split_once('/').filter(|(folder, _)| TO_TAKE_AWAY.contains(folder)).map(|(_, name)| name)
}

impl Store for BrowserStore {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        read(path).map_err(failure)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        match download_name(path) {
            Some(name) => files::download(name, bytes),
            None => write(path, bytes).map_err(failure)?,
        }
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        remove(path).map_err(failure)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        list(folder).map(sorted).map_err(failure)
    }

    fn folders(&self, folder: &str) -> io::Result<Vec<String>> {
        folders(folder).map(sorted).map_err(failure)
    }

    fn locate(&self, path: &str) -> String {
        download_name(path)
            .map_or(text!("place-browser"), |name| text!("place-downloads", name = name))
    }

    /// A page cannot wait for a lock. Only the tab in front is played, and a save is over within
    /// one frame.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
