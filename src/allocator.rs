//! A page of results is a thousand small strings, and a replaced catalogue must go back to the system.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// `mi_option_purge_delay` in mimalloc.h, which the crate does not name.
const PURGE_DELAY: libmimalloc_sys::mi_option_t = 15;

/// Freed memory is kept for 10 ms rather than a second, in which a refresh would pile up 50 MB more.
/// Call it before any thread starts.
#[allow(unsafe_code)]
pub fn tune() {
    // SAFETY: it only stores a number, and no other thread is there to read it.
    unsafe { libmimalloc_sys::mi_option_set_default(PURGE_DELAY, 10) }
}
