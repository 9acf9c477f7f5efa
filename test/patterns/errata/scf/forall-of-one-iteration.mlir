// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// CHECK-LABEL: @swapped(
// CHECK-DAG: %[[A:.*]] = tensor.insert_slice %arg2 into %arg0[1]
// CHECK-DAG: %[[B:.*]] = tensor.insert_slice %arg2 into %arg1[0]
// CHECK: return %[[A]], %[[B]]
// STOCK: %[[B:.*]] = tensor.insert_slice %arg2 into %arg1[0]
// STOCK: return %[[B]],
func.func @swapped(%a: tensor<4xi32>, %b: tensor<4xi32>, %x: tensor<1xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%p = %a, %q = %b) -> (tensor<4xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %q[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %p[1] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @twice_into_one(
// CHECK-NEXT: %[[FIRST:.*]] = tensor.insert_slice %arg1 into %arg0[2]
// CHECK-NEXT: %[[SECOND:.*]] = tensor.insert_slice %arg1 into %[[FIRST]][0]
// CHECK-NEXT: return %[[SECOND]]
func.func @twice_into_one(%a: tensor<4xi32>, %x: tensor<1xi32>) -> tensor<4xi32> {
  %r = scf.forall (%i, %j) = (2, 0) to (4, 1) step (2, 1) shared_outs(%p = %a) -> (tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %p[%j] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @runs_twice(
// CHECK: scf.forall (%{{[a-z0-9]*}}) in (2)
func.func @runs_twice(%a: tensor<4xi32>, %x: tensor<1xi32>) -> tensor<4xi32> {
  %r = scf.forall (%i, %j) in (2, 1) shared_outs(%p = %a) -> (tensor<4xi32>) {
    %k = affine.apply affine_map<(i) -> (i + 2)>(%i)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %p[%k] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}
