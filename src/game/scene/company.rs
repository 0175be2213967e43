//! Two who play together.

use super::Stage;

pub struct Company<'a> {
    /// On the left, and on the right.
    pub companions: [Companion<'a>; 2],
    /// While their finale lasts, the scene's seconds when it began.
    pub finale_at: Option<f64>,
    /// The finale is only waiting for them to stop pressing.
    pub asks_to_stop: bool,
}

pub struct Companion<'a> {
    pub name: &'a str,
    pub stage: Stage<'a>,
    /// The scene's seconds when they last cheered the other.
    pub cheered_at: Option<f64>,
}
