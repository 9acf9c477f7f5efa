// The flags and conventions of mlir-opt.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: mlir-opt --canonicalize %s > expected
// RUN: canonform %s | diff expected -
// RUN: canonform < %s | diff expected -
// RUN: cat %s | canonform - -o out && diff expected out
// RUN: mlir-opt %s --load-pass-plugin=%{plugin} --pass-pipeline='builtin.module(canonform{profile=upstream})' | diff expected -

// RUN: mlir-opt %s --emit-bytecode -o in.mlirbc
// RUN: canonform in.mlirbc | diff expected -
// RUN: canonform in.mlirbc --emit-bytecode | mlir-opt | diff expected -

// RUN: printf '\xef\xbb\xbf' | cat - %s | sed 's/$/\r/' | canonform | diff expected -
// RUN: printf '\xef\xbb\xbf' | cat - expected > bom.mlir && canonform check bom.mlir | grep '1 in form'

// With passes on the line, a profile runs only if it is named, and after them.
// RUN: canonform %s --cse | grep arith.addi
// RUN: canonform %s --pass-pipeline='builtin.module(func.func(cse))' | grep arith.addi
// RUN: canonform %s --profile=upstream --inline | FileCheck %s --check-prefix=AFTER
// RUN: canonform %s --pass-pipeline='builtin.module(canonform{profile=fold-only})' | diff expected -
// AFTER: @caller
// AFTER-NEXT: return

// RUN: canonform --show-dialects | grep linalg
// RUN: canonform --version | grep 'Canonform .* (LLVM 22\.'
// RUN: canonform --help > help && grep -e --profile help && test $(wc -l < help) -le 32
// RUN: not grep -e --split-input-file help
// RUN: canonform --help-hidden > help && grep -e --split-input-file help && grep -e --cse help

func.func @callee(%x: i32) -> i32 attributes {blob = dense_resource<data> : tensor<1xi32>} {
  %zero = arith.constant 0 : i32
  %y = arith.addi %x, %zero : i32
  return %y : i32
}

func.func @caller(%x: i32) -> i32 {
  %y = call @callee(%x) : (i32) -> i32
  return %y : i32
}

{-#
  dialect_resources: { builtin: { data: "0x0400000001000000" } },
  external_resources: { someone_else: { kept: true } }
#-}
