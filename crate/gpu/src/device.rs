//! The machine's `Device`, on a real GPU.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use cudarc::driver::sys::CUresult;
use firlab_abi::names::demangle;
use firlab_api::runner::KernelTime;
use firlab_pipeline::{CudaC, REQUESTS};
use firlab_vm::device::{Device, Launch, Request};
use firlab_vm::{FaultKind, Ptr, Space, Stop};

use crate::driver::{Context, DriverError, Kernel, describe};
use crate::{nvrtc, requests};

type Result<T = ()> = std::result::Result<T, Box<Stop>>;

/// The stack of each thread, where automatic arrays or recursion make its need unknown.
const STACK_BYTES: usize = 8 << 10;

/// What is known of a run, during it and after it.
#[derive(Clone)]
pub struct Record {
    /// The name of the GPU.
    pub device: String,
    pub cuda_c: String,
    pub ptx: String,
    times: Rc<RefCell<Vec<KernelTime>>>,
}

impl Record {
    /// In the order of each kernel's first launch.
    pub fn kernels(&self) -> Vec<KernelTime> {
        self.times.borrow().clone()
    }
}

pub struct Gpu {
    context: Context,
    /// By its symbol: each kernel, and its place among the times once it has one.
    kernels: HashMap<&'static str, (Kernel, Option<usize>)>,
    globals: HashMap<&'static str, u64>,
    /// The address and the size of what kernels ask of the host, if any can.
    requests: Option<(u64, usize)>,
    record: Record,
}

impl Gpu {
    /// Compiles device code for the first GPU, and loads it there.
    pub fn load(code: CudaC) -> std::result::Result<Self, String> {
        let context = Context::open()?;
        let compiled = nvrtc::compile(&code.source, context.capability)?;
        let refused = |error| format!("the GPU does not take the kernels: {}", describe(error));
        let module = context.load(&compiled).map_err(refused)?;
        if code.has_dynamic_stack {
            context.set_stack(STACK_BYTES).map_err(refused)?;
        }
        let (mut kernels, mut globals) = (HashMap::new(), HashMap::new());
        for kernel in code.kernels {
            let loaded =
                context.kernel(module, &kernel.name, kernel.parameters).map_err(refused)?;
            kernels.insert(kernel.symbol, (loaded, None));
        }
        for (symbol, name) in code.variables {
            globals
                .extend(context.global(module, &name).map_err(refused)?.map(|it| (symbol, it.0)));
        }
        let requests = context.global(module, REQUESTS).map_err(refused)?;
        let (device, times) = (context.name.clone(), Rc::default());
        let record = Record { device, cuda_c: code.source, ptx: compiled.ptx, times };
        Ok(Self { context, kernels, globals, requests, record })
    }

    pub fn record(&self) -> Record {
        self.record.clone()
    }

    /// Reads and empties the list of requests. It starts with how many words of it are used.
    fn take_requests(&self) -> Result<Vec<Request>> {
        let Some((address, size)) = self.requests else { return Ok(Vec::new()) };
        let mut used = [0; 8];
        self.context.copy_out(address, &mut used).map_err(failed)?;
        let len = u64::from_le_bytes(used).saturating_mul(8);
        if len == 0 {
            return Ok(Vec::new());
        } else if len > size as u64 - 8 {
            let limit = size >> 20;
            return Err(Stop::exhausted(format_args!("one launch printed more than {limit} MiB")));
        }
        let mut bytes = vec![0; len as usize];
        self.context.copy_out(address + 8, &mut bytes).map_err(failed)?;
        self.context.copy_in(address, &[0; 8]).map_err(failed)?;
        requests::decode(&bytes).ok_or_else(|| {
            Stop::fault(FaultKind::InvalidAccess, "a kernel has overwritten what it printed")
        })
    }
}

fn failed(error: DriverError) -> Box<Stop> {
    Box::new(Stop::Fatal(format!("the GPU failed: {}", describe(error))))
}

fn launch_failed(kernel: &str, error: DriverError) -> Box<Stop> {
    use CUresult::*;
    let (kernel, why) = (demangle(kernel), describe(error));
    match error.0 {
        CUDA_ERROR_ILLEGAL_ADDRESS
        | CUDA_ERROR_MISALIGNED_ADDRESS
        | CUDA_ERROR_INVALID_ADDRESS_SPACE
        | CUDA_ERROR_LAUNCH_FAILED => Stop::fault(
            FaultKind::InvalidAccess,
            format!("the GPU stopped `{kernel}`: {why}; the simulator can say where"),
        ),
        _ => Stop::exhausted(format_args!("the GPU cannot run `{kernel}`: {why}")),
    }
}

impl Device for Gpu {
    fn allocate(&mut self, len: u64, _: Space) -> Result<Option<Ptr>> {
        Ok(self.context.allocate(len.max(1) as usize).map_err(failed)?.map(Ptr))
    }

    fn free(&mut self, at: Ptr) -> Result {
        self.context.free(at.0).map_err(failed)
    }

    fn copy_in(&mut self, to: Ptr, bytes: &[u8]) -> Result {
        self.context.copy_in(to.0, bytes).map_err(failed)
    }

    fn copy_out(&mut self, from: Ptr, bytes: &mut [u8]) -> Result {
        self.context.copy_out(from.0, bytes).map_err(failed)
    }

    fn global(&mut self, name: &str) -> Result<Option<Ptr>> {
        Ok(self.globals.get(name).copied().map(Ptr))
    }

    fn launch(&mut self, launch: &Launch) -> Result<Vec<Request>> {
        let Some((kernel, row)) = self.kernels.get_mut(launch.kernel) else {
            let name = demangle(launch.kernel);
            return Err(Stop::unsupported(format_args!(
                "a launch of `{name}`, which is no kernel"
            )));
        };
        let milliseconds = self.context.launch(kernel, &launch.configuration, &launch.arguments);
        let milliseconds = milliseconds.map_err(|error| launch_failed(launch.kernel, error))?;
        let mut times = self.record.times.borrow_mut();
        let row = *row.get_or_insert_with(|| {
            times.push(KernelTime {
                name: demangle(launch.kernel),
                launches: 0,
                milliseconds: 0.0,
            });
            times.len() - 1
        });
        times[row].launches += 1;
        times[row].milliseconds += f64::from(milliseconds);
        self.take_requests()
    }
}
