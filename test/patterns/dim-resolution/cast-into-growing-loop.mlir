// RUN: %{twice} %s --profile=upstream | FileCheck %s

!v = tensor<?xi32>

// CHECK-LABEL: @grows
// CHECK: scf.for {{.*}} -> (tensor<?xi32>)
func.func @grows(%t: tensor<1xi32>, %from: index, %to: index, %step: index) -> !v {
  %first = tensor.cast %t : tensor<1xi32> to !v
  %r = scf.for %i = %from to %to step %step iter_args(%x = %first) -> !v {
    %twice = tensor.concat dim(0) %x, %x : (!v, !v) -> !v
    scf.yield %twice : !v
  }
  return %r : !v
}

// CHECK-LABEL: @keeps_size
// CHECK: scf.for {{.*}} -> (tensor<1xi32>)
func.func @keeps_size(%t: tensor<1xi32>, %from: index, %to: index, %step: index) -> !v {
  %first = tensor.cast %t : tensor<1xi32> to !v
  %r = scf.for %i = %from to %to step %step iter_args(%x = %first) -> !v {
    %square = arith.muli %x, %x : !v
    scf.yield %square : !v
  }
  return %r : !v
}
