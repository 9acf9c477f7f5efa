func.func @f(%v: vector<4xi32>, %p: vector<4xi32>) -> vector<4xi32> {
  %m = arith.constant dense<true> : vector<4xi1>
  %r = vector.mask %m, %p { vector.yield %v : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
