version: 1
groups:
  - vector-unit-dims: {form: shape-cast, dims: all}
driver: {fold: false}
