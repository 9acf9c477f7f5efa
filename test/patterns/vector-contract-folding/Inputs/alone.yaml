version: 1
groups:
  - vector-contract-folding
driver: {fold: false}
