//! Which moments of a long history a replay shows.

/// At most `most` of the moments from 1 to `total`, in order and ending with `total`.
///
/// The first and the last few are consecutive. In between, the strides grow by a fixed share until
/// they are long enough to reach the end, so that even in 10^18 steps the early ones can be seen.
pub fn moments(total: u128, most: usize) -> Vec<u128> {
    let most = most.max(1) as u128;
    if total <= most {
        return (1..=total).collect();
    }
    let ending = (most / 40).min(20);
    let (goal, strides) = (total - ending, most - ending);
    // Whole numbers give the same frames on every platform. This share reaches the goal with about
    // a third of the strides to spare.
    let share = (5 * u128::from(total.ilog2()), 4 * strides);
    let mut now = 0;
    let mut shown = Vec::new();
    for left in (1..=strides).rev() {
        let even = (goal - now) / left;
        now += if left == 1 { even } else { (now * share.0 / share.1).clamp(1, even) };
        shown.push(now);
    }
    shown.extend(goal + 1..=total);
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_history_that_fits_is_shown_whole() {
        assert_eq!(moments(200, 200), (1..=200).collect::<Vec<_>>());
        assert!(moments(0, 200).is_empty());
    }

    #[test]
    fn a_sample_rises_to_the_end_and_is_no_longer_than_asked() {
        for most in [1, 2, 7, 200, 15_000] {
            for total in [most as u128 + 1, 20_000, 10_u128.pow(18), u128::from(u64::MAX) << 30] {
                let shown = moments(total, most);
                assert_eq!((shown.len(), shown.last()), (most, Some(&total)));
                assert!(shown.is_sorted_by(|earlier, later| earlier < later));
            }
        }
    }

    #[test]
    fn both_ends_and_every_order_of_magnitude_can_be_seen() {
        let total = 10_u128.pow(18);
        let shown = moments(total, 200);
        assert_eq!(shown[..3], [1, 2, 3]);
        assert_eq!(shown[197..], [total - 2, total - 1, total]);
        assert!((0..18).all(|power| shown.iter().any(|moment| moment.ilog10() == power)));
    }
}
