//! The `for_judge` column: how a run began and what happened in its pauses, which the times of its
//! presses do not tell.
//!
//! A note is some `name=value` pairs. Each leg has one, on the first press that counts from then
//! on, so the notes survive a spreadsheet that sorts the rows or hides the ignored ones.

use super::{LONGEST_RUN, written_ms};
use crate::beat::Sample;
use crate::level::Room;
use crate::profile::Settings;
use crate::profile::settings::Setting;
use crate::recording::take::{Leg, MOST_LEGS, Take, unfiltered};
use crate::rules::{Judgement, Verdict};
use crate::switch::Edge;

/// The offset and the filters are not among them: a log's times have been through those.
const RULE_SETTINGS: [&str; 5] = ["window", "min_step_ms", "speed", "auto_walk", "untimed"];
/// Noted in a level with gates, where the stars ask less of a player whom it slows. It throws out
/// no press that has been through it once.
const COOL_DOWN: &str = "cooldown_ms";

/// Each judgement of `take`, with the notes for its row.
pub fn noted(take: &Take) -> impl Iterator<Item = (&Judgement, String)> {
    let mut next_leg = 0;
    take.judgements().map(move |(leg, judgement)| {
        if matches!(judgement.verdict, Verdict::Ignored(_)) {
            return (judgement, String::new());
        }
        let leg = take.legs().element_offset(leg).expect("it is one of the take's");
        let unnoted = std::mem::replace(&mut next_leg, leg + 1)..=leg;
        (judgement, Vec::from_iter(unnoted.map(|leg| note(take, leg))).join(" | "))
    })
}

fn note(take: &Take, leg: usize) -> String {
    let (settings, last) = (&take.legs()[leg].settings, leg.checked_sub(1));
    let before = last.map(|last| &take.legs()[last]);
    let mut pairs = vec![match last {
        None => format!("room={}", take.run().level().start),
        Some(last) => format!("pause_ms={:.3}", written_ms(take.pauses()[last])),
    }];
    pairs.extend(before.filter(|leg| leg.skips_vault).map(|_| "vault=skipped".into()));
    let changed = RULE_SETTINGS
        .into_iter()
        .chain(take.run().level().gates().next().map(|_| COOL_DOWN))
        .flat_map(Setting::named)
        .filter(|it| before.is_none_or(|before| it.get(&before.settings) != it.get(settings)));
    pairs.push(assignments(settings, changed));
    pairs.join(" ").trim_end().into()
}

/// The presses of a log, as a run that can be played again.
#[derive(Debug)]
pub struct LoggedRun {
    /// Where it began. `None` if the log does not say, and so gives no settings either.
    pub start: Option<Room>,
    /// Never empty.
    pub legs: Vec<Leg>,
}

impl LoggedRun {
    pub(super) fn new() -> Self {
        Self { start: None, legs: vec![Leg::new(&unfiltered(&Settings::default()))] }
    }

    pub(super) fn press(&mut self, at: Sample) {
        let leg = self.legs.last_mut().expect("a run has a leg");
        leg.edges.extend([Edge::closing(at), Edge::opening(at)]);
    }

    /// Takes the notes of the next press. `None` if they are not as [`noted`] writes them.
    pub(super) fn note(&mut self, notes: &str) -> Option<()> {
        for pair in notes
            .to_lowercase()
            .split(|letter: char| letter.is_whitespace() || letter == '|')
            .filter(|pair| !pair.is_empty())
        {
            match pair.split_once('=')? {
                ("room", room) => self.start = Some(Room(room.parse().ok()?)),
                ("pause_ms", ms) if self.legs.len() < MOST_LEGS => {
                    let ms = ms.parse().ok().filter(|ms: &f64| ms.abs() <= LONGEST_RUN.ms())?;
                    let ended = self.legs.last_mut()?;
                    ended.until = Some(Sample::from_ms(ms));
                    let next = Leg::new(&ended.settings);
                    self.legs.push(next);
                }
                ("vault", "skipped") => self.legs.iter_mut().nth_back(1)?.skips_vault = true,
                (name, _) if RULE_SETTINGS.contains(&name) || name == COOL_DOWN => {
                    self.legs.last_mut()?.settings.assign(pair).ok()?;
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// The settings of each leg, had the run begun with `first` and seen the same changes.
    pub fn settings_from(&self, first: &Settings) -> Vec<Settings> {
        let cooldown_ms = self.legs[0].settings.cooldown_ms;
        let mut settings = vec![Settings { cooldown_ms, ..unfiltered(first) }];
        for (before, leg) in self.legs.iter().zip(&self.legs[1..]) {
            let mut next = settings[settings.len() - 1].clone();
            for setting in leg.settings.differences(&before.settings) {
                setting.set(&mut next, setting.get(&leg.settings));
            }
            settings.push(next);
        }
        settings
    }
}

/// As typed after `--set`.
pub fn assignments<'a>(settings: &Settings, which: impl Iterator<Item = &'a Setting>) -> String {
    let each = which.map(|setting| format!("{}={}", setting.name, setting.written(settings)));
    each.collect::<Vec<_>>().join(" ")
}
