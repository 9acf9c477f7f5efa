version: 1
groups:
  - tensor-folding: {fold: slices}
driver: {fold: false}
