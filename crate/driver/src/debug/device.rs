//! The launches and transfers of a run, and the kernel that it is in, as plain data.

use std::collections::BTreeSet;

use firlab_abi::descriptor::ALLOCATORS;
use firlab_abi::{Descriptor, names};
use firlab_api::descriptor::Description;
use firlab_api::device::{
    Access, Activity, Deed, Device, Event, InspectDevice, Kernel, Launch, Request, SECTOR, Thread,
    WARP,
};
use firlab_api::run::Location;
use firlab_vm::device::journal::{self, Entry};
use firlab_vm::simulator::trace::{Touched, Trace};
use firlab_vm::simulator::{self, ThreadId};
use firlab_vm::{Configuration, Site, Space};
use indexmap::IndexMap;

use super::Run;
use crate::describe;

/// Shared memory has this many banks, each of which serves one word of this many bytes at a time.
const BANKS: u64 = 32;
const WORD: u64 = 4;

/// A trace, which takes a replay of its block to make.
pub struct Warp {
    /// Its first thread, and how far the run had got.
    key: (ThreadId, u64),
    accesses: Vec<Access>,
    is_cut: bool,
}

impl Run {
    pub fn inspect_device(&mut self, query: &InspectDevice) -> Option<Device> {
        let kernel = self.kernel();
        let journal = self.replay.machine.journal.as_ref()?;
        let event = |Entry { step, site, deed }: &Entry| Event {
            step: *step,
            location: self.location_of(*site),
            has_descriptors: !descriptors(deed).is_empty(),
            deed: match deed {
                journal::Deed::Launch { kernel, configuration, .. } => {
                    Deed::Launch(launch(kernel, configuration))
                }
                journal::Deed::Transfer(it) => {
                    let [from, to] = [&it.from, &it.to].map(|end| end.space.name().into());
                    Deed::Transfer { from, to, bytes: it.bytes }
                }
            },
        };
        let opened = journal.entries.iter().filter(|entry| Some(entry.step) == query.opened);
        Some(Device {
            events: journal.entries.iter().map(event).collect(),
            launches: journal.launches,
            transfers: journal.transfers,
            bytes: journal.bytes,
            descriptors: opened
                .flat_map(|entry| descriptors(&entry.deed))
                .filter_map(draw)
                .collect(),
            kernel,
        })
    }

    fn location_of(&self, site: Site) -> Option<Location> {
        let (machine, place) = (&self.replay.machine, self.replay.machine.place(site)?);
        Some(self.location(place.module, place.loc, machine.origin(&place)))
    }

    fn kernel(&mut self) -> Option<Kernel> {
        let running =
            self.replay.machine.world.launch.as_ref().filter(|_| self.search.is_none())?;
        let activity = |activity| match activity {
            simulator::Activity::Unbegun => Activity::Unbegun,
            simulator::Activity::Ready => Activity::Ready,
            simulator::Activity::Waiting => Activity::Waiting,
            simulator::Activity::Ended => Activity::Ended,
        };
        let id @ ThreadId { launch: step, block, thread } = running.thread();
        let activities = running.activities().map(activity).collect();
        let launch = launch(running.kernel.symbol.name, &running.configuration);
        let key = (ThreadId { thread: thread / WARP * WARP, ..id }, self.replay.furthest);
        if self.replay.goes_back && self.warp.as_ref().is_none_or(|warp| warp.key != key) {
            let trace = self.replay.trace()?;
            self.warp = Some(Warp { key, accesses: self.accesses(&trace), is_cut: trace.is_cut });
        }
        let (accesses, is_cut) =
            self.warp.as_ref().map(|it| (it.accesses.clone(), it.is_cut)).unwrap_or_default();
        Some(Kernel {
            launch,
            running: Thread { launch: step, block, thread },
            activities,
            accesses,
            is_cut,
        })
    }

    /// The nth time that each lane comes to an instruction counts as one request of the warp.
    fn accesses(&self, trace: &Trace) -> Vec<Access> {
        let mut all = IndexMap::<_, Vec<Vec<(u8, Touched)>>>::new();
        for (lane, touches) in (0..).zip(&trace.lanes) {
            for &touched in touches {
                let rounds = all
                    .entry((touched.site, touched.access.writes(), touched.space.name()))
                    .or_default();
                let round =
                    rounds.partition_point(|it| it.last().is_some_and(|last| last.0 == lane));
                rounds.resize_with(rounds.len().max(round + 1), Vec::new);
                rounds[round].push((lane, touched));
            }
        }
        let access = |((site, writes, space), rounds): (_, Vec<Vec<(u8, Touched)>>)| Access {
            subject: self.replay.machine.subject(site),
            location: self.location_of(site),
            verb: match (writes, rounds[0][0].1.access.is_atomic()) {
                (false, _) => "reads".into(),
                (true, false) => "writes".into(),
                (true, true) => "updates".into(),
            },
            space: String::from(space),
            rounds: rounds.into_iter().map(request).collect(),
        };
        all.into_iter().map(access).collect()
    }
}

fn launch(kernel: &str, &Configuration { grid, block, shared, .. }: &Configuration) -> Launch {
    Launch { kernel: names::demangle(kernel), grid, block, shared }
}

/// It has at least one lane.
fn request(mut lanes: Vec<(u8, Touched)>) -> Request {
    lanes.sort_by_key(|(lane, touched)| (touched.at, *lane));
    let pieces = |size: u64| -> BTreeSet<u64> {
        let of =
            |Touched { at, len, .. }: Touched| at.0 / size..(at.0 + u64::from(len)).div_ceil(size);
        lanes.iter().flat_map(|lane| of(lane.1).take(BANKS as usize)).collect()
    };
    let (words, first) = (pieces(WORD), lanes[0].1);
    let in_bank = |bank| words.iter().filter(|&word| word % BANKS == bank).count();
    let (cost, at_once) = match first.space {
        Space::Shared => ((0..BANKS).map(in_bank).max().unwrap_or(0), BANKS),
        _ => (pieces(SECTOR.into()).len(), u64::from(SECTOR) / WORD),
    };
    Request {
        len: first.len,
        lanes: lanes.iter().map(|(lane, touched)| (*lane, touched.at.0 as u32)).collect(),
        cost: cost as u32,
        least: words.len().div_ceil(at_once as usize) as u32,
    }
}

/// Each with whose it is.
fn descriptors(deed: &journal::Deed) -> Vec<(String, &Descriptor)> {
    match deed {
        journal::Deed::Launch { descriptors, .. } => descriptors
            .iter()
            .map(|(name, it)| (format!("{name}, as the kernel sees it"), it))
            .collect(),
        journal::Deed::Transfer(it) => [("From", &it.from), ("To", &it.to)]
            .into_iter()
            .filter_map(|(side, end)| {
                Some((format!("{side} {} memory", end.space.name()), end.descriptor.as_ref()?))
            })
            .collect(),
    }
}

fn draw((whose, descriptor): (String, &Descriptor)) -> Option<Description> {
    let mut bytes = vec![0; descriptor.format().size() as usize];
    descriptor.encode_into(&mut bytes);
    let allocator = ALLOCATORS.get(usize::from(descriptor.allocator)).unwrap_or(&"unknown");
    let title = format!("{whose} · {allocator} allocator");
    Some(Description { title, ..describe::bytes(&bytes).ok()? })
}
