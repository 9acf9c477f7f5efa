version: 1
extends: upstream
groups:
  - dim-resolution: {from: inits, shape-tensors: true}
