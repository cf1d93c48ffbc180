//! CUDA's driver, behind safe calls. Every call returns when its work is done.
//!
//! Addresses of the device are plain numbers here. The driver checks those of a copy, but a kernel
//! is native code: only the runner's confinement bounds what a wrong one does. Handles are never
//! released, so they stay valid: a process runs one program.

#![allow(unsafe_code)]

use std::ffi::{CString, c_void};

pub use cudarc::driver::DriverError;
use cudarc::driver::result::{self, ctx, device, event, function, module, primary_ctx, stream};
use cudarc::driver::sys::{self, CUdevice_attribute, CUfunction_attribute, CUresult};
use firlab_vm::Configuration;

use crate::nvrtc::Compiled;

type Result<T = ()> = std::result::Result<T, DriverError>;

/// The dynamic shared memory that a kernel can have without asking for more.
const USUAL_SHARED: u32 = 48 << 10;

/// The first GPU, as this thread's.
pub struct Context {
    pub name: String,
    /// As in 90 for 9.0.
    pub capability: i32,
    /// Around a launch. As pointers, they also keep the context on its thread.
    events: [sys::CUevent; 2],
}

#[derive(Clone, Copy)]
pub struct Module(sys::CUmodule);

/// A kernel, and the bytes of each of its parameters.
#[derive(Clone)]
pub struct Kernel {
    function: sys::CUfunction,
    sizes: Vec<u64>,
}

/// The driver's name for an error, and what it says of it.
pub fn describe(error: DriverError) -> String {
    let text = error.error_string().map(|text| text.to_string_lossy()).unwrap_or_default();
    format!("{text} ({:?})", error.0)
}

fn c_name(name: &str) -> Result<CString> {
    CString::new(name).map_err(|_| DriverError(CUresult::CUDA_ERROR_NOT_FOUND))
}

impl Context {
    pub fn open() -> std::result::Result<Self, String> {
        // SAFETY: this only loads NVIDIA's library, whose initialisers are trusted.
        if !unsafe { sys::is_culib_present() } {
            return Err("there is no NVIDIA driver: libcuda was not found".into());
        }
        Self::start().map_err(|error| match error.0 {
            CUresult::CUDA_ERROR_NO_DEVICE | CUresult::CUDA_ERROR_INVALID_DEVICE => {
                "NVIDIA's driver finds no GPU".into()
            }
            _ => format!("NVIDIA's driver does not start: {}", describe(error)),
        })
    }

    fn start() -> Result<Self> {
        use CUdevice_attribute::{
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR as MAJOR,
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR as MINOR,
        };
        result::init()?;
        let gpu = device::get(0)?;
        // SAFETY: the driver has just given the device, and then the context.
        let capability = unsafe {
            ctx::set_current(primary_ctx::retain(gpu)?)?;
            10 * device::get_attribute(gpu, MAJOR)? + device::get_attribute(gpu, MINOR)?
        };
        let event = || event::create(sys::CUevent_flags::CU_EVENT_DEFAULT);
        Ok(Self { name: device::get_name(gpu)?, capability, events: [event()?, event()?] })
    }

    pub fn set_stack(&self, bytes: usize) -> Result {
        ctx::set_limit(sys::CUlimit::CU_LIMIT_STACK_SIZE, bytes)
    }

    pub fn load(&self, compiled: &Compiled) -> Result<Module> {
        // SAFETY: only NVRTC makes an image, and that is whole.
        unsafe { module::load_data(compiled.image.as_ptr().cast()) }.map(Module)
    }

    /// `sizes` must be those of the kernel's parameters in the CUDA C.
    pub fn kernel(&self, module: Module, name: &str, sizes: Vec<u64>) -> Result<Kernel> {
        // SAFETY: the module is loaded.
        let function = unsafe { module::get_function(module.0, c_name(name)?) }?;
        Ok(Kernel { function, sizes })
    }

    /// The address and the size of a global, if the module has it.
    pub fn global(&self, module: Module, name: &str) -> Result<Option<(u64, usize)>> {
        // SAFETY: the module is loaded.
        match unsafe { module::get_global(module.0, c_name(name)?) } {
            Err(DriverError(CUresult::CUDA_ERROR_NOT_FOUND)) => Ok(None),
            found => found.map(Some),
        }
    }

    /// `None` if there is no room.
    pub fn allocate(&self, len: usize) -> Result<Option<u64>> {
        // SAFETY: the memory is only ever handed to the driver.
        match unsafe { result::malloc_sync(len) } {
            Err(DriverError(CUresult::CUDA_ERROR_OUT_OF_MEMORY)) => Ok(None),
            address => address.map(Some),
        }
    }

    pub fn free(&self, address: u64) -> Result {
        // SAFETY: nothing is running, and the driver refuses what it did not allocate.
        unsafe { result::free_sync(address) }
    }

    pub fn copy_in(&self, to: u64, bytes: &[u8]) -> Result {
        // SAFETY: the driver checks the device's side, and has read the slice when it returns.
        unsafe { result::memcpy_htod_sync(to, bytes) }
    }

    pub fn copy_out(&self, from: u64, bytes: &mut [u8]) -> Result {
        // SAFETY: the driver checks the device's side, and writes just the slice.
        unsafe { result::memcpy_dtoh_sync(bytes, from) }
    }

    /// Runs a kernel to its end, and gives the milliseconds that it took.
    pub fn launch(
        &self,
        kernel: &Kernel,
        how: &Configuration,
        arguments: &[Vec<u8>],
    ) -> Result<f32> {
        use CUfunction_attribute::*;
        if !arguments.iter().map(|it| it.len() as u64).eq(kernel.sizes.iter().copied()) {
            return Err(DriverError(CUresult::CUDA_ERROR_INVALID_VALUE));
        }
        let cluster = [
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT,
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
        ];
        let mut wishes = Vec::from_iter(cluster.into_iter().zip(how.cluster.into_iter().flatten()));
        if how.shared > USUAL_SHARED {
            wishes.push((CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, how.shared));
        }
        let mut addresses = Vec::from_iter(arguments.iter().map(|it| it.as_ptr() as *mut c_void));
        let launch = if how.is_cooperative {
            result::launch_cooperative_kernel
        } else {
            result::launch_kernel
        };
        let ([start, end], stream) = (self.events, stream::null());
        // SAFETY: the handles are valid. The driver only reads the arguments, as many bytes of each
        // as its parameter has, and that was checked above.
        unsafe {
            for (attribute, value) in wishes {
                function::set_function_attribute(kernel.function, attribute, value as i32)?;
            }
            event::record(start, stream)?;
            let (grid, block) = (how.grid.into(), how.block.into());
            launch(kernel.function, grid, block, how.shared, stream, &mut addresses)?;
            event::record(end, stream)?;
            event::synchronize(end)?;
            event::elapsed(start, end)
        }
    }
}
