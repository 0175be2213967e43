//! The workshop's module for a browser, which `web/workshop/page/worker.js` calls.
//!
//! It is a program apart from the game, so that players do not download it and it has no engine.

use beatcrawl::audio::Frame;
use beatcrawl::beat::{BAR_RANGE, Beat};
use beatcrawl::charting::Difficulty;
use beatcrawl::level::{MAX_FILE_BYTES, MAX_SONG_BYTES};
use beatcrawl::profile::{Preset, Settings};
use beatcrawl::work::Job;
use beatcrawl::workshop::{
    self, Checker, Correction, Draft, Files, Listening, Refusal, Report, Studio,
};
use js_sys::{JSON, Map, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::Arc;
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;

type Answer<T = JsValue> = Result<T, JsError>;

/// What a call says, beside the files that the worker has already. Each reads what it needs.
#[derive(Deserialize)]
struct Request {
    name: String,
    text: String,
    preset: Option<String>,
    difficulty: Option<String>,
    #[serde(default)]
    at: usize,
    #[serde(default)]
    beat: i64,
    #[serde(default)]
    rate: u32,
    listening: Option<Listening>,
    correction: Option<Correction>,
}

impl Request {
    fn settings(&self) -> Settings {
        let preset = self.preset.as_ref().and_then(|name| name.parse::<Preset>().ok());
        preset.map(|preset| preset.settings()).unwrap_or_default()
    }

    fn difficulty(&self) -> Difficulty {
        let is_named = |it: &Difficulty| self.difficulty.as_deref() == Some(it.into());
        Difficulty::iter().find(is_named).unwrap_or_default()
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Workshop {
    files: Files,
    checker: Checker,
    checking: Option<Job<Report>>,
    checked: Option<Report>,
    studio: Studio,
    sound: Option<Box<dyn Iterator<Item = Frame>>>,
}

#[wasm_bindgen]
impl Workshop {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Each list comes with its default.
    pub fn choices(&self) -> JsValue {
        let usual = Preset::of(&Settings::default()).map(|preset| preset.name);
        let difficulties = Vec::from_iter(Difficulty::iter().map(<&str>::from));
        to_js(&json!({
            "presets": (Preset::ALL.map(|preset| preset.name), usual),
            "difficulties": (difficulties, <&str>::from(Difficulty::default())),
            "metres": Vec::from_iter(BAR_RANGE),
            "most_bytes": MAX_SONG_BYTES + MAX_FILE_BYTES,
        }))
    }

    pub fn set_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.files.insert(name, bytes.into()),
            None => self.files.remove(&name),
        };
    }

    pub fn starter(&self) -> JsValue {
        draft_to_js(Draft::starter(), &Files::new())
    }

    /// Begins a check in place of any other. Call [`Self::remarks`] until it gives them.
    pub fn check(&mut self, request: &JsValue) -> Answer<()> {
        let (draft, request) = self.read(request)?;
        let (read, settings) = (self.checker.read(&draft), request.settings());
        self.checking = Some(Job::start(async move |progress| match read {
            Ok(readable) => readable.report(settings, &progress).await,
            Err(report) => *report,
        }));
        Ok(())
    }

    pub fn remarks(&mut self) -> JsValue {
        let Some(report) = self.checking.as_mut().and_then(Job::poll) else { return JsValue::NULL };
        self.checking = None;
        to_js(&self.checked.insert(report).remarks)
    }

    /// Of the last check, once, if its level reads.
    pub fn timeline(&mut self) -> JsValue {
        to_js(&self.checked.take().and_then(Report::timeline))
    }

    pub fn complete(&self, request: &JsValue) -> Answer {
        let (draft, request) = self.read(request)?;
        Ok(to_js(&draft.complete(request.at)))
    }

    /// `given` maps names to bytes.
    pub fn open(&mut self, request: &JsValue, given: &Map) -> Answer<Vec<JsValue>> {
        let ((draft, request), mut files) = (self.read(request)?, Files::new());
        given.for_each(&mut |bytes, name| {
            let bytes = bytes.unchecked_into::<Uint8Array>().to_vec();
            files.insert(name.as_string().unwrap_or_default(), bytes.into());
        });
        let (settings, difficulty) = (request.settings(), request.difficulty());
        let drafts = workshop::open(&files, &draft, &mut self.studio, &settings, difficulty);
        Ok(drafts.map_err(refused)?.into_iter().map(|it| draft_to_js(it, &Files::new())).collect())
    }

    pub fn chart_again(&mut self, request: &JsValue) -> Answer {
        let (draft, request) = self.read(request)?;
        let made = self.studio.chart_again(&draft, &request.settings(), request.difficulty());
        Ok(draft_to_js(made.map_err(refused)?, &self.files))
    }

    pub fn correct(&mut self, request: &JsValue) -> Answer {
        let (draft, request) = self.read(request)?;
        let correction = request.correction.ok_or_else(|| JsError::new("no correction"))?;
        Ok(draft_to_js(self.studio.correct(&draft, correction).map_err(refused)?, &self.files))
    }

    pub fn notes(&mut self, request: &JsValue) -> Answer {
        let (draft, _) = self.read(request)?;
        Ok(to_js(&self.studio.notes(&draft).map_err(refused)?))
    }

    pub fn waveform(&mut self, request: &JsValue) -> Answer {
        let (draft, _) = self.read(request)?;
        Ok(to_js(self.studio.waveform(&draft).map_err(refused)?))
    }

    /// Begins the sound that [`Self::sound`] then gives.
    pub fn listen(&mut self, request: &JsValue) -> Answer<()> {
        let (draft, request) = self.read(request)?;
        let (settings, from) = (request.settings(), Beat(request.beat));
        let listening = request.listening.unwrap_or(Listening::Solution);
        self.sound = None;
        let sound = self.studio.listen(&draft, &settings, listening, from, request.rate);
        self.sound = Some(sound.map_err(refused)?);
        Ok(())
    }

    /// Left and right samples in turn.
    pub fn sound(&mut self, frames: usize) -> Vec<f32> {
        self.sound.iter_mut().flatten().take(frames).flatten().collect()
    }

    pub fn pack(&self, request: &JsValue) -> Answer<Vec<u8>> {
        self.read(request)?.0.pack().map_err(refused)
    }

    fn read(&self, request: &JsValue) -> Answer<(Draft, Request)> {
        let json = JSON::stringify(request).map(String::from).unwrap_or_default();
        let mut request: Request = serde_json::from_str(&json)?;
        let (name, text) = (std::mem::take(&mut request.name), std::mem::take(&mut request.text));
        Ok((Draft { name, text, files: self.files.clone() }, request))
    }
}

fn refused(why: Refusal) -> JsError {
    JsError::new(&why.to_string())
}

fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&serde_json::to_string(value).expect("it is plain data")).expect("it is JSON")
}

/// Its files are a `Map`, without those that the page has already.
fn draft_to_js(Draft { name, text, files }: Draft, known: &Files) -> JsValue {
    let (draft, map) = (to_js(&json!({ "name": name, "text": text })), Map::new());
    for (name, bytes) in files {
        if !known.get(&name).is_some_and(|known| Arc::ptr_eq(known, &bytes)) {
            map.set(&name.into(), &Uint8Array::from(&*bytes));
        }
    }
    Reflect::set(&draft, &"files".into(), &map).expect("it is an object");
    draft
}

fn main() {}
