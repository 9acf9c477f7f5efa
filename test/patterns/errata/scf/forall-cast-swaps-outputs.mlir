// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: shared_outs(%{{.*}} = %arg0)

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[R:.*]] = scf.forall {{.*}} shared_outs(%{{.*}} = %arg1) -> (tensor<4xi32>)
// CHECK: %[[A:.*]] = tensor.cast %arg0
// CHECK-NEXT: return %[[A]], %[[R]]
func.func @f(%a: tensor<4xi32>, %b: tensor<4xi32>, %x: tensor<1xi32>) -> (tensor<?xi32>, tensor<4xi32>) {
  %loose = tensor.cast %a : tensor<4xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%p = %loose, %q = %b) -> (tensor<?xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %q[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<4xi32>
}

// CHECK-LABEL: @swapped(
// CHECK-NEXT: scf.forall {{.*}} shared_outs(%[[P:.*]] = %arg0, %[[Q:.*]] = %arg1) -> (tensor<4xi32>, tensor<4xi32>)
// CHECK: tensor.parallel_insert_slice %arg3 into %[[Q]]
// CHECK: tensor.parallel_insert_slice %arg2 into %[[P]]
func.func @swapped(%a: tensor<4xi32>, %b: tensor<4xi32>, %x: tensor<1xi32>, %y: tensor<1xi32>) -> (tensor<?xi32>, tensor<4xi32>) {
  %loose = tensor.cast %a : tensor<4xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%p = %loose, %q = %b) -> (tensor<?xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %q[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<4xi32>
}
