// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: return %arg0

// CHECK-LABEL: @f(
// CHECK: tensor.parallel_insert_slice
func.func @f(%a: tensor<1xi32>, %b: tensor<1xi32>, %n: index) -> tensor<1xi32> {
  %r:2 = scf.forall (%i) in (%n) shared_outs(%p = %a, %q = %b) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %q into %p[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %r#0 : tensor<1xi32>
}

// CHECK-LABEL: @unread_output_goes(
// CHECK-NEXT: scf.forall {{.*}} shared_outs(%{{.*}} = %arg0) -> (tensor<1xi32>)
func.func @unread_output_goes(%a: tensor<1xi32>, %b: tensor<1xi32>, %n: index) -> tensor<1xi32> {
  %r:2 = scf.forall (%i) in (%n) shared_outs(%p = %a, %q = %b) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %b into %p[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %r#0 : tensor<1xi32>
}
