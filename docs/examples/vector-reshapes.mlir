// Two spellings of moving a unit dimension.
func.func @column(%v: vector<1x4xf32>, %w: vector<1x4xf32>) -> (vector<4x1xf32>, vector<4x1xf32>) {
  %a = vector.transpose %v, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %b = vector.shape_cast %w : vector<1x4xf32> to vector<4x1xf32>
  return %a, %b : vector<4x1xf32>, vector<4x1xf32>
}
