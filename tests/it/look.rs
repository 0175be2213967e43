//! The picture: flashes, contrast and layout. Frames are rendered by the game's own code, with no
//! window, on whatever adapter there is. Lavapipe will do.

mod activities;
mod contrast;
mod flashes;
mod layout;
mod playthrough;
mod relics;
mod simple;
mod together;
mod turning;
mod unguided;
mod world;
