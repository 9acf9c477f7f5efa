// A frontend's matmul with a batch of 1, and the size of its result.
func.func @layer(%x: tensor<1x?x8xf32>, %w: tensor<1x8x5xf32>, %y: tensor<1x?x5xf32>)
    -> (tensor<1x?x5xf32>, index) {
  %r = linalg.batch_matmul ins(%x, %w : tensor<1x?x8xf32>, tensor<1x8x5xf32>)
      outs(%y : tensor<1x?x5xf32>) -> tensor<1x?x5xf32>
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %r, %c1 : tensor<1x?x5xf32>
  return %r, %rows : tensor<1x?x5xf32>, index
}
