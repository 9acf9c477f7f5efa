version: 1
invariants: [direct-accesses]
driver: {fold: false}
