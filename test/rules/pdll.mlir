// RUN: %{twice} %s --profile=%S/Inputs/algebra.yaml | FileCheck %s
// Paths are relative to the profile that names them, not to its child.
// RUN: %{twice} %s --profile=%S/Inputs/child/either.yaml | FileCheck %s
// RUN: mlir-opt %s --load-pass-plugin=%{plugin} \
// RUN:   --pass-pipeline='builtin.module(func.func(canonform{profile=%S/Inputs/algebra.yaml}))' | FileCheck %s

// The input has no math op, so the rule has to bring the dialect.
// CHECK-LABEL: @creates_unloaded_dialect
// CHECK-SAME: (%[[X:.*]]: f32)
// CHECK-NEXT: %[[ABS:.*]] = math.absf %[[X]] : f32
// CHECK-NEXT: return %[[ABS]]
func.func @creates_unloaded_dialect(%x: f32) -> f32 {
  %neg = arith.negf %x : f32
  %max = arith.maximumf %x, %neg : f32
  return %max : f32
}

// CHECK-LABEL: @typed
// CHECK: arith.shli %{{.*}} : i32
// CHECK: arith.addi %{{.*}} : i64
// CHECK: arith.addi %{{.*}} {canonform.skip} : i32
func.func @typed(%x: i32, %y: i64) -> (i32, i64, i32) {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %y, %y : i64
  %c = arith.addi %x, %x {canonform.skip} : i32
  return %a, %b, %c : i32, i64, i32
}
