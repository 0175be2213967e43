//! Tests of the real binary and of the shipped content. They share one test binary, because
//! each one links Bevy.

mod authoring;
mod campaign;
mod charting;
mod docs;
mod judge;
mod layers;
mod levels;
mod look;
mod pointer;
mod records;
mod render;
mod simulate;
mod songs;
mod support;
mod translating;
mod vault;
#[cfg(target_os = "linux")]
mod window;
mod world;
