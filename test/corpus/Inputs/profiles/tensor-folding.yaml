version: 1
extends: upstream
groups:
  - tensor-folding
