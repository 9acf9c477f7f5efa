// RUN: echo '{version: 1, extends: upstream, disable: [fold.affine.*, canonicalize.cf.switch.OnlyDefault]}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml | FileCheck %s

// Stock mlir-opt cannot turn those two off, so its patterns are run unguarded here.
// RUN: echo '{version: 1, extends: %t.yaml, disable: [erratum.relies-on-earlier-rewrite]}' > %t.unguarded.yaml
// RUN: %{exits} 2 canonform %s --profile=%t.unguarded.yaml 2>&1 | grep 'was applying'

// CHECK-LABEL: @switch(
// CHECK: cf.switch
func.func @switch() {
  %x = arith.constant 1 : i32
  cf.switch %x : i32, [default: ^end]
^end:
  return
}

// CHECK-LABEL: @linearize(
// CHECK: affine.linearize_index
func.func @linearize() -> index {
  %r = "affine.linearize_index"() <{operandSegmentSizes = array<i32: 0, 0>, static_basis = array<i64>}> : () -> index
  return %r : index
}
