//! A document that can only be written last, such as a drawing, which starts with its own size.
//!
//! Whichever thread ends the run writes it, so a stop in any phase keeps the work that is in it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::output::{CAPACITY, Output};

/// What is to become the document.
pub struct Gathered<T>(Arc<Mutex<T>>);

impl<T> Gathered<T> {
    /// The end of the run waits for this guard, so it must be held only while a part is added.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Assemble = Box<dyn FnOnce() -> Option<String> + Send>;

#[derive(Default)]
pub(crate) struct FinalDocument {
    assemble: Mutex<Option<Assemble>>,
    is_assembling: AtomicBool,
    /// How many pieces of the document have been handed to the output.
    pieces: AtomicU64,
}

impl FinalDocument {
    /// Starts with `parts`. At the end `assemble` makes the document of it, if there is one.
    pub fn gather<T: Default + Send + 'static>(
        &self,
        parts: T,
        assemble: fn(T) -> Option<String>,
    ) -> Gathered<T> {
        let parts = Arc::new(Mutex::new(parts));
        let own = Gathered(Arc::clone(&parts));
        *self.assemble() = Some(Box::new(move || assemble(std::mem::take(&mut own.lock()))));
        Gathered(parts)
    }

    /// Writes the document, unless that has been done.
    pub fn write(&self, output: &mut Output) {
        let Some(assemble) = self.assemble().take() else { return };
        self.is_assembling.store(true, Ordering::SeqCst);
        let document = assemble().unwrap_or_default();
        for piece in document.as_bytes().chunks(CAPACITY) {
            self.pieces.fetch_add(1, Ordering::SeqCst);
            self.is_assembling.store(false, Ordering::SeqCst);
            output.flush(piece);
        }
        self.is_assembling.store(false, Ordering::SeqCst);
    }

    /// A test of whether the document has got further since the test was made, or last used.
    pub fn progress_test(&self) -> impl FnMut() -> bool {
        let mut seen = self.pieces.load(Ordering::SeqCst);
        move || {
            let is_assembling = self.is_assembling.load(Ordering::SeqCst);
            let before = seen;
            seen = self.pieces.load(Ordering::SeqCst);
            // A busy disk may pause for longer than a pipe is given, but it is never blocked.
            is_assembling || seen > before || (seen > 0 && is_output_a_file())
        }
    }

    fn assemble(&self) -> MutexGuard<'_, Option<Assemble>> {
        self.assemble.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_output_a_file() -> bool {
    std::fs::metadata("/dev/stdout").is_ok_and(|about| about.is_file())
}
