//! Lets a caller see each state that a unit goes through, with no help from the passes.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::provenance::Origin;
use crate::storage::Ir;

type Watcher = Box<dyn FnMut(&Arc<Ir>, Origin)>;

thread_local! {
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

/// Runs `work`, and shows `see` the unit before each change that a rewriter makes on this thread.
/// A unit that `see` keeps stays as it was, though that may be halfway to being valid again.
pub fn watch_changes<S: 'static>(
    state: S,
    see: fn(&mut S, &Arc<Ir>, Origin),
    work: impl FnOnce(),
) -> S {
    let state = Rc::new(RefCell::new(state));
    let shared = Rc::clone(&state);
    let outer =
        WATCHER.replace(Some(Box::new(move |unit, why| see(&mut shared.borrow_mut(), unit, why))));
    work();
    WATCHER.set(outer);
    Rc::into_inner(state).expect("the watcher is gone").into_inner()
}

pub(super) fn is_on() -> bool {
    WATCHER.with_borrow(Option::is_some)
}

#[cold]
pub(super) fn tell(unit: &Arc<Ir>, origin: Origin) {
    WATCHER.with_borrow_mut(|watcher| watcher.iter_mut().for_each(|see| see(unit, origin)));
}
