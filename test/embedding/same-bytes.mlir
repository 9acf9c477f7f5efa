// Each of these profiles makes something else of the input.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %S/Inputs/four-ways %{plugin} %s fold-only upstream dims-resolved rank-reduced \
// RUN:   vector-shape-cast %{source}/docs/examples/rules/profile.yaml | sort -u | count 6

func.func @scalars(%x: i32, %y: f32) -> (i32, f32) {
  %one = arith.constant 1 : i32
  %a = arith.addi %x, %one : i32
  %b = arith.addi %a, %one : i32
  %neg = arith.negf %y : f32
  %abs = math.absf %neg : f32
  return %b, %abs : i32, f32
}

func.func @tensors(%a: tensor<1x?x8xf32>, %b: tensor<1x8x4xf32>, %c: tensor<1x?x4xf32>) -> (tensor<1x?x4xf32>, index) {
  %one = arith.constant 1 : index
  %product = linalg.batch_matmul ins(%a, %b : tensor<1x?x8xf32>, tensor<1x8x4xf32>) outs(%c : tensor<1x?x4xf32>) -> tensor<1x?x4xf32>
  %both = tensor.concat dim(1) %product, %c : (tensor<1x?x4xf32>, tensor<1x?x4xf32>) -> tensor<1x?x4xf32>
  %rows = tensor.dim %both, %one : tensor<1x?x4xf32>
  return %both, %rows : tensor<1x?x4xf32>, index
}

func.func @vectors(%v: vector<1x4xf32>) -> vector<4x1xf32> {
  %t = vector.transpose %v, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  return %t : vector<4x1xf32>
}
