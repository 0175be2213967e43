//! The words of a wall from the world: each meeting as it breaks, and each headline as it is told.

use super::Upshot;
use crate::beat::Sample;
use crate::level::Room;
use crate::rules::Run;
use crate::rules::vault::{Playback, Rally, Shown};
use crate::text::reading_seconds;
use crate::world::Headline;

/// Titles that come closer together than this are of one flight, and are all heard out.
const ONE_FLIGHT_SECONDS: f64 = 1.5;

pub struct Narrator {
    /// How far the flights have been followed.
    heard: Sample,
    /// The last vault, and how many of its headlines are told.
    told: Option<(Room, usize)>,
    /// When a slow reader has read the headline.
    read_by: f64,
    spoke_at: f64,
}

#[derive(Default)]
pub struct Narration {
    lines: Vec<String>,
    /// The first of them cuts short whatever is being said.
    interrupts: bool,
    /// The ball waits under a headline, so nothing should hurry the player.
    pub is_telling: bool,
    /// A title has only just been begun.
    is_under_way: bool,
}

impl Narration {
    pub fn add_to(&self, upshot: &mut Upshot) {
        let (first, rest) = self.lines.split_at(usize::from(self.interrupts));
        // The news that the way is open comes with the last brick, and must not cut its title short.
        let news = if self.is_under_way { std::mem::take(&mut upshot.say) } else { Vec::new() };
        upshot.say.extend_from_slice(first);
        upshot.say_after.extend(rest.iter().cloned().chain(news));
    }
}

impl Narrator {
    pub fn new(run: &Run) -> Self {
        Self { heard: run.now(), told: told(run), read_by: 0.0, spoke_at: f64::MIN }
    }

    pub fn follow(
        &mut self,
        run: &Run,
        playback: &Playback,
        heard: Sample,
        now: f64,
        is_speaking: bool,
    ) -> Narration {
        let (before, told_before) = (
            std::mem::replace(&mut self.heard, heard),
            std::mem::replace(&mut self.told, told(run)),
        );
        let Some(rally) = run.last_rally() else { return Narration::default() };
        let headline = rally.headlines().last().filter(|_| self.told > told_before);
        let mut lines = Vec::from_iter(headline.map(Headline::spoken));
        if let Some(headline) = headline {
            self.read_by = now + reading_seconds(&headline.title);
        }
        let [from, to] = [before, heard].map(|time| rally.time_at(run.grid(), time));
        lines.extend(broken(rally, playback, from, to));
        let interrupts = !lines.is_empty()
            && now - std::mem::replace(&mut self.spoke_at, now) > ONE_FLIGHT_SECONDS;
        let is_telling = rally.is_holding() && (is_speaking || now < self.read_by);
        Narration {
            lines,
            interrupts,
            is_telling,
            is_under_way: now - self.spoke_at <= ONE_FLIGHT_SECONDS,
        }
    }
}

fn told(run: &Run) -> Option<(Room, usize)> {
    run.last_rally().map(|rally| (rally.room, rally.headlines().len()))
}

/// The titles of the meetings that are seen to break between two times of the rally.
fn broken(rally: &Rally, playback: &Playback, from: f64, to: f64) -> Vec<String> {
    let Some(timetable) = &rally.chamber.wall().calendar else { return Vec::new() };
    let turns = playback.flights(rally).into_iter().flat_map(Shown::turns);
    let blows = turns
        .filter(|&(time, _)| from < time && time <= to)
        .flat_map(|(_, turn)| turn.touch.blows());
    blows.filter_map(|blow| Some(timetable.meeting(blow.cell)?.name())).collect()
}
