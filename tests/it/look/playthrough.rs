//! A real run, played by a bot a frame at a time, and the scene of each frame. The examples use
//! it too.

use beatcrawl::audio::Conductor;
use beatcrawl::beat::{Sample, Step};
use beatcrawl::game::scene::{Scene, Stage};
use beatcrawl::level::{Feature, Level, Relic, Room, Shrine, builtin_kinds, parse};
use beatcrawl::profile::Settings;
use beatcrawl::rules::relics::Lit;
use beatcrawl::rules::{Aim, Event, Run};
use beatcrawl::switch::Press;
use std::collections::VecDeque;
use std::sync::Arc;

/// Each press is off its step by the next of these shares of the window.
const ERRORS: [f64; 7] = [0.1, -0.2, 0.05, 0.55, -0.1, 0.2, -0.6];
const RECENT_SECONDS: f64 = 3.0;

pub struct Playthrough {
    pub settings: Settings,
    pub run: Run,
    /// Presses on every step, without looking.
    pub reckless: bool,
    pub seconds: f64,
    start: Sample,
    recent: Vec<(f64, Event)>,
    plan: VecDeque<Step>,
    conductor: Conductor,
}

impl Playthrough {
    pub fn new(level: Arc<Level>, settings: &Settings) -> Self {
        let (run, settings) = (Run::new(level, settings), settings.clone());
        let mut conductor = Conductor::default();
        conductor.follow(&run, &[], run.now(), &mut drop);
        Self {
            start: run.now(),
            settings,
            run,
            reckless: false,
            seconds: 0.0,
            recent: Vec::new(),
            plan: VecDeque::new(),
            conductor,
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        // At a shrine the bot looks at both, and takes the second.
        if self.run.offer().is_some() {
            self.seconds += seconds;
            let is_due = self.lit().is_some_and(|lit| lit.side == 1 && lit.elapsed > 0.5);
            self.plan.clear();
            return self.advance(is_due.then(|| Press::at(self.time())));
        }
        let step = (self.run.grid().step_at(self.time()) + 1).max(self.run.first_step());
        if let Some(rally) = self.run.rally() {
            self.plan = rally.next_press().into_iter().collect();
        } else if self.plan.is_empty()
            && self.run.tally().ending.is_none()
            && !self.run.is_carrying()
        {
            let departure = self.run.departure(step, Aim::Take);
            let crossing = self.run.crossing(departure).ok().filter(|_| !self.reckless);
            self.plan.extend(crossing.map_or(vec![departure.ready], |crossing| crossing.presses));
        }
        self.seconds += seconds;
        let (time, grid) = (self.time(), self.run.grid());
        let press_for = |step: Step| {
            let reach = (grid.closes(step) - grid.sample_of(step)).0 as f64;
            Press::at(
                grid.sample_of(step) + (reach * ERRORS[step.0 as usize % ERRORS.len()]) as i64,
            )
        };
        let press = self.plan.pop_front_if(|step| press_for(*step).at <= time).map(press_for);
        self.advance(press);
    }

    #[allow(dead_code, reason = "not every example meets a shrine")]
    pub fn pass_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            assert!(self.seconds < 900.0, "the bot must get there");
            self.pass(0.02);
        }
    }

    pub fn lit(&self) -> Option<Lit> {
        self.run.offer()?.lit(self.time())
    }

    /// Goes on to the next step with no press, for a player other than the bot.
    #[allow(dead_code, reason = "the examples have only the bot")]
    pub fn wait_for_a_step(&mut self) {
        let grid = self.run.grid();
        let next = grid.sample_of(grid.place(self.time()).step + 1);
        self.wait_until((next - self.start).seconds());
    }

    #[allow(dead_code, reason = "the examples have only the bot")]
    pub fn wait_until(&mut self, seconds: f64) {
        self.seconds = seconds;
        self.advance(None);
    }

    #[allow(dead_code, reason = "the examples have only the bot")]
    pub fn press(&mut self) {
        let press = Press::at(self.time());
        self.seconds += 0.001;
        self.advance(Some(press));
    }

    fn advance(&mut self, press: Option<Press>) {
        let time = self.time();
        let events = self.run.advance(time, press.as_slice()).to_vec();
        self.conductor.follow(&self.run, &events, time, &mut drop);
        self.recent.extend(events.iter().map(|&event| (self.seconds, event)));
        self.recent.retain(|(known, _)| self.seconds - known < RECENT_SECONDS);
    }

    pub fn scene(&self) -> Scene<'_> {
        let cues = self.conductor.cues();
        let stage = Stage {
            demonstrating: false,
            run: &self.run,
            time: self.time(),
            recent: &self.recent,
            running: true,
            opened_at: -10.0,
            openings: if cues.guidance.is_withheld { 0 } else { cues.openings },
            openings_from: cues.step,
            guidance: cues.guidance,
            playback: self.conductor.playback(),
            count_in: None,
            pause_in: None,
            sign: None,
            company: None,
        };
        Scene {
            settings: &self.settings,
            seconds: self.seconds,
            stage: Some(stage),
            page: None,
            notice: None,
        }
    }

    fn time(&self) -> Sample {
        self.start + Sample::from_seconds(self.seconds)
    }
}

/// Something in every room, at the highest tempo, and all of it passable on every other step or
/// better: white enemies of every shape between traps and gems.
pub fn busiest(rooms: u32, palette: &str, size: f32) -> Arc<Level> {
    let shapes: Vec<_> = builtin_kinds().values().map(|kind| kind.shape).collect();
    let kind = |(n, shape)| {
        format!(r##""k{n}": (pattern: "..#", shape: {shape:?}, colour: "#ffffff", size: {size}),"##)
    };
    let kinds: String = shapes.iter().enumerate().map(kind).collect();
    // The player enters room `n` on step `n − 1`, and each pattern is safe then.
    let room = |n: u32| match n % 6 {
        0 => format!(r##"{n}: Gem(pattern: "#."),"##),
        3 => format!(r##"{n}: Trap(pattern: "#...#."),"##),
        _ => format!(r#"{n}: Enemy("k{}"),"#, n as usize % shapes.len()),
    };
    let listed: String = (1..rooms).map(room).collect();
    let text = format!(
        r#"(name: "Busiest", bpm: 400, palette: "{palette}", enemies: {{{kinds}}}, rooms: {{{listed} {rooms}: Exit}})"#
    );
    Arc::new(parse(&text).unwrap_or_else(|error| panic!("{error}")))
}

/// A vault in room 1 whose wall is white, solid but for a row of power-ups, and so large.
pub fn busiest_vault(columns: usize, rows: usize, bpm: u32) -> Arc<Level> {
    let row = |marks: &str| String::from_iter(marks.chars().cycle().take(columns));
    let wall = Vec::from_iter((1..=rows).map(|n| row(if n == rows { "MWS" } else { "1" })));
    let text = format!(
        r##"(bpm: {bpm}, palette: "throne", rooms: {{1: Vault(wall: {wall:?}, colours: ["#fff"]), 9: Exit}})"##
    );
    Arc::new(parse(&text).unwrap_or_else(|error| panic!("{error}")))
}

/// `level`, twenty rooms on, after a shrine for each of up to six `relics`.
#[allow(dead_code, reason = "not every example meets a shrine")]
pub fn with_relics(level: &Level, relics: &[Relic]) -> Arc<Level> {
    let shrine = |&relic| Feature::Shrine(Shrine { relics: vec![relic; 2], zone: "throne" }.into());
    let shrines = (1..).map(|n| Room(3 * n)).zip(relics.iter().map(shrine));
    let rooms = level.rooms.iter().map(|(&room, feature)| (room + 20, feature.clone()));
    Arc::new(Level { rooms: shrines.chain(rooms).collect(), hearts: Some(3), ..level.clone() })
}

/// One of everything.
pub fn sampler(palette: &str) -> Arc<Level> {
    let text = format!(
        r###"(name: "Sampler", bpm: 120, palette: "{palette}", rooms: {{
            4: Enemy("blue"), 6: Enemy("crab"), 7: Trap(pattern: "..##"), 8: Trap(pattern: "#..#"),
            9: Gem(pattern: "#."), 10: Spring(pattern: ".#", to: 13), 11: Enemy("ghost"),
            14: Sign("Hello"), 16: Enemy("bell"), 18: Exit,
        }})"###
    );
    Arc::new(parse(&text).unwrap_or_else(|error| panic!("{error}")))
}

/// A call, a dark stretch and a hush.
#[allow(dead_code, reason = "it is for the gallery")]
pub fn veiled() -> Arc<Level> {
    let text = r###"(name: "Veiled", bpm: 120, dark: [(6, 15)], hush: [(19, 28)],
        enemies: {"parrot": (call: "..#.#.#.", shape: Bat, colour: "#5fdc7c", size: 1.3)},
        rooms: {2: Enemy("parrot"), 8: Enemy("crab"), 10: Trap(pattern: "..##"), 12: Enemy("crab"),
            14: Gem(pattern: "#."), 21: Enemy("purple"), 23: Trap(pattern: "..##"),
            24: Trap(pattern: "#..#"), 26: Enemy("bell"), 31: Enemy("crab"), 33: Exit})"###;
    Arc::new(parse(text).unwrap_or_else(|error| panic!("{error}")))
}
