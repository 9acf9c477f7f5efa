// The pad and the fill are kept only for their size.
func.func @padded_length(%t: tensor<?xf32>, %x: f32) -> index {
  %c0 = arith.constant 0 : index
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<?xf32>) -> tensor<?xf32>
  %padded = tensor.pad %filled low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %length = tensor.dim %padded, %c0 : tensor<?xf32>
  return %length : index
}
