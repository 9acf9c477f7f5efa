version: 1
extends: upstream
groups:
  - named-ops: {direction: specialize}
