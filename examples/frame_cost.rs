//! What a frame of the busiest scene costs. Run it on a quiet machine.
//!
//!     cargo run --example frame_cost

#[expect(dead_code, reason = "the tests and the gallery use the rest")]
#[path = "../tests/it/look/playthrough.rs"]
mod playthrough;

use beatcrawl::game::view::{self, offscreen::Offscreen};
use beatcrawl::level::palette::Palette;
use beatcrawl::profile::{Settings, settings::Graphics};
use playthrough::{Playthrough, busiest, busiest_vault};
use std::time::Instant;

const WARM_UP: usize = 40;
const FRAMES: usize = 90;

fn main() {
    // SAFETY: this is the only thread.
    unsafe { view::ready_for_software() };
    let mut screen = Offscreen::new(1, 1);
    println!(
        "Medians of {FRAMES} frames. Game: rules, openings and `draw`. Frame: that and rendering."
    );
    println!(
        "{:8} {:>7} {:>9} {:8} {:>9} {:>7} {:>8} {:>5} {:>6}",
        "zone", "rooms", "size", "graphics", "triangles", "game ms", "frame ms", "fps", "CPU ms"
    );
    for palette in Palette::all() {
        measure(&mut screen, palette.name, 100, (1280, 720), Graphics::Plain);
    }
    measure(&mut screen, "throne", 100_000, (1280, 720), Graphics::Plain);
    measure(&mut screen, "throne", 100, (640, 360), Graphics::Plain);
    measure(&mut screen, "throne", 100, (1280, 720), Graphics::Full);
    measure(&mut screen, "throne", 100, (1920, 1080), Graphics::Full);
    vault(&mut screen);
}

/// Every frame of a vault from its opening to its end. A return is worked out whole in one of them.
fn vault(screen: &mut Offscreen) {
    screen.resize(1280, 720);
    let mut play = Playthrough::new(busiest_vault(80, 25, 120), &Settings::default());
    // As the start card would.
    view::draw(screen.world(), &play.scene());
    let (mut all, mut returns) = (Vec::new(), Vec::new());
    let flights = |play: &Playthrough| play.run.last_rally().map_or(0, |rally| rally.flights.len());
    while play.run.last_rally().is_none_or(|rally| !rally.is_over()) {
        let (start, before) = (Instant::now(), flights(&play));
        play.pass(1.0 / 60.0);
        view::draw(screen.world(), &play.scene());
        all.push(1000.0 * start.elapsed().as_secs_f64());
        returns.extend(all.last().copied().filter(|_| flights(&play) > before));
    }
    println!("\nA wall of 2,000 bricks at 1280x720, game ms:");
    for (name, mut times) in [("all frames", all), ("frames with a return", returns)] {
        times.sort_by(f64::total_cmp);
        let [median, high, most] =
            [50, 99, 100].map(|centile| times[(times.len() - 1) * centile / 100]);
        println!(
            "{:5} {name:20} median {median:.2}, 99th centile {high:.2}, most {most:.2}",
            times.len()
        );
    }
}

fn measure(
    screen: &mut Offscreen,
    zone: &str,
    rooms: u32,
    (width, height): (u32, u32),
    graphics: Graphics,
) {
    screen.resize(width, height);
    let mut play = Playthrough::new(
        busiest(rooms, zone, 1.0),
        &Settings { graphics, speed: 150, ..Settings::default() },
    );
    play.reckless = true;
    let (mut game, mut whole, mut triangles) = (Vec::new(), Vec::new(), 0);
    let mut cpu_start = None;
    for frame in 0..WARM_UP + FRAMES {
        if frame == WARM_UP {
            cpu_start = cpu_ms();
        }
        let start = Instant::now();
        play.pass(1.0 / 60.0);
        view::draw(screen.world(), &play.scene());
        game.push(start.elapsed());
        screen.render();
        whole.push(start.elapsed());
        triangles = triangles.max(view::triangles(screen.world()));
    }
    let cpu =
        cpu_start.zip(cpu_ms()).map_or(f64::NAN, |(start, end)| (end - start) / FRAMES as f64);
    let [game, whole] = [game, whole]
        .map(|mut times| 1000.0 * times[WARM_UP..].select_nth_unstable(FRAMES / 2).1.as_secs_f64());
    let (size, graphics) = (format!("{width}x{height}"), format!("{graphics:?}"));
    println!(
        "{zone:8} {rooms:7} {size:>9} {graphics:8} {triangles:9} {game:7.2} {whole:8.1} {:5.0} {cpu:6.1}",
        1000.0 / whole
    );
}

/// The processor time of all threads so far, on Linux. Other work on the machine hardly moves it.
fn cpu_ms() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().ok());
    Some(10.0 * ticks.sum::<Option<f64>>()?)
}
