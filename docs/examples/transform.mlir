module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) -> i32 {
    %same = arith.andi %x, %x : i32
    return %same : i32
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.canonform.apply_profile "upstream" to %f : !transform.any_op
    transform.canonform.check_invariants "rank-reduced" on %f : !transform.any_op
    transform.yield
  }
}
