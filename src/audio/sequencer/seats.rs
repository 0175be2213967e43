//! What the sequencer keeps for each of two players who share one piece of music.

use super::prompter::Prompter;
use super::{Command, Mix};
use crate::audio::sounds::{Seat, Sound};
use crate::audio::{Cues, Mood, Score};
use crate::beat::Beat;
use crate::level::theme::Theme;
use serde::{Deserialize, Serialize};

/// A command that is for one of two players.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "the audio thread may not free a box")]
pub enum Seated {
    Cues(Cues),
    /// Of their half of the band.
    Layer(u8),
    Mood(Mood),
    /// Only its cues and effects count.
    Mix(Mix),
    Play(Sound),
    /// Their run is over, and they need no more cues.
    Finished,
}

impl Command {
    /// The same for one of two players, where it can be.
    pub fn for_seat(self, seat: Seat) -> Self {
        let seated = match self {
            Self::Cues(cues) => Seated::Cues(cues),
            Self::Layer(layer) => Seated::Layer(layer),
            Self::Mood(mood) => Seated::Mood(mood),
            Self::Mix(mix) => Seated::Mix(mix),
            Self::Play(sound) => Seated::Play(sound),
            other => return other,
        };
        Self::For(seat, seated)
    }
}

#[derive(Default)]
pub struct Sitter {
    /// Their own steps and count-in. It is kept when done with, since it may not be freed here.
    score: Option<Box<Score>>,
    /// They have joined the score that starts next.
    has_joined: bool,
    is_guided: bool,
    prompter: Prompter,
    layer: u8,
    mood: Mood,
    pub mix: Option<Mix>,
}

impl Sitter {
    /// Returns the score that they had before.
    pub fn join(&mut self, score: Box<Score>) -> Option<Box<Score>> {
        self.has_joined = true;
        self.score.replace(score)
    }

    /// Says whether they are in the score that is starting on `from`. It may begin with the
    /// other's count-in, before theirs.
    pub fn start(&mut self, from: Beat) -> bool {
        let from = self.score.as_ref().map_or(from, |own| own.from.max(from));
        self.prompter = Prompter::starting_on(from.tick());
        self.mood = Mood::default();
        self.is_guided = std::mem::take(&mut self.has_joined);
        self.is_guided
    }

    /// Returns what is to sound at once.
    pub fn obey(&mut self, command: Seated, is_playing: bool) -> Option<Sound> {
        match command {
            Seated::Cues(cues) => {
                return self.prompter.take_up(cues, self.score.as_deref().filter(|_| is_playing));
            }
            Seated::Play(sound) => return Some(sound),
            Seated::Layer(layer) => self.layer = layer,
            Seated::Mood(mood) => self.mood = mood,
            Seated::Mix(mix) => self.mix = Some(mix),
            Seated::Finished => self.is_guided = false,
        }
        None
    }

    /// Their prompter and the score that it follows, while they need cues.
    pub fn guidance(&mut self) -> Option<(&mut Prompter, &Score)> {
        Some((&mut self.prompter, self.score.as_deref().filter(|_| self.is_guided)?))
    }
}

/// That of those who are still playing.
pub fn mood(sitters: &[Sitter; 2]) -> Mood {
    let playing = sitters.iter().filter(|sitter| sitter.is_guided);
    playing.map(|sitter| sitter.mood).reduce(Mood::shared).unwrap_or_default()
}

/// Whether the part with this index plays. Those that have to be earned are dealt out in turn.
pub fn has_brought_in(sitters: &[Sitter; 2], theme: &Theme, part: usize) -> bool {
    let dealt = theme.parts[..part].iter().filter(|part| part.layer > 0).count();
    theme.parts[part].layer <= sitters[dealt % 2].layer
}
