//! Work on several cores, with its results in order: so no answer depends on how many there are.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, mpsc};
use std::thread;

/// Each has a stack and a heap of its own, and all must fit in the 2 GB that the limits promise.
const MOST_THREADS: usize = 4;
/// Enough for the deepest nesting that the parser accepts.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 256 << 20 } else { 16 << 20 };
/// The ops that make a thread worth its start.
const OPS_PER_THREAD: usize = 1000;
/// How many results may wait to be taken.
const WAITING: usize = 1024;

/// How many threads should share the work on this many ops.
pub(crate) fn threads_for(ops: usize) -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    match ops / OPS_PER_THREAD {
        0 | 1 => 1,
        wanted => wanted.min(*CORES).min(MOST_THREADS),
    }
}

/// Works on each number below `count`, and hands the results to `take` until that fails.
///
/// Each thread makes a worker of its own, and gives it rising numbers. The calling thread is one.
pub(crate) fn in_order<W: FnMut(usize) -> R, R: Send, E>(
    threads: usize,
    count: usize,
    worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(usize, R) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 || count < 2 {
        return (0..count).map(worker()).enumerate().try_for_each(|(at, result)| take(at, result));
    }
    let next = AtomicUsize::new(0);
    let results = || {
        let mut work = worker();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&at| at < count).map(move |at| (at, work(at)))
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(WAITING);
        for sender in vec![sender; threads - 1] {
            let help = move || results().try_for_each(|result| sender.send(result)).is_ok();
            // If the system has no thread to give, the others do its share.
            _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help);
        }
        let (mut ours, mut early) = (results().fuse(), BTreeMap::new());
        for wanted in 0..count {
            let result = loop {
                if let Some(result) = early.remove(&wanted) {
                    break result;
                }
                let found = receiver.try_recv().ok().or_else(|| ours.next());
                early.extend([found.unwrap_or_else(|| receiver.recv().expect("a result to come"))]);
            };
            take(wanted, result)?;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_come_in_order_until_one_is_refused() {
        for threads in 1..5 {
            let mut taken = Vec::new();
            let take = |at, square| {
                taken.push(square);
                if at < 4999 { Ok(()) } else { Err(at) }
            };
            assert_eq!(super::in_order(threads, 9000, || |at: usize| at * at, take), Err(4999));
            assert!(taken.into_iter().eq((0..5000).map(|at| at * at)));
        }
    }
}
