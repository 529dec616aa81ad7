//! A pseudo-terminal, since the tools print differently for a person than for a pipe.

use std::fs::File;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::process::{Command, Output, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};

const SIZE: Winsize = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };

/// A new terminal: the end that shows what is written, and the device that a command is given.
pub fn open() -> (OwnedFd, OwnedFd) {
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&screen).unwrap();
    pty::unlockpt(&screen).unwrap();
    let path = pty::ptsname(&screen, Vec::new()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let device = rustix::fs::open(path, flags, Mode::empty()).unwrap();
    termios::tcsetwinsize(&device, SIZE).unwrap();
    (screen, device)
}

/// Runs a command with a colour terminal as its standard output. Its other output must be short.
pub fn output(mut command: Command) -> Output {
    let (screen, device) = open();
    command.env("TERM", "xterm").stdin(Stdio::null()).stdout(device).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    // The screen has no end while `command` holds the device open.
    drop(command);

    let mut shown = Vec::new();
    // Linux reports that end as an error. What was read before it is kept.
    let _ = File::from(screen).read_to_end(&mut shown);
    // A terminal puts a carriage return before each line feed.
    let stdout = String::from_utf8(shown).unwrap().replace("\r\n", "\n").into_bytes();
    Output { stdout, ..child.wait_with_output().unwrap() }
}
