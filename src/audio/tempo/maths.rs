//! The arithmetic that the stages share.

/// The value with the highest score.
pub fn best_of<T: Copy + Default>(
    values: impl IntoIterator<Item = T>,
    score: impl Fn(T) -> f64,
) -> T {
    let scored = values.into_iter().map(|value| (value, score(value)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0
}

/// Reads between a series' entries, in a straight line. It is 0 outside them.
pub fn interpolate(series: &[f32], index: f64) -> f64 {
    let whole = index as usize;
    match series.get(whole..whole + 2) {
        Some(&[a, b]) if index >= 0.0 => f64::from(a) + f64::from(b - a) * (index - whole as f64),
        _ => 0.0,
    }
}

/// For each entry, the mean of those within `reach` of it.
pub fn local_means(series: &[f32], reach: usize) -> Vec<f32> {
    let mut totals = vec![0.0];
    series.iter().for_each(|&value| totals.push(totals[totals.len() - 1] + f64::from(value)));
    let mean_around = |index: usize| {
        let (from, to) = (index.saturating_sub(reach), (index + reach + 1).min(series.len()));
        ((totals[to] - totals[from]) / (to - from) as f64) as f32
    };
    (0..series.len()).map(mean_around).collect()
}

/// It is 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, n), value| (sum + value, n + 1));
    sum / f64::from(count.max(1))
}

/// It is 0 if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// How far `time` is after the nearest multiple of `period`.
pub fn off_grid(time: f64, period: f64) -> f64 {
    time - (time / period).round() * period
}

/// A Gaussian with a peak of 1.
pub fn bell(deviations: f64) -> f64 {
    (-0.5 * deviations * deviations).exp()
}

pub fn round_to(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (value * scale).round() / scale
}

/// Where the parabola through three neighbours peaks, in steps from the middle one.
pub fn summit([before, middle, after]: [f64; 3]) -> f64 {
    0.5 * (after - before) / (2.0 * middle - before - after).max(1e-9)
}

/// The index of the highest total.
pub fn leader(totals: &[f32]) -> usize {
    best_of(0..totals.len(), |index| totals[index].into())
}

/// The end of Viterbi's method: the states that led to the best of the last `totals`, given where
/// each state of each step came from.
pub fn trace_back(came_from: &[Vec<u16>], totals: &[f32]) -> Vec<usize> {
    let (mut path, mut state) = (vec![0; came_from.len()], leader(totals));
    for (step, from) in path.iter_mut().zip(came_from).rev() {
        (*step, state) = (state, from[state].into());
    }
    path
}
