version: 1
extends: upstream
groups:
  - vector-unit-dims
