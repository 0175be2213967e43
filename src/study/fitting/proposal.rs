//! From measures to settings. They are chosen together, because each bears on the next: the
//! filters limit how soon a press can follow, that and the spread set the shortest step, and the
//! step scales the window.
//!
//! Whoever is fitted has asked for help, so no time is ever shortened and no assist taken away.

use super::{Accuracy, Measures};
use crate::beat::{Grid, Step, TempoMap, Timing};
use crate::profile::Settings;
use crate::profile::settings::{Guide, Menus, Setting, Values};

/// A beat at 170 BPM.
const QUICK_STEP_MS: f64 = 60_000.0 / 170.0;
/// The window's reach on the shortest step, in spreads. With the allowance below it holds about
/// 95% of presses there; longer steps have a little more.
const REACH_IN_SPREADS: f64 = 1.8;
/// A spread from `n` presses may be too small, so the reach grows by this ÷ `n`.
const SMALL_SAMPLE_ALLOWANCE: f64 = 3.0;
/// Nobody is as steady among enemies as on a bare beat.
const LEAST_REACH_MS: f64 = 55.0;
/// From this step length on, hopping through empty rooms is a chore.
const AUTO_WALK_FROM_MS: u32 = 900;
/// A newcomer with no impairment can be given a window this wide, from a few presses.
const GUIDED_PAST_WINDOW: f64 = 2.0;
/// The share of the scan time that a reaction should take up.
const REACTION_SHARE: f64 = 0.65;
/// An item must be read as well as answered.
const QUICKEST_SCAN_MS: f64 = 1000.0;
/// Someone who takes this long to react may well wait for each step before they press.
const SLOW_REACTION_MS: f64 = 500.0;
/// Until their timing is measured, a press hits from this long before a step
const UNTRIED_EARLY_MS: f64 = 300.0;
/// to this many reaction times after it.
const UNTRIED_LATE_REACTIONS: f64 = 1.3;

/// `current`, with what the measures bear on changed to suit them.
pub fn propose(measures: &Measures, current: &Settings) -> Settings {
    let mut settings = current.clone();
    fit_filters(measures, &mut settings);
    fit_timing(measures, &mut settings);
    fit_menus(measures, &mut settings);
    fit_guide(current, &mut settings);
    settings
}

/// Whoever turns out to need more time than `before` gave keeps the guide. Everyone is fitted at
/// their first launch, so being fitted is not reason enough.
pub(super) fn fit_guide(before: &Settings, settings: &mut Settings) {
    let is_slower = f64::from(settings.min_step_ms) > QUICK_STEP_MS.max(before.min_step_ms.into());
    let is_wider = settings.window > before.window.max(GUIDED_PAST_WINDOW);
    if settings.guide == Guide::Fading && (is_slower || is_wider) {
        settings.guide = Guide::Full;
    }
}

/// A slow reaction does not tell whether someone foresees a step or waits for it, so the window
/// takes in both, and no press misses.
pub(super) fn allow_for_untried_timing(measures: &Measures, settings: &mut Settings) {
    let is_untried = measures.lateness_ms.is_none();
    let Some(reaction_ms) = measures.reaction_ms.filter(|&ms| is_untried && ms > SLOW_REACTION_MS)
    else {
        return;
    };
    let latest_ms = UNTRIED_LATE_REACTIONS * reaction_ms;
    allow_step(latest_ms + UNTRIED_EARLY_MS, settings);
    set(settings, "window", f64::INFINITY);
    if settings.offset_ms == 0 {
        centre_on((latest_ms - UNTRIED_EARLY_MS) / 2.0, settings);
    }
}

/// The shortest step for someone whose timing and repeat were both measured.
pub(super) fn step_needed_ms(measures: &Measures) -> Option<f64> {
    measures.lateness_ms.and(measures.repeat_ms)?;
    let mut settings = Settings::default();
    fit_filters(measures, &mut settings);
    Some(shortest_step_ms(measures, &settings))
}

/// No filter may swallow this person's ordinary press.
fn fit_filters(measures: &Measures, settings: &mut Settings) {
    if let Some(ms) = measures.bounce_ms {
        raise(settings, "bounce_ms", 1.5 * ms, 10.0);
    }
    if let Some(ms) = measures.tremor_ms {
        raise(settings, "cooldown_ms", 1.2 * ms, 50.0);
    }
    if let Some(press_ms) = measures.press_ms {
        if let Some(ms) = measures.brush_ms {
            raise(settings, "acceptance_ms", 1.5 * ms, 10.0);
        }
        settings.acceptance_ms = settings.acceptance_ms.min((press_ms / 20.0) as u32 * 10);
        if settings.hold_to_pause_ms > 0 {
            raise(settings, "hold_to_pause_ms", 3.0 * press_ms, 500.0);
        }
    }
}

fn fit_timing(measures: &Measures, settings: &mut Settings) {
    let accuracy = accuracy(measures, settings);
    if accuracy.is_none() && !measures.repeat_tested && measures.tremor_ms.is_none() {
        return;
    }
    allow_step(shortest_step_ms(measures, settings), settings);

    let Some(accuracy) = accuracy else { return };
    centre_on(accuracy.lateness_ms, settings);
    // A level's steps are this long or longer, and their windows this wide or wider.
    let tightest = TempoMap::steady(60_000.0 / f64::from(settings.min_step_ms));
    let plain = Grid::new(&tightest, 1, Timing { window: 1.0, min_step_ms: 0, speed: 100 });
    let window = reach_ms(accuracy, measures) / plain.closes(Step(0)).ms();
    set(settings, "window", ((window * 20.0).round() / 20.0).max(settings.window));
}

/// Even a short one is kept, since some levels have steps within the beat.
pub(super) fn allow_step(step_ms: f64, settings: &mut Settings) {
    // Rounding up must not cost a quick player a level's own pace.
    raise(settings, "min_step_ms", step_ms, if step_ms < QUICK_STEP_MS { 1.0 } else { 50.0 });
    raise(settings, "pause_after_s", 3.0 * step_ms / 1000.0, 5.0);
    settings.auto_walk |= settings.min_step_ms >= AUTO_WALK_FROM_MS;
}

pub(super) fn centre_on(lateness_ms: f64, settings: &mut Settings) {
    set(settings, "offset_ms", (lateness_ms / 5.0).round() * 5.0);
}

fn fit_menus(measures: &Measures, settings: &mut Settings) {
    let repeat_ms = tested_repeat_ms(measures).max(settings.cooldown_ms.into());
    if let Some(reaction_ms) = measures.reaction_ms {
        // A press is acted on only once the filters have passed it.
        let filters_ms = if settings.act_on_release {
            measures.press_ms.unwrap_or(0.0)
        } else {
            settings.acceptance_ms.into()
        };
        let slow_answer_ms = reaction_ms + 2.0 * measures.spread_ms.unwrap_or(0.0);
        let scan_ms = (reaction_ms / REACTION_SHARE).max(slow_answer_ms) + filters_ms;
        raise(settings, "scan_ms", scan_ms.max(QUICKEST_SCAN_MS), 100.0);
    }
    if measures.reaction_ms.is_some() || measures.repeat_tested {
        // The next press must be possible before a step scan selects, or the first item passes.
        let next_press_ms = 1.5 * repeat_ms;
        if settings.menus == Menus::Step {
            raise(settings, "scan_ms", next_press_ms, 100.0);
        }
        raise(settings, "first_item_ms", next_press_ms - f64::from(settings.scan_ms), 100.0);
    }
}

fn shortest_step_ms(measures: &Measures, settings: &Settings) -> f64 {
    let repeat_ms = 1.1 * tested_repeat_ms(measures);
    let Some(accuracy) = accuracy(measures, settings) else {
        return repeat_ms.max(1.1 * f64::from(settings.cooldown_ms));
    };
    let reach_ms = reach_ms(accuracy, measures);
    // Someone who waits for the step, and does not foresee it, answers one step at a time.
    let reacts = measures.reaction_ms.is_some_and(|ms| accuracy.lateness_ms > 0.7 * ms);
    let needs = [
        // After a late press there must be time to catch up,
        repeat_ms + accuracy.spread_ms,
        // and an early one must clear the cool-down.
        f64::from(settings.cooldown_ms) + 1.5 * reach_ms,
        // A window reaches half a step at most.
        2.0 * reach_ms,
        if reacts { accuracy.lateness_ms + reach_ms } else { 0.0 },
    ];
    needs.into_iter().fold(0.0, f64::max)
}

fn reach_ms(accuracy: Accuracy, measures: &Measures) -> f64 {
    let allowance = 1.0 + SMALL_SAMPLE_ALLOWANCE / measures.timed_presses.max(6) as f64;
    let past_any_offset = accuracy.lateness_ms - within("offset_ms", accuracy.lateness_ms);
    (REACH_IN_SPREADS * allowance * accuracy.spread_ms).max(LEAST_REACH_MS) + past_any_offset.abs()
}

/// Of whichever edge acts under `settings`.
fn accuracy(measures: &Measures, settings: &Settings) -> Option<Accuracy> {
    let press = Accuracy { lateness_ms: measures.lateness_ms?, spread_ms: measures.spread_ms? };
    Some(measures.release.filter(|_| settings.act_on_release).unwrap_or(press))
}

fn tested_repeat_ms(measures: &Measures) -> f64 {
    measures.repeat_ms.filter(|_| measures.repeat_tested).unwrap_or(0.0)
}

/// Raises a setting to `value`, rounded up to a multiple of `tidy`, if it is below that.
fn raise(settings: &mut Settings, name: &str, value: f64, tidy: f64) {
    if setting(name).get(settings) < value {
        set(settings, name, (value / tidy).ceil() * tidy);
    }
}

pub(super) fn set(settings: &mut Settings, name: &str, value: f64) {
    setting(name).set(settings, within(name, value));
}

/// The nearest value that the setting takes.
fn within(name: &str, value: f64) -> f64 {
    match setting(name).values {
        Values::Number { min, max, .. } => value.clamp(min, max),
        _ => value,
    }
}

fn setting(name: &str) -> &'static Setting {
    Setting::named(name).expect("fitting names only settings in the list")
}
