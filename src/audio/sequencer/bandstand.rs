//! What the band is playing now. A change of mood waits here for its step or its bar.

use crate::audio::band::{self, Chord, Moment};
use crate::audio::{Backing, Mood, Score};
use crate::beat::{Beat, TICKS_PER_BEAT, Tick};
use crate::level::theme::Theme;

#[derive(Default)]
pub struct Bandstand {
    pub is_hushed: bool,
    /// Which of the theme's boss stages is playing, and the downbeat on which it began.
    stage: Option<(usize, Beat)>,
    /// In place of the score's.
    theme: Option<&'static Theme>,
}

impl Bandstand {
    /// Call before the notes of each tick.
    pub fn follow(&mut self, mood: Mood, score: &Score, tick: Tick) {
        if score.steps.next_from(tick) == tick {
            self.is_hushed = mood.is_hushed;
        }
        let is_downbeat = tick.0 % (TICKS_PER_BEAT * i64::from(score.beats_per_bar)) == 0;
        // After a pause the count-in is already in the zone's theme.
        if is_downbeat || tick < score.counted_in.tick() {
            self.theme = mood.theme.map(|index| &*Theme::all()[index]);
        }
        if let Some(theme) = self.theme_of(score).filter(|_| is_downbeat) {
            let wanted =
                ((mood.boss_fallen * theme.boss.len() as f32).ceil() as usize).checked_sub(1);
            let playing = self.stage.filter(|&(stage, _)| Some(stage) == wanted);
            self.stage = playing.or(wanted.map(|stage| (stage, tick.beat())));
        }
    }

    /// The theme, if the score has one, and where `tick` is in it.
    pub fn moment<'s>(
        &self,
        score: &'s Score,
        tick: Tick,
        layer: u8,
    ) -> Option<(&'s Theme, Moment)> {
        let theme = self.theme_of(score)?;
        let (theme, since) =
            self.stage.map_or((theme, Beat(0)), |(it, since)| (&theme.boss[it], since));
        let moment = Moment {
            tick: tick.0 - since.tick().0,
            beats_per_bar: score.beats_per_bar,
            beat_seconds: (60.0 / score.tempo.bpm_at(tick.beat())) as f32,
            division: score.division,
            layer,
        };
        Some((theme, moment))
    }

    fn theme_of<'s>(&self, score: &'s Score) -> Option<&'s Theme> {
        let Backing::Theme(theme) = &score.backing else { return None };
        Some(self.theme.unwrap_or(theme))
    }

    /// A press just before a bar line belongs to the chord that is coming.
    pub fn chord(&self, score: &Score, tick: Tick) -> Chord {
        self.moment(score, tick + TICKS_PER_BEAT / 2, 0).map_or(Chord::default(), |(theme, at)| {
            band::chord_at(theme, Tick(at.tick).beat().0, at.beats_per_bar)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Settings;
    use crate::solving::generator::crawl;
    use crate::study::simulation::SimulatedPlayer;

    #[test]
    fn the_theme_of_a_new_zone_comes_in_on_the_next_downbeat() {
        let level = crawl(1, 2).into();
        let played = SimulatedPlayer::PERFECT.play(&level, &Settings::default(), 1, 0);
        let score = Score::plain(Backing::of(&level).unwrap(), level.tempo.clone(), 4, Beat(0));
        let (mood, mut bandstand) = (Mood::of(played.take.run()), Bandstand::default());
        let themes = [3, 4].map(|beat| {
            bandstand.follow(mood, &score, Beat(beat).tick());
            bandstand.moment(&score, Beat(beat).tick(), 0).unwrap().0.name.clone()
        });
        assert_eq!(themes, ["cellar", "grotto"]);
    }
}
