version: 1
groups:
  - vector-unit-dims
driver: {fold: false}
