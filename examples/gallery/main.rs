//! Saves a picture of every zone, boss and kind of page, to look at after a change.
//!
//!     cargo run --example gallery -- OUT --size 1280x720 --size 720x1280 --set text_size=200
//!     cargo run --example gallery -- OUT --level cellar/first-steps --room 12 --frames 100

mod pages;
#[path = "../../tests/it/look/playthrough.rs"]
mod playthrough;

use beatcrawl::game::scene::{Item, Page, Picture, Scene};
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::palette::Palette;
use beatcrawl::level::{Feature, Level, Relic, Room, builtin_kinds, campaign};
use beatcrawl::profile::Settings;
use beatcrawl::solving::generator::crawl;
use clap::Parser;
use playthrough::{Playthrough, busiest, busiest_vault, sampler, veiled, with_relics};
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use strum::IntoEnumIterator;

const FRAME_SECONDS: f64 = 0.04;

#[derive(Parser)]
struct Options {
    /// The folder to save in.
    out: PathBuf,
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720")]
    size: Vec<String>,
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Saves only the pictures whose names start with one of these.
    #[arg(long)]
    only: Vec<String>,
    /// Films a campaign level instead, at 25 frames a second.
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Where the film starts.
    #[arg(long, default_value_t = 0)]
    room: u32,
    #[arg(long, default_value_t = 1)]
    frames: u32,
}

struct Gallery<'a> {
    options: &'a Options,
    screen: Offscreen,
    size: &'a str,
    settings: Settings,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let mut settings = Settings::default();
    options.set.iter().try_for_each(|assignment| settings.assign(assignment))?;
    std::fs::create_dir_all(&options.out)?;
    let mut gallery =
        Gallery { options: &options, screen: Offscreen::new(1, 1), size: "", settings };
    for size in &options.size {
        let (width, height) = size.split_once('x').ok_or("write a size as 1280x720")?;
        gallery.screen.resize(width.parse()?, height.parse()?);
        gallery.size = size;
        match &options.level {
            Some(id) => gallery.film(&campaign::find(id).ok_or("no such campaign level")?.level),
            None => {
                gallery.corridors();
                pages::save_all(&mut gallery);
            }
        }
    }
    Ok(())
}

impl Gallery<'_> {
    fn save(&mut self, name: &str, scene: &Scene) {
        let only = &self.options.only;
        if only.is_empty() || only.iter().any(|start| name.starts_with(start)) {
            let path = self.options.out.join(format!("{name}-{}.png", self.size));
            self.screen.picture(scene).save(path).expect("the folder can be written to");
        }
    }

    /// Plays until the player is in `room`, and for `seconds` more.
    fn play(&self, level: &Arc<Level>, room: u32, seconds: f64) -> Playthrough {
        let mut play = Playthrough::new(level.clone(), &self.settings);
        while play.run.player().room < Room(room) && play.run.tally().ending.is_none() {
            play.pass(0.01);
        }
        (0..(100.0 * seconds) as u32).for_each(|_| play.pass(0.01));
        play
    }

    fn film(&mut self, level: &Arc<Level>) {
        let mut play = self.play(level, self.options.room, 0.0);
        for frame in 0..self.options.frames {
            play.pass(FRAME_SECONDS);
            self.save(&format!("film-{frame:03}"), &play.scene());
        }
    }

    fn corridors(&mut self) {
        for palette in Palette::all() {
            let play = self.play(&sampler(palette.name), 4, 0.12);
            self.save(&format!("zone-{}", palette.name), &play.scene());
        }
        let zones = campaign::zones().iter().chain(campaign::nights());
        for built_in in zones.filter_map(|zone| zone.levels.last()) {
            let play = self.play(&built_in.level, built_in.level.last_room().0 - 1, 2.1);
            self.save(&format!("boss-{}", built_in.level.palette.name), &play.scene());
        }
        let kinds: Vec<_> = builtin_kinds().values().collect();
        for (n, kinds) in kinds.chunks(6).enumerate() {
            let rooms = (1..).map(Room).zip(kinds.iter().map(|&kind| Feature::Enemy(kind.clone())));
            let level = Arc::new(Level { rooms: rooms.collect(), ..(*sampler("cellar")).clone() });
            let mut play = Playthrough::new(level, &self.settings);
            play.seconds = 0.1 + 0.5 * n as f64;
            self.save(&format!("cast-{n}"), &play.scene());
        }
        self.moments();
        for (name, room, seconds) in [
            ("call", 1, 2.6),
            ("answer", 1, 5.1),
            ("dark-ahead", 5, 0.4),
            ("dark", 7, 0.4),
            ("hush-ahead", 17, 0.4),
            ("hush", 22, 0.4),
            ("alone", 30, 0.4),
        ] {
            self.save(&format!("veil-{name}"), &self.play(&veiled(), room, seconds).scene());
        }
        self.vaults();
        self.relics();
    }

    fn relics(&mut self) {
        use Relic::*;
        let mut play = Playthrough::new(crawl(1, 9).into(), &self.settings);
        self.save("relics-altar", &play.scene());
        for held in [0, 6] {
            let holds = |play: &Playthrough| play.run.satchel().map_or(0, |it| it.held().len());
            play.pass_until(|it| holds(it) == held && it.lit().is_some_and(|it| it.elapsed > 0.3));
            self.save(&format!("relics-choice-{held}"), &play.scene());
        }
        let level = with_relics(&busiest(60, "throne", 1.0), &[Shield, Chalice, Bomb, Fork, Crown]);
        let level = Level { tempo: crawl(1, 1).tempo, ..(*level).clone() };
        self.save("relics-at-work", &self.play(&level.into(), 30, 0.1).scene());
        let item = |it: Relic| Item {
            label: it.label(),
            picture: Some(Picture::Relic(it)),
            ..Item::default()
        };
        let page = Page { items: Relic::iter().map(item).collect(), ..Page::default() };
        self.save("relics-all", &Scene { stage: None, page: Some(page), ..play.scene() });
    }

    fn vaults(&mut self) {
        for built_in in campaign::zones().iter().flat_map(|zone| &zone.levels) {
            let level = &built_in.level;
            let vault = level.rooms.iter().find(|(_, it)| matches!(it, Feature::Vault(_)));
            let Some((&Room(room), _)) = vault else { continue };
            let name = |moment| format!("vault-{}-{moment}", level.palette.name);
            self.save(&name("door"), &self.play(level, room - 2, 0.2).scene());
            for (moment, seconds) in [("whole", 1.3), ("broken", 7.0)] {
                self.save(&name(moment), &self.play(level, room, seconds).scene());
            }
        }
        self.save("vault-large", &self.play(&busiest_vault(80, 25, 120), 1, 9.0).scene());
    }

    fn moments(&mut self) {
        let level = sampler("grotto");
        let play = self.play(&level, 0, 0.0);
        let mut scene = play.scene();
        let stage = scene.stage.as_mut().expect("a playthrough has a stage");
        (stage.count_in, stage.pause_in) = (Some(3), Some(2));
        stage.sign =
            Some("Watch the column under each enemy. Strike when a disc is in its socket.");
        self.save("moment-words", &scene);

        let mut play = Playthrough::new(
            Arc::new(Level { hearts: Some(3), ..(*level).clone() }),
            &self.settings,
        );
        play.reckless = true;
        while play.run.tally().damage == 0 {
            play.pass(0.01);
        }
        play.pass(0.1);
        self.save("moment-hurt", &play.scene());
        for room in [5, 6, 7, 8, 9, 13] {
            self.save(&format!("moment-room-{room}"), &self.play(&level, room, 0.3).scene());
        }
        let mut gated = (*level).clone();
        gated.rooms.insert(Room(2), Feature::Gate { bar: 3, palette: None });
        self.save("moment-gate", &self.play(&gated.into(), 2, 1.0).scene());
        self.save("moment-spring", &self.play(&level, 11, 0.2).scene());
        self.save("moment-exit", &self.play(&level, 15, 0.3).scene());
        self.save("moment-end", &self.play(&level, 99, 1.5).scene());
        self.save("moment-rapid", &self.play(&busiest(60, "forge", 1.0), 20, 0.05).scene());
    }
}
