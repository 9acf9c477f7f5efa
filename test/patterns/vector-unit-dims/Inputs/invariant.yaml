version: 1
invariants: [no-unit-vector-dims]
driver: {fold: false}
