//! NVRTC, which compiles CUDA C. It needs no GPU.

#![allow(unsafe_code)]

use std::ffi::{CString, c_char};

use cudarc::nvrtc::result::{self, NvrtcError};
use cudarc::nvrtc::sys;

/// Products and sums are rounded one by one, so that a program prints what it does in the simulator.
const OPTIONS: [&str; 4] = ["--fmad=false", "--device-int128", "--disable-warnings", "--std=c++17"];

/// What any driver can compile on, for a GPU that is newer than NVRTC.
const PORTABLE: &str = "compute_75";

pub struct Compiled {
    pub ptx: String,
    /// What the driver loads: machine code or, failing that, the PTX with a NUL after it.
    pub(crate) image: Vec<u8>,
}

pub fn require() -> Result<(), String> {
    // SAFETY: this only loads NVIDIA's library, whose initialisers are trusted.
    let is_present = unsafe { sys::is_culib_present() };
    is_present.then_some(()).ok_or_else(|| {
        "NVRTC was not found: install CUDA 12, or put the folder of libnvrtc.so.12 in LD_LIBRARY_PATH"
            .into()
    })
}

/// Compiles for a compute capability, such as 90.
pub fn compile(source: &str, capability: i32) -> Result<Compiled, String> {
    require()?;
    let source = CString::new(source).map_err(|_| "the CUDA C holds a NUL")?;
    let describe = |error: NvrtcError| format!("NVRTC failed with {:?}", error.0);
    let program = Program(result::create_program(&source, Some(c"kernels.cu")).map_err(describe)?);
    let outcome = match program.compile(&format!("sm_{capability}")) {
        Err(NvrtcError(sys::nvrtcResult::NVRTC_ERROR_INVALID_OPTION)) => program.compile(PORTABLE),
        outcome => outcome,
    };
    if let Err(error) = outcome {
        return Err(format!("{}:\n{}", describe(error), program.log().trim_end()));
    }
    let (ptx, code) = (program.ptx().map_err(describe)?, program.code().map_err(describe)?);
    Ok(Compiled {
        image: if code.is_empty() { [ptx.as_bytes(), b"\0"].concat() } else { code },
        ptx,
    })
}

/// A handle that is valid until it is dropped.
struct Program(sys::nvrtcProgram);

fn text(characters: Vec<c_char>) -> String {
    let bytes = Vec::from_iter(characters.into_iter().map(|it| it as u8).take_while(|&it| it != 0));
    String::from_utf8_lossy(&bytes).into()
}

impl Program {
    fn compile(&self, architecture: &str) -> Result<(), NvrtcError> {
        let target = format!("--gpu-architecture={architecture}");
        // SAFETY: the handle is valid.
        unsafe { result::compile_program(self.0, &[&OPTIONS[..], &[&target]].concat()) }
    }

    fn log(&self) -> String {
        // SAFETY: the handle is valid.
        unsafe { result::get_program_log(self.0) }.map(text).unwrap_or_default()
    }

    fn ptx(&self) -> Result<String, NvrtcError> {
        // SAFETY: the handle is valid.
        unsafe { result::get_ptx(self.0) }.map(text)
    }

    fn code(&self) -> Result<Vec<u8>, NvrtcError> {
        let mut size = 0;
        // SAFETY: the handle is valid.
        unsafe { sys::nvrtcGetCUBINSize(self.0, &mut size) }.result()?;
        let mut code = vec![0u8; size];
        if size > 0 {
            // SAFETY: the handle is valid, and the buffer has the size that NVRTC asked for.
            unsafe { sys::nvrtcGetCUBIN(self.0, code.as_mut_ptr().cast()) }.result()?;
        }
        Ok(code)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the handle is valid, and is not used again.
        _ = unsafe { result::destroy_program(self.0) };
    }
}
