#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    // SAFETY: this is the only thread.
    unsafe { beatcrawl::game::view::ready_for_software() };
    beatcrawl::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    beatcrawl::game::app::run();
}
