//! Work on other threads, while the calling thread lets go of the GIL and listens for Ctrl-C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use multiwords::Result;
use multiwords::core::storage::Workspace;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::exception;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// A thread that works itself keeps a few kB of rayon's for good, so only so many may.
const MOST_OWN_POOLS: usize = 1024;

thread_local! {
    /// A pool whose only worker is this thread. It has no others to lose in a fork.
    static OWN_POOL: Option<rayon::ThreadPool> = {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let builder = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread();
        (MADE.fetch_add(1, Relaxed) < MOST_OWN_POOLS).then(|| builder.build().ok()).flatten()
    };
}

fn fault() -> PyErr {
    PyRuntimeError::new_err(
        "a fault in multiwords stopped the work; please report it, with the message on standard error",
    )
}

/// Where work runs.
#[derive(Clone)]
pub struct Runner {
    /// Zero for one on each core.
    pub threads: usize,
    /// The workspace that the work uses, and so its stop switch.
    pub workspace: Workspace,
    /// Whether the work is long even for a short text, since it reads many terms.
    pub reads_many_terms: bool,
}

/// Running work, which is cancelled if nobody waits for its end.
pub struct Job<T> {
    result: Receiver<Result<T>>,
    unfinished: Option<Workspace>,
}

impl Runner {
    /// Each job makes its own pool of threads. A global pool would have no threads in a process
    /// that Python has forked, and the work would never run.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> PyResult<Job<T>> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            // By default a panic would abort the interpreter.
            .panic_handler(drop)
            .build()
            .map_err(|error| PyRuntimeError::new_err(format!("cannot start threads: {error}")))?;
        let (sender, result) = channel();
        pool.spawn(move || _ = sender.send(work()));
        Ok(Job {
            result,
            unfinished: Some(self.workspace.clone()),
        })
    }

    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        self.start(work)?.wait(py)
    }

    /// Runs work on the calling thread, for when starting others would take longer than it does.
    pub fn run_short<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        if self.reads_many_terms || OWN_POOL.with(Option::is_none) {
            return self.run(py, work);
        }
        let result = py.detach(|| catch_unwind(AssertUnwindSafe(work)));
        result.map_err(|_| fault())?.map_err(exception)
    }
}

impl<T: Send> Job<T> {
    pub fn wait(mut self, py: Python<'_>) -> PyResult<T> {
        loop {
            let result = &mut self.result;
            match py.detach(move || result.recv_timeout(SIGNAL_INTERVAL)) {
                Ok(result) => {
                    self.unfinished = None;
                    return result.map_err(exception);
                }
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => return Err(fault()),
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        if let Some(workspace) = &self.unfinished {
            workspace.cancel();
        }
    }
}
