//! A level's sound with no device, through the code that plays it live.

use super::{Backing, Command, Conductor, Frame, Mix, Score, Sequencer};
use crate::beat::{Beat, Sample, Step};
use crate::level::Level;
use crate::profile::Settings;
use crate::rules::Run;
use crate::switch::Press;
use std::sync::Arc;

const BLOCK_FRAMES: i64 = 256;

/// Blocks of sound from the beat `from`, without end, of a player who presses at `presses`.
pub fn render(
    level: Arc<Level>,
    backing: Backing,
    settings: &Settings,
    presses: Vec<Sample>,
    from: Beat,
    rate: u32,
) -> impl Iterator<Item = Vec<Frame>> + use<> {
    let beats_per_bar = level.beats_per_bar;
    let mut run = Run::new(level, settings);
    let mut sequencer = Sequencer::new(rate, Mix::of(settings));
    let score = Score { from, ..Score::leading_to(Step(0), run.grid(), beats_per_bar, backing) };
    let score = score.cued();
    let mut frame = (score.start_seconds() * f64::from(rate)).round() as i64;
    sequencer.apply(Command::Start { id: 0, score: Box::new(score) });

    let frame_of = move |sample: Sample| (sample.seconds() * f64::from(rate)).round() as i64;
    let mut presses = presses.into_iter().peekable();
    let mut conductor = Conductor::default();
    if from > Beat(0) {
        // What came before is not heard, but it has earned the music its layers.
        let start = run.grid().sample_of_beat(from);
        let before = std::iter::from_fn(|| presses.next_if(|&at| at < start)).map(Press::at);
        let events = run.advance(start - 1, &Vec::from_iter(before)).to_vec();
        conductor.follow(&run, &events, start - 1, &mut drop);
        conductor.restart();
    }
    std::iter::repeat_with(move || {
        let heard = Sample::from_seconds(frame as f64 / f64::from(rate));
        let due = Vec::from_iter(
            std::iter::from_fn(|| presses.next_if(|&at| frame_of(at) <= frame)).map(Press::at),
        );
        let events = run.advance(heard, &due).to_vec();
        conductor.follow(&run, &events, heard, &mut |command| drop(sequencer.apply(command)));
        let frames =
            presses.peek().map_or(BLOCK_FRAMES, |&at| BLOCK_FRAMES.min(frame_of(at) - frame));
        let mut block = vec![[0.0; 2]; frames as usize];
        sequencer.fill(&mut block);
        frame += frames;
        block
    })
}
