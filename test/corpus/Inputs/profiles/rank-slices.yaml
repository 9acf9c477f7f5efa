version: 1
extends: upstream
groups:
  - rank-reduction: {strategy: slice, non-collapsible: keep-shape}
