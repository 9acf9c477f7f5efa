// Cases leave nothing behind for later ones: each of these is valid and in form
// alone, and would clash with its twin in a shared context.
// RUN: canonform check -j1 %s | FileCheck %s
// RUN: canonform compare -j1 --profile=fold-only --profile=upstream --fail-on=difference %s
// CHECK: 1 input: 1 in form

func.func private @f(!llvm.struct<"s", (i32)>)

// -----

func.func private @f(!llvm.struct<"s", (f32)>)

// -----

func.func @f() -> tensor<1xi8> {
  %0 = arith.constant dense_resource<blob> : tensor<1xi8>
  return %0 : tensor<1xi8>
}
{-# dialect_resources: {builtin: {blob: "0x0100000001"}} #-}

// -----

func.func @f() -> tensor<1xi8> {
  %0 = arith.constant dense_resource<blob> : tensor<1xi8>
  return %0 : tensor<1xi8>
}
{-# dialect_resources: {builtin: {blob: "0x0100000002"}} #-}
