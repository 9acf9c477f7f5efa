version: 1
groups:
  - tensor-folding: {fold: empty, shared-empty: false}
driver: {fold: false}
