//! Passes for CUDA Fortran.

pub mod device_global;
