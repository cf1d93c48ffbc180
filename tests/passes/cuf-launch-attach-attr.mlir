// RUN: firlab opt --cuf-launch-attach-attr %s

module attributes {gpu.container_module} {
  func.func @host(%n: index) {
    gpu.launch_func @cuda_device_mod::@host_cufk_0 blocks in (%n, %n, %n) threads in (%n, %n, %n)
    gpu.launch_func @cuda_device_mod::@host_cufk_0 blocks in (%n, %n, %n) threads in (%n, %n, %n) {cuf.proc_attr = #cuf.cuda_proc<grid_global>}
    gpu.launch_func @cuda_device_mod::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
  gpu.module @cuda_device_mod {
    gpu.func @host_cufk_0() kernel { gpu.return }
    gpu.func @other() kernel { gpu.return }
  }
}
