version: 1
extends: upstream
groups:
  - elementwise-fusion
