version: 1
extends: upstream
groups:
  - vector-contract-folding
