// RUN: echo '{version: 1, groups: [cse], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @chain
// CHECK-NEXT: %[[A:.*]] = arith.addi
// CHECK-NEXT: %[[B:.*]] = arith.muli %[[A]]
// CHECK-NEXT: return %[[B]], %[[B]]
func.func @chain(%x: i32, %y: i32) -> (i32, i32) {
  %a = arith.addi %x, %y : i32
  %b = arith.muli %a, %x : i32
  %c = arith.addi %y, %x : i32
  %d = arith.muli %c, %x : i32
  return %b, %d : i32, i32
}

// CHECK-LABEL: @different_flags_or_attributes
// CHECK-COUNT-3: arith.addi
func.func @different_flags_or_attributes(%x: i32) -> (i32, i32, i32) {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x overflow<nsw> : i32
  %c = arith.addi %x, %x {tag} : i32
  return %a, %b, %c : i32, i32, i32
}

// CHECK-LABEL: @reads
// CHECK-NEXT: %[[A:.*]] = memref.load
// CHECK-NEXT: memref.store
// CHECK-NEXT: %[[B:.*]] = memref.load
// CHECK-NEXT: "some.effect"
// CHECK-NEXT: %[[C:.*]] = memref.load
// CHECK-NEXT: return %[[A]], %[[A]], %[[B]], %[[B]], %[[C]]
func.func @reads(%m: memref<f32>, %x: f32) -> (f32, f32, f32, f32, f32) {
  %a = memref.load %m[] : memref<f32>
  %b = memref.load %m[] : memref<f32>
  memref.store %x, %m[] : memref<f32>
  %c = memref.load %m[] : memref<f32>
  %d = memref.load %m[] : memref<f32>
  "some.effect"() : () -> ()
  %e = memref.load %m[] : memref<f32>
  return %a, %b, %c, %d, %e : f32, f32, f32, f32, f32
}

// CHECK-LABEL: @read_in_loop
// CHECK-COUNT-2: memref.load
func.func @read_in_loop(%m: memref<f32>, %n: index) {
  %a = memref.load %m[] : memref<f32>
  scf.for %i = %n to %n step %n {
    %b = memref.load %m[] : memref<f32>
    %c = arith.addf %a, %b : f32
    memref.store %c, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: @allocations
// CHECK-COUNT-2: memref.alloc
func.func @allocations() -> (memref<f32>, memref<f32>) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  return %a, %b : memref<f32>, memref<f32>
}

// CHECK-LABEL: @dominance
// CHECK: arith.addi
// CHECK-NOT: arith.addi
// CHECK: arith.muli
// CHECK-NOT: arith.addi
// CHECK: arith.muli
func.func @dominance(%x: i32, %c: i1) -> (i32, i32) {
  %a = arith.addi %x, %x : i32
  cf.cond_br %c, ^left, ^right
^left:
  %b = arith.addi %x, %x : i32
  %l = arith.muli %x, %x : i32
  return %b, %l : i32, i32
^right:
  %r = arith.muli %x, %x : i32
  return %a, %r : i32, i32
}

// An unknown op may be isolated from above.
// CHECK-LABEL: @isolated
// CHECK-COUNT-2: tensor.empty
func.func @isolated() -> tensor<2xf32> {
  %a = tensor.empty() : tensor<2xf32>
  "some.scope"() ({
    %b = tensor.empty() : tensor<2xf32>
    "some.end"(%b) : (tensor<2xf32>) -> ()
  }) : () -> ()
  return %a : tensor<2xf32>
}
