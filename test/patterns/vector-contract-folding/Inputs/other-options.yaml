version: 1
groups:
  - vector-contract-folding: {extensions: true, float-reductions: false}
driver: {fold: false}
