// RUN: %{twice} %s | FileCheck %s
// The attribute makes the stray read go to the null page, and so crash for sure.
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK: affine.delinearize_index %arg0 into (4, 2)
func.func @f(%x: index, %y: index) -> (index, index, index) attributes {empty = array<i64>} {
  %c3 = arith.constant 3 : index
  %parts:2 = affine.delinearize_index %x into (4, 2) : index, index
  %whole = affine.linearize_index disjoint [%parts#0, %parts#1, %y] by (2, %c3) : index
  %r:3 = affine.delinearize_index %whole into (4, 2, 3) : index, index, index
  return %whole, %r#0, %r#1 : index, index, index
}
