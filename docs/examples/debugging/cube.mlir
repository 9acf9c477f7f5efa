func.func @cube(%v: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %wide = vector.broadcast %v : vector<2x1xi32> to vector<2x4xi32>
  %cube = vector.shape_cast %wide : vector<2x4xi32> to vector<2x2x2xi32>
  return %cube : vector<2x2x2xi32>
}
