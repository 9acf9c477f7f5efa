// RUN: %{twice} %s --profile=dims-resolved | FileCheck %s

// The masked reduction is not the unmasked one, but two equal masks merge.
// CHECK:      %[[ALL:.*]] = vector.reduction <add>, %arg0
// CHECK-NEXT: %[[SOME:.*]] = vector.mask %arg1 { vector.reduction <add>, %arg0
// CHECK-NEXT: return %[[ALL]], %[[SOME]], %[[SOME]]
func.func @f(%v: vector<4xi32>, %m: vector<4xi1>) -> (i32, i32, i32) {
  %all = vector.reduction <add>, %v : vector<4xi32> into i32
  %some = vector.mask %m { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %again = vector.mask %m { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %all, %some, %again : i32, i32, i32
}
