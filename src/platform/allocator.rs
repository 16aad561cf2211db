//! A page of results is a thousand small strings, and a replaced catalogue must go back to the system.

use libmimalloc_sys::{mi_option_set, mi_option_t};
use std::sync::{Mutex, PoisonError};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// From mimalloc.h, as the crate does not name them all.
const PURGE_DELAY: mi_option_t = 15;
const GENERIC_COLLECT: mi_option_t = 34;

static LARGE_JOBS: Mutex<u32> = Mutex::new(0);

/// While one lives, freed memory goes back at once, or a refresh would pile up 70 MB more. The rest of the time it waits
/// a second, or every page would fetch its buffers from the system again.
pub struct LargeJob(());

impl LargeJob {
    pub fn begin() -> Self {
        count_job(1);
        Self(())
    }
}

impl Drop for LargeJob {
    fn drop(&mut self) {
        count_job(-1);
    }
}

#[allow(unsafe_code)]
fn count_job(step: i32) {
    let mut jobs = LARGE_JOBS.lock().unwrap_or_else(PoisonError::into_inner);
    *jobs = jobs.saturating_add_signed(step);
    let values = if *jobs > 0 { [0, 500] } else { [1000, 10_000] };
    for (option, value) in [PURGE_DELAY, GENERIC_COLLECT].into_iter().zip(values) {
        // SAFETY: it stores one word, with no other writer. A thread that reads either value only purges sooner or later.
        unsafe { mi_option_set(option, value) }
    }
}
