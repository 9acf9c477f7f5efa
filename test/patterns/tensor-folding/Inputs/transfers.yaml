version: 1
groups:
  - tensor-folding: {fold: transfers}
driver: {fold: false}
