//! The path of one return, worked out whole: up to the wall, among the bricks, and down again.

use super::{BALL_RADIUS, Chamber, Point, Touch};

/// Aims run from minus this, on the left, to this.
pub const WIDEST_AIM: i8 = 3;
pub const DEGREES_PER_AIM: f64 = 25.0;
const WIDEST_DEGREES: f64 = WIDEST_AIM as f64 * DEGREES_PER_AIM;
/// An aim that would break nothing is turned by this much at a time.
const NUDGE_DEGREES: f64 = 1.25;
/// Shots that make progress are tried until one comes down by itself, but no more than these.
const MOST_TRIES: usize = 6;
/// How far a ball may go before its first brick, and after it, in heights of the chamber.
const LONGEST_APPROACH: f64 = 4.0;
const LONGEST_RATTLE: f64 = 3.0;
const MOST_BOUNCES: usize = 40;
/// A ball that leaves the wall any flatter than this would take too long to come down.
const LEAST_FALL: f64 = 0.25;
/// How a ball that has been steered out, or has split off, comes down.
const FALLING_DEGREES: f64 = 150.0;

pub(super) type Path = Vec<(Point, Touch)>;

/// A ball on its way, and the wall as it has left it so far.
pub(super) struct Shot {
    pub chamber: Chamber,
    /// From the paddle until it is back in open air, or has cleared the wall.
    pub path: Path,
    pub heading: Point,
    force: u32,
}

#[derive(PartialEq)]
enum Stop {
    FirstBrick,
    OpenAir,
    TooLong,
}

impl Shot {
    /// The shot nearest to `aim` that breaks something, from the paddle at `x`.
    pub fn aimed(chamber: &Chamber, x: f64, aim: i8) -> Self {
        let from = Point::new(x, BALL_RADIUS);
        let force = chamber.wall().force();
        let along = |heading| Self {
            chamber: chamber.clone(),
            path: vec![(from, Touch::Nothing)],
            heading,
            force,
        };
        let mut fruitful = nudges(aim, x < chamber.size().x / 2.0).filter_map(|degrees| {
            let mut shot = along(Point::bearing(degrees));
            (shot.fly(LONGEST_APPROACH, Stop::FirstBrick) == Stop::FirstBrick).then_some(shot)
        });
        let mut nearest = fruitful.next().unwrap_or_else(|| {
            let (turns, heading) = chamber.way_to_a_brick(from);
            let mut shot = along(heading);
            shot.steer(turns);
            shot.fly(LONGEST_APPROACH, Stop::FirstBrick);
            shot
        });
        if nearest.comes_down() {
            return nearest;
        }
        let other =
            fruitful.take(MOST_TRIES - 1).find_map(|mut shot| shot.comes_down().then_some(shot));
        other.unwrap_or_else(|| {
            nearest.steer(nearest.chamber.way_out(nearest.end()));
            nearest.heading = falling(chamber, nearest.end());
            nearest
        })
    }

    pub fn end(&self) -> Point {
        self.path[self.path.len() - 1].0
    }

    fn comes_down(&mut self) -> bool {
        self.chamber.hits_left() == 0
            || self.fly(LONGEST_RATTLE, Stop::OpenAir) == Stop::OpenAir
                && (self.heading.y <= -LEAST_FALL || self.chamber.hits_left() == 0)
    }

    /// Bounces on until `goal`, or until it is under the wall, or has gone `heights`.
    fn fly(&mut self, heights: f64, goal: Stop) -> Stop {
        let mut left = heights * self.chamber.size().y;
        for _ in 0..MOST_BOUNCES {
            let (from, heading) = (self.end(), self.heading);
            let to_air = (heading.y < 0.0)
                .then(|| ((self.chamber.open_air() - from.y) / heading.y).max(0.0));
            let to_air = to_air.filter(|&distance| distance <= left);
            let Some(impact) = self.chamber.sweep(from, heading, to_air.unwrap_or(left)) else {
                self.path
                    .extend(to_air.map(|distance| (from + heading * distance, Touch::Nothing)));
                return if to_air.is_some() { Stop::OpenAir } else { Stop::TooLong };
            };
            left -= impact.distance;
            self.heading = heading.reflected(impact.normal);
            let touch = self.touch(impact.cell);
            let has_struck = matches!(touch, Touch::Bricks(_));
            self.path.push((from + heading * impact.distance, touch));
            if has_struck && (goal == Stop::FirstBrick || self.chamber.hits_left() == 0) {
                return goal;
            }
        }
        Stop::TooLong
    }

    /// Each brick that the ball strikes halves its force, down to one hit.
    fn touch(&mut self, cell: Option<usize>) -> Touch {
        match cell {
            None => Touch::Side,
            Some(cell) if self.chamber.hits()[cell] == 0 => Touch::Unbreakable(cell),
            Some(cell) => {
                let blows = self.chamber.strike(cell, self.force);
                self.force = (self.force / 2).max(1);
                Touch::Bricks(blows)
            }
        }
    }

    fn steer(&mut self, turns: Vec<Point>) {
        self.path.extend(turns.into_iter().map(|at| (at, Touch::Nothing)));
    }
}

/// Every angle, nearest to `aim` first.
fn nudges(aim: i8, right_first: bool) -> impl Iterator<Item = f64> {
    let nudge = if right_first { NUDGE_DEGREES } else { -NUDGE_DEGREES };
    let either_way = (1..=(2.0 * WIDEST_DEGREES / NUDGE_DEGREES) as i32).flat_map(|n| [n, -n]);
    std::iter::once(0)
        .chain(either_way)
        .map(move |nudges| f64::from(aim) * DEGREES_PER_AIM + f64::from(nudges) * nudge)
        .filter(|degrees| degrees.abs() <= WIDEST_DEGREES)
}

/// Down, and towards the middle.
pub(super) fn falling(chamber: &Chamber, from: Point) -> Point {
    Point::bearing(if from.x < chamber.size().x / 2.0 { FALLING_DEGREES } else { -FALLING_DEGREES })
}

/// The way through open air to the paddle, without the point that it starts from.
pub(super) fn descent(chamber: &Chamber, mut from: Point, mut heading: Point) -> Path {
    let mut path = Path::new();
    loop {
        let to_paddle = (BALL_RADIUS - from.y) / heading.y;
        let Some(impact) = chamber.sweep(from, heading, to_paddle) else {
            path.push((Point::new(from.x + heading.x * to_paddle, BALL_RADIUS), Touch::Nothing));
            return path;
        };
        from = from + heading * impact.distance;
        heading = heading.reflected(impact.normal);
        path.push((from, Touch::Side));
    }
}

pub(super) fn length(mut from: Point, path: &[(Point, Touch)]) -> f64 {
    path.iter().map(|&(to, _)| (to - std::mem::replace(&mut from, to)).length()).sum()
}
