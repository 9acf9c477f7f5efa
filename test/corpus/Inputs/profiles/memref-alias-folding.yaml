version: 1
extends: upstream
groups:
  - memref-alias-folding
