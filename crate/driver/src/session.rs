//! An input and the snapshots of a pipeline on it.
//!
//! A refused input leaves the earlier snapshots in place, so that a view can go on showing them
//! while the user is in the middle of an edit. A step that does not exist has an empty answer.

use firlab_api::timeline::{ListRows, Listing, Open, Rows, Show, Timeline};
use firlab_ir::{Module, PrintOptions, Source};

use crate::listing::Merged;
use crate::timeline;

#[derive(Default)]
pub struct Session {
    snapshots: Vec<Module>,
    /// The listing that was last asked for, since scrolling asks for it again.
    merged: Option<Merged>,
}

impl Session {
    pub fn open(&mut self, source: Source, query: &Open) -> Timeline {
        let (timeline, snapshots) = timeline::record(source.into(), query);
        if !snapshots.is_empty() {
            *self = Self { snapshots, merged: None };
        }
        timeline
    }

    /// The module after a step. After a pass that failed, it is the module before that pass.
    pub fn module(&self, step: usize) -> Option<&Module> {
        self.snapshots.get(step)
    }

    pub fn rows(&mut self, query: &ListRows) -> Rows {
        let listing @ Listing { step, show } = query.listing;
        self.merged.take_if(|merged| merged.listing != listing);
        let merged = self.merged.get_or_insert_with(|| {
            let Some(new) = self.snapshots.get(step) else { return Merged::empty(listing) };
            let old = if show == Show::Result { step } else { step.saturating_sub(1) };
            Merged::new(listing, &self.snapshots[old], new)
        });
        merged.rows(query.range.clone())
    }

    pub fn print(&self, step: usize) -> String {
        let print = |module| firlab_ir::print(module, &PrintOptions::default());
        self.module(step).map(print).unwrap_or_default()
    }
}
