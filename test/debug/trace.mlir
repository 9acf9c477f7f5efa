func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %a = arith.addi %x, %zero : i32
  %b = arith.addi %a, %two : i32
  %c = arith.addi %b, %two : i32
  return %c : i32
}

// The flag takes no value from the argument after it, and changes no output.
// RUN: canonform %s > %t.plain
// RUN: canonform --trace %s 2> %t.trace | diff - %t.plain
// RUN: FileCheck %s --match-full-lines < %t.trace
// CHECK:      #1 fold.arith.addi at {{.*}}trace.mlir:4:8
// CHECK-NEXT:   - %0 = arith.addi %arg0, %c0_i32 : i32
// CHECK-NEXT:   ~ %0 = arith.addi %arg0, %c2_i32 : i32
// CHECK-NEXT: #2 driver.dead-code at {{.*}}trace.mlir:2:11
// CHECK-NEXT:   - %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: #3 canonicalize.arith.addi.AddIAddConstant at {{.*}}trace.mlir:6:8
// CHECK-NEXT:   - %1 = arith.addi %0, %c2_i32 : i32
// CHECK-NEXT:   + %c4_i32 = arith.constant 4 : i32
// CHECK-NEXT:   + %1 = arith.addi %arg0, %c4_i32 : i32

// Narrowing keeps the numbers.
// RUN: canonform %s --trace='*.AddIAdd*' 2>&1 | FileCheck %s --check-prefix=THIRD --implicit-check-not='#'
// RUN: canonform %s --trace=canonicalize 2>&1 | FileCheck %s --check-prefix=THIRD --implicit-check-not='#'
// RUN: canonform %s --trace='canonicalize,fold,5-6' 2>&1 | FileCheck %s --check-prefix=THIRD --implicit-check-not='#'
// THIRD: #3 canonicalize
// RUN: canonform %s --trace=4 2>&1 | FileCheck %s --check-prefix=FIRST --implicit-check-not='#'
// FIRST: #1 fold.arith.addi
// RUN: canonform %s --trace=flod.arith.addi 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: no rewrite that was applied matches --trace

// RUN: %{exits} 2 canonform %s --trace=9-3 2>&1 | FileCheck %s --check-prefix=LINES
// LINES: --trace: '9-3' is not a line
// RUN: %{exits} 2 canonform %s --trace='fold.[' 2>&1 | FileCheck %s --check-prefix=GLOB
// GLOB: --trace: 'fold.[' is not a glob
// RUN: %{exits} 2 canonform %s --trace --cse 2>&1 | FileCheck %s --check-prefix=PASSES
// PASSES: --trace watches the profile

// --max-rewrites=N applies the entries up to #N.
// RUN: canonform %s --max-rewrites=0 | diff - <(mlir-opt %s)
// RUN: canonform %s --max-rewrites=2 | FileCheck %s --check-prefix=TWO
// TWO-NOT: constant 0
// TWO-COUNT-2: arith.addi
// RUN: last=$(grep -c '^#' %t.trace) && \
// RUN:   canonform %s --max-rewrites=$last | diff - %t.plain && \
// RUN:   canonform %s --max-rewrites=$((last - 1)) | not diff - %t.plain
// RUN: %{exits} 2 canonform %s --max-rewrites=-1

// RUN: canonform %s --pattern-stats 2> %t.stats | diff - %t.plain
// RUN: FileCheck %s --check-prefix=STATS < %t.stats
// STATS:     tries hits ms rewrite
// STATS-DAG: {{[2-9]}} 1 {{[0-9]+\.[0-9]+}} fold.arith.addi
// STATS-DAG: {{[1-9]}} 1 {{[0-9]+\.[0-9]+}} canonicalize.arith.addi.AddIAddConstant
// RUN: test $(awk '$4 == "total" { print $2 }' %t.stats) = $(grep -c '^#' %t.trace)

// RUN: test $(canonform --help | wc -l) -le 40
