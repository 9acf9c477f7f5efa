version: 1
groups:
  - shape-cast-normalization: {prefer: structured}
driver: {fold: false}
