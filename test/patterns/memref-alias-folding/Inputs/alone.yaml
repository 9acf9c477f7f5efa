version: 1
groups:
  - memref-alias-folding
driver: {fold: false}
