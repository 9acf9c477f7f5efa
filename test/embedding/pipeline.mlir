// The pass runs nested, and what it prints of itself parses again.
// RUN: mkdir -p '%t/my profiles' && echo '{version: 1, extends: upstream}' > '%t/my profiles/a form.yaml'
// RUN: mlir-opt %s --load-pass-plugin=%{plugin} --dump-pass-pipeline -o /dev/null \
// RUN:   --pass-pipeline='builtin.module(func.func(canonform{profile="%t/my profiles/a form.yaml"}))' 2> %t/printed
// RUN: mlir-opt %s --load-pass-plugin=%{plugin} --pass-pipeline="$(tail -n +2 %t/printed)" | FileCheck %s
// RUN: canonform %s --pass-pipeline="$(tail -n +2 %t/printed)" | FileCheck %s
// The tool has the pass already, and takes the plugin all the same.
// RUN: canonform %s --load-pass-plugin=%{plugin} --pass-pipeline="$(tail -n +2 %t/printed)" | FileCheck %s

// CHECK: arith.constant 1
// CHECK-NEXT: func.func @f
// CHECK-NEXT: return
%outside = arith.constant 1 : i32
func.func @f(%x: i32) -> i32 {
  %same = arith.andi %x, %x : i32
  return %same : i32
}
