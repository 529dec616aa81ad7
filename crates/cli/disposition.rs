//! Whether the process was started with a signal ignored, as a script's background job is.
//!
//! signal-hook cannot say, and nix and rustix offer `sigaction` only as `unsafe`.

use std::ffi::c_int;

#[cfg(unix)]
#[allow(unsafe_code, reason = "no crate has a safe way to read a signal's disposition")]
pub(crate) fn is_ignored(signal: c_int) -> bool {
    // SAFETY: `sigaction` is a plain C struct, for which zeros are a valid value.
    let mut action: libc::sigaction = unsafe { std::mem::zeroed() };
    // SAFETY: With no new action the call changes nothing, and writes only to `action`.
    unsafe { libc::sigaction(signal, std::ptr::null(), &mut action) };
    action.sa_sigaction == libc::SIG_IGN
}

/// Windows itself withholds Ctrl-C from a process whose parent ignores it.
#[cfg(not(unix))]
pub(crate) fn is_ignored(_signal: c_int) -> bool {
    false
}
