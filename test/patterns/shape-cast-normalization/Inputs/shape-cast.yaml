version: 1
groups:
  - shape-cast-normalization: {prefer: shape-cast}
driver: {fold: false}
