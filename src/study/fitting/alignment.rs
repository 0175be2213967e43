//! Finding the step that each press was meant for. Times are in ms from step 0.
//!
//! The nearest step is the wrong answer for someone very late or very unsteady, and makes them
//! look steadier than they are. Their presses still come in order, one to a step, so presses are
//! paired with steps as two spellings of a word are: by the cheapest list of edits.

/// Pairs presses with `steps` steps, for someone whose lateness is within half a step of `near`.
/// Gives the index and the error of each press that has a step.
pub fn align(presses: &[f64], steps: usize, step_ms: f64, near: f64) -> Vec<(usize, f64)> {
    let latenesses = (-4..=4).map(|eighths| near + f64::from(eighths) * step_ms / 8.0);
    let pairings = latenesses.map(|lateness| pair(presses, steps, step_ms, lateness));
    pairings.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pairs)| pairs).unwrap_or_default()
}

fn pair(presses: &[f64], steps: usize, step_ms: f64, lateness: f64) -> (f64, Vec<(usize, f64)>) {
    let error = |press: usize, step: usize| presses[press] - step as f64 * step_ms;
    let unpaired = step_ms / 2.0;
    // `cost[p][s]` is the least that the presses from `p` on and the steps from `s` on can cost.
    let mut cost = vec![vec![0.0; steps + 1]; presses.len() + 1];
    let paired = |cost: &[Vec<f64>], press: usize, step: usize| {
        cost[press + 1][step + 1] + (error(press, step) - lateness).abs()
    };
    for press in (0..=presses.len()).rev() {
        for step in (0..=steps).rev() {
            cost[press][step] = if press == presses.len() || step == steps {
                (presses.len() - press + steps - step) as f64 * unpaired
            } else {
                let skipped = cost[press + 1][step].min(cost[press][step + 1]) + unpaired;
                skipped.min(paired(&cost, press, step))
            };
        }
    }

    let (mut press, mut step, mut pairs) = (0, 0, Vec::new());
    while press < presses.len() && step < steps {
        if paired(&cost, press, step) <= cost[press][step] {
            pairs.push((press, error(press, step)));
            (press, step) = (press + 1, step + 1);
        } else if cost[press + 1][step] < cost[press][step + 1] {
            press += 1;
        } else {
            step += 1;
        }
    }
    (cost[0][0], pairs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_more_than_half_a_step_late_is_not_taken_for_an_early_one() {
        let pairs = align(&[1400.0, 4900.0, 7600.0, 10_800.0], 4, 3000.0, 750.0);
        assert_eq!(pairs, [(0, 1400.0), (1, 1900.0), (2, 1600.0), (3, 1800.0)]);
    }

    #[test]
    fn a_skipped_step_or_an_extra_press_does_not_shift_the_rest() {
        let pairs = align(&[10.0, 700.0, 1020.0, 2990.0, 4000.0], 5, 1000.0, 0.0);
        assert_eq!(pairs, [(0, 10.0), (2, 20.0), (3, -10.0), (4, 0.0)]);
    }
}
