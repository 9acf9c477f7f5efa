func.func @f(%x: f32) -> f32 {
  %neg = arith.negf %x : f32
  %abs = math.absf %neg : f32
  return %abs : f32
}
