//! Summaries of timing that one wild press cannot upset.

/// The median absolute deviation of a normal distribution, in standard deviations.
const NORMAL_MAD: f64 = 0.6745;

pub fn median(values: &[f64]) -> Option<f64> {
    quantile(values, 0.5)
}

/// The value with `share` (0 to 1) of the others below it, interpolated between neighbours.
pub fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let rank = values.len().checked_sub(1)? as f64 * share.clamp(0.0, 1.0);
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let (below, above) = (sorted[rank.floor() as usize], sorted[rank.ceil() as usize]);
    Some(below + (above - below) * rank.fract())
}

/// A robust standard deviation, of two values or more.
///
/// It is taken about the median, with outliers pulled in, but never more than a tenth of the
/// values: someone who strays more often than that really is less steady. The median absolute
/// deviation alone would miss this, and needs nearly three times the presses to be as sure.
pub fn spread(values: &[f64]) -> Option<f64> {
    let centre = median(values).filter(|_| values.len() > 1)?;
    let distances: Vec<_> = values.iter().map(|value| (value - centre).abs()).collect();
    let furthest = (3.0 * median(&distances)? / NORMAL_MAD).max(quantile(&distances, 0.9)?);
    let squares = distances.iter().map(|distance| distance.min(furthest)).map(|kept| kept * kept);
    Some((squares.sum::<f64>() / (values.len() - 1) as f64).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_fall_between_neighbours() {
        assert_eq!(median(&[9.0, 1.0, 3.0, 5.0]), Some(4.0));
        assert_eq!(quantile(&[10.0, 0.0], 0.9), Some(9.0));
        assert_eq!(quantile(&[7.0], 1.0), Some(7.0));
        assert_eq!(median(&[]), None);
    }

    #[test]
    fn one_wild_press_hardly_moves_the_spread_but_many_do() {
        let with_wild = |count| {
            let steady = [-20.0, -10.0, 0.0, 10.0, 20.0].repeat(6);
            spread(&[steady, vec![900.0; count]].concat()).unwrap()
        };
        assert!((with_wild(0) - 14.4).abs() < 0.1);
        assert!(with_wild(1) < 17.0);
        assert!(with_wild(8) > 300.0);
        assert_eq!(spread(&[5.0]), None);
    }
}
