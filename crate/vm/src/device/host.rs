//! What the host's code and the runtime may touch, and what they ask of the device.

use firlab_abi::{Descriptor, names};
use firlab_runtime::cuda::{Configuration, Gpu, Space, Span, Transfer};
use firlab_runtime::{Array, FaultKind, Machine as Runtime, Ptr, Result, Stop};

use super::journal::{Deed, Entry};
use super::mirrors::{Attached, is_foreign};
use super::symbols::{Kernel, Twin};
use super::{Device, Launch};
use crate::code::Site;
use crate::guard::Guard;
use crate::limits;
use crate::machine::{Host, Machine, target};
use crate::memory::{Memory, Storage};
use crate::simulator::Simulator;

/// Guards the host's code in a program that has a device.
pub struct HostGuard<'a> {
    pub attached: Option<&'a Attached>,
    /// Whether the runtime is working on the device's memory.
    pub reaches: bool,
}

impl HostGuard<'_> {
    #[inline(always)]
    fn check(&self, memory: &Memory, at: Ptr, len: u64, writes: bool) -> Result<Ptr> {
        match (memory.named(at), self.attached) {
            (Some(found), _) if !found.space.is_open_to_host() && !self.reaches => {
                Err(wrong_space("the host", found.space, at, len, writes))
            }
            (None, Some(attached)) => attached.translate(at, len, writes),
            _ => Ok(at),
        }
    }
}

impl Guard for HostGuard<'_> {
    #[inline(always)]
    fn admit(
        &mut self,
        memory: &Memory,
        at: Ptr,
        len: u64,
        written: Option<&[u8]>,
        _: Site,
    ) -> Result<Ptr> {
        self.check(memory, at, len, written.is_some())
    }
}

#[cold]
pub fn wrong_space(who: &str, space: Space, at: Ptr, len: u64, writes: bool) -> Box<Stop> {
    let (verb, plural) = (if writes { "writes" } else { "reads" }, if len == 1 { "" } else { "s" });
    let message = format!("{who} {verb} {len} byte{plural} of {} memory", space.name());
    Box::new(Stop::Fault(FaultKind::WrongAddressSpace, message, Some(at)))
}

impl<H: Host> Machine<H> {
    /// Has kernels run on this device, in place of the simulator. Such a run cannot be replayed.
    pub fn attach(&mut self, device: Box<dyn Device>) {
        self.attached = Some(Attached::new(device));
    }

    fn on_device<T>(&mut self, work: impl FnOnce(&mut dyn Device) -> T) -> T {
        let (site, callbacks) = (self.site(), self.callbacks);
        match &mut self.attached {
            Some(attached) => work(&mut *attached.device),
            None => work(&mut Simulator {
                program: &self.program,
                world: &mut self.world,
                site,
                callbacks,
            }),
        }
    }

    /// The address in the machine's memory that an access of the runtime's goes to.
    #[inline]
    pub(crate) fn admit(&self, at: Ptr, len: u64, writes: bool) -> Result<Ptr> {
        if self.has_device { self.admit_with_device(at, len, writes) } else { Ok(at) }
    }

    #[inline(never)]
    fn admit_with_device(&self, at: Ptr, len: u64, writes: bool) -> Result<Ptr> {
        let memory = &self.world.memory;
        match &self.world.launch {
            _ if len == 0 => Ok(at),
            Some(launch) => launch.defer(memory, at, len, writes).map(|()| at),
            None => self.host_guard().check(memory, at, len, writes),
        }
    }

    fn host_guard(&self) -> HostGuard<'_> {
        HostGuard { attached: self.attached.as_ref(), reaches: self.world.reaches > 0 }
    }

    #[inline(never)]
    pub(crate) fn free_with_device(&mut self, at: Ptr) -> Result {
        let site = self.site();
        let space = self.space(at);
        match &mut self.attached {
            Some(attached) if is_foreign(at) => attached.free(&mut self.world.memory, at, site),
            None if space != Space::Host => self.on_device(|device| device.free(at)),
            _ => self.world.memory.free(at, site),
        }
    }

    pub(crate) fn foreign_size(&self, at: Ptr) -> Option<u64> {
        self.attached.as_ref()?.heap_size(at)
    }

    fn record(&mut self, deed: impl FnOnce(&Self) -> Deed) {
        if let Some(mut journal) = self.journal.take() {
            journal.add(Entry { step: self.world.steps(), site: self.site(), deed: deed(self) });
            self.journal = Some(journal);
        }
    }

    /// Where the device has a global, and its size.
    fn place_of_twin(&mut self, twin: Twin) -> Result<Option<(Ptr, u64)>> {
        let host = self.program.global_address(twin.host);
        let len = self.world.memory.named(host).map_or(0, |found| found.len.into());
        let space = self.program.device.spaces[twin.device as usize];
        let at = match self.attached.is_some() {
            true => self.on_device(|device| device.global(twin.name))?,
            // Several modules may each have a private global of one name.
            false => Some(self.program.global_address(twin.device)),
        };
        if let Some((at, attached)) = at.zip(self.attached.as_mut()) {
            attached.add(at, len, space, space.is_open_to_host().then_some(host), true);
        }
        Ok(at.map(|at| (at, len)))
    }

    /// Flang does not tell the device of every change to a global's descriptor, as by MOVE_ALLOC.
    fn update_twins(&mut self) -> Result {
        for at in 0..self.program.device.twins.len() {
            let twin = self.program.device.twins[at];
            if (twin.is_descriptor || twin.host == twin.device)
                && let Some((device, len)) = self.place_of_twin(twin)?
                && twin.is_descriptor
            {
                let bytes = self.peek(self.program.global_address(twin.host), len)?.to_vec();
                self.on_device(|it| it.copy_in(device, &bytes))?;
            }
        }
        Ok(())
    }

    fn descriptors(&self, kernel: &Kernel, launch: &Launch) -> Vec<(String, Descriptor)> {
        let given = (1..).zip(&kernel.parameters).zip(&launch.arguments).filter_map(
            |((number, it), bytes)| {
                let at = Ptr(u64::from_le_bytes(bytes[..].try_into().ok()?));
                let name = it.name.map_or_else(|| format!("argument {number}"), Into::into);
                (self.space(at) == Space::Descriptor).then_some((name, at))
            },
        );
        let twins = self.program.device.twins.iter().filter(|twin| twin.is_descriptor);
        let twins =
            twins.map(|it| (names::demangle(it.name), self.program.global_address(it.host)));
        let read = |(name, at)| Some((name, Array::read(self, at).ok()?.descriptor));
        given.chain(twins).filter_map(read).collect()
    }
}

impl<H: Host> Gpu for Machine<H> {
    fn allocate_in(&mut self, space: Space, len: u64) -> Result<Option<Ptr>> {
        // A real GPU is not shown pinned memory.
        let is_hosts = space == Space::Host || (space == Space::Pinned && self.attached.is_some());
        if is_hosts || self.is_on_device() || len >= limits::HOPELESS_BYTES {
            return self.allocate(len);
        }
        let (at, site) = (self.on_device(|device| device.allocate(len, space))?, self.site());
        if let Some((at, attached)) = at.zip(self.attached.as_mut()) {
            let copy = || self.world.memory.allocate(len, Storage::Heap, site);
            attached.add(at, len, space, space.is_open_to_host().then(copy).transpose()?, false);
        }
        Ok(at)
    }

    fn space(&self, at: Ptr) -> Space {
        match (self.world.memory.named(at), &self.attached) {
            (Some(found), _) => found.space,
            (None, attached) => attached.as_ref().map_or(Space::Host, |it| it.space(at)),
        }
    }

    fn is_on_device(&self) -> bool {
        self.world.launch.is_some()
    }

    fn twin(&mut self, host: Ptr) -> Result<Option<(Ptr, u64)>> {
        let found = self.world.memory.find(host).map(|(found, offset)| (found.storage, offset));
        let Some((Storage::Static(global), offset)) = found else { return Ok(None) };
        let twins = &self.program.device.twins;
        let Ok(at) = twins.binary_search_by_key(&global, |twin| twin.host) else { return Ok(None) };
        let place = self.place_of_twin(twins[at])?;
        Ok(place.map(|(at, len)| (at.offset(offset), len.saturating_sub(offset as u64))))
    }

    fn reach(
        &mut self,
        spans: &[Span],
        work: &mut dyn FnMut(&mut dyn Runtime) -> Result,
    ) -> Result {
        let site = self.site();
        let borrow = |it: &mut Attached| it.borrow(&mut self.world.memory, spans, site);
        let kept = self.attached.as_mut().map_or(Ok(0), borrow)?;
        self.world.reaches += 1;
        work(self)?;
        self.world.reaches -= 1;
        self.attached.as_mut().map_or(Ok(()), |it| it.give_back(&mut self.world.memory, kept, site))
    }

    fn note(&mut self, transfer: Transfer) {
        self.record(|_| Deed::Transfer(transfer.into()));
    }

    fn launch(&mut self, kernel: Ptr, configuration: Configuration, list: Ptr) -> Result {
        if self.is_on_device() {
            return Err(Stop::unsupported("a launch from a kernel"));
        }
        let kernel = self.program.kernel_for(target(&self.world.memory, kernel)?.0)?;
        let mut arguments = Vec::new();
        for (at, parameter) in (0..).zip(&kernel.parameters) {
            let place = (self as &dyn Runtime).read_ptr(list + 8 * at)?;
            arguments.push(self.peek(place, parameter.size)?.to_vec());
        }
        let (name, module) = (kernel.symbol.name, kernel.symbol.module);
        let launch = Launch { kernel: name, module, configuration, arguments };
        self.update_twins()?;
        self.record(|m| Deed::Launch {
            kernel: name,
            configuration,
            descriptors: m.descriptors(&kernel, &launch),
        });
        self.attached.as_mut().map_or(Ok(()), |it| it.before_launch(&self.world.memory))?;
        let requests = self.on_device(|device| device.launch(&launch))?;
        self.attached.as_mut().map_or(Ok(()), |it| it.after_launch(&mut self.world.memory))?;
        super::requests::perform(self, requests)
    }
}
