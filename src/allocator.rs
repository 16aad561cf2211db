//! A page of results is a thousand small strings, and a replaced catalogue must go back to the system.

use libmimalloc_sys::{mi_option_set_default, mi_option_t};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// From mimalloc.h, as the crate does not name them all.
const PURGE_DELAY: mi_option_t = 15;
const GENERIC_COLLECT: mi_option_t = 34;
const PAGE_FULL_RETAIN: mi_option_t = 36;

/// Gives freed memory back at once, or a refresh would pile up 70 MB more. Call it before any thread starts.
#[allow(unsafe_code)]
pub fn tune() {
    for (option, value) in [(PURGE_DELAY, 0), (GENERIC_COLLECT, 500), (PAGE_FULL_RETAIN, 0)] {
        // SAFETY: it only stores a number, and no other thread is there to read it.
        unsafe { mi_option_set_default(option, value) }
    }
}
