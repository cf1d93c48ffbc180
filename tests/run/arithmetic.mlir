module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "ARITHMETIC"} {
    %0 = fir.alloca i32
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca i8 {bindc_name = "b", uniq_name = "_QFEb"}
    %3:2 = hlfir.declare %2 {uniq_name = "_QFEb"} : (!fir.ref<i8>) -> (!fir.ref<i8>, !fir.ref<i8>)
    %4 = fir.alloca i16 {bindc_name = "h", uniq_name = "_QFEh"}
    %5:2 = hlfir.declare %4 {uniq_name = "_QFEh"} : (!fir.ref<i16>) -> (!fir.ref<i16>, !fir.ref<i16>)
    %6 = fir.alloca f16 {bindc_name = "half", uniq_name = "_QFEhalf"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEhalf"} : (!fir.ref<f16>) -> (!fir.ref<f16>, !fir.ref<f16>)
    %8 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.alloca f80 {bindc_name = "long", uniq_name = "_QFElong"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QFElong"} : (!fir.ref<f80>) -> (!fir.ref<f80>, !fir.ref<f80>)
    %12 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %13:2 = hlfir.declare %12 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.alloca i128 {bindc_name = "wide", uniq_name = "_QFEwide"}
    %15:2 = hlfir.declare %14 {uniq_name = "_QFEwide"} : (!fir.ref<i128>) -> (!fir.ref<i128>, !fir.ref<i128>)
    %16 = fir.alloca complex<f32> {bindc_name = "z", uniq_name = "_QFEz"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QFEz"} : (!fir.ref<complex<f32>>) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %18 = fir.alloca tuple<!fir.ref<i32>>
    %c0_i32 = arith.constant 0 : i32
    %19 = fir.coordinate_of %18, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    fir.store %13#0 to %19 : !fir.llvm_ptr<!fir.ref<i32>>
    %c100_i8 = arith.constant 100 : i8
    hlfir.assign %c100_i8 to %3#0 : i8, !fir.ref<i8>
    %c-300_i16 = arith.constant -300 : i16
    hlfir.assign %c-300_i16 to %5#0 : i16, !fir.ref<i16>
    %c2_i128 = arith.constant 2 : i128
    hlfir.assign %c2_i128 to %15#0 : i128, !fir.ref<i128>
    %cst = arith.constant 5.000000e-01 : f16
    hlfir.assign %cst to %7#0 : f16, !fir.ref<f16>
    %cst_0 = arith.constant 1.000000e+00 : f80
    hlfir.assign %cst_0 to %11#0 : f80, !fir.ref<f80>
    %cst_1 = arith.constant 3.000000e+00 : f32
    %cst_2 = arith.constant 4.000000e+00 : f32
    %20 = fir.undefined complex<f32>
    %21 = fir.insert_value %20, %cst_1, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %22 = fir.insert_value %21, %cst_2, [1 : index] : (complex<f32>, f32) -> complex<f32>
    hlfir.assign %22 to %17#0 : complex<f32>, !fir.ref<complex<f32>>
    %23 = fir.load %3#0 : !fir.ref<i8>
    %c7_i8 = arith.constant 7 : i8
    %24 = arith.divsi %23, %c7_i8 : i8
    %25 = fir.convert %24 : (i8) -> i32
    %c14_i32 = arith.constant 14 : i32
    %26 = arith.cmpi ne, %25, %c14_i32 : i32
    %c7_i16 = arith.constant 7 : i16
    %27 = fir.load %5#0 : !fir.ref<i16>
    %28 = arith.remsi %27, %c7_i16 : i16
    %29 = fir.convert %28 : (i16) -> i32
    %c-6_i32 = arith.constant -6 : i32
    %30 = arith.cmpi ne, %29, %c-6_i32 : i32
    %31 = arith.ori %26, %30 : i1
    %c1_i32 = arith.constant 1 : i32
    %32 = fir.load %3#0 : !fir.ref<i8>
    %c8_i8 = arith.constant 8 : i8
    %c0_i8 = arith.constant 0 : i8
    %33 = fir.convert %c1_i32 : (i32) -> i8
    %c7_i8_3 = arith.constant 7 : i8
    %34 = arith.shrsi %33, %c7_i8_3 : i8
    %35 = arith.xori %33, %34 : i8
    %36 = arith.subi %35, %34 : i8
    %37 = arith.shli %32, %36 : i8
    %38 = arith.shrui %32, %36 : i8
    %39 = arith.cmpi sge, %36, %c8_i8 : i8
    %40 = arith.cmpi slt, %33, %c0_i8 : i8
    %41 = arith.select %40, %38, %37 : i8
    %42 = arith.select %39, %c0_i8, %41 : i8
    %c-56_i8 = arith.constant -56 : i8
    %43 = arith.cmpi ne, %42, %c-56_i8 : i8
    %44 = arith.ori %31, %43 : i1
    cf.cond_br %44, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c1_i32_4 = arith.constant 1 : i32
    %true = arith.constant true
    %false = arith.constant false
    fir.call @_FortranAStopStatement(%c1_i32_4, %true, %false) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    %c-8_i32 = arith.constant -8 : i32
    %45 = fir.load %5#0 : !fir.ref<i16>
    %c16_i16 = arith.constant 16 : i16
    %c0_i16 = arith.constant 0 : i16
    %46 = fir.convert %c-8_i32 : (i32) -> i16
    %c15_i16 = arith.constant 15 : i16
    %47 = arith.shrsi %46, %c15_i16 : i16
    %48 = arith.xori %46, %47 : i16
    %49 = arith.subi %48, %47 : i16
    %50 = arith.shli %45, %49 : i16
    %51 = arith.shrui %45, %49 : i16
    %52 = arith.cmpi sge, %49, %c16_i16 : i16
    %53 = arith.cmpi slt, %46, %c0_i16 : i16
    %54 = arith.select %53, %51, %50 : i16
    %55 = arith.select %52, %c0_i16, %54 : i16
    %56 = fir.convert %55 : (i16) -> i32
    %c254_i32 = arith.constant 254 : i32
    %57 = arith.cmpi ne, %56, %c254_i32 : i32
    %c2_i32 = arith.constant 2 : i32
    %58 = fir.load %5#0 : !fir.ref<i16>
    %c16_i16_5 = arith.constant 16 : i16
    %59 = fir.convert %c2_i32 : (i32) -> i16
    %60 = arith.cmpi uge, %59, %c16_i16_5 : i16
    %c0_i16_6 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    %61 = arith.cmpi slt, %58, %c0_i16_6 : i16
    %62 = arith.select %61, %c-1_i16, %c0_i16_6 : i16
    %63 = arith.shrsi %58, %59 : i16
    %64 = arith.select %60, %62, %63 : i16
    %65 = fir.convert %64 : (i16) -> i32
    %c-75_i32 = arith.constant -75 : i32
    %66 = arith.cmpi ne, %65, %c-75_i32 : i32
    %67 = arith.ori %57, %66 : i1
    %68 = fir.load %5#0 : !fir.ref<i16>
    %69 = math.ctpop %68 : i16
    %70 = fir.convert %69 : (i16) -> i32
    %c11_i32 = arith.constant 11 : i32
    %71 = arith.cmpi ne, %70, %c11_i32 : i32
    %72 = arith.ori %67, %71 : i1
    cf.cond_br %72, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %c2_i32_7 = arith.constant 2 : i32
    %true_8 = arith.constant true
    %false_9 = arith.constant false
    fir.call @_FortranAStopStatement(%c2_i32_7, %true_8, %false_9) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb4:  // pred: ^bb2
    %c99_i32 = arith.constant 99 : i32
    %73 = fir.load %15#0 : !fir.ref<i128>
    %c128_i128 = arith.constant 128 : i128
    %c0_i128 = arith.constant 0 : i128
    %74 = fir.convert %c99_i32 : (i32) -> i128
    %c127_i128 = arith.constant 127 : i128
    %75 = arith.shrsi %74, %c127_i128 : i128
    %76 = arith.xori %74, %75 : i128
    %77 = arith.subi %76, %75 : i128
    %78 = arith.shli %73, %77 : i128
    %79 = arith.shrui %73, %77 : i128
    %80 = arith.cmpi sge, %77, %c128_i128 : i128
    %81 = arith.cmpi slt, %74, %c0_i128 : i128
    %82 = arith.select %81, %79, %78 : i128
    %83 = arith.select %80, %c0_i128, %82 : i128
    %c5_i128 = arith.constant 5 : i128
    %84 = arith.addi %83, %c5_i128 : i128
    hlfir.assign %84 to %15#0 : i128, !fir.ref<i128>
    %85 = fir.load %15#0 : !fir.ref<i128>
    %86 = math.ctlz %85 : i128
    %87 = fir.convert %86 : (i128) -> i32
    %c27_i32 = arith.constant 27 : i32
    %88 = arith.cmpi ne, %87, %c27_i32 : i32
    %c1000_i128 = arith.constant 1000 : i128
    %89 = fir.load %15#0 : !fir.ref<i128>
    %90 = arith.remsi %89, %c1000_i128 : i128
    %c381_i128 = arith.constant 381 : i128
    %91 = arith.cmpi ne, %90, %c381_i128 : i128
    %92 = arith.ori %88, %91 : i1
    cf.cond_br %92, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %c3_i32 = arith.constant 3 : i32
    %true_10 = arith.constant true
    %false_11 = arith.constant false
    fir.call @_FortranAStopStatement(%c3_i32, %true_10, %false_11) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb6:  // pred: ^bb4
    %93 = fir.load %7#0 : !fir.ref<f16>
    %94 = fir.load %7#0 : !fir.ref<f16>
    %95 = arith.mulf %93, %94 fastmath<contract> : f16
    %96 = fir.load %7#0 : !fir.ref<f16>
    %97 = arith.addf %95, %96 fastmath<contract> : f16
    %98 = fir.convert %97 : (f16) -> f32
    %cst_12 = arith.constant 7.500000e-01 : f32
    %99 = arith.cmpf une, %98, %cst_12 fastmath<contract> : f32
    %100 = fir.load %7#0 : !fir.ref<f16>
    %cst_13 = arith.constant 9.000000e+00 : f16
    %101 = arith.mulf %100, %cst_13 fastmath<contract> : f16
    %102 = fir.convert %101 : (f16) -> i32
    %c4_i32 = arith.constant 4 : i32
    %103 = arith.cmpi ne, %102, %c4_i32 : i32
    %104 = arith.ori %99, %103 : i1
    cf.cond_br %104, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    %c4_i32_14 = arith.constant 4 : i32
    %true_15 = arith.constant true
    %false_16 = arith.constant false
    fir.call @_FortranAStopStatement(%c4_i32_14, %true_15, %false_16) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb8:  // pred: ^bb6
    %105 = fir.load %11#0 : !fir.ref<f80>
    %cst_17 = arith.constant 8.67361737988403547205E-19 : f80
    %106 = arith.addf %105, %cst_17 fastmath<contract> : f80
    hlfir.assign %106 to %11#0 : f80, !fir.ref<f80>
    %107 = fir.load %11#0 : !fir.ref<f80>
    %cst_18 = arith.constant 1.000000e+00 : f80
    %108 = arith.cmpf oeq, %107, %cst_18 fastmath<contract> : f80
    %109 = fir.load %11#0 : !fir.ref<f80>
    %110 = fir.convert %109 : (f80) -> f64
    %cst_19 = arith.constant 1.000000e+00 : f64
    %111 = arith.cmpf une, %110, %cst_19 fastmath<contract> : f64
    %112 = arith.ori %108, %111 : i1
    cf.cond_br %112, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    %c5_i32 = arith.constant 5 : i32
    %true_20 = arith.constant true
    %false_21 = arith.constant false
    fir.call @_FortranAStopStatement(%c5_i32, %true_20, %false_21) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb10:  // pred: ^bb8
    %113 = fir.load %17#0 : !fir.ref<complex<f32>>
    %114 = fir.call @cabsf(%113) fastmath<contract> : (complex<f32>) -> f32
    %cst_22 = arith.constant 5.000000e+00 : f32
    %115 = arith.cmpf une, %114, %cst_22 fastmath<contract> : f32
    %116 = fir.load %17#0 : !fir.ref<complex<f32>>
    %cst_23 = arith.constant 0.000000e+00 : f32
    %cst_24 = arith.constant 1.000000e+00 : f32
    %117 = fir.undefined complex<f32>
    %118 = fir.insert_value %117, %cst_23, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %119 = fir.insert_value %118, %cst_24, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %120 = fir.extract_value %116, [0 : index] : (complex<f32>) -> f32
    %121 = fir.extract_value %116, [1 : index] : (complex<f32>) -> f32
    %122 = fir.extract_value %119, [0 : index] : (complex<f32>) -> f32
    %123 = fir.extract_value %119, [1 : index] : (complex<f32>) -> f32
    %124 = fir.call @__divsc3(%120, %121, %122, %123) fastmath<contract> : (f32, f32, f32, f32) -> complex<f32>
    %cst_25 = arith.constant 4.000000e+00 : f32
    %cst_26 = arith.constant -3.000000e+00 : f32
    %125 = fir.undefined complex<f32>
    %126 = fir.insert_value %125, %cst_25, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %127 = fir.insert_value %126, %cst_26, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %128 = fir.cmpc "une", %124, %127 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %129 = arith.ori %115, %128 : i1
    %130 = fir.load %17#0 : !fir.ref<complex<f32>>
    %c2_i32_27 = arith.constant 2 : i32
    %131 = complex.powi %130, %c2_i32_27 fastmath<contract> : complex<f32>, i32
    %cst_28 = arith.constant -7.000000e+00 : f32
    %cst_29 = arith.constant 2.400000e+01 : f32
    %132 = fir.undefined complex<f32>
    %133 = fir.insert_value %132, %cst_28, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %134 = fir.insert_value %133, %cst_29, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %135 = fir.cmpc "une", %131, %134 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %136 = arith.ori %129, %135 : i1
    cf.cond_br %136, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    %c6_i32 = arith.constant 6 : i32
    %true_30 = arith.constant true
    %false_31 = arith.constant false
    fir.call @_FortranAStopStatement(%c6_i32, %true_30, %false_31) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb12:  // pred: ^bb10
    %c0_i32_32 = arith.constant 0 : i32
    hlfir.assign %c0_i32_32 to %13#0 : i32, !fir.ref<i32>
    %c10_i32 = arith.constant 10 : i32
    %c-10_i32 = arith.constant -10 : i32
    %c-3_i32 = arith.constant -3 : i32
    %137 = arith.subi %c-10_i32, %c10_i32 : i32
    %138 = arith.addi %137, %c-3_i32 : i32
    %139 = arith.divsi %138, %c-3_i32 : i32
    fir.store %139 to %0 : !fir.ref<i32>
    fir.store %c10_i32 to %9#0 : !fir.ref<i32>
    cf.br ^bb13
  ^bb13:  // 2 preds: ^bb12, ^bb18
    %140 = fir.load %0 : !fir.ref<i32>
    %c0_i32_33 = arith.constant 0 : i32
    %141 = arith.cmpi sgt, %140, %c0_i32_33 : i32
    cf.cond_br %141, ^bb14, ^bb19
  ^bb14:  // pred: ^bb13
    %142 = fir.load %9#0 : !fir.ref<i32>
    %c-5_i32 = arith.constant -5 : i32
    %c1_i32_34 = arith.constant 1 : i32
    %c4_i32_35 = arith.constant 4 : i32
    fir.select_case %142 : i32 [#fir.upper, %c-5_i32, ^bb15, #fir.point, %c1_i32_34, ^bb16, #fir.point, %c4_i32_35, ^bb16, unit, ^bb17]
  ^bb15:  // pred: ^bb14
    %143 = fir.load %13#0 : !fir.ref<i32>
    %c100_i32 = arith.constant 100 : i32
    %144 = arith.addi %143, %c100_i32 : i32
    hlfir.assign %144 to %13#0 : i32, !fir.ref<i32>
    cf.br ^bb18
  ^bb16:  // 2 preds: ^bb14, ^bb14
    %145 = fir.load %13#0 : !fir.ref<i32>
    %c10_i32_36 = arith.constant 10 : i32
    %146 = arith.addi %145, %c10_i32_36 : i32
    hlfir.assign %146 to %13#0 : i32, !fir.ref<i32>
    cf.br ^bb18
  ^bb17:  // pred: ^bb14
    %147 = fir.load %13#0 : !fir.ref<i32>
    %148 = fir.load %9#0 : !fir.ref<i32>
    %149 = fir.call @_QFPtwice(%148, %18) fastmath<contract> : (i32, !fir.ref<tuple<!fir.ref<i32>>>) -> i32
    %150 = arith.addi %147, %149 : i32
    hlfir.assign %150 to %13#0 : i32, !fir.ref<i32>
    cf.br ^bb18
  ^bb18:  // 3 preds: ^bb15, ^bb16, ^bb17
    %151 = fir.load %0 : !fir.ref<i32>
    %c1_i32_37 = arith.constant 1 : i32
    %152 = arith.subi %151, %c1_i32_37 : i32
    fir.store %152 to %0 : !fir.ref<i32>
    %153 = fir.load %9#0 : !fir.ref<i32>
    %c-3_i32_38 = arith.constant -3 : i32
    %154 = arith.addi %153, %c-3_i32_38 overflow<nsw> : i32
    fir.store %154 to %9#0 : !fir.ref<i32>
    cf.br ^bb13
  ^bb19:  // pred: ^bb13
    %155 = fir.load %13#0 : !fir.ref<i32>
    %c250_i32 = arith.constant 250 : i32
    %156 = arith.cmpi ne, %155, %c250_i32 : i32
    cf.cond_br %156, ^bb20, ^bb21
  ^bb20:  // pred: ^bb19
    %c7_i32 = arith.constant 7 : i32
    %true_39 = arith.constant true
    %false_40 = arith.constant false
    fir.call @_FortranAStopStatement(%c7_i32, %true_39, %false_40) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb21:  // pred: ^bb19
    %157 = fir.address_of(@_QFPbump) : (!fir.ref<tuple<!fir.ref<i32>>>) -> ()
    %158 = fir.emboxproc %157, %18 : ((!fir.ref<tuple<!fir.ref<i32>>>) -> (), !fir.ref<tuple<!fir.ref<i32>>>) -> !fir.boxproc<() -> ()>
    fir.call @_QFPapply(%158, %18) fastmath<contract> : (!fir.boxproc<() -> ()>, !fir.ref<tuple<!fir.ref<i32>>>) -> ()
    %159 = fir.load %13#0 : !fir.ref<i32>
    %c251_i32 = arith.constant 251 : i32
    %160 = arith.cmpi ne, %159, %c251_i32 : i32
    %cst_41 = arith.constant 2.500000e+00 : f32
    %161 = fir.load %7#0 : !fir.ref<f16>
    %162 = fir.convert %161 : (f16) -> f32
    %163 = arith.mulf %cst_41, %162 fastmath<contract> : f32
    %164 = arith.negf %163 fastmath<contract> : f32
    %165 = fir.call @llvm.lround.i32.f32(%164) fastmath<contract> : (f32) -> i32
    %c-1_i32 = arith.constant -1 : i32
    %166 = arith.cmpi ne, %165, %c-1_i32 : i32
    %167 = arith.ori %160, %166 : i1
    cf.cond_br %167, ^bb22, ^bb23
  ^bb22:  // pred: ^bb21
    %c8_i32 = arith.constant 8 : i32
    %true_42 = arith.constant true
    %false_43 = arith.constant false
    fir.call @_FortranAStopStatement(%c8_i32, %true_42, %false_43) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb23:  // pred: ^bb21
    return
  }
  func.func private @_QFPtwice(%arg0: i32 {fir.bindc_name = "n"}, %arg1: !fir.ref<tuple<!fir.ref<i32>>> {fir.host_assoc}) -> i32 attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %c0_i32 = arith.constant 0 : i32
    %1 = fir.coordinate_of %arg1, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %2 = fir.load %1 : !fir.llvm_ptr<!fir.ref<i32>>
    %3:2 = hlfir.declare %2 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4 = fir.alloca i32
    fir.store %arg0 to %4 : !fir.ref<i32>
    %5:2 = hlfir.declare %4 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFFtwiceEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.alloca i32 {bindc_name = "twice", uniq_name = "_QFFtwiceEtwice"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFFtwiceEtwice"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2_i32 = arith.constant 2 : i32
    %8 = fir.load %5#0 : !fir.ref<i32>
    %9 = arith.muli %c2_i32, %8 : i32
    hlfir.assign %9 to %7#0 : i32, !fir.ref<i32>
    %10 = fir.load %7#0 : !fir.ref<i32>
    return %10 : i32
  }
  func.func private @_QFPbump(%arg0: !fir.ref<tuple<!fir.ref<i32>>> {fir.host_assoc}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %c0_i32 = arith.constant 0 : i32
    %1 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %2 = fir.load %1 : !fir.llvm_ptr<!fir.ref<i32>>
    %3:2 = hlfir.declare %2 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4 = fir.load %3#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %5 = arith.addi %4, %c1_i32 : i32
    hlfir.assign %5 to %3#0 : i32, !fir.ref<i32>
    return
  }
  func.func private @_QFPapply(%arg0: !fir.boxproc<() -> ()>, %arg1: !fir.ref<tuple<!fir.ref<i32>>> {fir.host_assoc}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %c0_i32 = arith.constant 0 : i32
    %1 = fir.coordinate_of %arg1, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %2 = fir.load %1 : !fir.llvm_ptr<!fir.ref<i32>>
    %3:2 = hlfir.declare %2 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> (() -> ())
    fir.call %4() fastmath<contract> : () -> ()
    return
  }
  func.func private @_FortranAStopStatement(i32, i1, i1) attributes {fir.runtime}
  func.func private @cabsf(complex<f32>) -> f32 attributes {fir.bindc_name = "cabsf", fir.runtime}
  func.func private @__divsc3(f32, f32, f32, f32) -> complex<f32> attributes {fir.bindc_name = "__divsc3", fir.runtime}
  func.func private @llvm.lround.i32.f32(f32) -> i32 attributes {fir.bindc_name = "llvm.lround.i32.f32", fir.runtime}
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
}
