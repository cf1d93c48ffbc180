//! The launches and transfers of a run, for whoever shows them. A replay adds none twice.

use firlab_abi::Descriptor;
use firlab_runtime::cuda::{Configuration, Transfer};

use crate::code::Site;

/// The most entries that are kept.
const MOST: usize = 500;

#[derive(Clone, Debug)]
pub enum Deed {
    Transfer(Box<Transfer>),
    Launch {
        kernel: &'static str,
        configuration: Configuration,
        /// Those that it is given and those of the device's globals, each with its name.
        descriptors: Vec<(String, Descriptor)>,
    },
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// The steps taken, that of its call included.
    pub step: u64,
    pub site: Site,
    pub deed: Deed,
}

#[derive(Default)]
pub struct Journal {
    /// The first of the run.
    pub entries: Vec<Entry>,
    /// How many launches and transfers there have been in all, and the bytes transferred.
    pub launches: u64,
    pub transfers: u64,
    pub bytes: u64,
    last_step: u64,
}

impl Journal {
    pub(super) fn add(&mut self, entry: Entry) {
        if entry.step <= self.last_step {
            return;
        }
        self.last_step = entry.step;
        match &entry.deed {
            Deed::Launch { .. } => self.launches += 1,
            Deed::Transfer(transfer) => {
                self.transfers += 1;
                self.bytes = self.bytes.saturating_add(transfer.bytes);
            }
        }
        self.entries.extend((self.entries.len() < MOST).then_some(entry));
    }
}
