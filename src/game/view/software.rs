//! Readies the process for drawing with no graphics card, which on Linux is Mesa's work.

/// # Safety
///
/// It sets an environment variable, so no other thread may have started.
pub unsafe fn ready_for_software() {
    unsafe { spare_a_core() };
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    keep_freed_memory();
}

/// Mesa would draw on every core, and presses and sound would wait their turn. A number of threads
/// that the user has chosen stands.
unsafe fn spare_a_core() {
    const HELPERS: &str = "LP_NUM_THREADS";
    if let (None, Ok(cores)) = (std::env::var_os(HELPERS), std::thread::available_parallelism()) {
        // The thread that hands out the work takes a core too, and with no helpers does it all.
        unsafe { std::env::set_var(HELPERS, cores.get().saturating_sub(2).to_string()) };
    }
}

/// Mesa allocates and frees a few megabytes in each frame. glibc would hand them back to the system
/// each time, and fetching them again takes a tenth of the frame.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn keep_freed_memory() {
    const MIB: i32 = 1 << 20;
    // Setting the first stops the second from rising by itself.
    for (limit, bytes) in [(libc::M_TRIM_THRESHOLD, 16 * MIB), (libc::M_MMAP_THRESHOLD, 4 * MIB)] {
        // SAFETY: it takes only numbers.
        unsafe { libc::mallopt(limit, bytes) };
    }
}
