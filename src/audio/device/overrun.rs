//! Keeps real-time priority from ending the game.
//!
//! To get that priority, cpal sets `RLIMIT_RTTIME` to one buffer's time. A sound thread that works
//! so long without a rest is sent `SIGXCPU`, which by default ends the process, and at the hard
//! limit `SIGKILL`. The limits bind only real-time threads, so such a thread stops being one.

pub fn survive() {
    let handler = give_up_priority as extern "C" fn(libc::c_int);
    // SAFETY: the handler makes one system call, and touches no memory but its own stack.
    unsafe { libc::signal(libc::SIGXCPU, handler as libc::sighandler_t) };
}

/// Linux delivers the signal to the thread that overran.
extern "C" fn give_up_priority(_: libc::c_int) {
    // RealtimeKit sets this flag, and only a privileged thread may clear it.
    schedule(libc::SCHED_OTHER | libc::SCHED_RESET_ON_FORK);
}

fn schedule(policy: libc::c_int) {
    let priority: libc::c_int = 0;
    // SAFETY: the kernel's `sched_param` is that one integer, and 0 is the calling thread.
    unsafe { libc::syscall(libc::SYS_sched_setscheduler, 0, policy, &raw const priority) };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_that_overruns_carries_on_as_an_ordinary_one() {
        let overrun = || {
            // SAFETY: neither call takes a pointer.
            let policy = || unsafe { libc::sched_getscheduler(0) } & !libc::SCHED_RESET_ON_FORK;
            // It stands in for a real-time policy, which needs privileges.
            schedule(libc::SCHED_BATCH);
            let before = policy();
            unsafe { libc::raise(libc::SIGXCPU) };
            (before, policy())
        };
        survive();
        let policies = std::thread::spawn(overrun).join().unwrap();
        assert_eq!(policies, (libc::SCHED_BATCH, libc::SCHED_OTHER));
    }
}
