// RUN: firlab opt --cuf-device-global %s

fir.global @a {data_attr = #cuf.cuda<device>} : i32
fir.global @b {data_attr = #cuf.cuda<device>} : i32
fir.global @c {data_attr = #cuf.cuda<device>} : i32
fir.global @d {data_attr = #cuf.cuda<device>} : i32
fir.global @e {data_attr = #cuf.cuda<device>} : i32
fir.global @f {data_attr = #cuf.cuda<device>} : i32
gpu.module @cuda_device_mod {
  fir.global @c {data_attr = #cuf.cuda<device>} : i32
}
