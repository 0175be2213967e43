//! In `choose`, the first notes of each picture's music as it is lit, for someone who does not see
//! it or know its name.

use super::jukebox::Jukebox;
use super::programme::{Piece, Programme};
use crate::audio::{Backing, Command, Score, band};
use crate::beat::Beat;
use crate::game::services::Services;

/// Enough to know it by, and much less than the reward.
const SECONDS: f64 = 1.2;
/// A song may begin softly. One that is shorter than this goes round.
const PAST_THE_INTRO: Beat = Beat(64);

#[derive(Default)]
pub struct Preview {
    lit: Option<usize>,
    jukebox: Option<Jukebox>,
}

impl Preview {
    /// Call each frame with the picture that is lit, and its place.
    pub fn follow(
        &mut self,
        lit: Option<(usize, &Piece)>,
        programme: &mut Programme,
        services: &mut Services,
    ) {
        // A hidden page gets no more frames, so nothing would stop its music.
        let lit = lit.filter(|_| services.focused);
        let place = lit.map(|(place, _)| place);
        let has_moved = std::mem::replace(&mut self.lit, place) != place;
        if let Some(jukebox) = self.jukebox.take_if(|it| has_moved || !it.listen(services)) {
            jukebox.stop(services);
        }
        if let Some((_, piece)) = lit.filter(|(_, it)| has_moved && it.act.zone.is_some()) {
            services.speaker.send(Command::Layer(band::TOP_LAYER));
            let score = programme.score(piece);
            // Always from the same place, so that it comes to be known.
            let from =
                if matches!(score.backing, Backing::Song(_)) { PAST_THE_INTRO } else { Beat(0) };
            let score = Score { from, counted_in: from, ..score };
            self.jukebox = Some(Jukebox::start(score, SECONDS, services));
        }
    }
}
