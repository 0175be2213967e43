pub use crate::art::{Body, Part};
