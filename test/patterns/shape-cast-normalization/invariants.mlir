// RUN: %{exits} 1 canonform %s --profile=%S/Inputs/invariants.yaml 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:

func.func @f(%v: vector<1x4xf32>, %i: index) -> (vector<4xf32>, vector<4x1xf32>, vector<2x2xf32>, vector<4xf32>) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: {{.*}} only adds, drops or moves unit dimensions [structured-vector-ops]
  %a = vector.shape_cast %v : vector<1x4xf32> to vector<4xf32>
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: 'vector.transpose' only reshapes {{.*}} [reshapes-are-shape-casts]
  %b = vector.transpose %v, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: {{.*}} the result of another one [reshapes-are-shape-casts]
  %c = vector.shape_cast %a : vector<4xf32> to vector<2x2xf32>
  %d = vector.extract %v[%i] : vector<4xf32> from vector<1x4xf32>
  return %a, %b, %c, %d : vector<4xf32>, vector<4x1xf32>, vector<2x2xf32>, vector<4xf32>
}
