version: 1
extends: upstream
groups:
  - rank-reduction: {reshapes: only-if-free}
