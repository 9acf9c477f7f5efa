// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK: vector.bitcast
func.func @f() -> vector<16xi64> {
  %zeros = arith.constant dense<0> : vector<16xindex>
  %r = vector.bitcast %zeros : vector<16xindex> to vector<16xi64>
  return %r : vector<16xi64>
}

// CHECK-LABEL: @to_index(
// CHECK: vector.bitcast
func.func @to_index() -> vector<2xindex> {
  %ones = arith.constant dense<1> : vector<4xi32>
  %r = vector.bitcast %ones : vector<4xi32> to vector<2xindex>
  return %r : vector<2xindex>
}

// CHECK-LABEL: @integers_fold(
// CHECK-NEXT: arith.constant dense<257> : vector<2xi16>
// CHECK-NEXT: return
func.func @integers_fold() -> vector<2xi16> {
  %ones = arith.constant dense<1> : vector<4xi8>
  %r = vector.bitcast %ones : vector<4xi8> to vector<2xi16>
  return %r : vector<2xi16>
}
