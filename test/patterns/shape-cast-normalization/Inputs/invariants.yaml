version: 1
invariants: [structured-vector-ops, reshapes-are-shape-casts]
driver: {fold: false}
