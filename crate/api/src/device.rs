//! What a run has had the simulated GPU do, and the kernel that it is in.

use serde::{Deserialize, Serialize};

use crate::descriptor::Description;
use crate::run::Location;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InspectDevice {
    /// The step of the event whose descriptors are to be drawn.
    pub opened: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Device {
    /// The first launches and transfers, as far as the run has ever got.
    pub events: Vec<Event>,
    /// How many there have been in all, and the bytes of the transfers.
    pub launches: u64,
    pub transfers: u64,
    pub bytes: u64,
    /// Those of the opened event. Each title says whose it is, and names its allocator.
    pub descriptors: Vec<Description>,
    pub kernel: Option<Kernel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The steps taken when its call is done, which is also what a launch is known by.
    pub step: u64,
    pub location: Option<Location>,
    pub deed: Deed,
    pub has_descriptors: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Each end is `host`, `pinned`, `device`, `managed` or `unified`.
    Transfer {
        from: String,
        to: String,
        bytes: u64,
    },
    Launch(Launch),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    /// As Fortran names it.
    pub kernel: String,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    /// The bytes of dynamic shared memory.
    pub shared: u32,
}

/// Blocks and threads are numbered from 0, with x varying fastest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub launch: u64,
    pub block: u64,
    pub thread: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Unbegun,
    Ready,
    Waiting,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kernel {
    pub launch: Launch,
    pub running: Thread,
    /// That of each thread of the running block.
    pub activities: Vec<Activity>,
    /// In a recorded run: where the running warp touches memory that other threads can see.
    pub accesses: Vec<Access>,
    /// Whether the warp touches more than that.
    pub is_cut: bool,
}

/// One load or store of the program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    /// The Fortran of what it touches, in backticks.
    pub subject: Option<String>,
    pub location: Option<Location>,
    /// `reads`, `writes` or `updates`.
    pub verb: String,
    pub space: String,
    /// The first time that each lane makes it, then the second, and so on.
    pub rounds: Vec<Request>,
}

/// What the lanes of a warp ask of memory together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The bytes of an element.
    pub len: u32,
    /// Each lane that takes part, with the offset in its allocation, by rising address.
    pub lanes: Vec<(u8, u32)>,
    /// The sectors of 32 bytes that a GPU moves for it or, in shared memory, the turns that its
    /// busiest bank takes.
    pub cost: u32,
    /// The least cost of so many bytes.
    pub least: u32,
}

/// The bytes that a GPU moves at a time.
pub const SECTOR: u32 = 32;
pub const WARP: u32 = 32;
