version: 1
groups:
  - tensor-folding: {fold: packs}
driver: {fold: false}
