// Each step leaves valid IR, and the end is upstream's.
// RUN: mlir-opt --canonicalize %s > %t
// RUN: %{twice} %s --verify-rewrites | diff %t -
// RUN: canonform %s --max-rewrites=1 | FileCheck %s
// RUN: not mlir-opt %s --canonicalize='disable-patterns="(anonymous namespace)::InferStaticShapeOfOperands"' 2>&1 \
// RUN:   | grep "'linalg.transpose' op dim"

// CHECK: linalg.transpose ins(%arg0 : tensor<4x3xi32>) outs(%{{.*}} : tensor<3x4xi32>)
func.func @input(%v: tensor<4x3xi32>, %init: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %loose = tensor.cast %v : tensor<4x3xi32> to tensor<?x?xi32>
  %r = linalg.transpose ins(%loose : tensor<?x?xi32>) outs(%init : tensor<?x?xi32>) permutation = [1, 0]
  return %r : tensor<?x?xi32>
}

func.func @result(%v: tensor<?xi32>, %init: tensor<?x?xi32>) -> tensor<4x?xi32> {
  %r = linalg.broadcast ins(%v : tensor<?xi32>) outs(%init : tensor<?x?xi32>) dimensions = [1]
  %exact = tensor.cast %r : tensor<?x?xi32> to tensor<4x?xi32>
  return %exact : tensor<4x?xi32>
}

func.func @reduce(%v: tensor<4x3xi32>, %init: tensor<?xi32>) -> tensor<?xi32> {
  %loose = tensor.cast %v : tensor<4x3xi32> to tensor<?x?xi32>
  %r = linalg.reduce { arith.addi } ins(%loose : tensor<?x?xi32>) outs(%init : tensor<?xi32>) dimensions = [1]
  return %r : tensor<?xi32>
}

// Only the added dimension gets a size, so upstream's step is valid.
func.func @unshared(%v: tensor<?xi32>, %init: tensor<?x2xi32>) -> tensor<?x?xi32> {
  %loose = tensor.cast %init : tensor<?x2xi32> to tensor<?x?xi32>
  %r = linalg.broadcast ins(%v : tensor<?xi32>) outs(%loose : tensor<?x?xi32>) dimensions = [1]
  return %r : tensor<?x?xi32>
}
