version: 1
groups:
  - memref-alias-folding: {vectors: false}
driver: {fold: false}
