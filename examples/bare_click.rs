//! The least that a program can do between a key and a sound: `benches/answers.py` measures the
//! game against it. It opens an X11 window, and clicks at each key.
//!
//!     cargo run --example bare_click -- FRAMES_IN_A_BUFFER

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, EventMask, WindowClass};

    const CLICK_SAMPLES: u32 = 400;
    static SAMPLES_LEFT: AtomicU32 = AtomicU32::new(0);

    let frames = std::env::args().nth(1).ok_or("give the frames in a buffer")?.parse()?;
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let buffer_size = cpal::BufferSize::Fixed(frames);
    let config = cpal::StreamConfig { buffer_size, ..device.default_output_config()?.config() };
    let fill = |out: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for sample in out {
            let left = SAMPLES_LEFT.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
            *sample = 0.5 * left.unwrap_or(0) as f32 / CLICK_SAMPLES as f32;
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;

    let (x, screen) = x11rb::connect(None)?;
    let (window, root) = (x.generate_id()?, x.setup().roots[screen].root);
    let keys = CreateWindowAux::new().event_mask(EventMask::KEY_PRESS);
    x.create_window(0, window, root, 0, 0, 64, 64, 0, WindowClass::INPUT_OUTPUT, 0, &keys)?;
    x.map_window(window)?.check()?;
    loop {
        if let Event::KeyPress(_) = x.wait_for_event()? {
            SAMPLES_LEFT.store(CLICK_SAMPLES, Relaxed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This needs X11.");
}
