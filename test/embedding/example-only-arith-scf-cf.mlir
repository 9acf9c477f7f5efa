// RUN: %{twice} %s --profile=%{source}/docs/examples/only-arith-scf-cf.yaml | FileCheck %s
// RUN: canonform %s --profile=upstream | grep 'tensor.empty() : tensor<4xf32>'

// CHECK-LABEL: @rewritten
// CHECK-NEXT: %[[TWO:.*]] = arith.constant 2
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %{{.*}}, %[[TWO]]
// CHECK-NEXT: return %[[SUM]]
func.func @rewritten(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %true = arith.constant true
  %a = arith.addi %x, %one : i32
  %b = scf.if %true -> i32 {
    %sum = arith.addi %a, %one : i32
    scf.yield %sum : i32
  } else {
    scf.yield %x : i32
  }
  cf.br ^end
^end:
  return %b : i32
}

// CHECK-LABEL: @left_alone
// CHECK: tensor.empty(%{{.*}}) : tensor<?xf32>
func.func @left_alone() -> tensor<?xf32> {
  %four = arith.constant 4 : index
  %empty = tensor.empty(%four) : tensor<?xf32>
  return %empty : tensor<?xf32>
}
