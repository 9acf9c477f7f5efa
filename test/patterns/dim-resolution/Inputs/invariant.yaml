version: 1
invariants: [dims-resolved]
driver: {fold: false}
