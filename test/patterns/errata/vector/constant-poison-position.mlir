// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[P:.*]] = ub.poison : f16
// CHECK-NEXT: return %[[P]]
func.func @f() -> f16 {
  %table = arith.constant dense<[1.0, 2.0]> : vector<2xf16>
  %nowhere = arith.constant -1 : index
  %r = vector.extract %table[%nowhere] : f16 from vector<2xf16>
  return %r : f16
}

// CHECK-LABEL: @insert(
// CHECK-NEXT: %[[P:.*]] = ub.poison : vector<2x2xf16>
// CHECK-NEXT: return %[[P]]
func.func @insert() -> vector<2x2xf16> {
  %zeros = arith.constant dense<0.0> : vector<2x2xf16>
  %c0 = arith.constant 0 : index
  %nowhere = arith.constant -1 : index
  %x = arith.constant 2.5 : f16
  %r = vector.insert %x, %zeros[%c0, %nowhere] : f16 into vector<2x2xf16>
  return %r : vector<2x2xf16>
}
