version: 1
groups:
  - dim-resolution: {shape-tensors: true}
driver: {fold: false}
