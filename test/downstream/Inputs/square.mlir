func.func @f(%x: f32) -> f32 {
  %neg = "toy.neg"(%x) : (f32) -> f32
  %y = "toy.mul"(%neg, %neg) : (f32, f32) -> f32
  return %y : f32
}
