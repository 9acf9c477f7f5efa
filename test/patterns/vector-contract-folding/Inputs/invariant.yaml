version: 1
invariants: [no-transposed-factors]
driver: {fold: false}
