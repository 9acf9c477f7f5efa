version: 1
invariants: [slices-merged]
driver: {fold: false}
