//! The coordinates along one side of a picture.

/// What the columns, or the rows, of a tilemap are called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Cell `i` stands for coordinate `first + i * step`, and for all up to the next cell's.
    Numbers { first: i128, step: i128 },
    /// A name for each cell.
    Names(Vec<String>),
}

/// A label, and its distance in cells from the tilemap's left or top edge.
#[derive(Debug, PartialEq)]
pub struct Tick {
    pub at: f32,
    pub label: String,
}

impl Axis {
    pub fn label(&self, cell: usize) -> String {
        match self {
            Axis::Numbers { first, step } => (first + cell as i128 * step).to_string(),
            Axis::Names(names) => names[cell].clone(),
        }
    }

    /// Labels at round numbers, as close together as they can be when each takes up
    /// `room(label)` cells. There is always at least one.
    pub fn ticks(&self, cells: usize, room: impl Fn(&str) -> f32) -> Vec<Tick> {
        let centred = |cell: usize| Tick { at: cell as f32 + 0.5, label: self.label(cell) };
        let &Axis::Numbers { first, step } = self else {
            return (0..cells).map(centred).collect();
        };
        let last = first + cells as i128 * step - step.signum();
        let (low, high) = (first.min(last), first.max(last));
        let round_gaps = (0..=20).flat_map(|power| [1, 2, 5].map(|n| n * 10_i128.pow(power)));
        for gap in round_gaps.filter(|gap| *gap >= step.abs()) {
            let tick = |multiple: i128| Tick {
                at: ((multiple * gap - first).abs() as f32 + 0.5) / step.abs() as f32,
                label: if step.abs() > 1 {
                    short(multiple * gap)
                } else {
                    (multiple * gap).to_string()
                },
            };
            let ticks: Vec<Tick> =
                (-(-low).div_euclid(gap)..=high.div_euclid(gap)).map(tick).collect();
            if ticks.is_empty() {
                break;
            }
            if ticks.iter().all(|tick| room(&tick.label) <= gap as f32 / step.abs() as f32) {
                return ticks;
            }
        }
        vec![centred(0)]
    }
}

/// Writes a round number of seven digits or more with an exponent: `-1.5e16`.
fn short(number: i128) -> String {
    let (plain, scientific) = (number.to_string(), format!("{number:e}"));
    if number.abs() >= 1_000_000 && scientific.len() < plain.len() { scientific } else { plain }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(first: i128, step: i128, cells: usize, room: f32) -> Vec<String> {
        let ticks = Axis::Numbers { first, step }.ticks(cells, |_| room);
        ticks.into_iter().map(|tick| tick.label).collect()
    }

    #[test]
    fn ticks_fall_on_the_closest_round_numbers_that_fit() {
        assert_eq!(labels(-1, 1, 4, 1.0), ["-1", "0", "1", "2"]);
        assert_eq!(labels(-7, 1, 20, 2.5), ["-5", "0", "5", "10"]);
        assert_eq!(
            labels(-2 * 10_i128.pow(16), 10_i128.pow(14), 201, 90.0),
            ["-2e16", "-1e16", "0"]
        );
    }

    #[test]
    fn an_axis_that_runs_backwards_puts_its_greatest_number_first() {
        let ticks = Axis::Numbers { first: 5, step: -1 }.ticks(6, |_| 5.0);
        assert_eq!(
            ticks,
            [Tick { at: 5.5, label: "0".into() }, Tick { at: 0.5, label: "5".into() }]
        );
    }

    #[test]
    fn a_field_too_narrow_for_two_labels_names_its_first_cell() {
        assert_eq!(labels(1001, 1, 3, 9.0), ["1001"]);
    }
}
