//! The whole game, played through its signals against a simulated clock and sound device.

mod activities;
mod answers;
mod arrivals;
mod bench;
mod by_ear;
mod choosing;
mod endless;
mod first_minutes;
mod languages;
mod levels;
mod making;
mod menus;
mod music;
mod practice;
mod profiles;
mod readers;
mod records;
mod saving;
mod sets;
mod sides;
mod switches;
mod time;
mod together;
mod vault;
mod walk;
mod world;
