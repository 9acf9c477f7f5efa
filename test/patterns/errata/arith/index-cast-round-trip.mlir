// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: return %arg0

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[LOW:.*]] = arith.index_cast %arg0
// CHECK-NEXT: arith.index_cast %[[LOW]]
func.func @f(%i: index) -> index {
  %low = arith.index_cast %i : index to i8
  %r = arith.index_cast %low : i8 to index
  return %r : index
}

// CHECK-LABEL: @unsigned(
// CHECK-NEXT: %[[LOW:.*]] = arith.index_castui %arg0
// CHECK-NEXT: arith.index_castui %[[LOW]]
func.func @unsigned(%v: vector<2xi128>) -> vector<2xi128> {
  %low = arith.index_castui %v : vector<2xi128> to vector<2xindex>
  %r = arith.index_castui %low : vector<2xindex> to vector<2xi128>
  return %r : vector<2xi128>
}

// CHECK-LABEL: @lossless_folds(
// CHECK-NEXT: return %arg0
func.func @lossless_folds(%x: i8) -> i8 {
  %wide = arith.index_cast %x : i8 to index
  %r = arith.index_cast %wide : index to i8
  return %r : i8
}
