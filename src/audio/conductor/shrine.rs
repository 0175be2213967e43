//! Sounds each relic of an offer as it lights up.

use crate::audio::sounds::Sound;
use crate::beat::Sample;
use crate::level::Relic;
use crate::rules::Run;

#[derive(Default)]
pub struct ShrineSounds {
    lit: Option<Relic>,
    /// The relic that lit up in the last call of [`Self::follow`].
    pub newly_lit: Option<Relic>,
}

impl ShrineSounds {
    pub fn follow(&mut self, run: &Run, heard: Sample) -> Option<Sound> {
        let lit = run.offer().and_then(|offer| Some(offer.relics[offer.lit(heard)?.side]));
        let before = std::mem::replace(&mut self.lit, lit);
        self.newly_lit = lit.filter(|_| lit != before);
        self.newly_lit.map(|relic| Sound::Relic { relic, is_at_work: false })
    }
}
