module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr<1>, %arg3: !llvm.ptr<3>, %arg4: !llvm.ptr<7>) {
    %0 = nvvm.read.ptx.sreg.tid.x : i32
    %1 = nvvm.read.ptx.sreg.tid.y : i32
    %2 = nvvm.read.ptx.sreg.tid.z : i32
    %3 = nvvm.read.ptx.sreg.ntid.x : i32
    %4 = nvvm.read.ptx.sreg.ntid.y : i32
    %5 = nvvm.read.ptx.sreg.ntid.z : i32
    %6 = nvvm.read.ptx.sreg.ctaid.x : i32
    %7 = nvvm.read.ptx.sreg.ctaid.y : i32
    %8 = nvvm.read.ptx.sreg.ctaid.z : i32
    %9 = nvvm.read.ptx.sreg.nctaid.x : i32
    %10 = nvvm.read.ptx.sreg.nctaid.y : i32
    %11 = nvvm.read.ptx.sreg.nctaid.z : i32
    %12 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
    %13 = nvvm.read.ptx.sreg.cluster.ctaid.y : i32
    %14 = nvvm.read.ptx.sreg.cluster.ctaid.z : i32
    %15 = nvvm.read.ptx.sreg.cluster.nctaid.x : i32
    %16 = nvvm.read.ptx.sreg.cluster.nctaid.y : i32
    %17 = nvvm.read.ptx.sreg.cluster.nctaid.z : i32
    %18 = nvvm.read.ptx.sreg.cluster.ctarank : i32
    %19 = nvvm.read.ptx.sreg.cluster.nctarank : i32
    %20 = nvvm.read.ptx.sreg.warpsize : i32
    %21 = nvvm.read.ptx.sreg.laneid : i32
    %22 = nvvm.read.ptx.sreg.clock : i32
    %23 = nvvm.read.ptx.sreg.clock64 : i64
    %24 = nvvm.read.ptx.sreg.globaltimer : i64
    %25 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 1024> : i32
    nvvm.barrier0
    nvvm.barrier id = %arg0 number_of_threads = %arg0
    %26 = nvvm.barrier #nvvm.reduction<popc> %arg0 -> i32
    nvvm.bar.warp.sync %arg0 : i32
    nvvm.memory.barrier <sys>
    nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
    %27 = nvvm.vote.sync  ballot %arg0, %arg1 -> i32
    %28 = nvvm.match.sync  all %arg0, %arg0 : i32 -> !llvm.struct<(i32, i1)>
    %29 = nvvm.shfl.sync  down %arg0, %arg0, %arg0, %arg0 : i32 -> i32
    %30 = nvvm.inline_ptx "mov.b32 %0, %1;" ro(%arg0 : i32) -> i32
    nvvm.mbarrier.init %arg3, %arg0 : !llvm.ptr<3>, i32
    %31 = nvvm.mbarrier.arrive %arg3 : !llvm.ptr<3> -> i64
    nvvm.cp.async.bulk.shared.cluster.global %arg4, %arg2, %arg3, %arg0 : !llvm.ptr<7>, <1>
    nvvm.cp.async.bulk.global.shared.cta %arg2, %arg3, %arg0 : <1>, <3>
    nvvm.cp.async.bulk.commit.group
    nvvm.cp.async.bulk.wait_group 0 {read}
    return
  }
}

