version: 1
groups:
  - tensor-folding: {fold: empty}
driver: {fold: false}
