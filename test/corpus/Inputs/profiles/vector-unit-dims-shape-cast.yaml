version: 1
extends: upstream
groups:
  - vector-unit-dims: {form: shape-cast, dims: all}
