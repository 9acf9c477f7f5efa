// Each op marked `drop` is wrongly removed, and each kind of output shows it.

// RUN: %{exits} 1 canonform-faulty --profile=faulty --verify-values --verify-values-seconds=0.4 %s 2> %t
// RUN: FileCheck %s --implicit-check-not=skipped < %t
// RUN: %{exits} 1 canonform-faulty --profile=faulty --verify-values --verify-values-seconds=0.4 %s 2>&1 | diff - %t
// RUN: %{exits} 1 canonform-faulty --profile=faulty --verify-values --verify-values-seconds=0.4 %s \
// RUN:   --verify-values-seed=1 2>&1 | not diff - %t

// The first at fault, among harmless ones before and after it.
// CHECK: :[[@LINE+5]]:8: error: rewrite 4, faulty.drop on 'arith.muli', changes what @scalar computes: result 0
func.func @scalar(%x: i64, %y: i64) -> i64 {
  %a = arith.maxsi %x, %x {drop} : i64
  %b = arith.minsi %a, %a {drop} : i64
  %c = arith.andi %b, %b {drop} : i64
  %d = arith.muli %c, %y {drop} : i64
  %e = arith.ori %d, %d {drop} : i64
  %f = arith.addi %e, %y {drop} : i64
  return %f : i64
}

// CHECK: rewrite 4, {{.*}} @caller computes: result 1
func.func @caller(%x: i64) -> (i64, i64) {
  %r = call @scalar(%x, %x) : (i64, i64) -> i64
  return %x, %r : i64, i64
}

// CHECK: @floats computes: result 0
func.func @floats(%x: vector<3xbf16>, %y: vector<3xbf16>) -> vector<3xbf16> {
  %r = arith.addf %x, %y {drop} : vector<3xbf16>
  return %r : vector<3xbf16>
}

// CHECK: @mask computes: result 0
func.func @mask(%x: vector<3x5xi1>, %y: vector<3x5xi1>) -> vector<3x5xi1> {
  %r = arith.xori %x, %y {drop} : vector<3x5xi1>
  return %r : vector<3x5xi1>
}

// CHECK: @complex computes: result 0 at [1]
func.func @complex(%x: complex<f32>) -> complex<f32> {
  %r = complex.conj %x {drop} : complex<f32>
  return %r : complex<f32>
}

// CHECK:      @strided computes: argument 0 afterwards
// CHECK-NEXT: argument 0: {{.*}}, sizes [{{.*}}], strides [{{.*}}], offset
func.func @strided(%m: memref<?x?xf32, strided<[?, ?], offset: ?>>, %i: index, %x: f32) {
  memref.store %x, %m[%i, %i] {drop} : memref<?x?xf32, strided<[?, ?], offset: ?>>
  return
}

// CHECK:      @sizes computes: result 0
// CHECK-NEXT: argument 0: {{.*}} sizes {{\[}}[[M:[0-9]+]], 100]
// CHECK-NEXT: argument 1: {{.*}} sizes [100, [[N:[0-9]+]]]
// CHECK-NEXT: argument 2: {{.*}} sizes {{\[}}[[M]], [[N]]]
func.func @sizes(%a: tensor<?x100xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %p = linalg.matmul ins(%a, %b : tensor<?x100xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = arith.subf %p, %c {drop} : tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// Undefined elements do not hide a wrong one.
// CHECK: @partly_defined computes: result 0 at [2]
func.func @partly_defined(%x: i32, %y: i32) -> tensor<4xi32> {
  %two = arith.constant 2 : index
  %e = tensor.empty() : tensor<4xi32>
  %s = arith.addi %x, %y {drop} : i32
  %r = tensor.insert %s into %e[%two] : tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK: @lost_initialization computes: result 0
func.func @lost_initialization() -> i32 {
  %zero = arith.constant 0 : i32
  %m = memref.alloca() : memref<i32>
  memref.store %zero, %m[] {drop} : memref<i32>
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}

// CHECK: @prints computes: what @printMemrefF32 prints
func.func private @printMemrefF32(tensor<*xf32>)
func.func @prints(%x: tensor<2xf32>) {
  %n = arith.negf %x {drop} : tensor<2xf32>
  %u = tensor.cast %n : tensor<2xf32> to tensor<*xf32>
  call @printMemrefF32(%u) : (tensor<*xf32>) -> ()
  return
}

// CHECK: @lost_print computes: the number of its outputs
func.func @lost_print() {
  vector.print str "hello" {drop}
  return
}

// CHECK: @global computes: global @count
memref.global "private" @count : memref<i32> = dense<7>
func.func @global(%x: i32) {
  %m = memref.get_global @count : memref<i32>
  memref.store %x, %m[] {drop} : memref<i32>
  return
}

// CHECK: @now_endless computes: how it ends
// CHECK: after: it does not end in time
func.func @now_endless() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r = scf.while (%i = %zero) : (i32) -> i32 {
    %go = arith.cmpi slt, %i, %one : i32
    scf.condition(%go) %i : i32
  } do {
  ^bb0(%i: i32):
    %next = arith.addi %i, %one {drop} : i32
    scf.yield %next : i32
  }
  return %r : i32
}

// CHECK: @now_traps computes: how it ends
// CHECK: after: it traps
func.func @now_traps(%m: memref<4xi32>, %near: index) -> i32 {
  %far = arith.constant 0x10000000000000 : index
  %i = arith.remui %far, %near {drop} : index
  %r = memref.load %m[%i] : memref<4xi32>
  return %r : i32
}

// CHECK: @inner::@scalar computes
module @inner {
  func.func @scalar(%x: index, %y: index) -> index {
    %r = arith.addi %x, %y {drop} : index
    return %r : index
  }
}

// CHECK: values: 0 same, 15 different, 0 skipped, 0 unchanged
