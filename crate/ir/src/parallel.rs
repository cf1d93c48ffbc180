//! Work on several cores, with its results in order: so no answer depends on how many there are.

use std::collections::BTreeMap;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, mpsc};
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Each has a stack and a heap of its own, and all must fit in the 2 GB that the limits promise.
const MOST_THREADS: usize = 4;
/// Enough for the deepest nesting that the parser accepts.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 256 << 20 } else { 16 << 20 };
/// The ops that make a thread worth its start.
const OPS_PER_THREAD: usize = 1000;
/// How many results may wait to be taken.
const WAITING: usize = 1024;

/// The threads beside the caller's, unless there is one core or the system gives none. They last,
/// since a new thread may wait for milliseconds on the core of the one that made it.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let helpers = thread::available_parallelism().ok()?.get().min(MOST_THREADS) - 1;
    let builder = ThreadPoolBuilder::new().num_threads(helpers).stack_size(STACK_BYTES);
    (helpers > 0).then(|| builder.build().ok().inspect(keep_off_this_core))?
});

/// Linux often wakes a helper on its caller's core, and a short job is over before it is moved.
#[cfg(target_os = "linux")]
fn keep_off_this_core(helpers: &ThreadPool) {
    if let Ok(mut cores) = rustix::thread::sched_getaffinity(None) {
        cores.unset(rustix::thread::sched_getcpu());
        helpers.broadcast(|_| rustix::thread::sched_setaffinity(None, &cores));
    }
}

#[cfg(not(target_os = "linux"))]
fn keep_off_this_core(_: &ThreadPool) {}

/// How many threads should share the work on this many ops.
pub(crate) fn threads_for(ops: usize) -> usize {
    match ops / OPS_PER_THREAD {
        0 | 1 => 1,
        wanted => wanted.min(1 + HELPERS.as_ref().map_or(0, ThreadPool::current_num_threads)),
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
    let Some(helpers) = (threads > 1 && count > 1).then(|| HELPERS.as_ref()).flatten() else {
        return (0..count).map(worker()).enumerate().try_for_each(|(at, result)| take(at, result));
    };
    let next = AtomicUsize::new(0);
    let results = || {
        let mut work = worker();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&at| at < count).map(move |at| (at, work(at)))
    };
    helpers.in_place_scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(WAITING);
        for sender in vec![sender; threads - 1] {
            scope.spawn(move |_| _ = results().try_for_each(|result| sender.send(result)));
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
