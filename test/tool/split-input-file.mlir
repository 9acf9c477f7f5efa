// RUN: echo '{version: 1, extends: upstream, invariants: [static-shapes]}' > %t.yaml
// RUN: canonform %s --profile=%t.yaml --split-input-file --verify-diagnostics \
// RUN:   --allow-unregistered-dialect | FileCheck %s
// RUN: %{exits} 1 canonform %s --profile=upstream --split-input-file --verify-diagnostics \
// RUN:   --allow-unregistered-dialect 2>&1 | grep 'was not produced'

// CHECK: "some.op"(%c2_i32)
%one = arith.constant 1 : i32
%two = arith.addi %one, %one : i32
"some.op"(%two) : (i32) -> ()

// -----

// expected-error @+1 {{which has no static shape [static-shapes]}}
func.func private @f(tensor<?xf32>)

// -----

// expected-error @+1 {{use of undeclared SSA value name}}
"some.op"(%x) : (i32) -> ()
